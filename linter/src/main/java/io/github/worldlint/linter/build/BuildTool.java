package io.github.worldlint.linter.build;

import io.github.worldlint.schema.Severity;
import java.nio.file.Path;

/** What a plugin tells worldlint about its build tool, and about the one task that it is running. */
public interface BuildTool {
    /** Logs one entry, which may have several lines and is safe to print. */
    void log(Severity severity, String entry);

    /** How a user sets a parameter of the plugin, such as {@code gameData}, without its value. */
    String option(String parameter);

    /** The command that runs a task, such as {@code snapshot}, on the same packs. */
    String command(String task);

    /** Where a user puts options for the JVM that runs the task. */
    String javaOptions();

    /** The absolute folder in which the user started the build. */
    Path startDirectory();
}
