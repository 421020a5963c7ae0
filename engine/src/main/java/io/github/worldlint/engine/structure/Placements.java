package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Worldgen;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chunks in which structure sets may start, in one world. A start chunk is a candidate that the frequency keeps and
 * no exclusion zone rejects. Used by one thread.
 */
public final class Placements {
    /** Exclusion zones multiply the work at each link of a chain, so it is counted. */
    private static final int MAX_TESTS = 20_000_000;

    private static final int MAX_CHAIN = 100;
    private static final int LEGACY_TYPE_2_SALT = 10387320;

    private final Worldgen worldgen;
    private final World world;
    private final boolean hasFixedBiome;
    private final IdentityHashMap<StructurePlacement, Rings> rings = new IdentityHashMap<>();
    private @Nullable ChunkPos origin;
    private int tests;

    public Placements(Worldgen worldgen, Dimension dimension, World world) {
        this.worldgen = worldgen;
        this.world = world;
        this.hasFixedBiome = World.biomeSource(dimension.generator()) instanceof BiomeSource.Fixed;
    }

    /** The only candidate of a region, which is {@code spacing} chunks wide. */
    public ChunkPos inRegion(StructurePlacement.RandomSpread placement, int regionX, int regionZ) {
        LegacyRandom random = mixed(regionX, regionZ, placement.thinning().salt());
        int x = regionX * placement.spacing() + offset(placement, random);
        return new ChunkPos(x, regionZ * placement.spacing() + offset(placement, random));
    }

    /** @param index below the placement's {@code count} */
    public ChunkPos onRings(StructurePlacement.ConcentricRings placement, int index) {
        return rings(placement).candidate(index);
    }

    /** The candidate of {@code dimension_origin}. */
    public ChunkPos origin() {
        if (origin == null) {
            BlockPos spawn = world.spawnOrigin();
            origin = new ChunkPos(spawn.x() >> 4, spawn.z() >> 4);
        }
        return origin;
    }

    /** Whether the placement's frequency keeps a candidate. */
    public boolean keeps(StructurePlacement placement, ChunkPos chunk) {
        return thinning(placement)
                .filter(thinning -> thinning.frequency() < 1)
                .map(thinning -> keeps(thinning, chunk))
                .orElse(true);
    }

    /**
     * Whether the placement's exclusion zone rejects a candidate.
     *
     * @throws WorkLimitException if the zones of several sets lead on and on
     */
    public boolean excludes(StructurePlacement placement, ChunkPos chunk) {
        return excludes(placement, chunk, 0);
    }

    /** Empty for {@code dimension_origin}. */
    public static Optional<StructurePlacement.Thinning> thinning(StructurePlacement placement) {
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            return Optional.of(spread.thinning());
        }
        return placement instanceof StructurePlacement.ConcentricRings ring
                ? Optional.of(ring.thinning())
                : Optional.empty();
    }

    private boolean excludes(StructurePlacement placement, ChunkPos chunk, int chain) {
        StructurePlacement.ExclusionZone zone = thinning(placement)
                .map(StructurePlacement.Thinning::exclusionZone)
                .orElse(null);
        if (zone == null) {
            return false;
        }
        StructurePlacement other =
                zone.otherSet().resolve(worldgen::structureSet).placement();
        List<ChunkPos> near = candidatesNear(other, chunk, zone.chunkCount()).toList();
        tests += near.size();
        if (chain > MAX_CHAIN || tests > MAX_TESTS) {
            throw new WorkLimitException(zone.otherSet().at(), "The chain of exclusion zones is too long to follow.");
        }
        for (ChunkPos rival : near) {
            if (rival.isWithin(zone.chunkCount(), chunk) && keeps(other, rival) && !excludes(other, rival, chain + 1)) {
                return true;
            }
        }
        return false;
    }

    private Stream<ChunkPos> candidatesNear(StructurePlacement placement, ChunkPos chunk, int reach) {
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            IntFunction<IntStream> regions = at -> IntStream.rangeClosed(
                    Math.floorDiv(at - reach, spread.spacing()), Math.floorDiv(at + reach, spread.spacing()));
            return regions.apply(chunk.x())
                    .boxed()
                    .flatMap(x -> regions.apply(chunk.z()).mapToObj(z -> inRegion(spread, x, z)));
        }
        return placement instanceof StructurePlacement.ConcentricRings ring
                ? rings(ring).near(chunk, reach)
                : Stream.of(origin());
    }

    private boolean keeps(StructurePlacement.Thinning thinning, ChunkPos chunk) {
        float frequency = thinning.frequency();
        return switch (thinning.method()) {
            case DEFAULT -> mixed(thinning.salt(), chunk.x(), chunk.z()).nextFloat() < frequency;
            case LEGACY_TYPE_1 -> {
                LegacyRandom random = new LegacyRandom(world.seed() ^ ((chunk.x() >> 4) ^ (chunk.z() >> 4 << 4)));
                random.skip(1);
                yield random.nextInt((int) (1 / frequency)) == 0;
            }
            case LEGACY_TYPE_2 ->
                mixed(chunk.x(), chunk.z(), LEGACY_TYPE_2_SALT).nextFloat() < frequency;
            case LEGACY_TYPE_3 -> {
                LegacyRandom random = new LegacyRandom(0);
                random.reseedForChunk(world.seed(), chunk.x(), chunk.z());
                yield random.nextDouble() < frequency;
            }
        };
    }

    private static int offset(StructurePlacement.RandomSpread placement, LegacyRandom random) {
        int room = placement.spacing() - placement.separation();
        return placement.spreadType() == StructurePlacement.SpreadType.LINEAR
                ? random.nextInt(room)
                : (random.nextInt(room) + random.nextInt(room)) / 2;
    }

    private LegacyRandom mixed(int a, int b, int c) {
        return new LegacyRandom(a * 341873128712L + b * 132897987541L + world.seed() + c);
    }

    private Rings rings(StructurePlacement.ConcentricRings placement) {
        return rings.computeIfAbsent(placement, key -> new Rings(worldgen, world, hasFixedBiome, placement));
    }
}
