package io.github.worldlint.linter.settings;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.compare.Place;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.pack.StandIn;
import java.nio.file.Path;
import java.util.Collection;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes settings as a {@code worldlint.toml} that would give them, with the defaults as comments. */
public final class SettingsPrinter {
    private final StringBuilder toml = new StringBuilder();

    private SettingsPrinter() {}

    public static String print(Settings settings) {
        SettingsPrinter printer = new SettingsPrinter();
        printer.general(settings);
        printer.baseline(settings.baseline());
        printer.judgement(settings);
        return printer.toml.toString();
    }

    private void general(Settings settings) {
        set("version", SettingsReader.VERSION);
        set("dependencies", settings.dependencies());
        if (!settings.releases().isEmpty()) {
            set("releases", settings.releases());
        }
        set("fail-on", settings.failOn());
        settings.accepted().ifPresent(file -> set("accepted", file));
        table("game");
        settings.game().data().ifPresent(path -> set("data", path));
        settings.game().manifest().ifPresent(address -> set("manifest", address));
        set("offline", settings.game().offline());
        table("mods");
        set("loaders", settings.mods().loaders());
        set("installed", settings.mods().installed());
        set("ids", settings.modIds().patterns());
        settings.mods().config().forEach((mod, values) -> {
            table("mods.config." + literal(mod));
            values.forEach((name, value) -> set(literal(name), value));
        });
        settings.mods().standIns().all().stream()
                .collect(Collectors.groupingBy(StandIn::kind, TreeMap::new, Collectors.toList()))
                .forEach((kind, standIns) -> {
                    table("mods.stand-ins." + kind);
                    standIns.forEach(
                            each -> toml.append(literal(each.key()) + " = " + StandInSettings.toml(each) + "\n"));
                });
        Options options = settings.options();
        table("probe");
        set("enabled", settings.probe());
        set("seeds", options.seeds());
        options.chunks().ifPresent(chunks -> set("chunks", chunks));
        options.preset().ifPresent(preset -> set("preset", preset));
    }

    private void baseline(BaselineSettings baseline) {
        table("baseline");
        baseline.file().ifPresent(file -> set("file", file));
        setOrDefault("seeds", baseline.seeds().isEmpty() ? null : baseline.seeds(), Sampling.DEFAULT_SEEDS);
        setOrDefault(
                "chunks", baseline.chunks().isPresent() ? baseline.chunks().getAsInt() : null, Sampling.DEFAULT_CHUNKS);
        set("map", baseline.map());
        for (Place place : baseline.places()) {
            table("[baseline.places]");
            place.dimension().ifPresent(dimension -> set("dimension", dimension));
            place.seed().ifPresent(seed -> set("seed", seed));
            set("x", place.x());
            set("z", place.z());
            set("radius", place.radius());
        }
        table("baseline.tolerance");
        baseline.tolerances().forEach((limit, value) -> set(limit.toString(), value));
    }

    private void judgement(Settings settings) {
        settings.options().intents().forEach((dimension, intents) -> {
            table("dimensions." + literal(dimension));
            set("intent", intents);
            set("probe", !settings.unprobed().contains(dimension));
        });
        table("thresholds");
        for (Threshold threshold : Rules.thresholds()) {
            setOrDefault(threshold.id(), settings.options().thresholds().get(threshold), threshold.defaultValue());
        }
        table("rules");
        for (Rule rule : Rules.ALL) {
            setOrDefault(rule.id(), settings.levels().get(rule), rule.severity());
        }
        for (Suppression suppression : settings.suppressions()) {
            table("[suppress]");
            set("rule", suppression.rule());
            set("file", suppression.file());
            suppression.pointer().ifPresent(pointer -> set("pointer", pointer));
            set("reason", suppression.reason());
        }
    }

    private void table(String name) {
        toml.append("\n[" + name + "]\n");
    }

    private void setOrDefault(String key, @Nullable Object value, Object fallback) {
        set(value == null ? "# " + key : key, value == null ? fallback : value);
    }

    private void set(String key, Object value) {
        toml.append(key + " = " + literal(value) + "\n");
    }

    private static String literal(Object value) {
        if (value instanceof Collection<?> list) {
            return list.stream().map(SettingsPrinter::literal).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        return UserFiles.quote(value instanceof Path ? value.toString().replace('\\', '/') : value.toString());
    }
}
