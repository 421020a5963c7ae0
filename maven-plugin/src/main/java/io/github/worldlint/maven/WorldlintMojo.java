package io.github.worldlint.maven;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildParameters;
import io.github.worldlint.linter.build.BuildReports;
import io.github.worldlint.linter.build.BuildTask;
import io.github.worldlint.schema.WorldlintException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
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

    /** The mod loaders to check for: fabric, neoforge or none. By default, those of the settings or the descriptors. */
    @Parameter(property = "worldlint.loaders")
    private List<String> loaders = List.of();

    /** Mods that are installed besides those of the settings and the descriptors, as ID or ID=VERSION. */
    @Parameter(property = "worldlint.mods")
    private List<String> mods = List.of();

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

    /** How many threads generate chunks. By default, one for each core. */
    @Parameter(property = "worldlint.threads")
    private @Nullable Integer threads;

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

    abstract void run(BuildTask task, Request request) throws MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, as worldlint.skip is set.");
            return;
        }
        BuildReports reports = reports();
        BuildTask task = new BuildTask(new MavenTool(getLog(), session, project, execution), reports);
        try {
            reports.clear();
            List<Path> paths = packs.isEmpty()
                    ? ProjectPacks.of(project)
                    : packs.stream().map(File::toPath).toList();
            if (!paths.isEmpty()) {
                run(task, request(paths));
            } else if (ProjectPacks.existIn(session, execution.getPlugin())) {
                getLog().info("Nothing to do: this project has no pack of its own.");
            } else {
                throw new WorldlintException("There is no data pack in " + project.getBasedir()
                        + ", its resources or the rest of the build. Name one with the packs parameter.");
            }
        } catch (RuntimeException | VirtualMachineError e) {
            // Maven would add the cause's message to ours, which already holds it.
            getLog().debug(BuildTask.stackTrace(e));
            throw new MojoExecutionException(task.explain(e));
        }
    }

    /** Named after the goal and the execution, so that two executions keep their own. */
    private BuildReports reports() {
        String id = execution.getExecutionId();
        boolean isNamed = !id.equals("default") && !id.equals("default-cli");
        return new BuildReports(outputDirectory.toPath(), execution.getGoal() + (isNamed ? "-" + id : ""));
    }

    /** The top project's folder, so that the paths in the reports of all modules start from the same one. */
    private Path directory() {
        return Path.of(session.getExecutionRootDirectory()).toAbsolutePath().normalize();
    }

    private Request request(List<Path> paths) {
        PackDependencies resolver = new PackDependencies(project, repositories, session.getRepositorySession());
        Request request = Request.in(directory())
                .packs(paths)
                .dependencies(dependencies.stream().map(resolver::resolve).toList())
                .releases(BuildParameters.releases(releases))
                .loaders(loaders)
                .mods(mods)
                .offline(session.isOffline());
        if (session.getSettings().getActiveProxy() != null) {
            request = request.proxy(
                    new MavenProxies(session.getRepositorySession().getProxySelector()));
        }
        request = gameData == null ? request : request.gameData(gameData.toPath());
        request = config == null ? request : request.config(config.toPath());
        request = baseline == null ? request : request.baseline(baseline.toPath());
        request = threads == null ? request : request.threads(threads);
        return failOn == null ? request : request.failOn(BuildParameters.failOn(failOn));
    }

    /** Fails the build unless the result is a pass. */
    static void enforce(BuildTask task, CheckResult result) throws MojoExecutionException, MojoFailureException {
        switch (result.status()) {
            case PASSED -> {}
            case FAILED -> throw new MojoFailureException(task.explain(result));
            case INCOMPLETE -> throw new MojoExecutionException(task.explain(result));
        }
    }
}
