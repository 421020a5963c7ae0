package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a start of one structure, by one placement, in one dimension. */
public final class StartSearch {
    /** After this many candidates without the biome, looking where it lies costs less than trying more. */
    private static final int FIRST_TRIES = 48;

    /** The first ring lies at least this many times its {@code distance} from the origin, less the search for biomes. */
    private static final double FIRST_RING = 2.75;

    private static final int RING_SEARCH = 12;

    private static final int LEAST_CANDIDATES = 50;

    /** A condition must refuse this many tries, and pass none, to be blamed. */
    private static final int LEAST_REFUSALS = 40;

    public enum Verdict {
        STARTS,
        /** The frequency is 0. */
        NO_CANDIDATES,
        /** The exclusion zone rejects every candidate. */
        EXCLUDED,
        /** Its biomes occur, but never where it would start. */
        WRONG_PLACE,
        /** It finds its biomes, but the padding or its type's condition on the ground refuses every try. */
        REFUSED,
        /** Its biomes lie in the same places on every seed, where no candidate can fall. */
        OFF_GRID,
        /** Its biomes are listed, but were not found at all. */
        BIOMES_UNSEEN
    }

    private final ProbeContext probe;
    private final StartSurvey survey;
    private final Structure structure;
    private final StructurePlacement placement;
    private final Set<Id> biomes;
    private final List<Trial> refused = new ArrayList<>();
    private int candidates;

    private Spot example;

    public StartSearch(
            ProbeContext probe, StartSurvey survey, Structure structure, StructurePlacement placement, Set<Id> biomes) {
        this.probe = probe;
        this.survey = survey;
        this.structure = structure;
        this.placement = placement;
        this.biomes = biomes;
        this.example = new Spot(probe.seeds().get(0), 0, 64, 0);
    }

    /** How many candidates the frequency kept. */
    public int candidates() {
        return candidates;
    }

    /** Where it would have started. */
    public Spot example() {
        return example;
    }

    /** The tries that something other than the biome refused. */
    public List<Trial> refused() {
        return refused;
    }

    public Verdict run() {
        Optional<StructurePlacement.Thinning> thinning = Placements.thinning(placement);
        if (thinning.filter(each -> each.frequency() == 0).isPresent()) {
            return Verdict.NO_CANDIDATES;
        }
        if (thinning.map(StructurePlacement.Thinning::exclusionZone).isPresent()
                && survey.candidates(placement).allMatch(StartSurvey.Candidate::isExcluded)) {
            survey.candidates(placement).forEach(this::count);
            if (candidates >= LEAST_CANDIDATES) {
                return Verdict.EXCLUDED;
            }
        }
        // A biome that moves with the seed meets a candidate in the end. One that stays must lie where they can fall.
        boolean isOrigin = placement instanceof StructurePlacement.DimensionOrigin;
        if ((!isOrigin
                        && !isOnEverySeed(survey.trials(structure, biomes, StartSurvey.FIRST_LOOK).stream()
                                .filter(Trial::starts)
                                .toList()))
                || tryCandidates(FIRST_TRIES)) {
            return Verdict.STARTS;
        }
        List<Spot> places = probe.firstWorld().settings().isEmpty() ? List.of(example) : survey.placesOf(biomes);
        if (places.isEmpty()) {
            return Verdict.BIOMES_UNSEEN;
        }
        List<Trial> suitable = isOrigin
                ? List.of()
                : places.stream()
                        .map(place -> trial(place.seed(), ChunkPos.of(place.pos())))
                        .filter(Trial::starts)
                        .toList();
        if (suitable.isEmpty()) {
            return refused.isEmpty()
                    ? (!isOrigin && places.stream().anyMatch(this::isSmallPatch) ? Verdict.STARTS : Verdict.WRONG_PLACE)
                    : refused.size() >= LEAST_REFUSALS ? Verdict.REFUSED : Verdict.STARTS;
        }
        if (!isOnEverySeed(suitable)
                || suitable.stream()
                        .anyMatch(place -> nearestCandidates(place.chunk())
                                .anyMatch(chunk ->
                                        trial(place.spot().seed(), chunk).starts()))
                || tryCandidates(Integer.MAX_VALUE)) {
            return Verdict.STARTS;
        }
        example = suitable.get(0).spot();
        return Verdict.OFF_GRID;
    }

    /** Goes on until one starts, or so many have been tried. */
    private boolean tryCandidates(int wanted) {
        candidates = 0;
        return survey.candidates(placement)
                .filter(this::count)
                .limit(wanted)
                .anyMatch(each -> trial(each.seed(), each.chunk()).starts());
    }

    /** Tells whether the exclusion zone lets it pass. */
    private boolean count(StartSurvey.Candidate candidate) {
        if (candidates++ == 0) {
            example =
                    survey.trial(structure, candidate.seed(), candidate.chunk()).spot();
        }
        return !candidate.isExcluded();
    }

    /** Whether the biome lies at the start's height in a place's own column, on this seed alone. Such a patch meets a start in the end. */
    private boolean isSmallPatch(Spot place) {
        Spot start = place.atY(survey.trial(structure, place.seed(), ChunkPos.of(place.pos()))
                .spot()
                .pos()
                .y());
        return hasBiome(start.seed(), start) && !hasBiome(otherSeed(start.seed()), start);
    }

    private boolean hasBiome(long seed, Spot spot) {
        return biomes.contains(probe.world(seed)
                .biomeAt(spot.pos().x(), spot.pos().y(), spot.pos().z()));
    }

    private long otherSeed(long seed) {
        List<Long> seeds = probe.seeds();
        return seeds.size() == 1 ? seed + 1 : seeds.get((seeds.indexOf(seed) + 1) % seeds.size());
    }

    /** As on a checkerboard, or around the origin. The edges may differ a little. */
    private boolean isOnEverySeed(List<Trial> starts) {
        long same = starts.stream()
                .map(Trial::spot)
                .filter(spot -> hasBiome(otherSeed(spot.seed()), spot))
                .count();
        return 4 * same >= 3L * starts.size();
    }

    /** The chunks around one that are a candidate on some seed. */
    private Stream<ChunkPos> nearestCandidates(ChunkPos chunk) {
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            return nearestOnAxis(spread, chunk.x())
                    .boxed()
                    .flatMap(x -> nearestOnAxis(spread, chunk.z()).mapToObj(z -> new ChunkPos(x, z)));
        }
        return Stream.of(chunk)
                .filter(same -> !(placement instanceof StructurePlacement.ConcentricRings rings)
                        || Math.hypot(chunk.x(), chunk.z()) >= FIRST_RING * rings.distance() - RING_SEARCH);
    }

    /** The last {@code separation} chunks of each region never hold its candidate. */
    private static IntStream nearestOnAxis(StructurePlacement.RandomSpread spread, int chunk) {
        int start = chunk - Math.floorMod(chunk, spread.spacing());
        int last = start + spread.spacing() - spread.separation() - 1;
        return chunk <= last ? IntStream.of(chunk) : IntStream.of(last, start + spread.spacing());
    }

    private Trial trial(long seed, ChunkPos chunk) {
        Trial trial = survey.trial(structure, seed, chunk);
        if (!trial.starts() && trial.verdict().refusal() != Refusal.BIOME) {
            refused.add(trial);
        }
        return trial;
    }
}
