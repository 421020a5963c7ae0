package io.github.worldlint.linter.check;

import io.github.worldlint.linter.FixResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * {@code check --fix}. It fixes and checks in memory until nothing is left to fix, and only then writes, each file once.
 *
 * @param workspace the packs as they now are
 * @param check of that workspace
 */
public record FixRun(Workspace workspace, CheckRun check, FixResult result) {
    /** A fix can uncover another one level further in, and the game reads no deeper than this. */
    private static final int MOST_ROUNDS = 256;

    /** @throws WorldlintException if the fixes do not settle, in which case nothing is written */
    public static FixRun of(Workspace read, Request request, Function<Workspace, CheckRun> checker) {
        Map<Path, FixedFile> files = new LinkedHashMap<>();
        Workspace workspace = read.edited(request, Map.of());
        CheckRun check = checker.apply(workspace);
        for (int round = 0; fixIn(files, check); round++) {
            if (round == MOST_ROUNDS) {
                throw new WorldlintException(
                        "The fixes undo each other, so no file was changed. This is a fault of worldlint; check without --fix.");
            }
            workspace = read.edited(request, texts(files));
            check = checker.apply(workspace);
        }
        List<String> notFixed = new ArrayList<>();
        for (Iterator<FixedFile> each = files.values().iterator(); each.hasNext(); ) {
            each.next().write().ifPresent(reason -> {
                notFixed.add(reason);
                each.remove();
            });
        }
        if (!notFixed.isEmpty()) {
            workspace = read.edited(request, texts(files));
            check = checker.apply(workspace);
        }
        check.fixable().forEach((pack, findings) -> {
            if (!Files.isDirectory(pack)) {
                notFixed.add(read.nameOf(pack) + ": an archive is never changed. In its sources, "
                        + Words.count(findings.size(), "finding") + " can be fixed.");
            }
        });
        return new FixRun(
                workspace,
                check,
                new FixResult(
                        files.values().stream()
                                .flatMap(file -> file.fixed().stream())
                                .toList(),
                        notFixed));
    }

    /** Gives false if there was nothing to fix. */
    private static boolean fixIn(Map<Path, FixedFile> files, CheckRun check) {
        Map<Path, List<Finding>> byFile = new LinkedHashMap<>();
        check.fixable().forEach((pack, findings) -> {
            for (Finding finding : Files.isDirectory(pack) ? findings : List.<Finding>of()) {
                Path path = pack.resolve(finding.at().file().pathInPack());
                files.computeIfAbsent(
                        path, first -> new FixedFile(pack, finding.at().file()));
                byFile.computeIfAbsent(path, first -> new ArrayList<>()).add(finding);
            }
        });
        byFile.forEach(
                (path, findings) -> Objects.requireNonNull(files.get(path)).fix(findings));
        return !byFile.isEmpty();
    }

    private static Map<Path, String> texts(Map<Path, FixedFile> files) {
        return files.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> file.getValue().text()));
    }
}
