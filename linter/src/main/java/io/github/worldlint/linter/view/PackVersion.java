package io.github.worldlint.linter.view;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The packs as they were at one save. They are read at once, so that later saves do not change them. */
final class PackVersion implements AutoCloseable {
    private static final int KEPT_WORLDS = 4;

    final String name;
    final Target target;

    /** Those of loading. With one, the game may refuse the packs. */
    final List<Finding> errors;

    private final Workspace workspace;
    private final Recent<List<?>, ViewedWorld> worlds = new Recent<>(KEPT_WORLDS);
    private final Object checking = new Object();
    private @Nullable CheckResult result;

    /** @throws WorldlintException if there is no one stack to read */
    PackVersion(String name, Request request) {
        this.name = name;
        workspace = Workspace.openOrVanilla(request);
        try {
            target = workspace.single();
            errors = target.loaded().findings().stream()
                    .filter(finding -> finding.severity() == Severity.ERROR)
                    .toList();
        } catch (RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    /** The errors that another version does not have. A line may move, so they are told by their rule and file. */
    List<Finding> errorsBeyond(PackVersion other) {
        return errors.stream()
                .filter(error -> other.errors.stream()
                        .noneMatch(known -> known.rule().equals(error.rule())
                                && known.at()
                                        .file()
                                        .name()
                                        .equals(error.at().file().name())))
                .toList();
    }

    ViewedWorld world(WorldChoice choice) {
        return worlds.get(
                List.of(choice.target().release(), choice.dimension().id(), choice.preset(), choice.seed()),
                () -> new ViewedWorld(choice));
    }

    /** The check, without a baseline: one who explores has changed the terrain on purpose. */
    CheckResult check() {
        synchronized (checking) {
            if (result == null) {
                result = CheckRun.of(workspace, (outcome, same) -> outcome).result();
            }
            return result;
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
