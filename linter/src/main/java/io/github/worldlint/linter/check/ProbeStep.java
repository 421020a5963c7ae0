package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.probe.ProbeResult;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.rules.registry.TerrainChecks;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Queries;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Probes each dimension that a stack defines or changes, or says why it cannot. */
final class ProbeStep {
    /** One result is kept for each release, so that those which read the same share it. */
    static final Queries.Query<Outcome> PROBE =
            new Queries.Query<>(Release.all().size());

    private final Target target;
    private final StackDimension dimension;
    private final List<Finding> earlier;

    private ProbeStep(Target target, StackDimension dimension, List<Finding> earlier) {
        this.earlier = earlier;
        this.target = target;
        this.dimension = dimension;
    }

    /**
     * @param earlier the findings of loading and of the static rules
     * @param lacking hears a phrase for each dimension that needs game data which is not at hand
     */
    static Outcome of(Target target, StackDimensions dimensions, List<Finding> earlier, Consumer<String> lacking) {
        Outcome outcome = Outcome.NOTHING;
        for (StackDimension dimension : dimensions.changed()) {
            outcome = outcome.and(new ProbeStep(target, dimension, earlier).outcome(lacking));
        }
        return isForAnotherRelease(target)
                ? outcome
                : outcome.and(structures(target, dimensions, outcome.and(Outcome.of(earlier)), lacking));
    }

    private static Outcome structures(
            Target target, StackDimensions dimensions, Outcome earlier, Consumer<String> lacking) {
        Set<Id> unprobed = new HashSet<>(target.unprobed());
        unprobed.addAll(earlier.skipped());
        return ifUsable("the starts of structures", lacking, () -> {
            ProbeResult result = TerrainChecks.prober(target.loaded(), target.options())
                    .structures(dimensions, earlier.findings(), unprobed);
            return new Outcome(result.findings(), List.of(), List.of(), result.notChecked());
        });
    }

    /** Generation may turn out to need a document that no reference names, such as a tag that the game's code reads. */
    private static Outcome ifUsable(String what, Consumer<String> lacking, Supplier<Outcome> work) {
        try {
            return work.get();
        } catch (UnusableException unusable) {
            if (unusable.cause() != Obstacle.Cause.NO_GAME_DATA) {
                return Outcome.notChecked(List.of("Probing " + what + " stopped. " + unusable.getMessage()));
            }
            lacking.accept(what);
            return Outcome.NOTHING;
        }
    }

    private static boolean isForAnotherRelease(Target target) {
        return !target.loaded().otherReleases().isEmpty();
    }

    private Outcome outcome(Consumer<String> lacking) {
        if (target.unprobed().contains(dimension.id())) {
            return unprobed("as the settings say", false);
        }
        if (isForAnotherRelease(target)) {
            return unprobed("because a pack is written for another release", true);
        }
        if (dimension.obstacle().isEmpty()) {
            return ifUsable("the terrain of " + dimension, lacking, () -> withoutKnownCrashes(cachedProbe()));
        }
        Obstacle obstacle = dimension.obstacle().get();
        if (obstacle.cause() == Obstacle.Cause.NO_GAME_DATA) {
            lacking.accept("the terrain of " + dimension);
            return Outcome.NOTHING;
        }
        String what =
                "the " + obstacle.key().registry().noun() + (obstacle.key().isTag() ? " tag " : " ") + obstacle.key();
        if (obstacle.cause() == Obstacle.Cause.MOD_CONTENT) {
            return unprobed("because " + what + " needs a mod", false);
        }
        if (obstacle.reported()) {
            return unprobed("because of an error with " + what, true);
        }
        return Outcome.notChecked(List.of("The terrain of " + dimension + ". " + target.explain(obstacle)));
    }

    private Outcome cachedProbe() {
        LoadedStack stack = target.loaded();
        Options all = target.options();
        Options own = new Options(
                Map.of(dimension.id(), all.intents().getOrDefault(dimension.id(), Set.of())),
                all.seeds(),
                all.chunks(),
                all.preset(),
                all.threads(),
                all.thresholds());
        String key = String.join(
                " ",
                "probe",
                target.name(),
                dimension.id().toString(),
                dimension.presets().toString(),
                dimension.source().path(),
                own.withThreads(1).toString());
        return target.queries()
                .remember(
                        PROBE,
                        key,
                        stack.inputs(),
                        () -> target.workspace()
                                .cache()
                                .get(key + " " + target.release(), stack.inputs(), () -> probe(stack, own)));
    }

    /** On a fresh dimension, so that all it reads is read, and recorded, here. */
    private Outcome probe(LoadedStack stack, Options options) {
        ProbeResult result = TerrainChecks.prober(stack, options)
                .probe(
                        dimension.fresh(),
                        (done, total) -> target.workspace().progress().update("Probing " + dimension, done, total));
        DimensionSummary summary = new DimensionSummary(
                target.name(),
                dimension.id(),
                dimension.presets(),
                result.terrain().map(TerrainSummary::chunks).orElse(0),
                result.terrain().map(TerrainSummary::describe).orElse("not probed, because generation stopped."),
                result.terrain(),
                List.of());
        boolean isStopped = result.terrain().isEmpty() && result.notChecked().isEmpty();
        List<Id> skipped = isStopped ? List.of(dimension.id()) : List.of();
        return new Outcome(result.findings(), List.of(summary), skipped, result.notChecked());
    }

    /** A crash that the static rules foresaw is theirs to report. */
    private Outcome withoutKnownCrashes(Outcome probed) {
        List<Finding> others =
                probed.findings().stream().filter(finding -> !isCrash(finding)).toList();
        if (others.size() == probed.findings().size()) {
            return probed;
        }
        Set<SourceFile> files = dimension.keys().stream()
                .flatMap(key -> target.loaded().packs().packFile(key).stream())
                .map(PackFile::source)
                .collect(Collectors.toSet());
        List<Finding> foreseen = earlier.stream()
                .filter(finding ->
                        isCrash(finding) && files.contains(finding.at().file()))
                .toList();
        if (foreseen.isEmpty()) {
            return probed;
        }
        return Outcome.of(others)
                .and(
                        foreseen.stream().anyMatch(finding -> finding.severity() == Severity.ERROR)
                                ? unprobed("because it crashes the game", true)
                                : Outcome.notChecked(List.of(
                                        "The terrain of " + dimension + ", which stops at the generation-crash in "
                                                + foreseen.get(0).at() + ".")));
    }

    private static boolean isCrash(Finding finding) {
        return finding.is(SharedRules.GENERATION_CRASH);
    }

    private Outcome unprobed(String why, boolean isForError) {
        DimensionSummary summary =
                new DimensionSummary(target.name(), dimension.id(), dimension.presets(), 0, "not probed, " + why + ".");
        return new Outcome(List.of(), List.of(summary), isForError ? List.of(dimension.id()) : List.of(), List.of());
    }
}
