package io.github.worldlint.rules.blame;

import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the checked packs changed in one file, against the file that it hides. All of a new file counts as changed. */
final class Edits {
    private final Json root;
    private final @Nullable Json below;

    /** Wrapping a function in another moves it, so what is kept is told by content and not by place. */
    private final Set<String> kept = new HashSet<>();

    Edits(Json root, @Nullable Json below) {
        this.root = root;
        this.below = below;
        if (below != null) {
            keep(below);
        }
    }

    boolean isNewFile() {
        return below == null;
    }

    /** Whether a value, or anything inside it, was changed. */
    boolean touch(Pointer path) {
        if (below == null) {
            return true;
        }
        for (Pointer outer = path; outer != null; outer = outer.parent()) {
            Optional<Json> value = find(root, outer);
            if (value.isPresent() && isKept(value.get())) {
                return false;
            }
        }
        return true;
    }

    /** The smallest value that holds all the changes inside one. */
    Location narrow(Location at) {
        Json value = find(root, at.path()).orElse(null);
        while (value != null && below != null) {
            List<Json> changed =
                    children(value).stream().filter(child -> !isKept(child)).toList();
            if (changed.size() != 1
                    || !typeOf(Optional.of(value))
                            .equals(typeOf(find(below, value.at().path())))) {
                return value.at();
            }
            value = changed.get(0);
        }
        return at;
    }

    /** The number that stood in a number's place. */
    Optional<Json.Num> numberBefore(Pointer path) {
        if (below != null
                && find(root, path).orElse(null) instanceof Json.Num
                && find(below, path).orElse(null) instanceof Json.Num before
                && touch(path)) {
            return Optional.of(before);
        }
        return Optional.empty();
    }

    static Optional<Json> find(Json root, Pointer path) {
        Pointer parent = path.parent();
        if (parent == null) {
            return Optional.of(root);
        }
        return find(root, parent)
                .flatMap(outer -> children(outer).stream()
                        .filter(child -> child.at().path().segment().equals(path.segment()))
                        .findFirst());
    }

    private boolean isKept(Json value) {
        String content = JsonContent.of(value);
        return kept.contains(content)
                || (below != null
                        && find(below, value.at().path())
                                .map(JsonContent::of)
                                .filter(content::equals)
                                .isPresent());
    }

    private void keep(Json value) {
        if (value instanceof Json.Obj || value instanceof Json.Arr || value instanceof Json.Str) {
            kept.add(JsonContent.of(value));
        }
        children(value).forEach(this::keep);
    }

    private static Optional<String> typeOf(Optional<Json> value) {
        return value.flatMap(json -> json.find("type")).map(JsonContent::of);
    }

    private static List<Json> children(Json value) {
        if (value instanceof Json.Obj object) {
            return object.members().values().stream().map(Json.Member::value).toList();
        }
        return value instanceof Json.Arr list ? list.items() : List.of();
    }
}
