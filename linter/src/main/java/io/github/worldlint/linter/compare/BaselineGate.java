package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.diff.StackDiff;
import io.github.worldlint.linter.settings.Level;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds the comparison with the baseline to a check, where there is one and the check generates chunks. */
public final class BaselineGate {
    private BaselineGate() {}

    public static Outcome after(Outcome analysis, Target target) {
        Baseline baseline = Baseline.withoutFlags(target);
        Settings settings = target.settings();
        if (!settings.probe() || settings.levels().get(TerrainChanged.RULE) == Level.OFF || !baseline.isInUse()) {
            return analysis;
        }
        if (!LoadErrors.standing(target, analysis.findings()).isEmpty()) {
            // Those errors fail the check already.
            return withLines(analysis, linesFor(analysis, "not compared until the errors are fixed."));
        }
        try {
            Baseline.requireOwnFiles(target.workspace());
            String text = baseline.text();
            String key = String.join(
                    "\n",
                    "baseline",
                    target.name(),
                    baseline.name(),
                    baseline.command(baseline.sampling()),
                    target.workspace().choices().releases.toString(),
                    text);
            Outcome compared = target.workspace()
                    .cache()
                    .get(key, target.state(), () -> compare(target, text))
                    .value();
            return withLines(analysis, compared.dimensions())
                    .and(new Outcome(compared.findings(), List.of(), List.of(), compared.notChecked()));
        } catch (WorldlintException e) {
            return analysis.and(Outcome.notChecked(List.of("The comparison with the baseline. " + e.getMessage())));
        }
    }

    private static Outcome compare(Target target, String text) {
        Baseline baseline = Baseline.withoutFlags(target);
        BaselineFile.Content content = baseline.parse(text);
        if (baseline.isLeftOut(content)) {
            String why = "not compared, since it is for " + content.release() + ", which is left out.";
            return Outcome.NOTHING.withDimensions(content.snapshot().dimensions().stream()
                    .filter(entry -> entry.terrain().isPresent())
                    .map(entry -> new DimensionSummary(
                            target.name(), entry.name().id(), entry.name().presets(), 0, why))
                    .toList());
        }
        Target recorded = baseline.stackFor(content);
        StackDiff diff = Comparing.withBaseline(recorded, baseline, content);
        Outcome outcome = Comparing.outcome(recorded, diff);
        List<String> leftOut = diff.comparison().leftOut();
        // What is left out is told under a dimension, so it needs one.
        return leftOut.isEmpty() || !outcome.dimensions().isEmpty()
                ? outcome
                : outcome.withDimensions(List.of(new DimensionSummary(
                        target.name(),
                        Id.minecraft("overworld"),
                        List.of(Id.minecraft("normal")),
                        0,
                        "not compared. " + String.join(" ", leftOut))));
    }

    private static List<DimensionSummary> linesFor(Outcome analysis, String text) {
        return analysis.dimensions().stream()
                .map(probed -> new DimensionSummary(probed.pack(), probed.id(), probed.presets(), 0, text))
                .distinct()
                .toList();
    }

    /** Each comparison becomes a line of its dimension's summary. */
    private static Outcome withLines(Outcome analysis, List<DimensionSummary> compared) {
        List<DimensionSummary> summaries = new ArrayList<>(analysis.dimensions());
        for (DimensionSummary line : compared) {
            String text = "Baseline: " + line.text();
            Optional<DimensionSummary> probed = summaries.stream()
                    .filter(other ->
                            other.id().equals(line.id()) && other.presets().containsAll(line.presets()))
                    .findFirst();
            probed.ifPresentOrElse(
                    summary ->
                            summaries.set(summaries.indexOf(summary), summary.withText(summary.text() + "\n" + text)),
                    () -> summaries.add(new DimensionSummary(line.pack(), line.id(), line.presets(), 0, text)));
        }
        return analysis.withDimensions(summaries);
    }
}
