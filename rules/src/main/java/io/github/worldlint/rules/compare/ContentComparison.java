package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares what is placed in one dimension with an older record, over the chunks of its terrain's comparison. */
final class ContentComparison {
    private final LiveDimension now;
    private final TerrainDiff terrain;
    private final Sampling sampling;
    private final Map<String, FileChange> changed = new HashMap<>();
    private final Map<Limit, Double> tolerances;
    private final Workers workers;
    private final World world;
    private final Set<Id> biomes;
    private final boolean mayBeTerrain;
    private final Set<String> unseen = new HashSet<>();
    private final Set<String> seen = new HashSet<>();
    private final List<PartDiff> parts;

    ContentComparison(
            ContentRecord before,
            LiveDimension now,
            TerrainDiff terrain,
            Sampling sampling,
            List<FileChange> files,
            boolean runsFeatures,
            Map<Limit, Double> tolerances,
            Workers workers) {
        this.now = now;
        this.terrain = terrain;
        this.sampling = sampling;
        files.forEach(file -> changed.put(file.entry(), file));
        this.tolerances = tolerances;
        this.workers = workers;
        world = now.world(terrain.spots().get(0).seed());
        biomes = before.biomes().stream()
                .filter(world.possibleBiomes()::contains)
                .collect(Collectors.toSet());
        // Rectangles and starts also rest on terrain that no sample holds.
        mayBeTerrain = !terrain.isIdentical()
                || (!Limit.ofTerrain(tolerances).isEmpty() && !Collections.disjoint(now.reads(), changed.keySet()));
        parts = List.of(features(before.features(), runsFeatures), structures(before.structures()));
    }

    List<PartDiff> parts() {
        return parts;
    }

    /** Which of the files that its features and structures are or were made from can show in the comparison. */
    Set<String> shown(Set<String> oldReads) {
        Set<String> shown = new HashSet<>(oldReads);
        shown.addAll(now.contentReads());
        shown.removeAll(unseen);
        shown.addAll(seen);
        return shown;
    }

    private PartDiff features(FeatureRecord before, boolean runs) {
        FeatureRecord after = FeatureCensus.take(now, terrain.spots(), before, runs, workers);
        boolean isLeftOut = after.leftOut().containsKey(Omission.ALL);
        Map<String, Set<String>> reads = isLeftOut ? Map.of() : now.contents().readsByFeature(world);
        Set<String> edited = reads.entrySet().stream()
                .filter(entry -> !Collections.disjoint(entry.getValue(), changed.keySet()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        FeatureComparison comparison = new FeatureComparison(before, after, terrain, edited, biomes);
        PartDiff diff =
                unknown(Part.FEATURES, comparison.lost()).orElseGet(() -> comparison.result(mayBeTerrain, tolerances));
        Set<String> shown = Stream.concat(
                        diff.changes().stream().map(PartDiff.Change::name),
                        after.features().stream()
                                .filter(feature -> feature.place().isPresent())
                                .map(FeatureYield::name))
                .collect(Collectors.toSet());
        reads.forEach((name, files) -> (shown.contains(name) ? seen : unseen).addAll(files));
        if (isLeftOut && diff.changes().isEmpty()) {
            unseen.addAll(now.contents().featureReads());
        }
        return diff;
    }

    private PartDiff structures(StructureRecord before) {
        StructureFiles files = now.contents().structures(changed.keySet());
        Set<Id> assembled = before.starts().stream()
                .filter(start -> start.layout().isPresent())
                .map(SampledStart::structure)
                .collect(Collectors.toSet());
        StructureRecord after = StructureCensus.take(now, sampling, assembled, Optional.of(before), workers);
        Map<Id, String> edits = new HashMap<>();
        Set<String> reads = after.leftOut().containsKey(Omission.ALL) ? unseen : seen;
        files.placing().forEach(key -> reads.add(now.inventory().name(key)));
        files.byStructure().forEach((id, keys) -> {
            keys.forEach(key -> reads.add(now.inventory().name(key)));
            describeEdits(keys).ifPresent(phrase -> edits.put(id, phrase));
        });
        StructureComparison comparison = new StructureComparison(
                before,
                after,
                biomes,
                (radius, start) -> StructureCensus.covers(
                        radius, start, sampling, now.name().id()));
        return unknown(Part.STRUCTURES, comparison.lost())
                .orElseGet(
                        () -> comparison.result(edits, now.contents().unusableStructures(), mayBeTerrain, tolerances));
    }

    /** Such as "the template demo:hut changed". A copy of vanilla's file is no change. */
    private Optional<String> describeEdits(Set<Key> keys) {
        Map<String, List<String>> byNoun = new TreeMap<>(Comparator.reverseOrder());
        for (Key key : keys) {
            FileChange change = changed.get(now.inventory().name(key));
            if (change != null
                    && (change.kind() == FileChange.Kind.EDITED
                            || !now.inventory().isVanillas(key, change.digest()))) {
                byNoun.computeIfAbsent(nounOf(key.registry()), first -> new ArrayList<>())
                        .add(Words.name(key.id()));
            }
        }
        List<String> phrases = byNoun.entrySet().stream()
                .map(each -> each.getKey().isEmpty()
                        ? "its own file"
                        : "the " + each.getKey() + (each.getValue().size() > 1 ? "s " : " ")
                                + Words.list(each.getValue(), 2))
                .toList();
        return phrases.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", phrases) + " changed");
    }

    private static String nounOf(Registry registry) {
        return switch (registry) {
            case STRUCTURE, STRUCTURE_SET -> "";
            case TEMPLATE -> "template";
            case TEMPLATE_POOL -> "pool";
            case PROCESSOR_LIST -> "processor list";
            default -> "feature";
        };
    }

    /** What is lost only for lack of the game's data may or may not have changed. */
    private Optional<PartDiff> unknown(Part part, Map<String, Omission> lost) {
        Map<String, Omission> lacking = new TreeMap<>(lost);
        lacking.values().removeIf(cause -> cause != Omission.GAME_DATA);
        return lacking.isEmpty()
                ? Optional.empty()
                : Optional.of(PartDiff.unknown(part, now.name(), lacking, now.gameDataProblem()));
    }
}
