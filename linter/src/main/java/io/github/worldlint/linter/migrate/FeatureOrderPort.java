package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Keeps the pack's biomes from forming a feature order cycle with those of 26.3, whose order and number have changed. */
final class FeatureOrderPort {
    private static final String CANE = "minecraft:patch_sugar_cane";
    private static final String PUMPKIN = "minecraft:patch_pumpkin";
    private static final List<String> VANILLA_DIMENSIONS = List.of("overworld", "the_nether", "the_end");

    private final PackPort pack;
    private final Release release;

    FeatureOrderPort(PackPort pack, Release release) {
        this.pack = pack;
        this.release = release;
    }

    void port() {
        List<Set<Key>> dimensions = dimensions();
        // A dimension whose own biomes disagree crashed before, and is the author's to mend.
        dimensions.removeIf(biomes -> !agree(biomes.stream().filter(pack::owns).toList(), this::steps));
        Set<Key> unswapped = new HashSet<>();
        for (Set<Key> biomes : dimensions) {
            if (agree(biomes, this::steps) && !agree(biomes, this::withPumpkinsFirst)) {
                unswapped.addAll(biomes);
            }
        }
        for (Key biome : pack.keys(Registry.BIOME)) {
            if (!unswapped.contains(biome)) {
                reorder(
                        biome,
                        withPumpkinsFirst(biome),
                        "Put patch_pumpkin before patch_sugar_cane, as vanilla now does.",
                        "patch_pumpkin was put before patch_sugar_cane, as in 26.3; the old order would form a cycle.");
            }
        }
        dimensions.forEach(this::resolveCycles);
    }

    /** The biomes of each dimension that has one of the pack's. */
    private List<Set<Key>> dimensions() {
        List<Set<Id>> all = new ArrayList<>();
        boolean overridesVanilla =
                pack.keys(Registry.BIOME).stream().anyMatch(Catalogue.of(Release.newest())::contains);
        Function<String, Set<Id>> ofPreset = name -> overridesVanilla ? vanillaBiomes(name) : Set.of();
        PackDimension.all(pack).forEach(dimension -> all.add(dimension.biomes(pack, ofPreset)));
        for (String dimension : VANILLA_DIMENSIONS) {
            if (!pack.defines(Key.of(Registry.DIMENSION, Id.minecraft(dimension)))) {
                all.add(ofPreset.apply(dimension.replace("the_", "")));
            }
        }
        return all.stream()
                .<Set<Key>>map(ids -> ids.stream()
                        .map(id -> Key.of(Registry.BIOME, id))
                        .collect(Collectors.toCollection(TreeSet::new)))
                .filter(biomes -> biomes.stream().anyMatch(pack::owns))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Set<Id> vanillaBiomes(String preset) {
        return pack.lowerTags(Key.tag(Registry.BIOME, Id.minecraft("is_" + preset))).stream()
                .limit(1)
                .flatMap(vanilla -> Nodes.items(vanilla, "values").stream())
                .flatMap(entry -> entry.findId().stream())
                .collect(Collectors.toSet());
    }

    /** Biomes that the pack lived beside keep their order, then its own do. Those added since follow. */
    private void resolveCycles(Set<Key> biomes) {
        ToIntFunction<Key> rank = biome -> pack.owns(biome)
                ? 1
                : pack.defines(biome) || Catalogue.of(release).contains(biome) ? 0 : 2;
        StepOrder order = new StepOrder();
        for (Key biome : biomes.stream().sorted(Comparator.comparingInt(rank)).toList()) {
            reorder(
                    biome,
                    order.add(steps(biome)),
                    "Reorder its features, which would form a cycle.",
                    pack.owns(biome)
                            ? "These features were reordered, since they would form a cycle with the biomes of 26.3."
                            : "The pack now overrides " + biome
                                    + ", whose features would form a cycle with the pack's order.");
        }
    }

    private static boolean agree(Collection<Key> biomes, Function<Key, List<List<String>>> steps) {
        return StepOrder.agree(biomes.stream().map(steps).toList());
    }

    private List<List<String>> withPumpkinsFirst(Key biome) {
        List<List<String>> steps = steps(biome);
        if (pack.owns(biome) && pack.release(biome).isBefore(Release.V1_21_5)) {
            for (List<String> step : steps) {
                if (hasCaneFirst(step)) {
                    Collections.swap(step, step.indexOf(CANE), step.indexOf(PUMPKIN));
                }
            }
        }
        return steps;
    }

    static boolean hasCaneFirst(List<String> step) {
        return step.contains(CANE) && step.indexOf(CANE) < step.indexOf(PUMPKIN);
    }

    private List<List<String>> steps(Key biome) {
        return written(biome).stream()
                .<List<String>>map(step -> entries(step).stream()
                        .map(FeatureOrderPort::name)
                        .collect(Collectors.toCollection(ArrayList::new)))
                .toList();
    }

    private List<Json> written(Key biome) {
        return pack.result(biome).map(json -> Nodes.items(json, "features")).orElse(List.of());
    }

    private List<Json> entries(Json step) {
        return step instanceof Json.Str
                ? TagFiles.members(pack, List.of(step), Registry.PLACED_FEATURE).stream()
                        .map(id -> Nodes.text(id.toString()))
                        .toList()
                : Nodes.holders(step);
    }

    /** A placed feature that is written out is like no other, so its place names it. */
    static String name(Json feature) {
        return feature.findId().map(Id::toString).orElseGet(() -> feature.at().toString());
    }

    private void reorder(Key biome, List<List<String>> wanted, String edit, String problem) {
        List<Json> steps = new ArrayList<>(written(biome));
        List<List<String>> present = steps(biome);
        for (int i = 0; i < steps.size(); i++) {
            List<String> names = present.get(i);
            List<String> order = wanted.get(i);
            if (!order.equals(names)) {
                List<Json> entries = entries(steps.get(i));
                Location moved = IntStream.range(0, order.size())
                        .filter(n -> !order.get(n).equals(names.get(n)))
                        .mapToObj(n -> entries.get(n).at())
                        .filter(at -> !Nodes.isMade(at))
                        .findFirst()
                        .orElse(steps.get(i).at());
                pack.journal.note(moved, problem, "Nothing to do, but plants grow in other spots than before.");
                steps.set(
                        i,
                        new Json.Arr(
                                steps.get(i).at(),
                                order.stream()
                                        .map(name -> entries.get(names.indexOf(name)))
                                        .toList()));
            }
        }
        if (!wanted.equals(present)) {
            Json json = pack.result(biome).orElseThrow();
            pack.revise(
                    biome,
                    Draft.of(json)
                            .put("features", new Json.Arr(json.get("features").at(), steps))
                            .json(),
                    edit);
        }
    }
}
