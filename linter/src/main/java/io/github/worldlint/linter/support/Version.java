package io.github.worldlint.linter.support;

import java.util.Objects;

/** The release of worldlint that is running. */
public final class Version {
    private Version() {}

    /** Such as {@code 0.1.0}, or {@code development} outside a jar. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");
    }
}
