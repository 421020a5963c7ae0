package io.github.worldlint.linter.settings;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One table of a settings file. It notes each value of the wrong kind, and remembers the keys that were asked for, so
 * that every other key can be reported as misspelt.
 */
final class Table {
    /** Turns a value into what it means, or throws {@link Refused}. */
    interface Reader<T> extends Function<Json, T> {}

    /** A value that a setting does not take. The message completes a sentence that starts with the setting's name. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refused(String message) {
            super(message);
        }
    }

    private record Fault(Pointer at, String text) {}

    private final Json table;
    private final String name;
    private final List<Fault> faults;
    private final List<Table> all;
    private final Set<String> known = new LinkedHashSet<>();

    Table(Json root) {
        this(root, "", new ArrayList<>(), new ArrayList<>());
    }

    private Table(Json table, String name, List<Fault> faults, List<Table> all) {
        this.table = table;
        this.name = name;
        this.faults = faults;
        this.all = all;
        all.add(this);
    }

    Pointer path() {
        return table.at().path();
    }

    Set<String> keys() {
        return table.asMap().keySet();
    }

    <T> Optional<T> get(String key, Reader<T> reader) {
        known.add(key);
        return table.find(key).flatMap(value -> read(key, value, reader));
    }

    <T> Optional<T> require(String key, Reader<T> reader, String remedy) {
        if (table.find(key).isEmpty()) {
            faults.add(new Fault(path(), "This " + name + " table has no `" + key + "`. " + remedy));
        }
        return get(key, reader);
    }

    <T> List<T> list(String key, Reader<T> reader) {
        return get(key, Table::items).orElse(List.of()).stream()
                .flatMap(item -> read(key, item, reader).stream())
                .toList();
    }

    /** A table that was not written reads as an empty one. */
    Table table(String key) {
        return child(key, get(key, Table::members).orElseGet(() -> new Json.Obj(table.at(), Map.of())));
    }

    List<Table> tables(String key) {
        if (table.find(key).orElse(null) instanceof Json.Obj) {
            refuse(key, "is a list of tables. Write [[" + key + "]], in double brackets.");
            return List.of();
        }
        return list(key, Table::members).stream().map(item -> child(key, item)).toList();
    }

    void refuse(String key, String why) {
        known.add(key);
        faults.add(new Fault(path().child(key), "`" + nameOf(key) + "` " + why));
    }

    /** Throws if this table or any below it had a fault. */
    void finish(TomlDocument document) {
        all.forEach(each -> each.keys().stream()
                .filter(key -> !each.known.contains(key))
                .forEach(key -> faults.add(new Fault(
                        each.path().child(key), "`" + each.nameOf(key) + "` is not a setting. " + each.advice(key)))));
        if (!faults.isEmpty()) {
            throw new WorldlintException(faults.stream()
                    .limit(20)
                    .map(fault -> Map.entry(document.locate(fault.at()), fault.text()))
                    .sorted(Comparator.comparingInt(fault -> fault.getKey().start()))
                    .map(fault ->
                            fault.getKey().file().name() + ":" + fault.getKey().line() + ": " + fault.getValue())
                    .collect(Collectors.joining("\n")));
        }
    }

    private String advice(String key) {
        Optional<Table> home =
                all.stream().filter(other -> other.known.contains(key)).findFirst();
        if (home.isPresent()) {
            return home.get().name.isEmpty()
                    ? "It belongs at the top of the file, before the first table."
                    : "It belongs under [" + home.get().name + "].";
        }
        return choices(key, known);
    }

    private static String choices(String written, Collection<String> allowed) {
        return Nearest.word(written, allowed)
                .map(nearest -> "Did you mean `" + nearest + "`?")
                .orElseGet(() -> "Choose from " + String.join(", ", allowed) + ".");
    }

    private Table child(String key, Json value) {
        return new Table(value, nameOf(key), faults, all);
    }

    private String nameOf(String key) {
        String quoted = key.contains(":") ? '"' + key + '"' : key;
        return name.isEmpty() ? quoted : name + "." + quoted;
    }

    private <T> Optional<T> read(String key, Json value, Reader<T> reader) {
        try {
            return Optional.of(reader.apply(value));
        } catch (Refused e) {
            faults.add(new Fault(value.at().path(), "`" + nameOf(key) + "` " + e.getMessage()));
            return Optional.empty();
        }
    }

    static String text(Json value) {
        if (value instanceof Json.Str text && !text.value().isBlank()) {
            return text.value();
        }
        throw expected("text in quotes", value);
    }

    static boolean flag(Json value) {
        if (value instanceof Json.Bool flag) {
            return flag.value();
        }
        throw expected("true or false", value);
    }

    static Id id(Json value) {
        return Id.parse(text(value)).orElseThrow(() -> expected("an id such as \"demo:hills\"", value));
    }

    static Reader<Long> whole(long min, long max) {
        return value -> decimal(value)
                .filter(number -> number.compareTo(BigDecimal.valueOf(min)) >= 0
                        && number.compareTo(BigDecimal.valueOf(max)) <= 0
                        && number.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::longValue)
                .orElseThrow(() -> expected("a whole number from " + min + " to " + max, value));
    }

    static Reader<Double> number(double min, double max) {
        return value -> decimal(value)
                .map(BigDecimal::doubleValue)
                .filter(number -> number >= min && number <= max)
                .orElseThrow(() -> expected("a number from " + min + " to " + max, value));
    }

    /** One of some constants, each written as it prints. */
    static <T> Reader<T> oneOf(List<T> options) {
        return value -> {
            List<String> names = options.stream().map(Object::toString).toList();
            int index = names.indexOf(text(value));
            if (index < 0) {
                throw new Refused("cannot be " + describe(value) + ". " + choices(text(value), names));
            }
            return options.get(index);
        };
    }

    static Reader<Path> pathFrom(Path folder) {
        return value -> {
            try {
                return folder.resolve(text(value)).normalize();
            } catch (InvalidPathException e) {
                throw expected("a path", value);
            }
        };
    }

    static Refused expected(String kind, Json value) {
        return new Refused("must be " + kind + ", but is " + describe(value) + ".");
    }

    private static Optional<BigDecimal> decimal(Json value) {
        // TOML also has inf and nan.
        return value instanceof Json.Num number && Double.isFinite(number.asDouble())
                ? Optional.of(new BigDecimal(number.literal()))
                : Optional.empty();
    }

    private static List<Json> items(Json value) {
        if (value instanceof Json.Arr list) {
            return list.items();
        }
        throw expected("a list in [brackets]", value);
    }

    private static Json members(Json value) {
        if (value instanceof Json.Obj) {
            return value;
        }
        throw expected("a table", value);
    }

    private static String describe(Json value) {
        if (value instanceof Json.Str text) {
            return '"' + text.value() + '"';
        }
        if (value instanceof Json.Num number) {
            return number.literal();
        }
        if (value instanceof Json.Bool flag) {
            return String.valueOf(flag.value());
        }
        return value instanceof Json.Arr ? "a list" : "a table";
    }
}
