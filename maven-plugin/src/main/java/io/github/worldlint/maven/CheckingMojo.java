package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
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

    final CheckResult check(Request base, Reports reports) {
        Request request = base.cache(cache);
        CheckResult result = Worldlint.check(probe == null ? request : request.probe(probe), reports.page());
        reports.write(result);
        log().result(result);
        return result;
    }
}
