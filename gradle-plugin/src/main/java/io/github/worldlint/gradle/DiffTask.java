package io.github.worldlint.gradle;

import io.github.worldlint.linter.Against;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildTask;
import org.gradle.work.DisableCachingByDefault;

/** Says how the world differs from the baseline or an older version, and fails the build beyond the tolerance. */
@DisableCachingByDefault(because = "worldlint keeps its own cache")
public abstract class DiffTask extends WorldlintTask {
    public DiffTask() {
        super("diff", "Compares the terrain with the baseline or an older version.");
        // The fingerprint knows nothing of a git ref or another pack.
        getOutputs().upToDateWhen(task -> !options.getAgainst().isPresent());
    }

    @Override
    String run(BuildTask task, Request request) {
        String fingerprint = BuildTask.fingerprint(request);
        String against = options.getAgainst().getOrNull();
        enforce(task, task.diff(request, against == null ? Against.baseline() : Against.named(against)));
        return against == null ? fingerprint : "";
    }
}
