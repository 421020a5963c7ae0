package io.github.worldlint.linter;

import io.github.worldlint.schema.Id;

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
            return Check.of(workspace).result();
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
}
