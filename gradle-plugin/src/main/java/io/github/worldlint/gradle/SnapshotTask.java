package io.github.worldlint.gradle;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.gradle.work.DisableCachingByDefault;

/** Records sample chunks as the accepted baseline, which is meant to be committed. */
@DisableCachingByDefault(because = "worldlint keeps its own cache")
public abstract class SnapshotTask extends WorldlintTask {
    public SnapshotTask() {
        super("snapshot", "Records the terrain as the accepted baseline.");
    }

    @Override
    String run(BuildTask task, Request request) {
        task.snapshot(request);
        // The baseline is part of the fingerprint.
        return BuildTask.fingerprint(request);
    }
}
