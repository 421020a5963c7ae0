package io.github.worldlint.maven;

import io.github.worldlint.linter.build.BuildPacks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Finds the packs of Maven's projects. */
final class ProjectPacks {
    private ProjectPacks() {}

    /** Paths for a request, without the packs of the project's modules. There may be none. */
    static List<Path> of(MavenProject project) {
        return find(project, project.getModules());
    }

    /** Whether any project of the build has a pack, counting those that {@code -pl} or a start in a module leaves out. */
    static boolean existIn(MavenSession session, Plugin plugin) {
        // A parent from a repository has no folder.
        Stream<MavenProject> parents = Stream.iterate(
                session.getTopLevelProject(),
                project -> project != null && project.getBasedir() != null,
                MavenProject::getParent);
        return Stream.concat(parents, session.getAllProjects().stream())
                .anyMatch(project -> namesPacks(project, plugin.getKey())
                        || !find(project, List.of()).isEmpty());
    }

    private static boolean namesPacks(MavenProject project, String pluginKey) {
        Plugin plugin = project.getPlugin(pluginKey);
        return plugin != null
                && (!project.getProperties().getProperty("worldlint.packs", "").isBlank()
                        || Stream.concat(Stream.of(plugin), plugin.getExecutions().stream())
                                .map(ConfigurationContainer::getConfiguration)
                                .anyMatch(given -> given instanceof Xpp3Dom xml && isSet(xml.getChild("packs"))));
    }

    private static boolean isSet(@Nullable Xpp3Dom element) {
        return element != null
                && (element.getChildCount() > 0
                        || (element.getValue() != null && !element.getValue().isBlank()));
    }

    private static List<Path> find(MavenProject project, List<String> modules) {
        Path root = project.getBasedir().toPath().normalize();
        return BuildPacks.of(
                root,
                project.getResources().stream()
                        .map(resource -> root.resolve(resource.getDirectory()).normalize())
                        .toList(),
                modules.stream().map(name -> root.resolve(name).normalize()).toList());
    }
}
