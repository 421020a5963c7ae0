package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words what a dimension's results rest on, where that is not what the game with its mods does. */
record Basis(LoadedStack stack, StackDimension dimension) {
    private static final int NAMED = 4;

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (!dimension.approximations().isEmpty()) {
            sentences.add("Approximate: " + Approximation.describe(dimension.approximations()) + ".");
        }
        Map<Boolean, List<StandInUse>> uses = stack.standIns().stream()
                .filter(use -> !use.kind().shapesTerrain())
                .collect(Collectors.partitioningBy(this::isInTerrain));
        add(
                sentences,
                "In the terrain, ",
                Stream.concat(clauses(uses.getOrDefault(true, List.of())), carversLeftOut()));
        add(
                sentences,
                "In features and structures, ",
                clauses(uses.getOrDefault(false, List.of()).stream()
                        .filter(this::isInDecoration)
                        .toList()));
        add(
                sentences,
                "In load conditions, ",
                stack.packs().mods().standIns().conditions().entrySet().stream()
                        .map(each -> "`" + each.getKey() + "` is taken as " + each.getValue()));
        return sentences;
    }

    /** A biome's file may hold features too. */
    private boolean isInTerrain(StandInUse use) {
        return dimension.isMadeFrom(use.document(), use.at())
                && !use.at().pointer().startsWith("/features");
    }

    private boolean isInDecoration(StandInUse use) {
        return dimension.leadsTo(use.document()).found().orElse(true);
    }

    private Stream<String> clauses(List<StandInUse> uses) {
        Map<String, Set<Id>> byFate = new TreeMap<>();
        for (StandInUse use : uses) {
            if (!use.isLeftOut()) {
                byFate.computeIfAbsent(
                                use.kind() == StandInKind.BLOCK
                                        ? "taken as "
                                                + Words.name(stack.worldgen().behavesAs(use.id()))
                                        : "replaced by a stand-in",
                                first -> new TreeSet<>())
                        .add(use.id());
            }
        }
        return byFate.entrySet().stream().map(each -> clause(each.getValue(), each.getKey()));
    }

    private Stream<String> carversLeftOut() {
        Set<Id> carvers = new TreeSet<>();
        List<Key> named = dimension.keys().stream()
                .filter(key -> key.registry() == Registry.CARVER)
                .toList();
        stack.reach(named, Reach.Scope.TERRAIN).obstacles().stream()
                .filter(StackDimension::isModsCarver)
                .forEach(obstacle -> carvers.add(obstacle.key().id()));
        stack.standIns().stream()
                .filter(use -> use.isLeftOut() && isInTerrain(use))
                .forEach(use -> carvers.add(use.id()));
        return carvers.isEmpty() ? Stream.empty() : Stream.of(clause(carvers, "left out"));
    }

    private static String clause(Set<Id> ids, String fate) {
        return Words.list(ids.stream().map(id -> "`" + id + "`").toList(), NAMED)
                + (ids.size() == 1 ? " is " : " are ")
                + fate;
    }

    private static void add(List<String> sentences, String start, Stream<String> clauses) {
        String text = clauses.collect(Collectors.joining("; "));
        if (!text.isEmpty()) {
            sentences.add(start + text + ".");
        }
    }
}
