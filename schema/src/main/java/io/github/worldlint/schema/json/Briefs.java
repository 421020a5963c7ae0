package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in a few words what is written at a place, such as {@code clamp min=-1 max=1}. */
public final class Briefs {
    private static final int LONGEST = 110;
    private static final int MOST_ITEMS = 8;

    private final Map<SourceFile, Optional<Json>> roots = new HashMap<>();

    /** @param hidden the fields to leave out */
    public String of(Location at, Set<String> hidden) {
        String text = written(at).map(json -> render(json, hidden)).orElse("");
        return text.length() > LONGEST ? text.substring(0, LONGEST - 3) + "..." : text;
    }

    /** The {@code type} as it is written there, which for an older release is not always the model's. */
    public Optional<String> type(Location at) {
        return written(at)
                .flatMap(json -> json.find("type").or(() -> json.find("predicate_type")))
                .map(Briefs::nested);
    }

    private Optional<Json> written(Location at) {
        // The oldest release reads whatever a later one does.
        return roots.computeIfAbsent(
                        at.file(),
                        file -> JsonReader.read(file, Release.oldest()).root())
                .map(root -> find(root, at));
    }

    /** The innermost value whose span holds the place. */
    private static Json find(Json root, Location at) {
        Stream<Json> children = root instanceof Json.Obj object
                ? object.members().values().stream().map(Json.Member::value)
                : root instanceof Json.Arr array ? array.items().stream() : Stream.empty();
        return children.filter(child -> child.at().start() <= at.start()
                        && at.end() <= child.at().end())
                .findFirst()
                .map(child -> find(child, at))
                .orElse(root);
    }

    private static String render(Json json, Set<String> hidden) {
        if (json instanceof Json.Obj object) {
            Stream<String> fields = object.members().values().stream()
                    .filter(member -> !member.key().equals("type")
                            && !hidden.contains(member.key())
                            && !Json.isCommentKey(member.key()))
                    .map(member -> member.key() + "=" + nested(member.value()));
            return Stream.concat(json.find("type").map(Briefs::nested).stream(), fields)
                    .collect(Collectors.joining(" "));
        }
        if (json instanceof Json.Arr array) {
            return array.items().stream()
                    .limit(MOST_ITEMS)
                    .map(Briefs::nested)
                    .collect(Collectors.joining(", ", "[", array.items().size() > MOST_ITEMS ? ", ...]" : "]"));
        }
        return json instanceof Json.Str text
                ? text.value().replaceFirst("^minecraft:", "")
                : json.at().file().text().substring(json.at().start(), json.at().end());
    }

    private static String nested(Json json) {
        return json instanceof Json.Obj ? "(" + render(json, Set.of()) + ")" : render(json, Set.of());
    }
}
