package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.FeatureRandom;
import io.github.worldlint.engine.region.RegionSetup;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.BitSet;
import java.util.List;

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
