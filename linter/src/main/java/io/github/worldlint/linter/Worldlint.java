package io.github.worldlint.linter;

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
}
