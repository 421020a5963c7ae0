package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.WorldlintException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the user may choose about how a stack is judged.
 *
 * @param intents by dimension id
 * @param seeds the seeds to probe; when empty, the probes use their own
 * @param chunks the chunks to probe per dimension and seed; when empty, the probes look until the verdict is clear
 * @param preset the only world preset to look at
 * @param thresholds those that differ from their defaults
 */
public record Options(
        Map<Id, Set<Intent>> intents,
        List<Long> seeds,
        OptionalInt chunks,
        Optional<Id> preset,
        int threads,
        Map<Threshold, Double> thresholds) {
    /** Maps and sets are sorted, so that equal options print the same in every run. */
    public Options {
        Map<Id, Set<Intent>> sorted = new TreeMap<>();
        intents.forEach((dimension, meant) -> sorted.put(dimension, Collections.unmodifiableSet(new TreeSet<>(meant))));
        intents = Collections.unmodifiableMap(sorted);
        seeds = List.copyOf(seeds);
        thresholds = Collections.unmodifiableMap(new TreeMap<>(thresholds));
        if (threads < 1) {
            throw new WorldlintException("The number of threads must be at least 1, but is " + threads + ".");
        }
        if (chunks.orElse(1) < 1) {
            throw new WorldlintException("The number of chunks must be at least 1, but is " + chunks.getAsInt() + ".");
        }
        thresholds.forEach(Options::requireAllowed);
    }

    public static Options defaults() {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Options(Map.of(), List.of(), OptionalInt.empty(), Optional.empty(), cores, Map.of());
    }

    public boolean intends(Id dimension, Intent intent) {
        return intents.getOrDefault(dimension, Set.of()).contains(intent);
    }

    public double threshold(Threshold threshold) {
        return thresholds.getOrDefault(threshold, threshold.defaultValue());
    }

    public Options withIntents(Id dimension, Set<Intent> meant) {
        Map<Id, Set<Intent>> changed = new HashMap<>(intents);
        changed.put(dimension, meant);
        return new Options(changed, seeds, chunks, preset, threads, thresholds);
    }

    public Options withSeeds(List<Long> changed) {
        return new Options(intents, changed, chunks, preset, threads, thresholds);
    }

    public Options withChunks(int changed) {
        return new Options(intents, seeds, OptionalInt.of(changed), preset, threads, thresholds);
    }

    public Options withPreset(Id changed) {
        return new Options(intents, seeds, chunks, Optional.of(changed), threads, thresholds);
    }

    public Options withEveryPreset() {
        return new Options(intents, seeds, chunks, Optional.empty(), threads, thresholds);
    }

    public Options withThreads(int changed) {
        return new Options(intents, seeds, chunks, preset, changed, thresholds);
    }

    public Options withThreshold(Threshold threshold, double value) {
        Map<Threshold, Double> changed = new HashMap<>(thresholds);
        changed.put(threshold, value);
        return new Options(intents, seeds, chunks, preset, threads, changed);
    }

    private static void requireAllowed(Threshold threshold, double value) {
        if (!(value >= threshold.min() && value <= threshold.max())) {
            throw new WorldlintException("The threshold " + threshold + " must be from " + threshold.min() + " to "
                    + threshold.max() + ", but is " + value + ".");
        }
    }

    /** The cache tells options apart by this. A record's own is linked at first use, which slows every start. */
    @Override
    public String toString() {
        return List.of(intents, seeds, chunks, preset, threads, thresholds).toString();
    }
}
