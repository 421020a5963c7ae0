package io.github.worldlint.linter.build;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.release.Releases;
import java.util.List;
import java.util.Locale;

/** Reads the parameters that a build file gives as text. */
public final class BuildParameters {
    private BuildParameters() {}

    public static List<Release> releases(List<String> names) {
        return names.stream().map(String::strip).map(Releases::parse).toList();
    }

    public static Severity failOn(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "error" -> Severity.ERROR;
            case "warning" -> Severity.WARNING;
            default -> throw new WorldlintException("failOn is '" + word + "'. Write error or warning.");
        };
    }
}
