package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.StartSurvey;
import io.github.worldlint.rules.measure.Trial;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** {@code structure-overlap}: two structure sets choose the same chunks, and their structures run into each other there. */
public final class StructureOverlap {
    public static final Threshold OVERLAP_SHARE = new Threshold(
            "overlap-share",
            0.25,
            0,
            1,
            "Reports from this share of a structure's starts that collide with another set's. A set with a spacing of 10 meets 0.01 by chance.");
    public static final Rule RULE = new Rule("structure-overlap", Rule.Stage.PROBE, Severity.WARNING, OVERLAP_SHARE)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH));

    private static final int CANDIDATES = 40;
    private static final int FEWEST = 8;

    /** A set that tries nearly every chunk meets all others by chance, and no salt would change that. */
    private static final double ABOVE_CHANCE = 3;

    /** Stands in for the pieces of a type that is not assembled here. */
    private static final int USUAL_REACH = 6;

    private final ProbedDimension probe;
    private final StartSurvey survey;
    private final Map<Id, List<StartSurvey.Candidate>> startChunks = new HashMap<>();

    StructureOverlap(ProbedDimension probe, StartSurvey survey) {
        this.probe = probe;
        this.survey = survey;
    }

    /** At most one finding for each set, and one for each pair of sets. */
    List<Finding> findings(List<SetEntry> starting) {
        List<Finding> findings = new ArrayList<>();
        Set<Id> reported = new HashSet<>();
        List<SetEntry> own = starting.stream()
                .filter(entry -> entry.set().at().isChecked())
                .sorted(Comparator.comparing(SetEntry::setId).reversed())
                .toList();
        for (SetEntry entry : own) {
            for (Structures.ActiveSet other : probe.firstWorld().structures().sets()) {
                Id id = other.id().orElse(entry.setId());
                if (!id.equals(entry.setId()) && !reported.contains(id) && !reported.contains(entry.setId())) {
                    judge(entry, other).ifPresent(finding -> {
                        findings.add(finding.withSubject(entry.setId() + " and " + id));
                        reported.add(entry.setId());
                    });
                }
            }
        }
        return findings;
    }

    private Optional<Finding> judge(SetEntry entry, Structures.ActiveSet other) {
        StructurePlacement theirs = other.set().placement();
        if (meetsOnlyByChance(entry.set().placement(), theirs)) {
            return Optional.empty();
        }
        List<Structures.Member> rivals = other.members().stream()
                .map(Weighted::data)
                .filter(member -> member.structure() != null
                        && !Collections.disjoint(
                                probe.firstWorld().structures().rules().biomesOf(member.structure()), entry.biomes()))
                .toList();
        // The game skips a set in a chunk that already has one of its structures.
        if (rivals.isEmpty()
                || !theirs.getClass().equals(entry.set().placement().getClass())
                || other.set().structures().stream().anyMatch(each -> entry.is(each.data()))
                || (theirs instanceof StructurePlacement.ConcentricRings rings
                        && rings.distance()
                                != ((StructurePlacement.ConcentricRings)
                                                entry.set().placement())
                                        .distance())) {
            return Optional.empty();
        }
        List<StartSurvey.Candidate> chunks = startChunks.computeIfAbsent(
                entry.setId(),
                set -> survey.candidates(entry.set().placement())
                        .filter(each -> !each.isExcluded())
                        .limit(theirs instanceof StructurePlacement.RandomSpread ? CANDIDATES : FEWEST)
                        .toList());
        double shared = (double) chunks.stream()
                        .filter(each -> tries(theirs, each.seed(), each.chunk()))
                        .count()
                / chunks.size();
        double chance = theirs instanceof StructurePlacement.RandomSpread spread
                ? spread.thinning().frequency() / ((double) spread.spacing() * spread.spacing())
                : 0;
        double threshold = probe.threshold(OVERLAP_SHARE);
        if (!(shared >= Math.max(threshold, ABOVE_CHANCE * chance)) || shared == 0) {
            return Optional.empty();
        }
        List<Trial> starts = survey.trials(entry.structure(), entry.biomes(), StartSurvey.CLOSE_LOOK).stream()
                .filter(Trial::starts)
                .toList();
        List<Id> hit = starts.stream()
                .flatMap(trial -> collider(trial, rivals).stream())
                .toList();
        double share = shared * hit.size() / starts.size();
        if (hit.size() < FEWEST || share < threshold) {
            return Optional.empty();
        }
        String problem = entry.name() + " runs into " + Words.list(new LinkedHashSet<>(hit), 3) + " at "
                + Words.percent(Math.round(share * 20) / 20.0) + " of " + starts.size() + " sampled starts in "
                + probe.dimension() + ": the sets " + entry.setId() + " and " + other.name()
                + " choose the same chunks.";
        Edit edit = edit(entry.set().placement(), theirs);
        Location at = Blame.field(
                probe.stack().document(Key.of(Registry.STRUCTURE_SET, entry.setId())),
                entry.set().placement().at(),
                edit.key());
        String remedy =
                edit.advice() + ", or put the structures into one set, which starts only one of them in a chunk.";
        return Optional.of(survey.realStarts(entry.setId(), entry.set().placement(), entry.structure())
                .limit(CANDIDATES)
                .filter(trial -> tries(theirs, trial.spot().seed(), trial.chunk())
                        && collider(trial, rivals).isPresent())
                .findFirst()
                .map(trial -> ProbeReporter.finding(RULE, probe, new Suspect(at, ""), trial.spot(), problem, remedy))
                .orElse(RULE.at(at, problem, remedy))
                .withNote("The other set's placement.", theirs.at()));
    }

    /** Grids of different spacings draw independently, and the likeliest chunk of a triangular spread has 4 times its even share. */
    private boolean meetsOnlyByChance(StructurePlacement placement, StructurePlacement theirs) {
        return placement instanceof StructurePlacement.RandomSpread own
                && theirs instanceof StructurePlacement.RandomSpread other
                && own.spacing() != other.spacing()
                && 4 / Math.pow(other.spacing() - other.separation(), 2)
                        < probe.threshold(OVERLAP_SHARE) / ABOVE_CHANCE;
    }

    private record Edit(String key, String advice) {}

    private static Edit edit(StructurePlacement placement, StructurePlacement theirs) {
        if (!(placement instanceof StructurePlacement.RandomSpread own
                && theirs instanceof StructurePlacement.RandomSpread other)) {
            return placement instanceof StructurePlacement.ConcentricRings
                    ? new Edit("distance", "Rings ignore the salt, so change `distance`")
                    : new Edit("type", "Use another type of placement");
        } else if (own.spacing() - own.separation() > 1) {
            return own.thinning().salt() == other.thinning().salt()
                    ? new Edit("salt", "Give it a `salt` of its own")
                    : new Edit("spacing", "Change `spacing`");
        } else if (own.thinning().frequency() < 1) {
            return own.thinning().method() == StructurePlacement.FrequencyReduction.DEFAULT
                    ? new Edit("salt", "Give it a `salt` of its own")
                    : new Edit(
                            "frequency_reduction_method",
                            "This method ignores the salt, so use `default` with a `salt` of its own");
        }
        return new Edit("separation", "This `separation` leaves the salt no choice, so lower it");
    }

    private boolean tries(StructurePlacement placement, long seed, ChunkPos chunk) {
        return !survey.placements(seed)
                .startChunks(placement, ChunkArea.of(chunk.x(), chunk.z()))
                .isEmpty();
    }

    /** A vault under a hut shares its chunk and does no harm, so the boxes must meet. */
    private static Optional<Id> collider(Trial trial, List<Structures.Member> rivals) {
        return rivals.stream()
                .filter(rival -> {
                    Trial other = trial.of(Objects.requireNonNull(rival.structure()));
                    return other.starts() && box(other).meets(box(trial));
                })
                .map(Structures.Member::id)
                .findFirst();
    }

    private static BlockBox box(Trial trial) {
        Piece first = trial.verdict().firstPiece();
        return first != null
                ? first.box()
                : BlockBox.around(trial.spot().pos(), 2 * USUAL_REACH, USUAL_REACH, 2 * USUAL_REACH);
    }
}
