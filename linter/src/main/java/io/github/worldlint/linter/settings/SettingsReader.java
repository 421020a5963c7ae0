package io.github.worldlint.linter.settings;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.Loader;
import io.github.worldlint.schema.pack.ModChoices;
import io.github.worldlint.schema.release.Releases;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Names every setting with its kind and its default. */
final class SettingsReader {
    static final int VERSION = 1;
    static final String ID_PATTERN = "[a-z0-9_.*?-]+:[a-z0-9_./*?-]+";

    private SettingsReader() {}

    static Settings defaults() {
        Location nowhere = Location.of(new SourceFile("", "", SourceFile.Owner.CHECKED, ""));
        return read(new Table(new Json.Obj(nowhere, Map.of())), Optional.empty(), path -> nowhere, path -> false);
    }

    static Settings read(Path file, Path source, String name, Predicate<Path> exists) {
        SourceFile text = UserFiles.read(source, name);
        if (!Files.isSymbolicLink(source)) {
            return read(file, new TomlDocument(text, true), name, exists);
        }
        try {
            return read(file, new TomlDocument(text, false), name, exists);
        } catch (WorldlintException quoting) {
            // A link may lead to any private file, so neither the message nor its cause is passed on.
            throw new WorldlintException(name + " is a symbolic link to a file that holds no valid settings. To see its"
                    + " faults, copy that file in place of the link.");
        }
    }

    private static Settings read(Path file, TomlDocument document, String name, Predicate<Path> exists) {
        Table root = new Table(document.root());
        if (root.get("version", Table.whole(1, Integer.MAX_VALUE)).orElse(1L) > VERSION) {
            throw new WorldlintException(name + " is written for a newer worldlint; this one reads settings of version "
                    + VERSION + ". Upgrade worldlint.");
        }
        Settings settings = read(root, Optional.of(file), document::locate, exists);
        root.finish(document);
        return settings;
    }

    private static Settings read(
            Table root, Optional<Path> file, Function<Pointer, Location> locate, Predicate<Path> exists) {
        Table.Reader<Path> path = Table.pathFrom(file.map(Path::getParent).orElse(Path.of("")));
        Table game = root.table("game");
        Table probe = root.table("probe");
        Table mods = root.table("mods");
        Map<Id, Table> dimensions = dimensions(root.table("dimensions"));
        BaselineSettings baseline = BaselineSettings.read(root.table("baseline"), path);
        return new Settings(
                file,
                root.list("dependencies", existing(path, exists)),
                root.list("releases", SettingsReader::release),
                root.get("fail-on", Table.oneOf(List.of(Severity.ERROR, Severity.WARNING)))
                        .orElse(Severity.ERROR),
                root.get("accepted", path),
                new Settings.GameSource(
                        game.get("data", path),
                        game.get("manifest", SettingsReader::address),
                        game.get("offline", Table::flag).orElse(false)),
                levels(root.table("rules")),
                new ModIds(mods.list("ids", SettingsReader::idPattern)),
                modChoices(mods).with(StandInSettings.read(mods.table("stand-ins"), locate)),
                probe.get("enabled", Table::flag).orElse(true),
                dimensions.entrySet().stream()
                        .filter(entry ->
                                !entry.getValue().get("probe", Table::flag).orElse(true))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toCollection(TreeSet::new)),
                options(probe, root.table("thresholds"), dimensions),
                root.tables("suppress").stream()
                        .flatMap(table -> suppression(table, locate).stream())
                        .toList(),
                baseline,
                mentions(dimensions, baseline, locate));
    }

    private static List<Settings.Mention> mentions(
            Map<Id, Table> dimensions, BaselineSettings baseline, Function<Pointer, Location> locate) {
        List<Settings.Mention> mentions = new ArrayList<>();
        dimensions.forEach((id, table) -> mentions.add(new Settings.Mention(id, () -> locate.apply(table.path()))));
        for (int i = 0; i < baseline.places().size(); i++) {
            Pointer at = Pointer.ROOT.child("baseline").child("places").child(i).child("dimension");
            baseline.places()
                    .get(i)
                    .dimension()
                    .ifPresent(id -> mentions.add(new Settings.Mention(id, () -> locate.apply(at))));
        }
        return List.copyOf(mentions);
    }

    private static ModChoices modChoices(Table mods) {
        Table configs = mods.table("config");
        Map<String, Map<String, Double>> config = new TreeMap<>();
        for (String mod : configs.keys()) {
            Table values = configs.table(mod);
            Map<String, Double> numbers = config.computeIfAbsent(mod, first -> new TreeMap<>());
            values.keys()
                    .forEach(name -> values.get(
                                    name,
                                    value -> value instanceof Json.Bool flag
                                            ? Double.valueOf(flag.value() ? 1 : 0)
                                            : Table.number(-1e9, 1e9).apply(value))
                            .ifPresent(number -> numbers.put(name, number)));
        }
        return new ModChoices(
                mods.list("loaders", Table.oneOf(List.of(Loader.values()))),
                mods.list("installed", SettingsReader::mod),
                config,
                ModChoices.NONE.conditions());
    }

    private static String mod(Json value) {
        if (!ModChoices.isMod(Table.text(value))) {
            throw Table.expected("a mod's id, such as \"terralith\" or \"tectonic=2.4\"", value);
        }
        return value.asString();
    }

    private static Release release(Json value) {
        List<String> versions = Release.all().stream()
                .flatMap(release -> release.versions().stream())
                .toList();
        return Releases.parse(Table.oneOf(versions).apply(value));
    }

    private static Map<Id, Table> dimensions(Table table) {
        Map<Id, Table> dimensions = new TreeMap<>();
        for (String key : table.keys()) {
            Optional<Id> id = Id.parse(key);
            if (id.isEmpty()) {
                table.refuse(key, "must be named by an id, as in [dimensions.\"demo:canvas\"].");
            } else if (dimensions.put(id.get(), table.table(key)) != null) {
                table.refuse(key, "is the second table for " + id.get() + ". Merge the two.");
            }
        }
        return dimensions;
    }

    private static Map<Rule, Level> levels(Table table) {
        Map<Rule, Level> levels = new LinkedHashMap<>();
        Table.Reader<Level> reader = Table.oneOf(List.of(Level.values()));
        // Listing the rules loads every check, which a cached run is spared.
        for (Rule rule : table.keys().isEmpty() ? List.<Rule>of() : Rules.ALL) {
            table.get(rule.id(), reader).ifPresent(level -> levels.put(rule, level));
        }
        return Collections.unmodifiableMap(levels);
    }

    private static Options options(Table probe, Table thresholds, Map<Id, Table> dimensions) {
        Options options =
                Options.defaults().withSeeds(probe.list("seeds", Table.whole(Long.MIN_VALUE, Long.MAX_VALUE)));
        options = probe.get("chunks", Table.whole(1, Integer.MAX_VALUE))
                .map(Long::intValue)
                .map(options::withChunks)
                .orElse(options);
        options = probe.get("preset", Table::id).map(options::withPreset).orElse(options);
        for (Threshold threshold : thresholds.keys().isEmpty() ? List.<Threshold>of() : Rules.thresholds()) {
            Optional<Double> value = thresholds.get(threshold.id(), Table.number(threshold.min(), threshold.max()));
            if (value.isPresent()) {
                options = options.withThreshold(threshold, value.get());
            }
        }
        for (Map.Entry<Id, Table> dimension : dimensions.entrySet()) {
            List<Intent> intents = dimension.getValue().list("intent", Table.oneOf(List.of(Intent.values())));
            options = options.withIntents(dimension.getKey(), Set.copyOf(intents));
        }
        return options;
    }

    private static Optional<Suppression> suppression(Table table, Function<Pointer, Location> locate) {
        Optional<Rule> rule = table.require("rule", Table.oneOf(Rules.ALL), "Name the rule to suppress.");
        if (rule.equals(Optional.of(SharedRules.UNUSED_SUPPRESSION))) {
            table.refuse("rule", "cannot be \"unused-suppression\". Turn that rule off under [rules].");
        }
        Glob file = new Glob(table.get("file", SettingsReader::filePattern).orElse("**"));
        Optional<Glob> pointer = table.get("pointer", SettingsReader::pointerPattern);
        Optional<String> reason = table.require("reason", Table::text, "Say why the finding is acceptable.");
        return rule.flatMap(named ->
                reason.map(why -> new Suppression(named, file, pointer, why, () -> locate.apply(table.path()))));
    }

    private static Table.Reader<Path> existing(Table.Reader<Path> reader, Predicate<Path> exists) {
        return value -> {
            Path path = reader.apply(value);
            if (!exists.test(path)) {
                throw new Table.Refused("names \"" + value.asString()
                        + "\", which does not exist. Paths start from the folder of the settings file.");
            }
            return path;
        };
    }

    private static String filePattern(Json value) {
        String text = Table.text(value).replace('\\', '/');
        return text.startsWith("./") ? text.substring(2) : text;
    }

    private static Glob pointerPattern(Json value) {
        if (!Table.text(value).startsWith("/")) {
            throw Table.expected("a JSON Pointer such as \"/features/6\"", value);
        }
        return new Glob(value.asString());
    }

    private static Glob idPattern(Json value) {
        if (!Table.text(value).matches("#?" + ID_PATTERN)) {
            throw Table.expected("an id with its namespace, such as \"examplemod:ore\" or \"examplemod:*\"", value);
        }
        return new Glob(value.asString());
    }

    private static URI address(Json value) {
        try {
            URI address = new URI(Table.text(value));
            if (address.getHost() != null && List.of("http", "https").contains(String.valueOf(address.getScheme()))) {
                return address;
            }
        } catch (URISyntaxException e) {
            throw Table.expected("a web address", value);
        }
        throw Table.expected("an address that starts with https:// or http://", value);
    }
}
