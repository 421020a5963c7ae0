package io.github.worldlint.gradle;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.build.BuildPacks;
import io.github.worldlint.linter.build.BuildParameters;
import io.github.worldlint.linter.build.BuildReports;
import io.github.worldlint.linter.build.BuildTask;
import io.github.worldlint.schema.WorldlintException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileSystemLocationProperty;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import org.gradle.work.DisableCachingByDefault;

/**
 * What the tasks share. The settings decide what a task reads, and a pack may be the whole project, so a list of input
 * files would be too short or too long. A task is up to date while the fingerprint of its last pass still holds.
 */
@DisableCachingByDefault(because = "worldlint keeps its own cache")
public abstract class WorldlintTask extends DefaultTask {
    final WorldlintExtension options;

    private final String reportName;
    private final File top;
    private final File folder;
    private final List<File> subprojects = new ArrayList<>();
    private final boolean isOffline;
    private final Map<String, String> properties;

    WorldlintTask(String reportName, String description) {
        this.reportName = reportName;
        Project project = getProject();
        options = project.getExtensions().getByType(WorldlintExtension.class);
        top = project.getRootDir();
        folder = project.getProjectDir();
        project.getSubprojects().forEach(subproject -> subprojects.add(subproject.getProjectDir()));
        isOffline = project.getGradle().getStartParameter().isOffline();
        properties = new HashMap<>(project.getGradle().getStartParameter().getProjectProperties());
        properties
                .keySet()
                .removeIf(name -> !name.matches(
                        "worldlint\\.(packs|dependencies|releases|loaders|mods|gameData|config|baseline)"));
        setDescription(description);
        getOutputs().upToDateWhen(task -> ((WorldlintTask) task).isUnchanged());
    }

    /** These make the task run after whatever generates resources, and let {@code --continuous} see an edit. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public FileCollection getResourceData() {
        return options.getResources().getAsFileTree().matching(files -> files.include("data/**"));
    }

    @OutputFiles
    public List<File> getReports() {
        return reports().files().stream().map(Path::toFile).toList();
    }

    /** @return the fingerprint under which the work need not be done again */
    abstract String run(BuildTask task, Request request);

    @TaskAction
    public final void execute() {
        BuildTask task = new BuildTask(new GradleTool(this, top.toPath(), properties), reports());
        try {
            Files.deleteIfExists(stamp());
            reports().clear();
            List<Path> packs = packs();
            if (!packs.isEmpty()) {
                String fingerprint = run(task, request(packs));
                Files.writeString(stamp(), fingerprint);
            } else if (BuildPacks.of(top.toPath(), List.of(), List.of()).isEmpty()) {
                throw new WorldlintException("There is no data pack in " + folder
                        + ", its resources or the rest of the build. Name one with worldlint.packs.");
            } else {
                getLogger().lifecycle("Nothing to do: this project has no pack of its own.");
            }
        } catch (GradleException verdict) {
            throw verdict;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            // Gradle would add the cause's message to ours, which already holds it.
            getLogger().info(BuildTask.stackTrace(e));
            throw new GradleException(task.explain(e));
        }
    }

    /** Fails the build unless the result is a pass. */
    static void enforce(BuildTask task, CheckResult result) {
        switch (result.status()) {
            case PASSED -> {}
            case FAILED -> throw new VerificationException(task.explain(result));
            case INCOMPLETE -> throw new GradleException(task.explain(result));
        }
    }

    private boolean isUnchanged() {
        try {
            return Files.readString(stamp()).equals(BuildTask.fingerprint(request(packs())));
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            // There was no pass yet, or the run will report this.
            return false;
        }
    }

    private Path stamp() {
        return getTemporaryDir().toPath().resolve("fingerprint");
    }

    private BuildReports reports() {
        return new BuildReports(path(options.getOutputDirectory()), reportName);
    }

    private List<Path> packs() {
        List<Path> named = paths(options.getPacks().getFiles());
        List<Path> resources = new ArrayList<>(paths(options.getResources().getFiles()));
        Collections.reverse(resources);
        return named.isEmpty() ? BuildPacks.of(folder.toPath(), resources, paths(subprojects)) : named;
    }

    private Request request(List<Path> packs) {
        Request request = Request.in(top.toPath())
                .packs(packs)
                .dependencies(paths(options.getDependencies().getFiles()))
                .releases(BuildParameters.releases(options.getReleases().get()))
                .loaders(options.getLoaders().get())
                .mods(options.getMods().get())
                .offline(isOffline);
        request = options.getGameData().isPresent() ? request.gameData(path(options.getGameData())) : request;
        request = options.getConfig().isPresent() ? request.config(path(options.getConfig())) : request;
        request = options.getBaseline().isPresent() ? request.baseline(path(options.getBaseline())) : request;
        request = options.getProbe().isPresent()
                ? request.probe(options.getProbe().get())
                : request;
        request = options.getThreads().isPresent()
                ? request.threads(options.getThreads().get())
                : request;
        return options.getFailOn().isPresent()
                ? request.failOn(BuildParameters.failOn(options.getFailOn().get()))
                : request;
    }

    private static Path path(FileSystemLocationProperty<?> property) {
        return property.getAsFile().get().toPath();
    }

    private static List<Path> paths(Collection<File> files) {
        return files.stream().map(file -> file.toPath().normalize()).toList();
    }
}
