package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds chunks that hold a biome. The same biome always gives the same chunks in the same order. */
final class BiomeChunks {
    private static final int WALKS = 4;

    /** Further chunks of a rare biome are looked for this far from a known place, in blocks. */
    private static final int NEARBY = 96;

    private static final int TRIES_PER_CHUNK = 6;

    private final ProbeContext probe;
    private final Map<Id, List<Spot>> known = new HashMap<>();
    private @Nullable BiomeSurvey survey;
    private @Nullable List<Climate.Point> outliers;

    BiomeChunks(ProbeContext probe) {
        this.probe = probe;
    }

    /** How many of some scattered points have the biome. */
    int frequency(Id biome) {
        return isUniform() ? 1 : survey().climate().count(biome);
    }

    /** Up to some chunks, each by its north-west corner at y 0. None if the biome is not found. */
    List<Spot> first(Id biome, int count) {
        List<Long> seeds = probe.seeds();
        if (isUniform()) {
            return IntStream.range(0, count)
                    .mapToObj(i -> {
                        Scatter scatter = new Scatter(seeds.get(i % seeds.size()), 5000);
                        return corner(new Spot(
                                seeds.get(i % seeds.size()),
                                scatter.x(i / seeds.size()),
                                0,
                                scatter.z(i / seeds.size())));
                    })
                    .distinct()
                    .toList();
        }
        List<Spot> spots = known.computeIfAbsent(biome, this::find);
        Set<Spot> chunks = new LinkedHashSet<>();
        RandomSource random = new LegacyRandom(biome.hashCode());
        for (int i = 0; !spots.isEmpty() && i < spots.size() + TRIES_PER_CHUNK * count && chunks.size() < count; i++) {
            Spot spot = spots.get(i % spots.size());
            BlockPos pos = i < spots.size()
                    ? spot.pos()
                    : spot.pos().offset(random.between(-NEARBY, NEARBY), 0, random.between(-NEARBY, NEARBY));
            if (i < spots.size()
                    || probe.world(spot).biomeAt(pos.x(), pos.y(), pos.z()).equals(biome)) {
                chunks.add(corner(new Spot(spot.seed(), pos)));
            }
        }
        return List.copyOf(chunks);
    }

    private static Spot corner(Spot spot) {
        return new Spot(spot.seed(), spot.pos().x() & ~15, 0, spot.pos().z() & ~15);
    }

    private boolean isUniform() {
        return probe.firstWorld().possibleBiomes().size() == 1;
    }

    private BiomeSurvey survey() {
        if (survey == null) {
            survey = new BiomeSurvey(probe);
        }
        return survey;
    }

    /** One place in each column. */
    private List<Spot> find(Id biome) {
        Map<Spot, Spot> byChunk = new LinkedHashMap<>();
        int walks = frequency(biome) < WALKS * Climate.BANDS ? probe.affordable(WALKS) : 0;
        survey().search().find(biome, walks).forEach(spot -> byChunk.putIfAbsent(corner(spot), spot));
        if (byChunk.isEmpty()) {
            outliers = outliers == null ? survey().search().outliers() : outliers;
            outliers.stream()
                    .filter(point -> point.biome().equals(biome))
                    .forEach(point -> byChunk.putIfAbsent(corner(point.spot()), point.spot()));
        }
        return List.copyOf(byChunk.values());
    }
}
