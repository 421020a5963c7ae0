package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.release.Releases;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** The parameters that all goals share, and the step from them to a request. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public abstract class WorldlintMojo extends AbstractMojo {
    /** The packs. Folders and zips form one stack, bottom first. By default, those of the project's root or resources. */
    @Parameter(property = "worldlint.packs")
    private List<File> packs = List.of();

    /**
     * Packs to stack below, bottom first. Each is a path, the groupId:artifactId of one of the project's dependencies,
     * or groupId:artifactId[:extension[:classifier]]:version.
     */
    @Parameter(property = "worldlint.dependencies")
    private List<String> dependencies = List.of();

    /** The releases to check for, such as 1.21.1. By default, those of the settings or that the packs declare. */
    @Parameter(property = "worldlint.releases")
    private List<String> releases = List.of();

    /** The game's client jar, its server jar, a folder that holds its data folder, or a folder of those. */
    @Parameter(property = "worldlint.gameData")
    private @Nullable File gameData;

    /** The settings, in place of the worldlint.toml found upward from the pack. */
    @Parameter(property = "worldlint.config")
    private @Nullable File config;

    /** The baseline, in place of the one that the settings name or that lies in the top pack. */
    @Parameter(property = "worldlint.baseline")
    private @Nullable File baseline;

    /** The least severity that fails the build: error or warning. By default, as the settings say. */
    @Parameter(property = "worldlint.failOn")
    private @Nullable String failOn;

    /** Whether to do nothing. */
    @Parameter(property = "worldlint.skip", defaultValue = "false")
    private boolean skip;

    /** The folder for the reports. */
    @Parameter(property = "worldlint.outputDirectory", defaultValue = "${project.build.directory}/worldlint")
    private File outputDirectory;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    @Inject
    private RepositorySystem repositories;

    abstract void run(Request request) throws MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, as worldlint.skip is set.");
            return;
        }
        try {
            reports().clear();
            List<Path> paths = packs.isEmpty()
                    ? ProjectPacks.of(project)
                    : packs.stream().map(File::toPath).toList();
            if (paths.isEmpty()) {
                getLog().info("Nothing to do: this project has modules, and no pack of its own.");
            } else {
                run(request(paths));
            }
        } catch (RuntimeException | VirtualMachineError e) {
            // Maven would add the cause's message to ours, which already holds it.
            getLog().debug(e);
            throw new MojoExecutionException(
                    Printable.lines(Faults.describe(e).replace("WORLDLINT_JAVA_OPTS", "MAVEN_OPTS"), ""));
        }
    }

    final BuildLog log() {
        return new BuildLog(getLog(), directory());
    }

    /** The command that runs a goal on these packs, with this execution's configuration. */
    private String command(String goal) {
        StringBuilder command = new StringBuilder(
                "mvn worldlint:" + goal + (hasOwnConfiguration() ? "@" + execution.getExecutionId() : ""));
        if (!project.isExecutionRoot()) {
            command.append(" -pl :").append(project.getArtifactId());
        }
        session.getUserProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("worldlint\\.(packs|dependencies|releases|gameData|config|baseline)"))
                .sorted()
                .forEach(name -> command.append(
                        " \"-D" + name + "=" + session.getUserProperties().getProperty(name) + "\""));
        return command.toString();
    }

    /** Named after the goal and the execution, so that two executions keep their own. */
    final Reports reports() {
        String id = execution.getExecutionId();
        boolean isNamed = !id.equals("default") && !id.equals("default-cli");
        return new Reports(outputDirectory.toPath(), execution.getGoal() + (isNamed ? "-" + id : ""));
    }

    /** A goal that is run by name gets the plugin's configuration alone, unless it names the execution too. */
    private boolean hasOwnConfiguration() {
        PluginExecution declared = execution.getPlugin().getExecutionsAsMap().get(execution.getExecutionId());
        return declared != null
                && !Objects.equals(
                        declared.getConfiguration(), execution.getPlugin().getConfiguration());
    }

    /** Where Maven was started, so that the paths in the reports of all modules start from the same folder. */
    private Path directory() {
        return Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    }

    private Request request(List<Path> paths) {
        PackDependencies resolver = new PackDependencies(project, repositories, session.getRepositorySession());
        Request request = Request.in(directory())
                .packs(paths)
                .dependencies(dependencies.stream().map(resolver::resolve).toList())
                .releases(releases.stream().map(Releases::parse).toList())
                .offline(session.isOffline())
                .progress(log());
        if (session.getSettings().getActiveProxy() != null) {
            request = request.proxy(
                    new MavenProxies(session.getRepositorySession().getProxySelector()));
        }
        request = gameData == null ? request : request.gameData(gameData.toPath());
        request = config == null ? request : request.config(config.toPath());
        request = baseline == null ? request : request.baseline(baseline.toPath());
        return failOn == null ? request : request.failOn(severity(failOn));
    }

    private static Severity severity(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "error" -> Severity.ERROR;
            case "warning" -> Severity.WARNING;
            default -> throw new WorldlintException("failOn is '" + word + "'. Write error or warning.");
        };
    }

    /** Fails the build unless the result is a pass. */
    final void enforce(CheckResult result, Path page, boolean isAgainstBaseline)
            throws MojoExecutionException, MojoFailureException {
        String accept = isAgainstBaseline
                ? "run `" + command("snapshot") + "` and commit the baseline"
                : "raise the tolerance in worldlint.toml, or gate on a baseline instead";
        switch (result.status()) {
            case PASSED -> {}
            case FAILED -> throw new MojoFailureException(Remedy.of(result, accept, page));
            case INCOMPLETE -> throw new MojoExecutionException(Remedy.ofIncomplete(result));
        }
    }
}
