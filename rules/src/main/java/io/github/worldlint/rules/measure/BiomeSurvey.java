package io.github.worldlint.rules.measure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.support.Threads;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a dimension's biomes its climate gives, and how often. */
public final class BiomeSurvey {
    /** For a biome that the climate reaches on every axis, and that loses to another all the same. */
    public static final int NO_AXIS = -1;

    private static final int EROSION = 3;
    private static final int QUICK_WALKS = 4;

    /** Shared between the biomes that a close look still misses. */
    private static final int LAST_WALKS = 192;

    private static final int MOST_WALKS = 64;

    private final ProbeContext probe;
    private final Climate climate;
    private final BiomeSearch search;
    private final List<Id> biomes;
    private @Nullable List<Id> unseen;

    public BiomeSurvey(ProbeContext probe) {
        this.probe = probe;
        this.climate = new Climate(probe);
        this.search = new BiomeSearch(probe, climate);
        this.biomes = probe.firstWorld().possibleBiomes();
        climate.extendTo(Climate.FIRST_LOOK);
    }

    public Climate climate() {
        return climate;
    }

    public BiomeSearch search() {
        return search;
    }

    public List<Id> biomes() {
        return biomes;
    }

    /** The listed biomes that neither the points nor a search finds. Looking for them may add points. */
    public List<Id> unseen() {
        if (unseen == null) {
            unseen = findUnseen(climate.isConstant());
        }
        return unseen;
    }

    /** A map of limited size has its variety around the origin, and one biome for the rest of the world. */
    public boolean isRegional(Id commonest) {
        List<Climate.Point> central = search.outliers().stream()
                .filter(point -> Math.max(
                                Math.abs(point.spot().pos().x()),
                                Math.abs(point.spot().pos().z()))
                        < 2000)
                .toList();
        return central.stream().filter(point -> point.biome().equals(commonest)).count() < central.size() / 3;
    }

    public Id commonest() {
        return biomes.stream().max(Comparator.comparingInt(climate::count)).orElseThrow();
    }

    public double share(Id biome) {
        return (double) climate.count(biome) / climate.points().size();
    }

    public double shareInBand(Id biome, int band) {
        return (double) climate.points().stream()
                        .filter(point -> point.band() == band && point.biome().equals(biome))
                        .count()
                * Climate.BANDS
                / climate.points().size();
    }

    public long leastOffset(Id biome) {
        return search.boxes(biome).list().stream()
                .mapToLong(ClimateBox::offset)
                .min()
                .orElse(0);
    }

    /** The axis on which a biome's best box lies farthest outside all that the climate gives. */
    public int missedAxis(Id biome) {
        if (search.boxes(biome).list().isEmpty()) {
            return EROSION;
        }
        ClimateBox box = bestBox(biome);
        ToLongFunction<Integer> gap = axis -> {
            ClimateRange seen = climate.range(axis);
            return Math.max(
                    box.ranges().get(axis).min() - seen.max(),
                    seen.min() - box.ranges().get(axis).max());
        };
        return IntStream.range(0, Climate.AXES)
                .boxed()
                .max(Comparator.comparingLong(gap))
                .filter(axis -> gap.applyAsLong(axis) > 0)
                .orElse(NO_AXIS);
    }

    /** The axis on which a biome's best box loses most against the winner's. */
    public int farthestAxis(Id biome, Id winner) {
        if (search.boxes(biome).list().isEmpty()) {
            return EROSION;
        }
        ClimateBox box = bestBox(biome);
        ClimateBox winning = bestBox(winner);
        return IntStream.range(0, Climate.AXES)
                .boxed()
                .max(Comparator.comparingDouble(axis -> climate.points().stream()
                        .mapToDouble(point -> (double) box.ranges().get(axis).gap(point.values()[axis])
                                - (double) winning.ranges().get(axis).gap(point.values()[axis]))
                        .sum()))
                .orElseThrow();
    }

    public ClimateBox bestBox(Id biome) {
        return search.boxes(biome).nearest(search.nearest(biome, 1).get(0).values());
    }

    /** @param isConstant whether the climate gives a walk nothing to follow */
    private List<Id> findUnseen(boolean isConstant) {
        List<Id> missing = notFound(biomes, 0, isConstant ? 0 : QUICK_WALKS);
        if (!missing.isEmpty()) {
            Set<Id> outlying =
                    search.outliers().stream().map(Climate.Point::biome).collect(Collectors.toSet());
            missing =
                    missing.stream().filter(biome -> !outlying.contains(biome)).toList();
        }
        if (missing.isEmpty() || isConstant) {
            return missing;
        }
        climate.extendTo(Climate.CLOSE_LOOK);
        List<Id> left =
                missing.stream().filter(biome -> climate.count(biome) == 0).toList();
        int taken = 0;
        int walks = Math.max(QUICK_WALKS, Math.min(MOST_WALKS, LAST_WALKS / Math.max(1, left.size())));
        // While walks still find some of the biomes, the others are likely rare too, and not absent.
        for (int before = Integer.MAX_VALUE;
                left.size() < before && taken < walks;
                walks = Math.min(MOST_WALKS, 2 * walks)) {
            before = left.size();
            left = notFound(left, taken, walks);
            taken = walks;
        }
        return left;
    }

    private List<Id> notFound(List<Id> wanted, int taken, int walks) {
        List<Id> missing =
                wanted.stream().filter(biome -> climate.count(biome) == 0).toList();
        List<Boolean> found = Threads.list(
                missing.size(),
                probe.options().threads(),
                i -> search.reaches(missing.get(i), probe.affordable(taken), probe.affordable(walks)));
        return IntStream.range(0, missing.size())
                .filter(i -> !found.get(i))
                .mapToObj(missing::get)
                .toList();
    }
}
