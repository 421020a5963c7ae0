package io.github.worldlint.maven;

import io.github.worldlint.linter.Request;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What the goals that run a check share. */
public abstract class CheckingMojo extends WorldlintMojo {
    /** Whether to generate chunks and judge them. By default, as the settings say. */
    @Parameter(property = "worldlint.probe")
    private @Nullable Boolean probe;

    /** Whether to reuse the results for files that have not changed. */
    @Parameter(property = "worldlint.cache", defaultValue = "true")
    private boolean cache;

    final Request withChoices(Request base) {
        Request request = base.cache(cache);
        return probe == null ? request : request.probe(probe);
    }
}
