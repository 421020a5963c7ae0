package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.measure.FeatureFigures;
import io.github.worldlint.rules.measure.FeatureSurvey;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.terrain.SlowGeneration;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What becomes of one placed feature's attempts, in a sample of the chunks that have its biomes. */
public final class FeatureStory {
    /** How many sample chunks are decorated exactly in search of a block to go and look at. */
    private static final int EXACT_TRIES = 4;

    final Briefs briefs = new Briefs();
    final Id dimension;
    final long seed;
    final Id feature;
    final List<String> steps;
    final Set<Id> biomes;

    /** With the game's odds. */
    final FeatureFigures figures;

    /** With every chance passed, if it wrote nothing without that. */
    final Optional<FeatureFigures> lucky;

    /** Why it could not be run to its end, as whole sentences. */
    final Optional<String> failure;

    final Optional<BlockPos> example;

    /** @throws WorldlintException if no biome of the dimension lists it */
    public FeatureStory(Target target, StackDimension dimension, World world, Id feature, int chunks) {
        this.dimension = dimension.id();
        this.seed = world.seed();
        this.feature = feature;
        String name = feature.toString();
        List<ListedFeature> listed = world.decorator().features().stream()
                .filter(each -> each.name().equals(name))
                .toList();
        if (listed.isEmpty()) {
            throw new WorldlintException(notListed(target.loaded(), dimension, world, feature));
        }
        steps = listed.stream().map(ListedFeature::stepTitle).toList();
        biomes = listed.get(0).biomes().stream()
                .mapToObj(world.possibleBiomes()::get)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        ProbeContext probe = new ProbeContext(
                target.loaded(),
                dimension,
                target.options().withSeeds(List.of(seed)),
                SlowGeneration.SLOW_GENERATION_RATIO.defaultValue());
        figures = survey(probe, FeatureSurvey.Effort.NATURAL, chunks);
        failure = figures.failure().map(failed -> StrictDecoration.describe(target, listed.get(0), failed.cause()));
        lucky = figures.written() == 0 && failure.isEmpty() && figures.chunks() > 0
                ? Optional.of(survey(probe, FeatureSurvey.Effort.LUCKY, chunks))
                : Optional.empty();
        example = figures.examples().stream()
                .limit(failure.isEmpty() ? EXACT_TRIES : 0)
                .flatMap(spot -> highestBlock(Writes.around(target, world, spot.pos())).stream())
                .findFirst();
    }

    private FeatureFigures survey(ProbeContext probe, FeatureSurvey.Effort effort, int chunks) {
        String name = feature.toString();
        FeatureSurvey survey = new FeatureSurvey(probe, Map.of(name, biomes), effort);
        try {
            // A feature that passes the limit on work does so in every chunk, so one is tried first.
            survey.extend(Map.of(name, 1));
            if (survey.of(name).failure().isEmpty()) {
                survey.extend(Map.of(name, chunks));
            }
        } catch (GenerationFailure stop) {
            throw stop.failure();
        }
        return survey.of(name);
    }

    private Optional<BlockPos> highestBlock(Writes writes) {
        return writes.last.entrySet().stream()
                .filter(entry -> entry.getValue().listed().name().equals(feature.toString()))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder());
    }

    private static String notListed(LoadedStack stack, StackDimension dimension, World world, Id feature) {
        Set<Key> asked = Set.of(Key.of(Registry.PLACED_FEATURE, feature), Key.of(Registry.FEATURE, feature));
        List<Id> listed = world.decorator().features().stream()
                .flatMap(each -> Id.parse(each.name()).stream())
                .distinct()
                .toList();
        if (asked.stream().noneMatch(stack.packs()::contains)) {
            return "There is no placed feature " + feature + "."
                    + Nearest.id(feature, listed)
                            .map(nearest -> " Did you mean " + nearest + "?")
                            .orElse("");
        }
        List<Id> users = listed.stream()
                .filter(id -> !Collections.disjoint(
                        stack.reach(List.of(Key.of(Registry.PLACED_FEATURE, id)), Reach.Scope.FEATURES)
                                .keys(),
                        asked))
                .toList();
        return "No biome of " + dimension + " lists " + feature
                + (users.isEmpty()
                        ? ", and nothing that one lists runs it. So it never appears there. Add a placed feature to a biome's \"features\"."
                        : " itself. It is run by " + Words.list(users, 8) + ", so ask for "
                                + (users.size() == 1 ? "that." : "one of those."));
    }

    /** The sample whose funnel tells most. */
    FeatureFigures telling() {
        return lucky.orElse(figures);
    }

    double perChunk(long count) {
        return (double) count / Math.max(1, figures.chunks());
    }

    /** @param depth how many levels of nested features to show */
    public String text(Style style, int depth) {
        return new FeatureText(this, style, depth).render();
    }

    public void printJson(PrintWriter out, int depth) {
        JsonOutput.print(out, json -> new FeatureJson(this, json, depth).write());
    }
}
