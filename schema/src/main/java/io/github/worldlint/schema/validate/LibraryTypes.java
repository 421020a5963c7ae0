package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.pack.PackStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the types of the mod libraries, which are described in each one's {@code types.json}. */
public final class LibraryTypes {
    /** The key under which validation leaves a library's node in the model's form, with {@code $path} for each of its own fields. */
    public static final String LOWERED = "@lowered";

    private LibraryTypes() {}

    static Json file(ModLibrary library) {
        return Shapes.file(ModLibrary.FOLDER + library.namespace() + "/types.json");
    }

    /** The type of an object, if it lies in a library's namespace. */
    static Optional<Id> typeOf(Keywords family, Json object) {
        return family.kind == null || family.discriminator == null
                ? Optional.empty()
                : object.find(family.discriminator)
                        .flatMap(Json::findId)
                        .filter(id -> !id.isMinecraft()
                                && ModLibrary.ofNamespace(id.namespace()).isPresent());
    }

    /** @param version where it lacks the type, or is empty, the one that fits the object best is taken */
    static Optional<LibraryType> find(Shape family, Json object, Optional<String> version) {
        List<LibraryType> all = typeOf(family.keywords(), object)
                .map(id -> candidates(family.shapes(), Objects.requireNonNull(family.keywords().kind), id))
                .orElse(List.of());
        return all.stream()
                .filter(type -> version.filter(type.version()::equals).isPresent())
                .findFirst()
                .or(() -> fittest(all, object));
    }

    private static Optional<LibraryType> fittest(List<LibraryType> types, Json object) {
        return types.stream().min(Comparator.comparingLong(type -> type.misfits(object)));
    }

    private static List<LibraryType> candidates(Shapes shapes, NodeKind kind, Id id) {
        ModLibrary library = ModLibrary.ofNamespace(id.namespace()).orElseThrow();
        List<LibraryType> found = new ArrayList<>();
        for (String version : sections(library)) {
            Json schema = table(library, version, kind).get(id.path());
            if (schema != null) {
                found.add(new LibraryType(library, id, version, shapes.of(kind + " " + id + " " + version, schema)));
            }
        }
        return found;
    }

    /** The part of the file for all versions, and then that for each. */
    static List<String> sections(ModLibrary library) {
        return Stream.concat(Stream.of(""), library.versions().stream()).toList();
    }

    /** By path. A key of the file may hold several paths that share a schema. */
    static Map<String, Json> table(ModLibrary library, String version, NodeKind kind) {
        Map<String, Json> types = new LinkedHashMap<>();
        (version.isEmpty() ? file(library) : file(library).get(version))
                .find(kind.id())
                .map(Json::asMap)
                .orElse(Map.of())
                .forEach((paths, type) ->
                        Arrays.stream(paths.split(" ")).forEach(path -> types.put(path, type.value())));
        return types;
    }

    /** The assumed version, unless a density function in the packs has a name or a field that only another has. */
    public static String versionUsed(ModLibrary library, PackStack stack) {
        Shapes shapes = Shapes.of(stack.game().release());
        return stack.keys().stream()
                .filter(key -> !key.isTag() && key.registry().kind() == Registry.Kind.DOCUMENT)
                .flatMap(key -> stack.packFile(key).stream())
                .filter(file -> file.source().text().contains(library.namespace() + ":"))
                .flatMap(file -> file.json().root().stream())
                .flatMap(LibraryTypes::objects)
                .flatMap(node -> node
                        .find("type")
                        .flatMap(Json::findId)
                        .filter(id -> id.namespace().equals(library.namespace()))
                        .flatMap(id -> fittest(candidates(shapes, NodeKind.DENSITY_FUNCTION, id), node))
                        .stream())
                .map(LibraryType::version)
                .filter(version -> library.versions().indexOf(version) > 0)
                .findFirst()
                .orElse(library.versions().get(0));
    }

    /** Without load conditions, which may share a function's name. */
    private static Stream<Json> objects(Json value) {
        if (value instanceof Json.Obj object) {
            return Stream.concat(
                    Stream.of(value),
                    object.members().values().stream()
                            .filter(member -> !Fields.LOADER_KEYS.contains(member.key()))
                            .flatMap(member -> objects(member.value())));
        }
        return value instanceof Json.Arr list ? list.items().stream().flatMap(LibraryTypes::objects) : Stream.empty();
    }

    /** A node in the form of the place's release, if its own is gone there and can be rewritten. */
    public static Optional<Json> successor(Shape place, Json node) {
        return Optional.ofNullable(place.form(node))
                .flatMap(family -> find(family, node, Optional.empty()))
                .flatMap(type -> {
                    Keywords rules = type.shape().keywords();
                    if (!type.renamed(node).isEmpty()) {
                        Draft draft = Draft.of(node);
                        type.renamed(node).forEach(draft::rename);
                        return Optional.of(draft.json());
                    }
                    boolean isWhole = rules.required.stream()
                            .allMatch(key -> node.find(key).isPresent());
                    return type.isRetired() && type.isChecked(node) && isWhole
                            ? Optional.of(filled(
                                    new LoweringRow(type, node, Map.of(), Nodes.NOWHERE)
                                            .apply(rules.has("x-port") ? "x-port" : "x-lower"),
                                    node))
                            : Optional.empty();
                });
    }

    /** A validated node in the form that the decoders read. Only a library's has another than its own. */
    public static Json lowered(Json node) {
        Json row = node.find(LOWERED).orElse(null);
        return row == null ? node : lowered(filled(row, node));
    }

    private static Json filled(Json row, Json node) {
        return row instanceof Json.Str text && text.value().startsWith("$")
                ? LoweringRow.at(node, text.value().substring(1)).orElse(row)
                : Nodes.mapChildren(row, part -> filled(part, node));
    }
}
