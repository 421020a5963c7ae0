package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.DataPath;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.StandIn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the files that define an id and the places that name it. */
final class Links {
    /** A place in a stack's file. */
    record Link(StackFiles files, Location at, Release release) {
        org.eclipse.lsp4j.Location location() {
            return files.places.of(at, release);
        }

        Optional<Path> path() {
            return files.places.path(at.file());
        }

        /** The same for one place in every stack. */
        List<?> identity() {
            return List.of(files.places.container(at.file()), at.file().pathInPack(), at.start());
        }
    }

    private final Key key;
    private final Map<List<?>, Link> definitions = new LinkedHashMap<>();
    private final Map<List<?>, Link> references = new LinkedHashMap<>();
    private final Map<List<?>, Link> mentions = new LinkedHashMap<>();
    private final List<StackFiles> stacks = new ArrayList<>();

    /** Searches every overlay of the cursor's stack, and of those that share a pack which defines the key. */
    Links(Cursor cursor, Key key) {
        this.key = key;
        search(cursor.files());
        Set<Path> homes = definitions.values().stream()
                .map(link -> cursor.files().places.container(link.at().file()))
                .collect(Collectors.toSet());
        for (StackFiles other : cursor.all()) {
            if (!other.equals(cursor.files())
                    && Stream.concat(other.target.paths().stream(), other.target.dependencies().stream())
                            .anyMatch(homes::contains)) {
                search(other);
            }
        }
    }

    /**
     * The file that wins for the id at a cursor, or all those of a tag.
     *
     * @throws MissingGameDataException if it is vanilla's and the game's data cannot be had
     */
    static List<org.eclipse.lsp4j.Location> definition(Cursor cursor) {
        PackStack stack = cursor.file().stack();
        return cursor.named().stream()
                .flatMap(key -> key.isTag() && !stack.layers(key).isEmpty()
                        ? stack.layers(key).stream()
                        : stack.file(key).stream())
                .map(file -> cursor.files().places.startOf(file, stack.game().release()))
                .toList();
    }

    /** The packs' files for the key, hidden ones too. */
    List<Link> definitions() {
        return List.copyOf(definitions.values());
    }

    List<Link> references() {
        return List.copyOf(references.values());
    }

    /** The strings that spell the id where the schemas do not know what is meant, as inside a mod's type. */
    List<Link> mentions() {
        return mentions.values().stream()
                .filter(link -> !references.containsKey(link.identity()))
                .toList();
    }

    List<StackFiles> stacks() {
        return stacks;
    }

    private void search(StackFiles files) {
        stacks.add(files);
        Release newest = files.target.release();
        for (Pack pack : files.target.packs()) {
            for (SourceFile file : pack.sources()) {
                if (StackFiles.dataPath(file).flatMap(DataPath::keyInAnyRelease).equals(Optional.of(key))) {
                    add(definitions, new Link(files, Location.of(file), newest));
                }
                if (file.text().replace("\\/", "/").contains(key.id().path())) {
                    files.parse(pack, file).ifPresent(parsed -> search(files, parsed));
                }
            }
        }
        // Loading also understands what a mod's types wrap.
        files.target.loaded().referencesTo(key).stream()
                .filter(reference -> !reference.at().file().name().equals(StandIn.FILE))
                .forEach(reference -> add(references, new Link(files, reference.at(), newest)));
    }

    private void search(StackFiles files, StackFiles.Parsed file) {
        for (Slot slot : file.root().withDescendants()) {
            if (slot.value() instanceof Json.Str text) {
                Link link = new Link(files, text.at(), file.target().release());
                if (file.named(slot).equals(Optional.of(key))) {
                    add(references, link);
                } else if (slot.shape() == null && text.value().equals(key.toString())) {
                    add(mentions, link);
                }
            }
        }
    }

    private static void add(Map<List<?>, Link> links, Link link) {
        links.putIfAbsent(link.identity(), link);
    }
}
