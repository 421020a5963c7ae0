package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for a rare biome by walking uphill toward its climate boxes, from the sampled points that come nearest. */
public final class BiomeSearch {
    /** A walk's strides halve from 2,048 blocks to 4, with so many tries of each. */
    private static final int STRIDES = 10;

    private static final int TRIES = 24;

    private record Ranked(Climate.Point point, double distance) {}

    private final ProbeContext probe;
    private final Climate climate;
    private final Map<Id, Boxes> boxes = new HashMap<>();
    private @Nullable List<Climate.Point> outliers;

    BiomeSearch(ProbeContext probe, Climate climate) {
        this.probe = probe;
        this.climate = climate;
        BiomeSources.climateBoxes(
                        probe.worldgen(), World.biomeSource(probe.definition().generator()))
                .stream()
                .collect(Collectors.groupingBy(box -> box.biome().id()))
                .forEach((biome, own) -> boxes.put(biome, new Boxes(own)));
    }

    /** Empty unless the source is multi-noise. */
    public Boxes boxes(Id biome) {
        return boxes.getOrDefault(biome, Boxes.NONE);
    }

    /** Places of the biome, each found when it is asked for. */
    public Stream<Spot> find(Id biome, int walks) {
        return Stream.concat(
                climate.points().stream()
                        .filter(point -> point.biome().equals(biome))
                        .map(Climate.Point::spot),
                Stream.of(biome)
                        .flatMap(same -> nearest(biome, walks).stream())
                        .flatMap(start -> walk(biome, start).stream()));
    }

    /** Whether one of the walks from the nearest points finds the biome. Those that were taken before are passed over. */
    boolean reaches(Id biome, int taken, int walks) {
        return nearest(biome, walks).stream()
                .skip(taken)
                .anyMatch(start -> walk(biome, start).isPresent());
    }

    /** Places of any biome that an even sample may miss: at the origin, and out toward the world's border. */
    synchronized List<Climate.Point> outliers() {
        if (outliers == null) {
            outliers = findOutliers();
        }
        return outliers;
    }

    Stream<Spot> outliersOf(Id biome) {
        return outliers().stream().filter(point -> point.biome().equals(biome)).map(Climate.Point::spot);
    }

    private List<Climate.Point> findOutliers() {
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
    public List<Climate.Point> nearest(Id biome, int count) {
        Boxes own = boxes(biome);
        if (count == 0 || own.list().isEmpty()) {
            return List.of();
        }
        List<Climate.Point> points = climate.points();
        List<Ranked> best = new ArrayList<>();
        for (int column = 0; column < points.size(); column += Climate.BANDS) {
            double limit =
                    best.size() < count ? Double.MAX_VALUE : best.get(count - 1).distance();
            Ranked nearest = null;
            for (Climate.Point point : points.subList(column, column + Climate.BANDS)) {
                double distance = own.distance(point.values(), limit);
                if (distance < limit) {
                    limit = distance;
                    nearest = new Ranked(point, distance);
                }
            }
            if (nearest != null) {
                best.add(nearest);
                best.sort(Comparator.comparingDouble(Ranked::distance));
            }
        }
        return best.stream().limit(count).map(Ranked::point).toList();
    }

    Optional<Spot> walk(Id biome, Climate.Point start) {
        Heights heights = probe.heights();
        Spot best = start.spot();
        LegacyRandom random = new LegacyRandom(31L * best.pos().x() + best.pos().z());
        double least = lead(biome, start.biome(), start.values());
        Id winner = start.biome();
        for (int i = 0; i < STRIDES * TRIES; i++) {
            int stride = 2048 >> (i / TRIES);
            int climb = Math.max(4, Math.min(128, stride / 4));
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
            long[] values = climate.valuesAt(next);
            // The winner there leads by at least as much as the one here would, so most steps need no search for it.
            if (lead(biome, winner, values) > least) {
                continue;
            }
            Climate.Point point = climate.at(next, values);
            if (point.biome().equals(biome)) {
                return Optional.of(next);
            }
            double lead = lead(biome, point.biome(), values);
            if (lead <= least) {
                least = lead;
                best = next;
                winner = point.biome();
            }
        }
        return Optional.empty();
    }

    /** How much nearer a rival is than the wanted biome. */
    private double lead(Id biome, Id rival, long[] values) {
        return boxes(biome).distance(values, Double.MAX_VALUE) - boxes(rival).distance(values, Double.MAX_VALUE);
    }
}
