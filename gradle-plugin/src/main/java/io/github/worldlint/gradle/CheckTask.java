package io.github.worldlint.gradle;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.gradle.work.DisableCachingByDefault;

/** Parses, analyses and probes the packs, compares their terrain with any baseline, and fails the build on a fault. */
@DisableCachingByDefault(because = "worldlint keeps its own cache")
public abstract class CheckTask extends WorldlintTask {
    public CheckTask() {
        super("check", "Checks the worldgen data packs.");
    }

    @Override
    String run(BuildTask task, Request request) {
        String fingerprint = BuildTask.fingerprint(request);
        enforce(task, task.check(request));
        return fingerprint;
    }
}
