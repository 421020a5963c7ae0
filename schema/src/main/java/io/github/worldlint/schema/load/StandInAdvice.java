package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Reference;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validated;
import io.github.worldlint.schema.validate.Validator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The stand-ins that would let some terrain be generated, with those for the unknown types that they lay bare. */
public final class StandInAdvice {
    /** A report cuts a longer remedy, which could then not be pasted. */
    private static final int MOST_LINES = 16;

    private static final int LONGEST = 900;

    private final LoadedStack stack;
    private final Names names;
    private final Map<StandInKind, Map<Id, String>> values = new EnumMap<>(StandInKind.class);
    private final Map<String, Location> unknown = new LinkedHashMap<>();
    private final Set<Key> seen = new HashSet<>();
    private final Deque<DocumentNode> pending = new ArrayDeque<>();
    private boolean isComplete = true;

    /** @param isReached whether a place in one of the documents belongs to the terrain */
    public StandInAdvice(LoadedStack stack, Collection<Key> documents, BiPredicate<Key, Location> isReached) {
        this.stack = stack;
        names = ((Stack) stack).names();
        documents.forEach(key -> visit(key, isReached));
        while (!pending.isEmpty()) {
            advise(pending.remove());
        }
    }

    /** The first place of each type or id that only a mod provides. */
    public List<Location> places() {
        return List.copyOf(unknown.values());
    }

    /** A sentence that names them, if there are any. */
    public Optional<String> problem() {
        return unknown.isEmpty()
                ? Optional.empty()
                : Optional.of("It uses "
                        + Words.list(
                                unknown.keySet().stream()
                                        .map(id -> "`" + id + "`")
                                        .toList(),
                                8) + ", which only a mod provides.");
    }

    /** The lines to add to the settings, after a sentence that says so. Empty if something unknown takes no stand-in. */
    public Optional<String> remedy() {
        List<String> lines = new ArrayList<>();
        values.forEach((kind, byType) -> {
            lines.add("[mods.stand-ins." + kind + "]");
            byType.forEach((type, value) -> lines.add("\"" + type + "\" = " + value));
        });
        int shown = 0;
        for (int length = 0;
                shown < Math.min(lines.size(), MOST_LINES)
                        && length + lines.get(shown).length() < LONGEST;
                shown++) {
            length += lines.get(shown).length() + 1;
        }
        return !isComplete || lines.isEmpty()
                ? Optional.empty()
                : Optional.of("For approximate terrain, add these stand-ins to worldlint.toml"
                        + (shown < lines.size() ? ", and run again for the rest" : "") + ":\n"
                        + String.join("\n", lines.subList(0, shown)));
    }

    private void visit(Key key, BiPredicate<Key, Location> isReached) {
        if (seen.add(key)) {
            stack.document(key)
                    .filter(document -> !document.isSound() && key.registry() != Registry.CARVER)
                    .ifPresent(document -> add(
                            document.nodes(),
                            document.mods().stream()
                                    .filter(at -> isReached.test(key, at))
                                    .toList()));
        }
    }

    private void add(List<DocumentNode> nodes, List<Location> mods) {
        for (Location at : mods) {
            unknown.putIfAbsent(at.file().text().substring(at.start(), at.end()).replaceAll("[\"']", ""), at);
            nodes.stream()
                    .filter(node -> node.json().find("type").map(Json::at).equals(Optional.of(at)))
                    .filter(node -> StandInKind.of(node.kind()).isPresent())
                    .findFirst()
                    .ifPresentOrElse(pending::add, () -> isComplete = false);
        }
    }

    private void advise(DocumentNode node) {
        StandInKind kind = StandInKind.of(node.kind()).orElseThrow();
        if (!kind.shapesTerrain()) {
            return;
        }
        String value = values.computeIfAbsent(kind, first -> new TreeMap<>())
                .computeIfAbsent(node.json().get("type").asId(), type -> choose(kind, type, node));
        if (value.startsWith("\"$")) {
            Validated field = read(node.kind(), node.json().get(value.substring(2, value.length() - 1)));
            add(field.nodes(), field.mods());
            stack.reachFrom(field.references(), Reach.Scope.TERRAIN)
                    .keys()
                    .forEach(key -> visit(key, (document, at) -> true));
        }
    }

    /** The field must do in every object of the type, since one that lacks it makes the stand-in an error. */
    private String choose(StandInKind kind, Id type, DocumentNode first) {
        List<Json> objects = stack.documents().stream()
                .flatMap(document -> document.json().stream())
                .flatMap(json -> ofType(type, json))
                .toList();
        List<String> keys = Stream.concat(Stream.of("input", "argument"), first.json().asMap().keySet().stream())
                .toList();
        for (String key : kind == StandInKind.MATERIAL_CONDITION ? List.<String>of() : keys) {
            List<Json> fields = objects.stream()
                    .flatMap(object -> object.find(key).stream())
                    .toList();
            // A number is a density function too, but more often a count or a scale.
            if (key.matches("\\w+")
                    && !key.equals("type")
                    && fields.size() == objects.size()
                    && !fields.stream().allMatch(Json.Num.class::isInstance)
                    && fields.stream().allMatch(field -> isSound(read(first.kind(), field)))) {
                return "\"$" + key + "\"";
            }
        }
        return switch (kind) {
            case DENSITY_FUNCTION -> "0";
            case MATERIAL_RULE -> "{ type = \"sequence\", sequence = [] }";
            case MATERIAL_CONDITION -> "{ type = \"hole\" }";
            default -> "{ type = \"fixed\", biome = \"minecraft:plains\" }";
        };
    }

    private static Stream<Json> ofType(Id type, Json value) {
        Stream<Json> inner = Document.inner(value).flatMap(each -> ofType(type, each));
        return value.find("type").flatMap(Json::findId).equals(Optional.of(type))
                ? Stream.concat(Stream.of(value), inner)
                : inner;
    }

    private boolean isSound(Validated field) {
        return field.faults().isEmpty()
                && field.references().stream()
                        .allMatch(each -> each.ifMissing() == Reference.IfMissing.GOES_ON
                                || names.presence(each.target()) != Names.Presence.MISSING);
    }

    private Validated read(NodeKind kind, Json value) {
        return Validator.validate(
                Key.of(Registry.DIMENSION, new Id("worldlint", "advice")),
                Shapes.of(stack.catalogue().release())
                        .named(kind.id() + (kind == NodeKind.BIOME_SOURCE ? ".json" : ".json#/$defs/holder")),
                value,
                names,
                Validator.Depth.FINDINGS);
    }
}
