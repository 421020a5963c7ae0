package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.FeatureRandom;
import io.github.worldlint.engine.region.RegionSetup;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** The decoration of one chunk. One thread at a time may use it. */
public final class Decoration {
    private final FeatureContext level;
    private final FeatureLists lists;
    private final DecorationListener listener;
    private final long seed;

    public Decoration(
            RegionSetup setup,
            FeatureLists lists,
            int chunkX,
            int chunkZ,
            RegionView.Neighbours neighbours,
            DecorationListener listener,
            Generator generator) {
        this.level = new FeatureContext(setup, chunkX, chunkZ, neighbours, listener, generator);
        this.lists = lists;
        this.listener = listener;
        this.seed = FeatureRandom.decorationSeed(level.seed(), chunkX, chunkZ);
    }

    public RegionView region() {
        return level;
    }

    /**
     * The features of every biome in the chunks around, in the order in which they are placed.
     *
     * @param rings 1 as in the game, or 0 for the biomes of this chunk alone
     */
    public List<ListedFeature> features(int rings) {
        BitSet biomes = new BitSet();
        for (int dz = -rings; dz <= rings; dz++) {
            for (int dx = -rings; dx <= rings; dx++) {
                biomes.or(level.biomesOf(dx, dz));
            }
        }
        return lists.among(biomes);
    }

    /**
     * Writes structures and places features, step by step.
     *
     * @param starts those that reach the chunk, in their order
     * @param failedFeatures those to leave out, to which those that fail are added
     * @param failedStructures the same, by name
     */
    public void run(
            Ground ground,
            List<StructureStart> starts,
            Set<ListedFeature> failedFeatures,
            Set<String> failedStructures) {
        Deque<StructureStart> waiting = new ArrayDeque<>(starts.stream()
                .sorted(Comparator.comparing(start -> start.structure().step()))
                .toList());
        for (ListedFeature feature : features(1)) {
            write(ground, waiting, feature.step(), failedStructures);
            if (!failedFeatures.contains(feature) && !place(feature)) {
                failedFeatures.add(feature);
            }
        }
        write(ground, waiting, Integer.MAX_VALUE, failedStructures);
    }

    /** The starts of one structure share a random, which is seeded by its place among all the structures of its step. */
    private void write(Ground ground, Deque<StructureStart> waiting, int lastStep, Set<String> failed) {
        Id previous = null;
        while (!waiting.isEmpty() && waiting.element().structure().step().index() <= lastStep) {
            StructureStart start = waiting.remove();
            DecorationStep step = start.structure().step();
            int index = level.resolved(
                            step,
                            Numbering.class,
                            (view, same) -> new Numbering(view.worldgen().structuresOf(step)))
                    .ids()
                    .indexOf(start.id());
            if (!start.id().equals(previous)) {
                level.reseed(seed + index + 10_000L * step.index());
            }
            previous = start.id();
            // A structure that is written inline in its set has no place, and the game never writes it.
            if (index >= 0 && !failed.contains(start.id().toString())) {
                listener.writing(start);
                try {
                    new PieceWriter(level, ground, start).write();
                } catch (GenerationException | UnusableException e) {
                    listener.failed(new Starts.Failure(start.id().toString(), e));
                    failed.add(start.id().toString());
                    level.restartWork();
                }
            }
        }
    }

    private record Numbering(List<Id> ids) {}

    /** Places a feature as the game does. It tells whether that ran to its end. */
    public boolean place(ListedFeature feature) {
        return place(feature, 0);
    }

    /** @param round 0 for the game's randoms, and each other for randoms of its own */
    public boolean place(ListedFeature feature, int round) {
        return run(feature, round, false);
    }

    /**
     * Places a feature with luck: each rarity filter and chance is passed, a count that can be above 0 is, and a selector
     * takes each branch equally often. So that luck does not multiply the work, no count is above 16.
     *
     */
    public boolean placeWithLuck(ListedFeature feature, int round) {
        return run(feature, round, true);
    }

    /** Places a feature that no biome lists, as a command or another feature does. */
    public boolean placeAt(Holder<PlacedFeature> feature, BlockPos pos, long featureSeed) {
        return level.start(feature, null, featureSeed, pos, false);
    }

    /** How many positions have been handed to a modifier or a feature so far. */
    public long steps() {
        return level.steps();
    }

    private boolean run(ListedFeature feature, int round, boolean hasLuck) {
        if (listener.skips(feature)) {
            return true;
        }
        listener.starting(feature);
        try {
            level.start(
                    feature.holder(),
                    feature.biomes(),
                    seed + feature.index() + 10_000 * (long) feature.step() + ((long) round << 32),
                    level.corner(),
                    hasLuck);
            return true;
        } catch (GenerationException e) {
            listener.failed(
                    feature,
                    e.at().isPresent()
                            ? e
                            : new GenerationException(level.running().at(), String.valueOf(e.getMessage())));
        } catch (UnusableException e) {
            listener.failed(feature, e);
        }
        level.restartWork();
        return false;
    }
}
