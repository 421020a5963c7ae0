package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Writes the reports of a check. Findings do not fail the build, but a check that could not be done does. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class ReportMojo extends CheckingMojo {
    @Override
    void run(BuildTask task, Request request) throws MojoExecutionException {
        CheckResult result = task.report(withChoices(request));
        if (result.status() == CheckResult.Status.INCOMPLETE) {
            throw new MojoExecutionException(task.explain(result));
        }
    }
}
