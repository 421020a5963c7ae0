package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BiomeSet;
import io.github.worldlint.engine.biome.BlockBiomes;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.density.BlockValues;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The material pass of a dimension under one seed. Safe to share between threads. */
public final class Materials {
    private static final Id ERODED_BADLANDS = Id.minecraft("eroded_badlands");
    private static final Id FROZEN_OCEAN = Id.minecraft("frozen_ocean");
    private static final Id DEEP_FROZEN_OCEAN = Id.minecraft("deep_frozen_ocean");

    /** A block to explain, and the rule that matched there followed by the conditions that led to it. */
    public record Watch(BlockPos pos, List<Node> path) {}

    /** Blocks of one run of ground, both ends included. */
    private interface Span {
        void offer(Site site, int top, int bottom);
    }

    final MaterialRule source;
    final PositionalRandom root;
    final NoiseStack surface;
    final Sampler surfaceLevel;
    final int columnSlots;

    /**
     * The one state that the rule is offered, or {@link SeededRule#NOTHING} for all ground. With one, veins belong to
     * the fill, as before 26.3.
     */
    final int onlyState;

    /** Whether the fill can leave ground that the rule is not offered. */
    private final boolean skipsGround;

    private final boolean testsDensity;

    /** In one pass, the state of the solid blocks that await the rule; otherwise {@link SeededRule#NOTHING}. */
    private final int standIn;

    private final Heights heights;
    private final Palette palette;
    private final List<Biome> biomes;
    private final SeededRule rule;
    private final List<Sampler> veinFunctions;
    private final List<Sampler> fillerGaps;
    private final Landforms landforms;
    private final BiomeSet withLandforms;
    private final int erodedBadlands;

    /** @param ground what the fill writes for solid */
    public Materials(Setup setup, NoiseSettings settings, int ground, List<Id> biomeIds, List<Biome> biomes) {
        this.standIn = setup.worldgen().mechanics().isOnePass() ? ground : SeededRule.NOTHING;
        this.source = settings.materialRule();
        this.root = setup.noises().root();
        this.surface = setup.noises().noise(Id.minecraft("surface"));
        this.surfaceLevel = setup.samplers().prepare(settings.router().chunkSurfaceLevel(), Use.LOOKUP);
        this.heights = setup.heights();
        this.palette = setup.palette();
        this.biomes = biomes;
        this.onlyState = settings.defaultBlockOnly() ? palette.add(settings.defaultBlock()) : SeededRule.NOTHING;
        this.skipsGround = settings.defaultBlockOnly() && palette.isSolid(palette.add(settings.defaultFluid()));
        this.landforms = new Landforms(setup.noises(), heights, palette, ground);
        this.erodedBadlands = biomeIds.indexOf(ERODED_BADLANDS);
        RuleBinder binder = new RuleBinder(setup, biomeIds, biomes);
        this.rule = binder.bind(source);
        this.withLandforms = BiomeSet.of(biomeIds, Set.of(ERODED_BADLANDS, FROZEN_OCEAN, DEEP_FROZEN_OCEAN));
        this.columnSlots = binder.columnSlots();
        this.testsDensity = binder.testsDensity;
        this.veinFunctions = List.copyOf(binder.veinFunctions);
        this.fillerGaps = List.copyOf(binder.fillerGaps);
    }

    /** Each vein's density, then its richness. */
    public List<Sampler> veinFunctions() {
        return veinFunctions;
    }

    /** The functions that the pass samples by point alone. */
    public List<Sampler> pointFunctions() {
        return fillerGaps;
    }

    public Sampler surfaceLevel() {
        return surfaceLevel;
    }

    /** The blocks over which the game samples the veins: up to the top of the highest section that is not all air. */
    public Volume veinVolume(ProtoChunk chunk) {
        int end = (chunk.highestSurface() + 15) & ~15;
        return Volume.ofBlocks(
                16, Math.max(1, end - heights.fillMin()), 16, chunk.minX(), heights.fillMin(), chunk.minZ());
    }

    private BlockValues[] sampleVeins(Context context, Volume volume) {
        BlockValues[] values = new BlockValues[veinFunctions.size()];
        for (int i = 0; i < values.length; i++) {
            context.keep(source, volume.count());
            values[i] = BlockValues.sampled(veinFunctions.get(i), context, volume);
        }
        return values;
    }

    /**
     * The pass as the game defines it: one block at a time, from the top down.
     *
     * @return what is left to do, where the carvers share the pass
     */
    public @Nullable CoveredChunk applyByBlock(
            ProtoChunk chunk, Context context, BlockBiomes blockBiomes, @Nullable Watch watch) {
        return apply(chunk, context, blockBiomes, sampleVeins(context, veinVolume(chunk)), (site, top, bottom) -> {
            for (site.y = top; site.y >= bottom; site.y--) {
                site.path = watch != null
                                && watch.pos().x() == site.x
                                && watch.pos().y() == site.y
                                && watch.pos().z() == site.z
                        ? watch.path()
                        : null;
                int state = rule.state(site);
                if (state != SeededRule.NOTHING) {
                    chunk.put(site.x, site.y, site.z, state);
                } else if (standIn != SeededRule.NOTHING) {
                    chunk.set(site.x, site.y, site.z, Palette.AIR);
                }
            }
        });
    }

    /** The same blocks, 64 at a time and without marks. */
    public @Nullable CoveredChunk applyByRun(
            ProtoChunk chunk, Context context, BlockBiomes blockBiomes, BlockValues[] veins) {
        return apply(chunk, context, blockBiomes, veins, (site, top, bottom) -> {
            for (int end = top + 1; end > bottom; end = site.baseY) {
                site.baseY = Math.max(end - Long.SIZE, bottom);
                long undecided = rule.place(site, ~site.from(end));
                if (standIn != SeededRule.NOTHING) {
                    site.fill(undecided, Palette.AIR);
                }
            }
        });
    }

    private @Nullable CoveredChunk apply(
            ProtoChunk chunk, Context context, BlockBiomes blockBiomes, BlockValues[] veins, Span span) {
        Site site = new Site(
                this, chunk, context, blockBiomes, veins, Volume.ofBlocks(16, 1, 16, chunk.minX(), 0, chunk.minZ()));
        CoveredChunk covered = standIn == SeededRule.NOTHING ? null : new CoveredChunk(site, rule, landforms, palette);
        if (covered != null) {
            site.fixSlopes();
        }
        // In the game's order, since slopes that are not fixed see what earlier columns have become.
        for (int column = 0; column < 256; column++) {
            int x = chunk.minX() + (covered == null ? column >> 4 : column & 15);
            int z = chunk.minZ() + (covered == null ? column & 15 : column >> 4);
            int firstFree = chunk.surface(x, z);
            int landformBiome =
                    blockBiomes.among(withLandforms, x, firstFree, z, 1) == 0 ? -1 : blockBiomes.at(x, firstFree, z);
            if (landformBiome >= 0 && landformBiome == erodedBadlands) {
                landforms.pillar(chunk, x, z, firstFree);
            }
            site.moveTo(x, z);
            site.veinEnd = onlyState == SeededRule.NOTHING ? Integer.MAX_VALUE : firstFree;
            walk(site, span, covered);
            boolean isFrozen = landformBiome >= 0 && landformBiome != erodedBadlands;
            if (isFrozen && covered != null) {
                covered.addFrozen(biomes.get(landformBiome), firstFree);
            } else if (isFrozen) {
                landforms.iceberg(chunk, site, biomes.get(landformBiome), firstFree, null);
            }
        }
        return covered;
    }

    /** Offers each run of ground, from the top down. */
    private void walk(Site site, Span span, @Nullable CoveredChunk covered) {
        ProtoChunk chunk = site.chunk;
        int above = 0;
        site.waterHeight = Site.NO_WATER;
        int y = chunk.surface(site.x, site.z) - 1;
        while (y >= heights.levelMin()) {
            int state = chunk.get(site.x, y, site.z);
            int bottom = chunk.runBottom(site.x, y, site.z);
            if (palette.isAir(state)) {
                above = 0;
                site.waterHeight = Site.NO_WATER;
            } else if (covered == null ? palette.holdsFluid(state) : state != standIn) {
                site.waterHeight = site.waterHeight == Site.NO_WATER ? y + 1 : site.waterHeight;
            } else {
                while (covered == null && palette.isSolid(chunk.get(site.x, bottom - 1, site.z))) {
                    bottom = chunk.runBottom(site.x, bottom - 1, site.z);
                }
                site.groundEnd = y + 1 + above;
                site.runBottom = bottom;
                if (covered != null) {
                    covered.addRun(y);
                }
                offer(site, y, span);
                above += y + 1 - bottom;
            }
            y = bottom - 1;
        }
    }

    private void offer(Site site, int runTop, Span span) {
        if (!skipsGround) {
            span.offer(site, runTop, site.runBottom);
            return;
        }
        for (int top = runTop; top >= site.runBottom; ) {
            int bottom = site.chunk.runBottom(site.x, top, site.z);
            if (site.chunk.get(site.x, top, site.z) == onlyState) {
                span.offer(site, top, bottom);
            }
            top = bottom - 1;
        }
    }

    /** The state for one block that a carver has laid bare, or a negative number to leave it. */
    public int topMaterial(
            ProtoChunk chunk, Context context, BlockBiomes blockBiomes, BlockPos pos, boolean underFluid) {
        boolean hasVeins = onlyState == SeededRule.NOTHING;
        BlockValues[] veins = hasVeins || testsDensity
                ? sampleVeins(context, Volume.ofBlocks(1, 1, 1, pos.x(), pos.y(), pos.z()))
                : new BlockValues[0];
        Site site = new Site(this, chunk, context, blockBiomes, veins, Volume.ofBlocks(1, 1, 1, pos.x(), 0, pos.z()));
        site.moveTo(pos.x(), pos.z());
        site.y = pos.y();
        site.veinEnd = hasVeins ? Integer.MAX_VALUE : Integer.MIN_VALUE;
        site.groundEnd = pos.y() + 1;
        site.runBottom = pos.y();
        site.waterHeight = underFluid ? pos.y() + 1 : Site.NO_WATER;
        return rule.state(site);
    }
}
