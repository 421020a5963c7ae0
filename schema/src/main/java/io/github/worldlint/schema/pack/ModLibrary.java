package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.Resources;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A mod whose types are known. A file that uses one of them installs it. All facts come from the folder of its namespace.
 *
 * @param switches the keys of its load condition {@code NAMESPACE:config} that are on by default; null if it has no such condition
 * @param versions those whose types differ, with the assumed one first; empty if there is one set of types
 * @param changes what it changes in the game's code
 */
public record ModLibrary(
        String name,
        String modId,
        String namespace,
        List<String> requires,
        @Nullable Set<String> switches,
        List<String> versions,
        Optional<Json> changes) {
    public static final String FOLDER = "/io/github/worldlint/schema/libraries/";

    private static final Map<String, Optional<ModLibrary>> BY_NAMESPACE = new ConcurrentHashMap<>();

    /** Listed on first use, which a pack without mods never makes. */
    private static final class Listed {
        static final List<ModLibrary> ALL = Resources.folders(ModLibrary.class, FOLDER).stream()
                .flatMap(namespace -> ofNamespace(namespace).stream())
                .toList();
    }

    public static Optional<ModLibrary> ofNamespace(String namespace) {
        return namespace.contains(".") || !Id.isNamespace(namespace)
                ? Optional.empty()
                : BY_NAMESPACE.computeIfAbsent(namespace, ModLibrary::read);
    }

    public static List<ModLibrary> all() {
        return Listed.ALL;
    }

    /** Those among some mods. */
    public static List<ModLibrary> among(Collection<String> modIds) {
        return modIds.isEmpty()
                ? List.of()
                : all().stream()
                        .filter(library -> modIds.contains(library.modId))
                        .toList();
    }

    private static Optional<ModLibrary> read(String namespace) {
        return Resources.find(ModLibrary.class, FOLDER + namespace + "/library.json")
                .map(text -> JsonReader.parse(namespace, text))
                .map(facts -> new ModLibrary(
                        facts.get("name").asString(),
                        facts.get("mod").asString(),
                        namespace,
                        words(facts, "requires"),
                        facts.find("switches").isEmpty() ? null : Set.copyOf(words(facts, "switches")),
                        words(facts, "versions"),
                        facts.find("changes")));
    }

    private static List<String> words(Json facts, String key) {
        return Nodes.items(facts, key).stream().map(Json::asString).toList();
    }

    /** The latest of its {@link #versions} that is not after a mod's own, or else the earliest. */
    public String versionFor(String named) {
        Comparator<String> order = Comparator.comparing(ModLibrary::numbers, Arrays::compare);
        return versions.stream()
                .filter(version -> order.compare(version, named) <= 0)
                .max(order)
                .orElseGet(() -> Collections.min(versions, order));
    }

    private static double[] numbers(String version) {
        return Pattern.compile("[0-9]+")
                .matcher(version)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group()))
                .toArray();
    }

    /**
     * The value of a setting.
     *
     * @param rule its default; or an object with the {@code default}, the other setting that it is made {@code of}, and a factor {@code times}
     * @param config the user's values
     */
    public static double setting(String name, Json rule, Map<String, Double> config) {
        if (rule instanceof Json.Num || (rule.find("of").isPresent() && config.containsKey(name))) {
            return Objects.requireNonNullElseGet(config.get(name), rule::asDouble);
        }
        // Adding 0 keeps a switch that is off from becoming -0.
        return config.getOrDefault(
                                rule.find("of").map(Json::asString).orElse(name),
                                rule.get("default").asDouble())
                        * Nodes.number(rule, "times", 1)
                + 0.0;
    }
}
