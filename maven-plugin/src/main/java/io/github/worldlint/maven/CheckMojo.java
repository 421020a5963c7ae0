package io.github.worldlint.maven;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Parses, analyses and probes the packs, compares their terrain with any baseline, and fails the build on a fault. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends CheckingMojo {
    @Override
    void run(BuildTask task, Request request) throws MojoExecutionException, MojoFailureException {
        enforce(task, task.check(withChoices(request)));
    }
}
