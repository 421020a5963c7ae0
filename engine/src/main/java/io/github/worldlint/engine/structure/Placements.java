package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The chunks in which structure sets may start, in one world. A start chunk is a candidate that the frequency keeps and
 * no exclusion zone rejects. Safe to share between threads.
 */
public final class Placements {
    /** Exclusion zones multiply the work at each link of a chain, so it is counted. */
    private static final int MAX_TESTS = 1_000_000;

    private static final int MAX_CHAIN = 100;
    private static final int LEGACY_TYPE_2_SALT = 10387320;

    private final Worldgen worldgen;
    private final Ground ground;
    private final Map<StructurePlacement, Rings> rings = Collections.synchronizedMap(new IdentityHashMap<>());
    private @Nullable ChunkPos origin;

    public Placements(Worldgen worldgen, Ground ground) {
        this.worldgen = worldgen;
        this.ground = ground;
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
    public synchronized ChunkPos origin() {
        if (origin == null) {
            origin = ChunkPos.of(ground.spawnOrigin());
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
        return excludes(placement, chunk, 0, new AtomicInteger());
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

    private boolean excludes(StructurePlacement placement, ChunkPos chunk, int chain, AtomicInteger tests) {
        StructurePlacement.ExclusionZone zone = thinning(placement)
                .map(StructurePlacement.Thinning::exclusionZone)
                .orElse(null);
        if (zone == null) {
            return false;
        }
        StructurePlacement other =
                zone.otherSet().resolve(worldgen::structureSet).placement();
        List<ChunkPos> near =
                candidates(other, ChunkArea.of(chunk.x(), chunk.z()).grown(zone.chunkCount()));
        if (chain > MAX_CHAIN || tests.addAndGet(1 + near.size()) > MAX_TESTS) {
            throw new WorkLimitException(zone.otherSet().at(), "The chain of exclusion zones is too long to follow.");
        }
        for (ChunkPos rival : near) {
            if (keeps(other, rival) && !excludes(other, rival, chain + 1, tests)) {
                return true;
            }
        }
        return false;
    }

    /** The candidates in an area, before the frequency and the exclusion zone. */
    public List<ChunkPos> candidates(StructurePlacement placement, ChunkArea area) {
        List<ChunkPos> near = new ArrayList<>();
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            int spacing = spread.spacing();
            for (int z = Math.floorDiv(area.z(), spacing);
                    z <= Math.floorDiv(area.z() + area.depth() - 1, spacing);
                    z++) {
                for (int x = Math.floorDiv(area.x(), spacing);
                        x <= Math.floorDiv(area.x() + area.width() - 1, spacing);
                        x++) {
                    near.add(inRegion(spread, x, z));
                }
            }
        } else if (placement instanceof StructurePlacement.ConcentricRings ring) {
            near.addAll(rings(ring).near(area));
        } else if (placement instanceof StructurePlacement.DimensionOrigin) {
            near.add(origin());
        } else {
            throw GenerationException.unknown(placement);
        }
        near.removeIf(chunk -> !area.contains(chunk.x(), chunk.z()));
        return near;
    }

    /** The start chunks in an area. */
    public List<ChunkPos> startChunks(StructurePlacement placement, ChunkArea area) {
        List<ChunkPos> chunks = candidates(placement, area);
        chunks.removeIf(chunk -> !keeps(placement, chunk) || excludes(placement, chunk));
        return chunks;
    }

    private boolean keeps(StructurePlacement.Thinning thinning, ChunkPos chunk) {
        float frequency = thinning.frequency();
        return switch (thinning.method()) {
            case DEFAULT -> mixed(thinning.salt(), chunk.x(), chunk.z()).nextFloat() < frequency;
            case LEGACY_TYPE_1 -> {
                LegacyRandom random = new LegacyRandom(ground.seed() ^ ((chunk.x() >> 4) ^ (chunk.z() >> 4 << 4)));
                random.skip(1);
                yield random.nextInt((int) (1 / frequency)) == 0;
            }
            case LEGACY_TYPE_2 ->
                mixed(chunk.x(), chunk.z(), LEGACY_TYPE_2_SALT).nextFloat() < frequency;
            case LEGACY_TYPE_3 -> {
                LegacyRandom random = new LegacyRandom(0);
                random.reseedForChunk(ground.seed(), chunk.x(), chunk.z());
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
        return new LegacyRandom(a * 341873128712L + b * 132897987541L + ground.seed() + c);
    }

    private Rings rings(StructurePlacement.ConcentricRings placement) {
        return rings.computeIfAbsent(placement, key -> new Rings(worldgen, ground, placement));
    }
}
