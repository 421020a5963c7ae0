package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.model.DimensionType;
import java.util.Optional;

/** Adds what all probe findings share: the evidence, the intent that would excuse the fault, and where to look. */
final class ProbeReporter implements Reporter {
    private final Reporter target;
    private final ProbedDimension probe;
    private final Rule rule;
    private final Optional<Intent> intent;

    ProbeReporter(Reporter target, ProbedDimension probe, Rule rule, Optional<Intent> intent) {
        this.target = target;
        this.probe = probe;
        this.rule = rule;
        this.intent = intent;
    }

    @Override
    public void report(Finding finding) {
        target.report(finding);
    }

    void report(Suspect suspect, Spot spot, String problem, String remedy) {
        report(finding(suspect, spot, problem, remedy));
    }

    /** For a check that changes the severity or the subject before it reports. */
    Finding finding(Suspect suspect, Spot spot, String problem, String remedy) {
        return finding(
                rule,
                probe,
                suspect,
                spot,
                problem,
                remedy + intent.map(this::unlessMeant).orElse(""));
    }

    static Finding finding(Rule rule, ProbeContext probe, Suspect suspect, Spot spot, String problem, String remedy) {
        DimensionType type = probe.dimensionType();
        // The block above a peak may lie outside the level.
        int y = Math.max(
                type.minY(),
                Math.min(type.minY() + type.height() - 1, spot.pos().y()));
        WorldPosition place = spot.atY(y).in(probe.dimension().id());
        String evidence = suspect.evidence().isEmpty() ? "" : " " + suspect.evidence();
        Finding finding = rule.at(suspect.at(), problem + evidence, remedy + directions(place))
                .withSubject(probe.dimension().toString())
                .withLookAt(place);
        for (Finding.Note note : suspect.notes()) {
            finding = finding.withNote(note.text(), note.at());
        }
        return finding;
    }

    private String unlessMeant(Intent meant) {
        return " If it is meant, put `intent = [\"" + meant + "\"]` under `[dimensions.\""
                + probe.dimension().id() + "\"]` in worldlint.toml.";
    }

    private static String directions(WorldPosition place) {
        return " To look, use seed " + place.seed() + " and `/execute in " + place.dimension() + " run tp @s "
                + place.x() + " " + place.y() + " " + place.z() + "`.";
    }
}
