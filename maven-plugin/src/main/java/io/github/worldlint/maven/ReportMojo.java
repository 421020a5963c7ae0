package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Writes the reports of a check. Findings do not fail the build, but a check that could not be done does. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class ReportMojo extends CheckingMojo {
    @Override
    void run(Request request) throws MojoExecutionException {
        Reports reports = reports();
        CheckResult result = check(request, reports);
        getLog().info("The report is " + reports.page());
        if (result.status() == CheckResult.Status.INCOMPLETE) {
            throw new MojoExecutionException(Remedy.ofIncomplete(result));
        }
    }
}
