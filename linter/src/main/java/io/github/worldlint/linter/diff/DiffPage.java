package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.html.FindingCard;
import io.github.worldlint.linter.html.Page;
import io.github.worldlint.linter.html.Prose;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Workers;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.pack.Pack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The HTML report. Each stack is drawn while its packs are loaded, and the page is put together at the end. */
public final class DiffPage {
    private record Stack(
            String pack,
            String description,
            String old,
            List<DimensionView> dimensions,
            String noDimension,
            List<String> leftOut,
            List<StackDiff.Unseen> unseen,
            Prose remedy) {}

    private record Model(
            String headline,
            String status,
            String tone,
            List<Stack> stacks,
            List<FindingCard> errors,
            List<String> notChecked) {}

    private final List<Stack> stacks = new ArrayList<>();

    /** @param old gives the old biomes' colours */
    public void add(StackDiff diff, Target target, LoadedStack old, Workers workers) {
        DimensionView.Studio studio = new DimensionView.Studio(
                new BlockColors(old),
                new BlockColors(target.loaded()),
                diff.comparison().sampling().seeds().get(0),
                target.settings().baseline().map(),
                workers);
        List<DimensionView> dimensions = diff.comparison().dimensions().stream()
                .sorted(Comparator.comparing(dimension -> dimension.verdict() == DimensionDiff.Verdict.IDENTICAL))
                .map(dimension -> DimensionView.of(dimension, studio))
                .toList();
        Pack top = target.packs().get(target.packs().size() - 1);
        // "." says nothing to someone who is sent the page.
        String name = top.path().map(Path::getFileName).map(Path::toString).orElse(diff.pack());
        stacks.add(new Stack(
                name,
                top.metadata().description(),
                diff.old(),
                dimensions,
                diff.noDimension(),
                diff.comparison().leftOut(),
                diff.unseen(),
                Prose.of(diff.hasFindings() ? diff.remedyParts() : List.of(), "")));
    }

    public String render(CheckResult result, List<StackDiff> diffs) {
        String headline = StackDiff.title(result, diffs);
        String tone = switch (result.status()) {
            case PASSED -> "good";
            case FAILED -> "error";
            case INCOMPLETE -> "warning";
        };
        List<FindingCard> errors =
                FindingCard.of(StackDiff.obstacles(result)).stream().limit(50).toList();
        return Page.render(
                "diff",
                headline,
                result,
                new Model(headline, result.status().toString(), tone, stacks, errors, result.notChecked()));
    }
}
