package io.github.worldlint.gradle;

import io.github.worldlint.linter.build.BuildPacks;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds the tasks worldlintCheck, worldlintSnapshot and worldlintDiff, and makes {@code check} run the first. */
public final class WorldlintPlugin implements Plugin<Project> {
    /** The tasks of Loom, ModDevGradle and NeoGradle that start the game to write generated data into the sources. */
    private static final Set<String> DATA_GENERATORS =
            Set.of("runDatagen", "runData", "runServerData", "runClientData");

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(LifecycleBasePlugin.class);
        WorldlintExtension options = project.getExtensions().create("worldlint", WorldlintExtension.class);
        findResources(project, options);
        readProperties(project, options);
        options.getOutputDirectory()
                .convention(project.getLayout().getBuildDirectory().dir("reports/worldlint"));

        TaskContainer tasks = project.getTasks();
        tasks.withType(WorldlintTask.class).configureEach(task -> {
            task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
            task.dependsOn(options.getPacks(), options.getDependencies());
            task.mustRunAfter(tasks.named(DATA_GENERATORS::contains));
        });
        TaskProvider<?> snapshot = tasks.register("worldlintSnapshot", SnapshotTask.class);
        TaskProvider<?> check = tasks.register("worldlintCheck", CheckTask.class);
        TaskProvider<?> diff = tasks.register("worldlintDiff", DiffTask.class);
        check.configure(task -> task.mustRunAfter(snapshot));
        diff.configure(task -> task.mustRunAfter(snapshot));
        tasks.named(LifecycleBasePlugin.CHECK_TASK_NAME).configure(task -> task.dependsOn(check));
    }

    /** In the order in which the command line stacks them, so that both find the same baseline. */
    private static void findResources(Project project, WorldlintExtension options) {
        options.getResources().from("src/main/resources", "src/main/generated", "src/generated/resources");
        project.getPluginManager().withPlugin("java", java -> {
            SourceDirectorySet main = project.getExtensions()
                    .getByType(SourceSetContainer.class)
                    .getByName(SourceSet.MAIN_SOURCE_SET_NAME)
                    .getResources();
            main.exclude(BuildPacks.OWN_FILES);
            options.getResources().from(main.getSourceDirectories());
        });
    }

    private static void readProperties(Project project, WorldlintExtension options) {
        Directory folder = project.getLayout().getProjectDirectory();
        options.getPacks().from(list(project, "packs"));
        options.getDependencies().from(list(project, "dependencies"));
        options.getReleases().convention(list(project, "releases"));
        options.getLoaders().convention(list(project, "loaders"));
        options.getMods().convention(list(project, "mods"));
        options.getGameData().convention(folder.file(text(project, "gameData")));
        options.getConfig().convention(folder.file(text(project, "config")));
        options.getBaseline().convention(folder.file(text(project, "baseline")));
        options.getFailOn().convention(text(project, "failOn"));
        options.getAgainst().convention(text(project, "against"));
        options.getProbe()
                .convention(matching(project, "probe", "true|false", "true or false")
                        .map(Boolean::valueOf));
        options.getThreads()
                .convention(matching(project, "threads", "[0-9]{1,9}", "a whole number")
                        .map(Integer::valueOf));
    }

    private static Provider<String> text(Project project, String name) {
        return project.getProviders().gradleProperty("worldlint." + name).map(String::strip);
    }

    /** The configuration cache of Gradle 8 cannot load a {@code List.of}. */
    private static Provider<List<String>> list(Project project, String name) {
        return text(project, name)
                .orElse("")
                .map(text -> Stream.of(text.split(","))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .collect(Collectors.toCollection(ArrayList::new)));
    }

    private static Provider<String> matching(Project project, String name, String pattern, String wanted) {
        return text(project, name).map(text -> {
            if (!text.matches(pattern)) {
                throw new WorldlintException("worldlint." + name + " is '" + text + "'. Write " + wanted + ".");
            }
            return text;
        });
    }
}
