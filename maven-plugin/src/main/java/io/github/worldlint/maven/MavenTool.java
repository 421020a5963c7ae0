package io.github.worldlint.maven;

import io.github.worldlint.linter.build.BuildTool;
import io.github.worldlint.schema.Severity;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/** Maven's log and its words, for one execution of a goal. */
record MavenTool(Log mavenLog, MavenSession session, MavenProject project, MojoExecution execution)
        implements BuildTool {
    @Override
    public void log(Severity severity, String entry) {
        switch (severity) {
            case ERROR -> mavenLog.error(entry);
            case WARNING -> mavenLog.warn(entry);
            case INFO -> mavenLog.info(entry);
        }
    }

    @Override
    public String option(String parameter) {
        return "-Dworldlint." + parameter;
    }

    @Override
    public String command(String goal) {
        StringBuilder command = new StringBuilder(
                "mvn worldlint:" + goal + (hasOwnConfiguration() ? "@" + execution.getExecutionId() : ""));
        if (!project.isExecutionRoot()) {
            command.append(" -pl :").append(project.getArtifactId());
        }
        File pom = session.getRequest().getPom();
        if (pom != null
                && !startDirectory()
                        .resolve("pom.xml")
                        .equals(pom.toPath().toAbsolutePath().normalize())) {
            command.append(" -f \"" + pom + "\"");
        }
        session.getUserProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("worldlint\\.(packs|dependencies|releases|gameData|config|baseline)"))
                .sorted()
                .forEach(name -> command.append(
                        " \"-D" + name + "=" + session.getUserProperties().getProperty(name) + "\""));
        return command.toString();
    }

    @Override
    public String javaOptions() {
        return "MAVEN_OPTS";
    }

    @Override
    public Path startDirectory() {
        return Path.of("").toAbsolutePath();
    }

    /** A goal that is run by name gets the plugin's configuration alone, unless it names the execution too. */
    private boolean hasOwnConfiguration() {
        PluginExecution declared = execution.getPlugin().getExecutionsAsMap().get(execution.getExecutionId());
        return declared != null
                && !Objects.equals(
                        declared.getConfiguration(), execution.getPlugin().getConfiguration());
    }
}
