package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.StartSurvey;
import io.github.worldlint.rules.measure.Trial;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code structure-misplaced}: most starts of a jigsaw structure are buried, floating, drowned, on the roof or cut off. */
public final class StructureMisplaced {
    public static final Threshold MISPLACED_SHARE = new Threshold(
            "misplaced-share",
            0.7,
            0,
            1,
            "Reports from this share of a structure's starts that lie wrong in one way. Any projected structure has some over water, a ravine or the void.");
    public static final Rule RULE = new Rule("structure-misplaced", Rule.Stage.PROBE, Severity.WARNING, MISPLACED_SHARE)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH));

    private static final int FEWEST = 8;

    /** Each may take an assembly, so a structure is cleared once this many of its first starts are sound. */
    private static final int ENOUGH_SOUND = 5;

    private final ProbedDimension probe;
    private final StartSurvey survey;
    private final SetEntry entry;

    StructureMisplaced(ProbedDimension probe, StartSurvey survey, SetEntry entry) {
        this.probe = probe;
        this.survey = survey;
        this.entry = entry;
    }

    Optional<Finding> finding() {
        if (!(entry.structure().layout() instanceof StructureLayout.Jigsaw layout)) {
            return Optional.empty();
        }
        double threshold = probe.threshold(MISPLACED_SHARE);
        List<Trial> first = starts(StartSurvey.FIRST_LOOK);
        int clearing = Math.max(ENOUGH_SOUND, (int) Math.ceil((1 - threshold) * first.size() * 1.5));
        if (first.stream()
                        .filter(trial -> Misplacement.of(probe, trial, layout).isEmpty())
                        .limit(clearing)
                        .count()
                == clearing) {
            return Optional.empty();
        }
        List<Trial> starts = starts(StartSurvey.CLOSE_LOOK);
        Map<Misplacement.Kind, List<Misplacement>> byKind = starts.stream()
                .flatMap(trial -> Misplacement.of(probe, trial, layout).stream())
                .collect(Collectors.groupingBy(Misplacement::kind, TreeMap::new, Collectors.toList()));
        return byKind.values().stream()
                .filter(wrong -> wrong.size() >= Math.max(FEWEST, threshold * starts.size()))
                .findFirst()
                .map(wrong -> describe(layout, wrong, starts.size()));
    }

    private List<Trial> starts(int wanted) {
        return survey.trials(entry.structure(), entry.biomes(), wanted).stream()
                .filter(Trial::starts)
                .toList();
    }

    private Finding describe(StructureLayout.Jigsaw layout, List<Misplacement> wrong, int sampled) {
        Misplacement typical = wrong.stream()
                .sorted(Comparator.comparingInt(Misplacement::blocks))
                .toList()
                .get(wrong.size() / 2);
        String blocks = Words.count(typical.blocks(), "block");
        Heights heights = probe.heights();
        boolean isProjected = layout.projection() != null;
        String share = (wrong.size() == sampled ? "all " : wrong.size() + " of ") + sampled + " sampled starts ";
        String problem = entry.name()
                + switch (typical.kind()) {
                    case OUTSIDE ->
                        " lies outside " + probe.dimension() + ": " + share + "are at about y " + typical.blocks()
                                + ", and the world runs from y " + heights.levelMin() + " to "
                                + (heights.levelEnd() - 1) + ". No block of them is placed.";
                    case ON_ROOF ->
                        " stands on the roof of " + probe.dimension() + ": " + share + "reach it, at y "
                                + typical.blocks() + ", since that is the surface which the game finds.";
                    case OVER_VOID ->
                        " lies at the bottom of " + probe.dimension() + ": " + share
                                + "are over the void, where the heightmap gives the world's lowest block.";
                    case BURIED ->
                        " is buried in " + probe.dimension() + ": " + share + "lie wholly under the ground, by about "
                                + blocks + ".";
                    case FLOATING ->
                        " floats in " + probe.dimension() + ": " + share + "hang about " + blocks
                                + " above the ground, on the lump that its `terrain_adaptation` gives them.";
                    case DROWNED ->
                        " is under water in " + probe.dimension() + ": " + share
                                + "lie wholly below the surface, by about " + blocks + ", and its biomes are no seas.";
                    case CUT_OFF ->
                        " is cut off in " + probe.dimension() + ": " + share + "reach about " + blocks
                                + " past the 8 chunks around their own, and nothing is placed there.";
                };
        String toSurface = isProjected
                ? "With `project_start_to_heightmap`, `start_height` counts from the surface, so use 0 to stand on it."
                : "To stand on the surface, set `project_start_to_heightmap` to `WORLD_SURFACE_WG` and `start_height` to 0.";
        String remedy = switch (typical.kind()) {
            case OUTSIDE -> isProjected ? toSurface : "Choose a `start_height` within the world.";
            case ON_ROOF ->
                isProjected
                        ? "Remove `project_start_to_heightmap`, and give `start_height` a height under the roof."
                        : "Make its pieces `rigid`.";
            case OVER_VOID ->
                "Set `dimension_padding`, so that such starts are dropped, or give it biomes with ground.";
            case BURIED -> toSurface + " If it is meant to be hidden, set `step` to `underground_structures`.";
            case FLOATING -> toSurface + " If it is meant to fly, set `terrain_adaptation` to `none`.";
            case DROWNED ->
                "Project it to `WORLD_SURFACE_WG` with a `start_height` of 0, or give it biomes with dry land.";
            case CUT_OFF -> "Lower `max_distance_from_center`, or centre a large first piece with `start_jigsaw_name`.";
        };
        Location at = entry.placeOf(typical.cause(), probe.stack());
        return survey.realStarts(entry.setId(), entry.set().placement(), entry.structure())
                .limit(FEWEST)
                .filter(trial -> Misplacement.of(probe, trial, layout)
                        .filter(each -> each.kind() == typical.kind())
                        .isPresent())
                .findFirst()
                .map(trial -> ProbeReporter.finding(RULE, probe, new Suspect(at, ""), trial.spot(), problem, remedy))
                .orElse(RULE.at(at, problem, remedy));
    }
}
