package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The one order in which a dimension places the features of all its biomes. */
public final class FeatureLists {

    /** @param number counts the placed features as they are first met */
    private record Entry(int step, int number) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return step != other.step ? Integer.compare(step, other.step) : Integer.compare(number, other.number);
        }
    }

    private final List<Holder<PlacedFeature>> holders = new ArrayList<>();
    private final List<BitSet> listers = new ArrayList<>();
    private final SortedMap<Entry, SortedSet<Entry>> successors = new TreeMap<>();
    private final List<ListedFeature> order = new ArrayList<>();

    /** For each biome, its features' places in the order. */
    private final List<BitSet> ofBiome = new ArrayList<>();

    /** @throws GenerationException if the biomes' lists contradict each other */
    public FeatureLists(Worldgen worldgen, Generator generator, List<Id> biomes) {
        Map<String, Integer> numbers = new HashMap<>();
        List<List<Entry>> lists = new ArrayList<>();
        for (Id biome : biomes) {
            List<Entry> list = new ArrayList<>();
            List<List<Holder<PlacedFeature>>> steps = steps(worldgen, generator, biome);
            for (int step = 0; step < steps.size(); step++) {
                for (Holder<PlacedFeature> holder : steps.get(step)) {
                    int number = numbers.computeIfAbsent(ListedFeature.nameOf(holder), first -> add(holder));
                    listers.get(number).set(lists.size());
                    list.add(new Entry(step, number));
                }
            }
            for (int i = 0; i < list.size(); i++) {
                successors
                        .computeIfAbsent(list.get(i), first -> new TreeSet<>())
                        .addAll(list.subList(i + 1, Math.min(i + 2, list.size())));
            }
            lists.add(list);
        }
        Map<Entry, Integer> places = sort();
        for (List<Entry> list : lists) {
            BitSet own = new BitSet();
            list.forEach(entry -> own.set(Objects.requireNonNull(places.get(entry))));
            ofBiome.add(own);
        }
    }

    /** A biome's placed features by step, as a generator uses them. A fault elsewhere in the biome's file is no obstacle. */
    public static List<List<Holder<PlacedFeature>>> steps(Worldgen worldgen, Generator generator, Id biome) {
        List<List<Holder<PlacedFeature>>> steps = new ArrayList<>();
        if (generator instanceof Generator.Noise || (generator instanceof Generator.Flat flat && decorates(flat))) {
            of(worldgen, biome).steps().forEach(step -> steps.add(step.expand(worldgen, Registry.PLACED_FEATURE)));
        }
        if (generator instanceof Generator.Flat flat) {
            while (steps.size() <= DecorationStep.SURFACE_STRUCTURES.index()) {
                steps.add(List.of());
            }
            steps.set(DecorationStep.UNDERGROUND_STRUCTURES.index(), List.of());
            steps.set(DecorationStep.SURFACE_STRUCTURES.index(), List.of());
            if (flat.lakes()) {
                steps.set(
                        DecorationStep.LAKES.index(),
                        Stream.of("lake_lava_underground", "lake_lava_surface")
                                .<Holder<PlacedFeature>>map(name -> new Holder.Named<>(flat.at(), Id.minecraft(name)))
                                .toList());
            }
        }
        return steps;
    }

    static BiomeFeatures of(Worldgen worldgen, Id biome) {
        Lookup<BiomeFeatures> features = worldgen.find(BiomeFeatures.class, biome);
        return features.found().orElseGet(features::orElseThrow);
    }

    /** A flat world of air gets only the void's own platform. */
    private static boolean decorates(Generator.Flat flat) {
        return flat.features()
                && (flat.biome().id().equals(Id.minecraft("the_void"))
                        || flat.layers().stream()
                                .anyMatch(layer -> !layer.block().block().equals(Id.minecraft("air"))));
    }

    private int add(Holder<PlacedFeature> holder) {
        holders.add(holder);
        listers.add(new BitSet());
        return holders.size() - 1;
    }

    private Map<Entry, Integer> sort() {
        Map<Entry, Boolean> isFinished = new HashMap<>();
        List<Entry> finished = new ArrayList<>();
        successors.keySet().forEach(entry -> visit(entry, isFinished, finished));
        Collections.reverse(finished);
        finished.sort(Comparator.comparingInt(Entry::step));
        Map<Entry, Integer> places = new HashMap<>();
        for (Entry entry : finished) {
            ListedFeature previous = order.isEmpty() ? null : order.get(order.size() - 1);
            places.put(entry, order.size());
            order.add(new ListedFeature(
                    holders.get(entry.number()),
                    entry.step(),
                    previous != null && previous.step() == entry.step() ? previous.index() + 1 : 0,
                    listers.get(entry.number())));
        }
        return places;
    }

    private void visit(Entry entry, Map<Entry, Boolean> isFinished, List<Entry> finished) {
        Boolean known = isFinished.putIfAbsent(entry, false);
        if (known == null) {
            Objects.requireNonNull(successors.get(entry)).forEach(next -> visit(next, isFinished, finished));
            isFinished.put(entry, true);
            finished.add(entry);
        } else if (!known) {
            throw new GenerationException(
                    holders.get(entry.number()).at(),
                    "The biomes list their features in orders that contradict each other, so the game throws \"Feature order cycle found\".");
        }
    }

    public List<ListedFeature> all() {
        return Collections.unmodifiableList(order);
    }

    /** Those that any of some biomes lists, in order. */
    List<ListedFeature> among(BitSet biomes) {
        BitSet places = new BitSet();
        biomes.stream().forEach(biome -> places.or(ofBiome.get(biome)));
        return places.stream().mapToObj(order::get).toList();
    }
}
