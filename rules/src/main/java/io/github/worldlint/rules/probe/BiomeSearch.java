package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.BlockPos;
import io.github.worldlint.engine.Heights;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.ClimateBox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for a rare biome by walking uphill toward its climate boxes, from the sampled points that come nearest. */
final class BiomeSearch {
    /** A walk's strides halve from 512 blocks to 4, with so many tries of each. */
    private static final int STRIDES = 8;

    private static final int TRIES = 24;

    private final Probe probe;
    private final Climate climate;
    private final Map<Id, List<ClimateBox>> boxes = new HashMap<>();

    BiomeSearch(Probe probe, Climate climate) {
        this.probe = probe;
        this.climate = climate;
        for (ClimateBox box : BiomeSources.climateBoxes(
                probe.worldgen(), World.biomeSource(probe.definition().generator()))) {
            boxes.computeIfAbsent(box.biome().id(), biome -> new ArrayList<>()).add(box);
        }
    }

    /** Empty unless the source is multi-noise. */
    List<ClimateBox> boxes(Id biome) {
        return boxes.getOrDefault(biome, List.of());
    }

    /** Places of the biome, each found when it is asked for. */
    Stream<Spot> find(Id biome, int walks) {
        return Stream.concat(
                climate.points().stream()
                        .filter(point -> point.biome().equals(biome))
                        .map(Climate.Point::spot),
                Stream.of(biome)
                        .flatMap(same -> nearest(biome, walks).stream())
                        .flatMap(start -> walk(biome, start).stream()));
    }

    /** Places of any biome that a sample within 20,000 blocks may miss: at the origin, and out toward the world's border. */
    List<Climate.Point> outliers() {
        List<Climate.Point> found = new ArrayList<>();
        Heights heights = probe.heights();
        int count = probe.affordable(768);
        for (int i = 0; i < count; i++) {
            // Half of them lie within 2,000 blocks.
            double distance = StrictMath.pow(2, 23.0 * i / count) - 1;
            int y = heights.levelMin() + i * 52 % heights.levelHeight();
            found.add(climate.at(new Spot(
                    probe.seeds().get(i % probe.seeds().size()), (int) (distance * StrictMath.cos(2.4 * i)), y, (int)
                            (distance * StrictMath.sin(2.4 * i)))));
        }
        return found;
    }

    /** The points nearest to the biome's boxes, at most one of each column. */
    List<Climate.Point> nearest(Id biome, int count) {
        record Ranked(Climate.Point point, double distance) {}
        List<ClimateBox> own = boxes(biome);
        List<Ranked> ranked = new ArrayList<>();
        for (Climate.Point point : own.isEmpty() ? List.<Climate.Point>of() : climate.points()) {
            Ranked next = new Ranked(point, distance(own, point.values()));
            if (point.band() == 0) {
                ranked.add(next);
            } else if (next.distance() < ranked.get(ranked.size() - 1).distance()) {
                ranked.set(ranked.size() - 1, next);
            }
        }
        return ranked.stream()
                .sorted(Comparator.comparingDouble(Ranked::distance))
                .limit(count)
                .map(Ranked::point)
                .toList();
    }

    static double distance(List<ClimateBox> boxes, long[] values) {
        double least = Double.MAX_VALUE;
        for (ClimateBox box : boxes) {
            double sum = (double) box.offset() * box.offset();
            for (int axis = 0; axis < values.length && sum < least; axis++) {
                double gap = (double) box.ranges().get(axis).gap(values[axis]);
                sum += gap * gap;
            }
            least = Math.min(least, sum);
        }
        return least;
    }

    private Optional<Spot> walk(Id biome, Climate.Point start) {
        Heights heights = probe.heights();
        Spot best = start.spot();
        LegacyRandom random = new LegacyRandom(31L * best.pos().x() + best.pos().z());
        double least = lead(biome, start);
        for (int i = 0; i < STRIDES * TRIES; i++) {
            int stride = 512 >> (i / TRIES);
            int climb = Math.max(4, stride / 4);
            BlockPos from = best.pos();
            Spot next = i % 3 == 2
                    ? best.atY(Math.max(
                            heights.levelMin(),
                            Math.min(heights.levelEnd() - 1, from.y() + random.between(-climb, climb))))
                    : new Spot(
                            best.seed(),
                            from.x() + random.between(-stride, stride),
                            from.y(),
                            from.z() + random.between(-stride, stride));
            Climate.Point point = climate.at(next);
            if (point.biome().equals(biome)) {
                return Optional.of(next);
            }
            double lead = lead(biome, point);
            if (lead <= least) {
                least = lead;
                best = next;
            }
        }
        return Optional.empty();
    }

    /** How much nearer the winner is than the wanted biome. */
    private double lead(Id biome, Climate.Point point) {
        return distance(boxes(biome), point.values()) - distance(boxes(point.biome()), point.values());
    }
}
