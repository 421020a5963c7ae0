package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.random.FeatureRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockTests;
import io.github.worldlint.engine.region.RegionSetup;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.FloatProvider;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.StateProvider;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The region that a feature is placed in, with the random that it draws from. */
public final class FeatureContext extends RegionView {
    /** A feature that runs itself overflows the game's stack at about this depth. */
    private static final int DEEPEST = 400;

    /** Luck ends here, or a feature that runs itself by chance would never stop. */
    private static final int DEEPEST_LUCK = 4;

    private final FeatureRandom random = new FeatureRandom(0);
    private final DecorationListener listener;
    private @Nullable BitSet biomes;
    private boolean isLucky;
    private int depth;
    private int providerDepth;
    private long steps;

    FeatureContext(
            RegionSetup setup,
            int chunkX,
            int chunkZ,
            Neighbours neighbours,
            DecorationListener listener,
            Node running) {
        super(setup, chunkX, chunkZ, neighbours, listener, running);
        this.listener = listener;
    }

    /** @param listers the biomes that list the feature; null if none does, as for a nested one */
    boolean start(Holder<PlacedFeature> placed, @Nullable BitSet listers, long seed, BlockPos pos, boolean hasLuck) {
        random.reseed(seed);
        return start(placed, listers, pos, hasLuck);
    }

    void reseed(long seed) {
        random.reseed(seed);
    }

    /** For a structure's piece, which goes on with the random as it is. */
    boolean placeUnlisted(Holder<PlacedFeature> placed, BlockPos pos) {
        return start(placed, null, pos, false);
    }

    private boolean start(Holder<PlacedFeature> placed, @Nullable BitSet listers, BlockPos pos, boolean hasLuck) {
        biomes = listers;
        isLucky = hasLuck;
        depth = 0;
        providerDepth = 0;
        return place(placed, pos);
    }

    public RandomSource random() {
        return random;
    }

    /** Whether every chance of a modifier comes up, and every branch of a selector is as likely as another. */
    boolean isLucky() {
        return isLucky && depth <= DEEPEST_LUCK;
    }

    /** How many positions have been handed to a modifier or a feature. */
    long steps() {
        return steps;
    }

    /** What the {@code biome} modifier asks. */
    boolean isListedAt(BlockPos pos) {
        if (biomes == null || depth > 1) {
            throw new GenerationException(
                    running().at(), "A biome modifier works only in a placed feature that a biome runs itself.");
        }
        return biomes.get(biomeIndex(pos));
    }

    public int sample(IntProvider provider) {
        return provider instanceof IntProvider.Constant constant
                ? constant.value()
                : Providers.sample(provider, random);
    }

    public float sample(FloatProvider provider) {
        return Providers.sample(provider, random);
    }

    public boolean holds(BlockPredicate predicate, BlockPos pos) {
        return BlockTests.holds(this, predicate, pos);
    }

    /** What a provider gives, which may be {@link BlockStates#NONE}. */
    public int provideIfAny(StateProvider provider, BlockPos pos) {
        return StateProviders.state(this, provider, pos);
    }

    /** What a provider gives, or else the block that is there. */
    public int provide(StateProvider provider, BlockPos pos) {
        int state = provideIfAny(provider, pos);
        return state == BlockStates.NONE ? get(pos) : state;
    }

    /** Sets what {@link #provide} gives. */
    public void set(BlockPos pos, StateProvider provider) {
        set(pos, provide(provider, pos));
    }

    /** Whether it is cold enough for snow at a position, in the biome at another. */
    public boolean isCold(Id biome, BlockPos pos) {
        Biome climate = resolved(biome, Climatic.class, FeatureContext::climate).biome();
        return BiomeTemperature.at(climate, heights(), pos.x(), pos.y(), pos.z()) < 0.15f;
    }

    public boolean hasPrecipitation(Id biome) {
        return resolved(biome, Climatic.class, FeatureContext::climate).hasPrecipitation();
    }

    private record Climatic(Biome biome, boolean hasPrecipitation) {}

    private static Climatic climate(RegionView level, Id biome) {
        return new Climatic(
                level.worldgen().biome(biome),
                FeatureLists.of(level.worldgen(), biome).hasPrecipitation());
    }

    /** The definition that a holder stands for. */
    public <T> T find(Holder<T> holder, Class<T> type) {
        if (holder instanceof Holder.Named<T> named) {
            return resolved(
                    named,
                    type,
                    (level, node) -> level.worldgen().find(type, node.id()).orElseThrow());
        } else if (holder instanceof Holder.Inline<T> inline) {
            return inline.value();
        }
        throw GenerationException.unknown(holder);
    }

    /** Whether the feature succeeded at any of the positions that the modifiers made. */
    public boolean place(Holder<PlacedFeature> holder, BlockPos pos) {
        return place(find(holder, PlacedFeature.class), pos);
    }

    public boolean place(PlacedFeature placed, BlockPos pos) {
        if (++depth > DEEPEST) {
            throw new WorkLimitException(placed.at(), "Features run each other more than " + DEEPEST + " deep.");
        }
        Node outer = running();
        boolean hasSucceeded = place(placed, 0, pos);
        setRunning(outer);
        depth--;
        return hasSucceeded;
    }

    /** Follows a reference to a provider, which may lead back to itself. */
    int nested(Node reference, IntSupplier work) {
        if (++providerDepth > DEEPEST) {
            throw new WorkLimitException(reference.at(), "Providers name each other more than " + DEEPEST + " deep.");
        }
        charge(1);
        int state = work.getAsInt();
        providerDepth--;
        return state;
    }

    /** Depth first, so that a later position sees the blocks of an earlier one. */
    private boolean place(PlacedFeature placed, int index, BlockPos pos) {
        if (index == placed.placement().size()) {
            Feature feature = find(placed.feature(), Feature.class);
            step(feature);
            listener.running(placed, feature, pos);
            boolean hasSucceeded = FeatureTypes.place(this, feature, pos);
            listener.ran(this, placed, feature, pos, hasSucceeded);
            return hasSucceeded;
        }
        PlacementModifier modifier = placed.placement().get(index);
        step(modifier);
        List<BlockPos> positions = Modifiers.apply(this, modifier, pos);
        listener.modified(this, placed, modifier, pos, positions.size());
        boolean hasSucceeded = false;
        for (int i = 0; i < positions.size(); i++) {
            hasSucceeded |= place(placed, index + 1, positions.get(i));
        }
        return hasSucceeded;
    }

    private void step(Node node) {
        setRunning(node);
        steps++;
        work().charge(node, Work.PLACEMENT);
    }
}
