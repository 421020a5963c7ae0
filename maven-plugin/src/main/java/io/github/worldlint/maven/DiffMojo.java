package io.github.worldlint.maven;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Says how the world differs from the baseline or an older version, and fails the build beyond the tolerance. */
@Mojo(name = "diff", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class DiffMojo extends WorldlintMojo {
    /** A git ref, a pack's folder or zip, or the word vanilla, in place of the baseline. */
    @Parameter(property = "worldlint.against")
    private @Nullable String against;

    @Override
    void run(BuildTask task, Request request) throws MojoExecutionException, MojoFailureException {
        enforce(task, task.diff(request, against == null ? Against.baseline() : Against.named(against)));
    }
}
