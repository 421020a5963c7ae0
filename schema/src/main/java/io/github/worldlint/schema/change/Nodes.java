package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Reads JSON that nothing has validated, and makes values that no file holds yet. */
public final class Nodes {
    /** The location of a value that a port made. */
    public static final Location NOWHERE = Location.of(new SourceFile("", "", SourceFile.Owner.VANILLA, ""));

    private Nodes() {}

    /** Whether a place is {@link #NOWHERE}. */
    public static boolean isMade(Location at) {
        return at.file().equals(NOWHERE.file());
    }

    /** The node's type: a bare path for the game's own, the whole id for a mod's, and empty if it has none. */
    public static String type(Json node) {
        return node.find("type").map(Nodes::name).orElse("");
    }

    /** A string's text without {@code minecraft:}; empty for any other value. */
    public static String name(Json value) {
        if (!(value instanceof Json.Str text)) {
            return "";
        }
        String prefix = Id.MINECRAFT + ":";
        return text.value().startsWith(prefix) ? text.value().substring(prefix.length()) : text.value();
    }

    public static String name(Json owner, String key) {
        return owner.find(key).map(Nodes::name).orElse("");
    }

    /** The value at a dotted path of keys. */
    public static Optional<Json> find(Json node, String path) {
        int dot = path.indexOf('.');
        return dot < 0
                ? node.find(path)
                : node.find(path.substring(0, dot)).flatMap(child -> find(child, path.substring(dot + 1)));
    }

    /** The items of the list at a dotted path; none if there is no list. */
    public static List<Json> items(Json node, String path) {
        return find(node, path).orElse(node) instanceof Json.Arr list ? list.items() : List.of();
    }

    /** The entries of a holder set, which may be written as its one entry. */
    public static List<Json> holders(Json set) {
        return set instanceof Json.Arr list ? list.items() : List.of(set);
    }

    public static double number(Json node, String path, double fallback) {
        return find(node, path)
                .filter(Json.Num.class::isInstance)
                .map(Json::asDouble)
                .orElse(fallback);
    }

    public static int integer(Json node, String path, int fallback) {
        return (int) number(node, path, fallback);
    }

    public static boolean isTrue(Json node, String path) {
        return find(node, path).orElse(node) instanceof Json.Bool flag && flag.value();
    }

    /** A test that the number at a dotted path has some value. */
    static Predicate<Json> equalTo(String path, double value) {
        return node -> number(node, path, Double.NaN) == value;
    }

    public static Json text(String value) {
        return new Json.Str(NOWHERE, value);
    }

    /** An id in the {@code minecraft} namespace. */
    public static Json vanillaId(String path) {
        return text(Id.minecraft(path).toString());
    }

    public static Json decimal(double value) {
        return new Json.Num(NOWHERE, Double.toString(value));
    }

    public static Json whole(long value) {
        return new Json.Num(NOWHERE, Long.toString(value));
    }

    public static Json list(List<Json> items) {
        return new Json.Arr(NOWHERE, items);
    }

    public static Json list(Draft... items) {
        List<Json> values = new ArrayList<>();
        for (Draft item : items) {
            values.add(item.json());
        }
        return list(values);
    }

    /** Whether two values are one and the same object, which is how a rewrite says that it changed nothing. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean untouched(Json before, Json after) {
        return before == after;
    }

    /** Whether the game reads two values alike: {@code 1} is {@code 1.0}, and {@code minecraft:} is optional. */
    public static boolean same(Json one, Json other) {
        if (one instanceof Json.Obj a && other instanceof Json.Obj b) {
            return a.members().keySet().equals(b.members().keySet())
                    && a.members().values().stream()
                            .allMatch(member -> b.find(member.key())
                                    .map(value -> same(member.value(), value))
                                    .orElse(member.value() instanceof Json.Null));
        }
        if (one instanceof Json.Arr a && other instanceof Json.Arr b) {
            int size = a.items().size();
            return size == b.items().size()
                    && IntStream.range(0, size)
                            .allMatch(i -> same(a.items().get(i), b.items().get(i)));
        }
        if (one instanceof Json.Num && other instanceof Json.Num) {
            return one.asDouble() == other.asDouble();
        }
        if (one instanceof Json.Str && other instanceof Json.Str) {
            return name(one).equals(name(other));
        }
        return one instanceof Json.Bool a
                ? other instanceof Json.Bool b && a.value() == b.value()
                : one instanceof Json.Null && other instanceof Json.Null;
    }

    /** Replaces each member's or item's value, and gives the node itself if none changed. */
    public static Json mapChildren(Json node, UnaryOperator<Json> change) {
        if (node instanceof Json.Arr list) {
            List<Json> items = list.items().stream().map(change).toList();
            boolean kept = IntStream.range(0, items.size())
                    .allMatch(i -> untouched(list.items().get(i), items.get(i)));
            return kept ? node : new Json.Arr(node.at(), items);
        }
        if (node instanceof Json.Obj object) {
            Draft draft = Draft.of(object);
            object.members().forEach((key, member) -> draft.put(key, change.apply(member.value())));
            return draft.json();
        }
        return node;
    }

    /** Edits every object of one type within a vanilla file that serves as a model. */
    static Json editAll(Json model, String type, UnaryOperator<Draft> edit) {
        Json below = mapChildren(model, child -> editAll(child, type, edit));
        return type(below).equals(type) ? edit.apply(Draft.of(below)).json() : below;
    }
}
