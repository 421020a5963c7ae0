package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of the positions of one placed feature, step by step, and in the features that it ran in turn. */
public final class Funnel {
    /** One modifier, or the feature at the end. */
    public static final class Gate {
        private final Node node;
        private final Map<Rejection, Long> rejections = new LinkedHashMap<>();
        private long attempts;
        private long passed;
        private long results;
        private long lostInOwnBiomes;
        private int lowest = Integer.MAX_VALUE;
        private int highest = Integer.MIN_VALUE;
        private int highestGround = Integer.MIN_VALUE;
        private @Nullable Spot example;

        private Gate(Node node) {
            this.node = node;
        }

        public Node node() {
            return node;
        }

        /** The positions that it was given. */
        public long attempts() {
            return attempts;
        }

        /** How many of those it made any position of or, as a feature, wrote a block at. */
        public long passed() {
            return passed;
        }

        /** The positions that it gave on. */
        public long results() {
            return results;
        }

        /** Of the rejected positions that were looked into, those in a biome that lists the feature. */
        public long lostInOwnBiomes() {
            return lostInOwnBiomes;
        }

        /** The least y of the rejected positions that were looked into. */
        public int lowest() {
            return lowest;
        }

        public int highest() {
            return highest;
        }

        /** The highest y of the terrain in their columns. */
        public int highestGround() {
            return highestGround;
        }

        /** The first of them. */
        public Optional<Spot> example() {
            return Optional.ofNullable(example);
        }

        /** What they met, and how often, commonest first. */
        public List<Map.Entry<Rejection, Long>> rejections() {
            return rejections.entrySet().stream()
                    .sorted(Map.Entry.<Rejection, Long>comparingByValue().reversed())
                    .toList();
        }

        void count(int given) {
            attempts++;
            passed += given > 0 ? 1 : 0;
            results += given;
        }

        void reject(Rejection rejection, Spot spot, int ground, boolean isInOwnBiome) {
            rejections.merge(rejection, 1L, Long::sum);
            lostInOwnBiomes += isInOwnBiome ? 1 : 0;
            lowest = Math.min(lowest, spot.pos().y());
            highest = Math.max(highest, spot.pos().y());
            highestGround = Math.max(highestGround, ground);
            example = example == null ? spot : example;
        }

        private void add(Gate other) {
            other.rejections.forEach((rejection, count) -> rejections.merge(rejection, count, Long::sum));
            attempts += other.attempts;
            passed += other.passed;
            results += other.results;
            lostInOwnBiomes += other.lostInOwnBiomes;
            lowest = Math.min(lowest, other.lowest);
            highest = Math.max(highest, other.highest);
            highestGround = Math.max(highestGround, other.highestGround);
            example = example == null ? other.example : example;
        }
    }

    private final PlacedFeature placed;
    private final List<Gate> modifiers = new ArrayList<>();
    private final List<Funnel> nested = new ArrayList<>();
    private @Nullable Gate feature;

    Funnel(PlacedFeature placed) {
        this.placed = placed;
        placed.placement().forEach(modifier -> modifiers.add(new Gate(modifier)));
    }

    public PlacedFeature placed() {
        return placed;
    }

    /** The modifiers, and then the feature if any position has come to it. */
    public List<Gate> gates() {
        return Stream.concat(modifiers.stream(), Stream.ofNullable(feature)).toList();
    }

    /** Those that its feature ran, in the order in which it first did. */
    public List<Funnel> nested() {
        return Collections.unmodifiableList(nested);
    }

    /** The positions that it started with. */
    public long attempts() {
        return gates().stream().findFirst().map(Gate::attempts).orElse(0L);
    }

    /** At how many positions its feature wrote a block. */
    public long placements() {
        return feature == null ? 0 : feature.passed;
    }

    @SuppressWarnings("ReferenceEquality") // A model's nodes are shared, and comparing them by value is slow.
    Gate gateOf(PlacementModifier modifier) {
        int index = 0;
        while (modifiers.get(index).node != modifier) {
            index++;
        }
        return modifiers.get(index);
    }

    Gate gateOf(Feature ran) {
        if (feature == null) {
            feature = new Gate(ran);
        }
        return feature;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isOf(PlacedFeature other) {
        return placed == other;
    }

    Funnel nested(PlacedFeature inner) {
        for (Funnel funnel : nested) {
            if (funnel.isOf(inner)) {
                return funnel;
            }
        }
        nested.add(new Funnel(inner));
        return nested.get(nested.size() - 1);
    }

    void add(Funnel other) {
        for (int i = 0; i < modifiers.size(); i++) {
            modifiers.get(i).add(other.modifiers.get(i));
        }
        if (other.feature != null) {
            gateOf((Feature) other.feature.node).add(other.feature);
        }
        other.nested.forEach(inner -> nested(inner.placed).add(inner));
    }
}
