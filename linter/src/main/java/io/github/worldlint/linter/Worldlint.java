package io.github.worldlint.linter;

import io.github.worldlint.linter.check.CheckRun;
import io.github.worldlint.linter.compare.BaselineGate;
import io.github.worldlint.linter.compare.Diffing;
import io.github.worldlint.linter.compare.Snapshotting;
import io.github.worldlint.linter.html.CheckPage;
import io.github.worldlint.linter.html.Page;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The Java API. Its methods may be called from any number of threads; they print nothing and never end the process.
 */
public final class Worldlint {
    private Worldlint() {}

    /**
     * Does what {@code worldlint check} does.
     *
     * @throws WorldlintException if nothing could be checked, as when a path or a setting is wrong
     */
    public static CheckResult check(Request request) {
        try (Workspace workspace = Workspace.open(request)) {
            return CheckRun.of(workspace, BaselineGate::after).result();
        }
    }

    /**
     * Does what {@code worldlint check --report} does.
     *
     * @param report the HTML page to write, whatever the result
     * @throws WorldlintException as {@link #check(Request)}, or if the page cannot be written
     */
    public static CheckResult check(Request request, Path report) {
        Page.requireName(report);
        try (Workspace workspace = Workspace.open(request)) {
            CheckResult result = CheckRun.of(workspace, BaselineGate::after).result();
            CheckPage.write(workspace, result, request.resolve(report));
            return result;
        }
    }

    /**
     * Loads one stack, or vanilla if the request names no pack, to generate a dimension of it. Close it after use.
     *
     * @throws WorldlintException if there is no such dimension, or a fault or missing game data keeps it from being made
     */
    public static ChunkGenerator generator(Request request, Id dimension, long seed) {
        Workspace workspace = Workspace.openOrVanilla(request);
        try {
            return new ChunkGenerator(workspace, workspace.single().world(dimension, seed));
        } catch (RuntimeException e) {
            workspace.close();
            throw e;
        }
    }

    /**
     * Does what {@code worldlint snapshot} does: records sample chunks of each stack in its baseline.
     *
     * @throws WorldlintException if a pack does not load or a dimension cannot be generated; nothing is written then
     */
    public static SnapshotResult snapshot(Request request) {
        try (Workspace workspace = Workspace.open(request)) {
            return Snapshotting.run(workspace);
        }
    }

    /**
     * Does what {@code worldlint diff} does.
     *
     * @throws WorldlintException if there is nothing to compare with, as when the baseline is missing or damaged
     */
    public static DiffResult diff(Request request, Against against) {
        return new DiffResult(Diffing.run(request, against, Optional.empty()));
    }

    /** As {@link #diff(Request, Against)}, and writes the HTML report to a file. */
    public static DiffResult diff(Request request, Against against, Path report) {
        return new DiffResult(Diffing.run(request, against, Optional.of(report)));
    }
}
