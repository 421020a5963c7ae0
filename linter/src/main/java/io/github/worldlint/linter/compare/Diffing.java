package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.check.LoadErrors;
import io.github.worldlint.linter.diff.DiffPage;
import io.github.worldlint.linter.diff.StackDiff;
import io.github.worldlint.linter.html.Page;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.support.AtomicFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Does the work of {@code diff}. */
public final class Diffing {
    private final Against against;
    private final boolean drawsPictures;
    private final List<StackDiff> stacks = new ArrayList<>();
    private final DiffPage page = new DiffPage();

    private Diffing(Against against, boolean drawsPictures) {
        this.against = against;
        this.drawsPictures = drawsPictures;
    }

    /** The verdict, and the comparison of each stack. */
    public record Report(CheckResult check, List<StackDiff> stacks) {}

    /** @param page where to write the HTML report */
    public static Report run(Request request, Against against, Optional<Path> page) {
        if (against.kind() != Against.Kind.BASELINE
                && request.choices().baseline.isPresent()) {
            throw new WorldlintException("--baseline and --against both name what to compare with. Choose one.");
        }
        page.ifPresent(Page::requireName);
        try (Workspace workspace = Workspace.open(request)) {
            if (against.kind() == Against.Kind.BASELINE) {
                Baseline.requireOwnFiles(workspace);
            }
            Diffing diffing = new Diffing(against, page.isPresent());

            CheckResult result =
                    CheckRun.ofComparison(workspace, diffing::judge).result();
            page.ifPresent(
                    file -> AtomicFiles.write(request.resolve(file), diffing.page.render(result, diffing.stacks)));
            return new Report(result, diffing.stacks);
        }
    }

    private Outcome judge(Target target) {
        if (against.kind() != Against.Kind.BASELINE) {
            return ifLoading(target, () -> {
                try (OldPacks old = OldPacks.open(target, against)) {
                    return keep(target, Comparing.withPacks(target, old), old.loaded());
                }
            });
        }
        return ifLoading(target, () -> {
            Baseline baseline = Baseline.of(target);
            BaselineFile.Content content = baseline.parse(baseline.text());
            if (baseline.isLeftOut(content)) {
                throw new WorldlintException(
                        "The baseline " + baseline.name() + " was recorded for Minecraft " + content.release()
                                + ", and is compared under that release. Leave out --release, or name another baseline with --baseline.");
            }
            Target recorded = baseline.stackFor(content);
            return ifLoading(
                    recorded,
                    () -> keep(recorded, Comparing.withBaseline(recorded, baseline, content), recorded.loaded()));
        });
    }

    private static Outcome ifLoading(Target target, Supplier<Outcome> comparison) {
        List<Finding> errors = LoadErrors.of(target.loaded());
        if (!LoadErrors.standing(target, errors).isEmpty()) {
            return Outcome.of(errors).under(target.release());
        }
        Optional<String> missingGameData = LoadErrors.missingGameData(target);
        if (missingGameData.isPresent()) {
            return Outcome.notChecked(List.of(missingGameData.get()));
        }
        return comparison.get();
    }

    /** @param old has the old biomes' colours, as far as they are known */
    private Outcome keep(Target target, StackDiff diff, LoadedStack old) {
        stacks.add(diff);
        if (drawsPictures) {
            page.add(diff, target, old, Comparing.workers(target));
        }
        return Comparing.outcome(target, diff);
    }
}
