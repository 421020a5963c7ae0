package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.schema.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Adds up the trials of one feature. */
final class Harvest {
    private final Hash digest = new Hash();
    private final Estimate.Sum heights = new Estimate.Sum();

    /** Of the chunks with several rounds. Both versions have the same chunks, so only the spread within each is chance. */
    private final Map<Id, Estimate> repeated = new HashMap<>();

    /** Of the chunks with one round, for which the spread between them has to stand in. */
    private final Map<Id, Estimate.Sum> single = new HashMap<>();

    private int singles;
    private Optional<Sighting> place = Optional.empty();
    private int most = -1;

    /** @param trials all of one chunk */
    void add(List<FeatureTrials.Trial> trials) {
        List<FeatureTrials.Trial> rounds =
                trials.stream().filter(trial -> trial.weight() > 0).toList();
        Map<Id, Estimate.Sum> sums = rounds.size() == 1 ? single : new HashMap<>();
        for (FeatureTrials.Trial round : rounds) {
            round.blocks()
                    .forEach((block, count) -> sums.computeIfAbsent(block, first -> new Estimate.Sum())
                            .add(count * round.weight()));
            round.first().ifPresent(any -> heights.add(round.y()));
        }
        if (rounds.size() == 1) {
            singles++;
        } else {
            sums.forEach((block, sum) -> repeated.merge(block, sum.total(rounds.size()), Estimate::plus));
        }
        trials.stream().filter(trial -> trial.first().isPresent()).forEach(trial -> {
            digest.add(trial.digest());
            int size = trial.weight() == 0
                    ? 0
                    : trial.blocks().values().stream()
                            .mapToInt(Integer::intValue)
                            .sum();
            if (size > most) {
                most = size;
                place = trial.first();
            }
        });
    }

    FeatureYield of(String name, ListedFeature feature, Set<Id> biomes) {
        Map<Id, Estimate> blocks = new HashMap<>(repeated);
        single.forEach((block, sum) -> blocks.merge(block, sum.total(singles), Estimate::plus));
        blocks.replaceAll((block, amount) -> amount.rounded());
        return new FeatureYield(
                name, feature.step(), feature.index(), biomes, digest.toString(), blocks, heights.mean(), place);
    }
}
