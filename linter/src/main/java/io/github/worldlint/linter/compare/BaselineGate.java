package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.settings.Level;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.compare.TerrainChanged;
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
            return withLines(
                    analysis,
                    analysis.dimensions().stream()
                            .map(probed -> new DimensionSummary(
                                    probed.pack(),
                                    probed.id(),
                                    probed.presets(),
                                    0,
                                    "not compared until the errors are fixed."))
                            .toList());
        }
        try {
            Baseline.requireOwnFiles(target.workspace());
            String text = baseline.text();
            Outcome compared = target.workspace()
                    .cache()
                    .get(
                            digest -> {
                                target.addInputs(digest);
                                digest.add(text)
                                        .add(baseline.name())
                                        .add(baseline.command(baseline.sampling()))
                                        .add(settings.baseline().toString());
                            },
                            () -> Comparing.outcome(target, Comparing.withBaseline(target, baseline, text)));
            return withLines(analysis, compared.dimensions())
                    .and(new Outcome(compared.findings(), List.of(), List.of(), compared.notChecked()));
        } catch (WorldlintException e) {
            return analysis.and(Outcome.notChecked(List.of("The comparison with the baseline. " + e.getMessage())));
        }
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
        return new Outcome(analysis.findings(), summaries, analysis.skipped(), analysis.notChecked());
    }
}
