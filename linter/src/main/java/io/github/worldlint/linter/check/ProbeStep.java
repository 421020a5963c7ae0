package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.probe.DimensionProber;
import io.github.worldlint.rules.probe.ProbeResult;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.rules.registry.TerrainChecks;
import io.github.worldlint.rules.terrain.ProbedStack;
import io.github.worldlint.rules.terrain.StackCheck;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StandInAdvice;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Queries;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Probes each dimension that a stack defines or changes, or says why it cannot. */
final class ProbeStep {
    /** One result is kept for each release, so that those which read the same share it. */
    static final Queries.Query<Outcome> PROBE =
            new Queries.Query<>(Release.all().size());

    private static final Queries.Query<Outcome> SMALL_PROBE =
            new Queries.Query<>(Release.all().size());

    /** The search for structures, features or mobs in one dimension. */
    static final Queries.Query<Outcome> SEARCH =
            new Queries.Query<>(Release.all().size());

    private final Target target;
    private final StackDimension dimension;
    private final List<Finding> earlier;
    private final SharedProbes shared;

    private ProbeStep(Target target, StackDimension dimension, List<Finding> earlier, SharedProbes shared) {
        this.shared = shared;
        this.earlier = earlier;
        this.target = target;
        this.dimension = dimension;
    }

    /**
     * @param earlier the findings of loading and of the static rules
     * @param shared the probes of the releases before this one
     * @param lacking hears a phrase for each dimension that needs game data which is not at hand
     */
    static Outcome of(
            Target target,
            StackDimensions dimensions,
            List<Finding> earlier,
            SharedProbes shared,
            Consumer<String> lacking) {
        Outcome outcome = Outcome.NOTHING;
        for (StackDimension dimension : dimensions.changed()) {
            outcome = outcome.and(new ProbeStep(target, dimension, earlier, shared).outcome(lacking));
        }
        DimensionProber prober = TerrainChecks.prober(target.loaded(), target.options());
        for (StackCheck check : isForAnotherRelease(target) ? List.<StackCheck>of() : TerrainChecks.OF_THE_STACK) {
            outcome =
                    outcome.and(ofStack(prober, check, target, dimensions, outcome.and(Outcome.of(earlier)), lacking));
        }
        return outcome;
    }

    private static Outcome ofStack(
            DimensionProber prober,
            StackCheck check,
            Target target,
            StackDimensions dimensions,
            Outcome earlier,
            Consumer<String> lacking) {
        Set<Id> unprobed = new HashSet<>(target.unprobed());
        unprobed.addAll(earlier.skipped());
        return ifUsable(check.topic(), lacking, () -> {
            ProbeResult result = prober.probe(
                    check,
                    dimensions,
                    earlier.findings(),
                    unprobed,
                    (dimension, sought, variant, search) -> cachedSearch(target, dimension, sought, variant, search));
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
            return ifUsable(
                    "the terrain of " + dimension,
                    lacking,
                    () -> withoutKnownCrashes(withCommands(target, dimension, sharedProbe())));
        }
        Obstacle obstacle = dimension.obstacle().get();
        if (obstacle.cause() == Obstacle.Cause.NO_GAME_DATA) {
            lacking.accept("the terrain of " + dimension);
            return Outcome.NOTHING;
        }
        String what =
                "the " + obstacle.key().registry().noun() + (obstacle.key().isTag() ? " tag " : " ") + obstacle.key();
        if (obstacle.cause() == Obstacle.Cause.MOD_CONTENT) {
            return unprobed("because " + what + " needs a mod", false).and(needsMod(obstacle));
        }
        if (obstacle.reported()) {
            return unprobed("because of an error with " + what, true);
        }
        return Outcome.notChecked(List.of("The terrain of " + dimension + ". " + target.explain(obstacle)));
    }

    /** Names what only a mod can supply. The lines to paste end the report too, where no margin gets copied with them. */
    private Outcome needsMod(Obstacle first) {
        StandInAdvice advice = dimension.advice();
        String uses = advice.problem().orElse(first.explanation());
        String unprobed = "To leave it unprobed, add to " + Settings.FILE_NAME + ":\n[dimensions.\"" + dimension.id()
                + "\"]\nprobe = false";
        List<Finding> warning = Stream.concat(advice.places().stream(), Stream.ofNullable(first.at()))
                .filter(Location::isChecked)
                .limit(1)
                .map(place -> LoadRules.MOD_CONTENT
                        .warning(
                                place,
                                dimension + " is not probed. " + uses,
                                advice.remedy().orElse(unprobed))
                        .withSubject("not probed"))
                .toList();
        return Outcome.of(warning)
                .and(Outcome.notChecked(List.of("The terrain of " + dimension + ". " + uses
                        + (first.at() == null ? "" : " See " + first.at() + ".") + " "
                        + advice.remedy().map(lines -> lines + "\n").orElse("") + unprobed)));
    }

    private Outcome sharedProbe() {
        Options own = ownOptions(target, dimension);
        String key = key("probe", target, dimension, own);
        Supplier<Outcome> full = () -> cached(target, PROBE, key, () -> probe(target.loaded(), own));
        boolean isSampleChosen = own.chunks().isPresent() || !own.seeds().isEmpty();
        if (isSampleChosen) {
            return full.get();
        }
        Options small = own.withSeeds(List.of(1L)).withChunks(SharedProbes.CHUNKS);
        Set<String> files = files().stream()
                .filter(file -> file.owner() != SourceFile.Owner.VANILLA)
                .map(SourceFile::name)
                .collect(Collectors.toSet());
        return shared.get(
                List.of(key, files),
                target.queries().has(PROBE, key, target.loaded().inputs()),
                () -> cached(
                        target,
                        SMALL_PROBE,
                        key("probe", target, dimension, small),
                        () -> probe(target.loaded(), small)),
                full);
    }

    private Set<SourceFile> files() {
        return Stream.concat(Stream.of(dimension.source()), dimension.keys().stream())
                .flatMap(key -> target.loaded().packs().packFile(key).stream())
                .map(PackFile::source)
                .collect(Collectors.toSet());
    }

    private static ProbedStack.Searched cachedSearch(
            Target target,
            StackDimension dimension,
            ProbedStack.Sought sought,
            String variant,
            Supplier<ProbedStack.Searched> search) {
        Outcome outcome = cached(
                target, SEARCH, key(sought + " " + variant, target, dimension, ownOptions(target, dimension)), () -> {
                    ProbedStack.Searched searched = search.get();
                    return new Outcome(searched.findings(), List.of(), List.of(), searched.notChecked());
                });
        return new ProbedStack.Searched(
                outcome.findings().stream()
                        .map(finding -> Trust.ofSearch(target.loaded(), dimension, finding))
                        .map(finding -> sought == ProbedStack.Sought.MOBS
                                ? WhyHint.addTo(finding, target, dimension)
                                : WhyHint.addForSubject(
                                        sought == ProbedStack.Sought.FEATURES ? "--feature" : "--structure",
                                        finding,
                                        target,
                                        dimension))
                        .toList(),
                outcome.notChecked());
    }

    private static Outcome cached(Target target, Queries.Query<Outcome> query, String key, Supplier<Outcome> work) {
        Inputs inputs = target.loaded().inputs();
        return target.queries()
                .remember(
                        query,
                        key,
                        inputs,
                        () -> target.workspace().cache().get(key + " " + target.release(), inputs, work));
    }

    private static String key(String name, Target target, StackDimension dimension, Options options) {
        return String.join(
                " ",
                name,
                target.name(),
                dimension.id().toString(),
                dimension.presets().toString(),
                dimension.source().path(),
                options.withThreads(1).toString());
    }

    /** Without the intents of other dimensions, which have no bearing on this one. */
    private static Options ownOptions(Target target, StackDimension dimension) {
        Options all = target.options();
        return new Options(
                Map.of(dimension.id(), all.intents().getOrDefault(dimension.id(), Set.of())),
                all.seeds(),
                all.chunks(),
                all.preset(),
                all.threads(),
                all.thresholds());
    }

    /** Added after the cache, since a command names the release. Where generation stopped, {@code why} would stop too. */
    private static Outcome withCommands(Target target, StackDimension dimension, Outcome probed) {
        if (probed.dimensions().stream().anyMatch(summary -> summary.terrain().isEmpty())) {
            return probed;
        }
        List<Finding> findings = probed.findings().stream()
                .map(finding -> WhyHint.addTo(finding, target, dimension))
                .toList();
        return new Outcome(findings, probed.dimensions(), probed.skipped(), probed.notChecked());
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
            return Trust.of(dimension, probed);
        }
        Set<SourceFile> files = files();
        List<Finding> foreseen = earlier.stream()
                .filter(finding ->
                        isCrash(finding) && files.contains(finding.at().file()))
                .toList();
        if (foreseen.isEmpty()) {
            return Trust.of(dimension, probed);
        }
        return Trust.of(dimension, Outcome.of(others))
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
