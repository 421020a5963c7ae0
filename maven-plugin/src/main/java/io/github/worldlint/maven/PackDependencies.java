package io.github.worldlint.maven;

import io.github.worldlint.schema.WorldlintException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Finds the folder or archive that an entry of the dependencies parameter names. */
record PackDependencies(MavenProject project, RepositorySystem repositories, RepositorySystemSession session) {
    /** A path with a drive letter has a slash after its colon. */
    private static final Pattern COORDINATES = Pattern.compile("[^:/\\\\ ]+(:[^:/\\\\ ]+){1,4}");

    Path resolve(String entry) {
        String name = entry.strip();
        if (!COORDINATES.matcher(name).matches()) {
            return project.getBasedir().toPath().resolve(name);
        }
        Artifact artifact = name.indexOf(':') == name.lastIndexOf(':') ? declared(name) : new DefaultArtifact(name);
        ArtifactRequest request = new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null);
        try {
            return repositories
                    .resolveArtifact(session, request)
                    .getArtifact()
                    .getFile()
                    .toPath();
        } catch (ArtifactResolutionException e) {
            throw new WorldlintException(
                    "The dependency " + name + " cannot be had. For a zip, write" + " groupId:artifactId:zip:version. "
                            + e.getMessage(),
                    e);
        }
    }

    private Artifact declared(String name) {
        return project.getDependencies().stream()
                .filter(dependency -> name.equals(dependency.getGroupId() + ":" + dependency.getArtifactId()))
                .map(dependency -> RepositoryUtils.toDependency(dependency, session.getArtifactTypeRegistry())
                        .getArtifact())
                .findFirst()
                .orElseThrow(() -> new WorldlintException("The project has no dependency " + name
                        + ". Declare it, or write groupId:artifactId:extension:version."));
    }
}
