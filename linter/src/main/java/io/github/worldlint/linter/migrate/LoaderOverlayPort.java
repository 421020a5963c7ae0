package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.support.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Ports an overlay with a loader's conditions beside its old files, into a twin.
 *
 * @param files those that come out otherwise when it applies, by their path from {@code data/} on
 */
record LoaderOverlayPort(SourcePack source, Destination to, String directory, Map<String, Output> files) {
    /** Gives false if the overlay serves the release of the port as it is. */
    boolean addTo(Map<String, Output> outputs, Json metadata, Set<Note> notes) {
        List<String> changed = files.keySet().stream().filter(this::isChanged).toList();
        if (changed.isEmpty()) {
            return false;
        }
        Json onFabric = Nodes.items(metadata, "fabric:overlays.entries").stream()
                .filter(entry -> Nodes.name(entry, "directory").equals(directory))
                .findFirst()
                .orElse(null);
        List<String> shared = changed.stream().filter(this::isReadEarlier).toList();
        files.forEach((path, output) -> add(outputs, to.twinOf(directory) + "/" + path, output));
        // Fabric's entries have no formats and its conditions cannot tell releases apart, but a folder's name can.
        if (onFabric != null && shared.isEmpty()) {
            changed.forEach(path -> add(outputs, directory + "/" + path, Objects.requireNonNull(files.get(path))));
        } else if (onFabric != null) {
            notes.add(new Note(
                    onFabric.at(),
                    "Fabric applies this overlay in every release, and no one form of " + Words.list(shared, 3)
                            + " serves both the old ones and " + to + ". Its port is in `" + to.twinOf(directory)
                            + "`.",
                    "In the Fabric build for " + to + ", name that directory here."));
        }
        return true;
    }

    private boolean isChanged(String path) {
        String own = directory + "/" + path;
        return !source.paths().contains(own)
                || !Arrays.equals(
                        source.read(own),
                        Objects.requireNonNull(files.get(path)).content(source));
    }

    private boolean isReadEarlier(String path) {
        return DataPath.of(path.substring(SourcePack.DATA.length()))
                .filter(place -> !place.isRead(Folders.of(to.release().previous())))
                .isEmpty();
    }

    /** A file of an earlier port may have been edited since, and stays. */
    private void add(Map<String, Output> outputs, String path, Output output) {
        outputs.putIfAbsent(path, Output.of(Optional.empty(), output.content(source), output.edits()));
    }
}
