package io.github.worldlint.maven;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.apache.maven.plugins.annotations.Mojo;

/** Records sample chunks as the accepted baseline, which is meant to be committed. */
@Mojo(name = "snapshot", threadSafe = true)
public final class SnapshotMojo extends WorldlintMojo {
    @Override
    void run(BuildTask task, Request request) {
        task.snapshot(request);
    }
}
