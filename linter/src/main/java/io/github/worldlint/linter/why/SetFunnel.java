package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a sample of one set's candidates, as far as one structure goes.
 *
 * @param kept by the frequency
 * @param allowed by the exclusion zone too
 * @param refusals of the structure's own tests
 * @param biomes at the test points that have none of its own
 * @param rivals the set's other structures, where one starts in its place
 * @param misses chunks in which only its biome or a rival is in the way
 */
record SetFunnel(
        Structures.ActiveSet set,
        int candidates,
        int kept,
        int allowed,
        Map<Refusal, Long> refusals,
        Map<Id, Long> biomes,
        Map<Id, Long> rivals,
        List<ChunkPos> starts,
        List<ChunkPos> misses) {
    /** The sample spans at least this many chunks, so that it meets many biomes however close the candidates lie. */
    private static final int LEAST_SPAN = 2048;

    private static final int MOST_CANDIDATES = 1_000_000;

    private record Outcome(@Nullable Refusal refusal, Id met) {}

    /** @param tries about how many candidates should pass the frequency */
    static SetFunnel of(World world, Structures.ActiveSet set, Id id, Structure structure, int tries, Job job) {
        Structures structures = world.structures();
        StructurePlacement placement = set.set().placement();
        List<ChunkPos> candidates = sample(structures.placements(), placement, tries);
        List<ChunkPos> kept = candidates.stream()
                .filter(chunk -> structures.placements().keeps(placement, chunk))
                .toList();
        List<ChunkPos> allowed = kept.stream()
                .filter(chunk -> !structures.placements().excludes(placement, chunk))
                .sorted(Comparator.comparingDouble(chunk -> Math.hypot(chunk.x(), chunk.z())))
                .toList();
        SetFunnel funnel = new SetFunnel(
                set,
                candidates.size(),
                kept.size(),
                allowed.size(),
                new EnumMap<>(Refusal.class),
                new TreeMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        job.run(
                allowed,
                chunk -> {
                    StartRules.Verdict verdict = structures.rules().test(structure, chunk);
                    BlockPos point = verdict.testPoint();
                    return new Outcome(
                            verdict.refusal(),
                            verdict.refusal() == Refusal.BIOME
                                    ? world.biomeAt(point.x(), point.y(), point.z())
                                    : verdict.refusal() == null && set.members().size() > 1
                                            ? structures
                                                    .chosen(set, chunk)
                                                    .orElseThrow()
                                                    .id()
                                            : id);
                },
                (chunk, outcome) -> funnel.add(id, chunk, outcome));
        return funnel;
    }

    private void add(Id id, ChunkPos chunk, Outcome outcome) {
        if (outcome.refusal() != null) {
            refusals.merge(outcome.refusal(), 1L, Long::sum);
        }
        if (outcome.refusal() == null && outcome.met().equals(id)) {
            starts.add(chunk);
        } else if (outcome.refusal() == null || outcome.refusal() == Refusal.BIOME) {
            (outcome.refusal() == null ? rivals : biomes).merge(outcome.met(), 1L, Long::sum);
            misses.add(chunk);
        }
    }

    private static List<ChunkPos> sample(Placements placements, StructurePlacement placement, int tries) {
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            int wanted = (int) Math.sqrt(
                    Math.min(MOST_CANDIDATES, tries / (double) spread.thinning().frequency()));
            int side = Math.min(wanted, Area.BORDER / 16 / spread.spacing());
            int stride = Math.max(1, LEAST_SPAN / (side * spread.spacing()));
            return IntStream.range(0, side * side)
                    .mapToObj(i ->
                            placements.inRegion(spread, (i % side - side / 2) * stride, (i / side - side / 2) * stride))
                    .toList();
        }
        return placement instanceof StructurePlacement.ConcentricRings rings
                ? IntStream.range(0, Math.min(tries, rings.count()))
                        .mapToObj(i -> placements.onRings(rings, i))
                        .toList()
                : List.of(placements.origin());
    }

    /** Starts per square block. 0 for a placement with a fixed number of candidates. */
    double density() {
        return set.set().placement() instanceof StructurePlacement.RandomSpread spread
                ? starts.size() / (candidates * Math.pow(16.0 * spread.spacing(), 2))
                : 0;
    }
}
