package io.github.worldlint.gradle;

import io.github.worldlint.linter.build.BuildTool;
import io.github.worldlint.schema.Severity;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.gradle.api.Task;

/**
 * Gradle's log and its words, for one task.
 *
 * @param properties those of the command line that choose the packs
 */
record GradleTool(Task task, Path startDirectory, Map<String, String> properties) implements BuildTool {
    @Override
    public void log(Severity severity, String entry) {
        // Gradle's console does not show a message's level.
        switch (severity) {
            case ERROR -> task.getLogger().error("error: " + entry);
            case WARNING -> task.getLogger().warn("warning: " + entry);
            case INFO -> task.getLogger().lifecycle(entry);
        }
    }

    @Override
    public String option(String parameter) {
        return "-Pworldlint." + parameter;
    }

    @Override
    public String command(String name) {
        String project = task.getPath().substring(0, task.getPath().lastIndexOf(':') + 1);
        return "gradle " + project + "worldlint" + Character.toUpperCase(name.charAt(0)) + name.substring(1)
                + properties.entrySet().stream()
                        .map(property -> " \"-P" + property.getKey() + "=" + property.getValue() + "\"")
                        .sorted()
                        .collect(Collectors.joining());
    }

    @Override
    public String javaOptions() {
        return "org.gradle.jvmargs";
    }
}
