package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkMeter;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code unsafe-spawn}: the overworld's spawn has no safe ground near it. */
public final class UnsafeSpawn extends TerrainCheck {
    public static final Threshold UNSAFE_SPAWN_SHARE = new Threshold(
            "unsafe-spawn-share",
            0.6,
            0,
            1,
            "Reports from this share of seeds with no safe ground at the spawn. Vanilla has none, and an island "
                    + "world misses land on some by chance.");
    public static final Rule RULE = new Rule("unsafe-spawn", Rule.Stage.PROBE, Severity.WARNING, UNSAFE_SPAWN_SHARE)
            .silencedBy(Unplayable.rules());

    private static final Id OVERWORLD = Id.minecraft("overworld");

    /** The game looks for a place to stand this many chunks each way. */
    private static final int REACH = 5;

    private static final int SIDE = 2 * REACH + 1;
    private static final int SEEDS = 8;
    private static final int FARTHEST = 4096;

    public UnsafeSpawn() {
        super(RULE, Intent.OCEAN, Intent.VOID, Intent.SOLID);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        if (!probe.dimension().id().equals(OVERWORLD)) {
            return;
        }
        List<Long> seeds = probe.seeds(probe.affordable(SEEDS));
        double threshold = probe.threshold(UNSAFE_SPAWN_SHARE);
        List<Spot> unsafe = new ArrayList<>();
        int tried = 0;
        for (long seed : seeds) {
            Spot spawn = new Spot(seed, probe.world(seed).spawnOrigin())
                    .atY(probe.heights().seaLevel());
            tried++;
            if (!hasGround(probe, sample, spawn)) {
                unsafe.add(spawn);
            }
            // All chosen seeds are tried. Of the default ones, two safe or four unsafe ones at the start decide.
            boolean isDecided = probe.options().seeds().isEmpty()
                    && (unsafe.isEmpty() ? tried >= 2 : unsafe.size() == tried && tried >= 4);
            if (isDecided || unsafe.size() + seeds.size() - tried < threshold * seeds.size()) {
                break;
            }
        }
        if (unsafe.isEmpty() || unsafe.size() < threshold * tried) {
            return;
        }
        Spot spawn = unsafe.get(0);
        NoiseSettings settings = probe.settings();
        Location target = probe.blame().field(settings.at(), "spawn_target");
        String land = nearestLand(probe, sample, spawn).stream()
                .mapToObj(distance -> " The nearest land is about " + distance + " blocks away.")
                .findFirst()
                .orElse("");
        Suspect suspect = settings.spawnTarget().isEmpty()
                ? new Suspect(target, "With no `spawn_target`, the spawn stays at the origin.")
                : new Suspect(
                        target,
                        "`spawn_target` leads it to x " + spawn.pos().x() + ", z "
                                + spawn.pos().z() + ".");
        Suspect ground = DominantTerm.find(probe.blame(), probe.finalDensity(), spawn, -1)
                .suspect("keeps the ground down at the spawn");
        reporter.report(
                probe.blame().isEdited(target)
                        ? probe.blame().at(target, suspect.evidence()).withNote(ground.evidence(), ground.at())
                        : ground.withNote(suspect.evidence(), target),
                spawn,
                "Players spawn in " + probe.dimension() + " with nowhere to stand: on " + unsafe.size() + " of "
                        + Words.count(tried, "seed") + ", none of the " + SIDE * SIDE
                        + " chunks around the spawn has dry ground." + land,
                "Aim `spawn_target` at values that make land, or raise the ground there.");
    }

    /** Single columns show which chunks are worth generating first. */
    private static boolean hasGround(ProbedDimension probe, Sample sample, Spot spawn) {
        World world = probe.world(spawn);
        List<ChunkPos> chunks = IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> new ChunkPos(i % SIDE - REACH, i / SIDE - REACH))
                .sorted(Comparator.comparingInt(offset -> offset.x() * offset.x() + offset.z() * offset.z()))
                .map(offset -> new ChunkPos(
                        (spawn.pos().x() >> 4) + offset.x(), (spawn.pos().z() >> 4) + offset.z()))
                .toList();
        Predicate<ChunkPos> isSafe =
                chunk -> sample.surface(ChunkMeter.measure(world, chunk.x(), chunk.z(), Stage.CARVERS))
                                .dry()
                        > 0;
        if (chunks.stream()
                .filter(chunk -> looksDry(world, sample, 16 * chunk.x() + 8, 16 * chunk.z() + 8))
                .limit(2)
                .anyMatch(isSafe)) {
            return true;
        }
        // The shallowest first, in batches. A slow world has only so many tried.
        Map<ChunkPos, Integer> beds = chunks.stream()
                .collect(Collectors.toMap(
                        Function.identity(),
                        chunk -> world.baseHeight(16 * chunk.x() + 8, 16 * chunk.z() + 8, Heightmap.OCEAN_FLOOR_WG)));
        List<ChunkPos> likeliest = chunks.stream()
                .sorted(Comparator.comparing(beds::get).reversed())
                .limit(probe.affordable(chunks.size()))
                .toList();
        for (int first = 0; first < likeliest.size(); first += SIDE) {
            List<ChunkPos> batch = likeliest.subList(first, Math.min(first + SIDE, likeliest.size()));
            if (Threads.list(batch.size(), probe.options().threads(), i -> isSafe.test(batch.get(i)))
                    .contains(true)) {
                return true;
            }
        }
        return false;
    }

    private static boolean looksDry(World world, Sample sample, int x, int z) {
        int[] column = world.baseColumn(x, z);
        for (int i = column.length - 2; i >= 0; i--) {
            if (world.palette().isSolid(column[i]) && world.palette().isAir(column[i + 1])) {
                return true;
            } else if (!sample.isRoofed() && !world.palette().isAir(column[i])) {
                return false;
            }
        }
        return false;
    }

    private static OptionalInt nearestLand(ProbedDimension probe, Sample sample, Spot spawn) {
        return IntStream.iterate(
                        16 * (REACH + 1), distance -> distance <= FARTHEST, distance -> distance + distance / 4)
                .filter(distance -> IntStream.range(0, probe.affordable(16))
                        .anyMatch(i -> looksDry(
                                probe.world(spawn),
                                sample,
                                spawn.pos().x() + (int) (distance * StrictMath.cos(2.4 * i)),
                                spawn.pos().z() + (int) (distance * StrictMath.sin(2.4 * i)))))
                .findFirst();
    }
}
