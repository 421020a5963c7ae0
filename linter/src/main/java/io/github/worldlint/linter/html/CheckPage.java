package io.github.worldlint.linter.html;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The page of {@code check --report}. */
public final class CheckPage {

    record PackLine(String name, String description) {}

    record Group(Severity severity, String title, List<FindingCard> findings, List<FindingCard> rest) {
        public String restTitle() {
            return Words.count(rest.size(), "other cause");
        }
    }

    record Model(
            String title,
            CheckResult.Status status,
            String tone,
            String totals,
            List<PackLine> packs,
            List<String> notChecked,
            List<Group> groups,
            List<DimensionPanel> dimensions) {}

    private CheckPage() {}

    /** Draws each dimension that was probed. That costs more than the check, so the page is cached too. */
    public static void write(Workspace workspace, CheckResult result, Path file) {
        List<Target> targets = workspace.checked();
        Supplier<String> page = () -> render(workspace, result);
        // A cached result rests on one stack.
        AtomicFiles.write(
                file,
                targets.size() == 1
                        ? workspace
                                .cache()
                                .text(
                                        "page " + targets.get(0).top() + Format.JSON.render(result),
                                        targets.get(0).state(),
                                        page)
                        : page.get());
    }

    private static String render(Workspace workspace, CheckResult result) {
        List<PackLine> packs = new ArrayList<>();
        List<DimensionPanel> dimensions = new ArrayList<>();
        for (Target target : workspace.checked()) {
            target.packs().stream()
                    .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                    .map(pack -> line(workspace, pack))
                    .forEach(packs::add);
            result.dimensions().stream()
                    .filter(dimension -> dimension.pack().equals(target.name()))
                    .map(dimension -> DimensionPanel.of(
                            dimension.releases().stream()
                                    .max(Comparator.naturalOrder())
                                    .map(target::under)
                                    .orElse(target),
                            dimension,
                            Summary.label(dimension, result.dimensions())))
                    .forEach(dimensions::add);
        }
        String title = packs.size() == 1 ? packs.get(0).name() : Words.count(packs.size(), "pack");
        String tone = result.status() == CheckResult.Status.PASSED ? "good" : "error";
        Model model = new Model(
                title,
                result.status(),
                tone,
                Summary.verdict(result),
                packs.size() == 1 ? List.of(new PackLine("", packs.get(0).description())) : packs,
                result.notChecked(),
                groups(result),
                dimensions);
        return Page.render("check", title + ": worldlint check", result, model);
    }

    /** By the name of its folder or zip, since its path may be just a dot, and without formatting codes. */
    private static PackLine line(Workspace workspace, Pack pack) {
        String name = String.valueOf(pack.path().orElse(workspace.directory()).getFileName());
        return new PackLine(name, pack.metadata().description());
    }

    private static List<Group> groups(CheckResult result) {
        List<FindingCard> all = FindingCard.of(result.findings());
        return Stream.of(Severity.values())
                .sorted(Comparator.reverseOrder())
                .filter(severity -> result.count(severity) > 0)
                .map(severity -> {
                    List<FindingCard> cards = all.stream()
                            .filter(card -> card.severity() == severity)
                            .toList();
                    int shown = Math.min(cards.size(), shown(severity));

                    return new Group(
                            severity,
                            Summary.findings(result.count(severity), severity),
                            cards.subList(0, shown),
                            cards.subList(shown, cards.size()));
                })
                .toList();
    }

    /** How many causes are in view at first, so that the pictures stay within reach. */
    private static int shown(Severity severity) {
        return switch (severity) {
            case ERROR -> 12;
            case WARNING -> 5;
            case INFO -> 1;
        };
    }
}
