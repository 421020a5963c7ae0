package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.measure.FeatureSurvey;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Gives each feature chunks until it places, or until enough have shown that it never does. */
final class FeatureLooks implements FeatureSurvey.Judge {
    /** Every feature gets these, since one that places may still crash, reach too far or be slow. */
    private static final int FIRST_LOOK = 2;

    /** A chunk may count for nothing, since two biomes can lead to the same one. */
    private static final int LEAST_LOOK = FeatureNeverPlaces.FEWEST_CHUNKS + 2;

    /** A finding rests on this many chunks, and on one of each biome, unless dozens of features place nothing. */
    private static final int CLOSE_LOOK = 32;

    /** While the work is slight, it rests on three times as many. */
    private static final int LAST_LOOK_FACTOR = 3;

    private static final int MOST_CHUNKS = 256;

    private final ProbedDimension probe;
    private final FeatureSurvey survey;
    private final List<JudgedFeature> features;
    private final Map<String, FeatureNeverPlaces> open = new LinkedHashMap<>();

    /** @param reported those of {@link FeatureNeverPlaces#OF_THE_GROUND} that were found in the dimension */
    FeatureLooks(ProbedDimension probe, FeatureSurvey survey, List<JudgedFeature> features, List<Rule> reported) {
        this.probe = probe;
        this.survey = survey;
        // Those of few biomes go first, since their chunks serve the others too.
        this.features = features.stream()
                .sorted(Comparator.comparingInt(feature -> feature.biomes().size()))
                .toList();
        features.forEach(feature ->
                open.put(feature.name(), new FeatureNeverPlaces(probe, feature, survey.of(feature.name()), reported)));
    }

    /** Takes the sample, and gives the features that the limit on work leaves unjudged. */
    List<String> take() {
        look(feature -> FIRST_LOOK, Long.MAX_VALUE);
        SurveyLimit limit = SurveyLimit.of(probe, survey.work(), features.size());
        List<String> unjudged = new ArrayList<>(look(FeatureLooks::leastLook, limit.least()));
        unjudged.forEach(open::remove);
        look(FeatureLooks::closeLook, limit.close()).stream()
                .filter(feature -> survey.of(feature).chunks() < FeatureNeverPlaces.FEWEST_CHUNKS)
                .forEach(unjudged::add);
        look(feature -> LAST_LOOK_FACTOR * closeLook(feature), limit.last());
        return unjudged;
    }

    List<Finding> findings() {
        return open.values().stream()
                .flatMap(verdict -> verdict.finding().stream())
                .toList();
    }

    @Override
    public boolean isOpen(String feature) {
        FeatureNeverPlaces verdict = open.get(feature);
        return verdict != null && (survey.of(feature).chunks() < FIRST_LOOK || verdict.isOpen());
    }

    @Override
    public double attemptsNeeded(String feature) {
        return Objects.requireNonNull(open.get(feature)).attemptsNeeded();
    }

    private static int leastLook(JudgedFeature feature) {
        return Math.max(LEAST_LOOK, Math.min(CLOSE_LOOK, feature.biomes().size()));
    }

    private static int closeLook(JudgedFeature feature) {
        return Math.max(CLOSE_LOOK, feature.biomes().size());
    }

    private List<String> look(ToIntFunction<JudgedFeature> size, long limit) {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        features.stream()
                .filter(feature -> open.containsKey(feature.name()))
                .forEach(feature ->
                        sizes.put(feature.name(), probe.affordable(Math.min(size.applyAsInt(feature), MOST_CHUNKS))));
        List<String> unmet = survey.extend(sizes, limit, this);
        open.values().removeIf(verdict -> !verdict.isOpen());
        return unmet;
    }
}
