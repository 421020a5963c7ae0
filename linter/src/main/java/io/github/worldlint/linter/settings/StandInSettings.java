package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.StandIn;
import io.github.worldlint.schema.pack.StandIns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads and writes the tables under {@code [mods.stand-ins]}. */
final class StandInSettings {
    private static final int DEEPEST = 64;

    private StandInSettings() {}

    static StandIns read(Table tables, Function<Pointer, Location> locate) {
        List<StandIn> all = new ArrayList<>();
        for (StandInKind kind : tables.keys().isEmpty() ? List.<StandInKind>of() : List.of(StandInKind.values())) {
            Table table = tables.table(kind.toString());
            for (String key : table.keys()) {
                if (!key.contains(":") || key.startsWith(Id.MINECRAFT + ":")) {
                    table.refuse(
                            key,
                            "names one of the game's own, which takes no stand-in. Write a mod's id with its namespace, such as \"examplemod:erode\".");
                } else if (!key.matches(SettingsReader.ID_PATTERN)) {
                    table.refuse(
                            key,
                            "must be named by an id or a pattern, such as \"examplemod:erode\" or \"examplemod:*\".");
                } else {
                    Glob glob = new Glob(key);
                    table.get(key, value -> value(kind, value))
                            .ifPresent(value -> all.add(new StandIn(
                                    kind,
                                    key,
                                    id -> glob.covers(id.toString()),
                                    value,
                                    () -> locate.apply(table.path().child(key)))));
                }
            }
        }
        return all.isEmpty() ? StandIns.NONE : new StandIns(List.copyOf(all));
    }

    /** As JSON of its own, so that a message about it can quote it. */
    private static Json value(StandInKind kind, Json value) {
        if (kind == StandInKind.CONDITION) {
            Table.flag(value);
        } else if (kind == StandInKind.BLOCK
                && value.findId().filter(Id::isMinecraft).isEmpty()) {
            throw Table.expected("one of the game's blocks, such as \"minecraft:water\"", value);
        }
        return JsonReader.parse(StandIn.FILE, spell(value, ": ", 0));
    }

    static String toml(StandIn standIn) {
        return spell(standIn.value(), " = ", 0);
    }

    /** On one line, TOML and JSON differ only in what follows a key. */
    private static String spell(Json value, String separator, int depth) {
        if (depth > DEEPEST) {
            throw new Table.Refused("is nested more than " + DEEPEST + " deep.");
        } else if (value instanceof Json.Obj object) {
            return object.members().values().stream()
                    .map(member ->
                            UserFiles.quote(member.key()) + separator + spell(member.value(), separator, depth + 1))
                    .collect(Collectors.joining(", ", "{ ", " }"));
        } else if (value instanceof Json.Arr list) {
            return list.items().stream()
                    .map(item -> spell(item, separator, depth + 1))
                    .collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Json.Num number) {
            return finite(number);
        }
        return value instanceof Json.Bool flag ? String.valueOf(flag.value()) : UserFiles.quote(value.asString());
    }

    private static String finite(Json.Num number) {
        if (!Double.isFinite(number.asDouble())) {
            throw new Table.Refused("holds " + number.literal() + ", which JSON cannot say.");
        }
        return number.literal();
    }
}
