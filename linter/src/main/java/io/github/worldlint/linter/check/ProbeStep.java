package io.github.worldlint.linter.check;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.cache.Digest;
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
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Probes each dimension that a stack defines or changes, or says why it cannot. */
final class ProbeStep {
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
        Set<Id> unprobed = new HashSet<>(target.settings().unprobed());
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
        return target.loaded().findings().stream().anyMatch(finding -> finding.is(LoadRules.GAME_VERSION));
    }

    private Outcome outcome(Consumer<String> lacking) {
        if (target.settings().unprobed().contains(dimension.id())) {
            return unprobed("as the settings say", false);
        }
        if (isForAnotherRelease(target)) {
            return unprobed("because a pack is written for another release", true);
        }
        if (dimension.obstacle().isEmpty()) {
            return ifUsable(
                    "the terrain of " + dimension,
                    lacking,
                    () -> withoutKnownCrashes(target.workspace().cache().get(this::addInputs, this::probe)));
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

    private Outcome probe() {
        ProbeResult result = TerrainChecks.prober(target.loaded(), target.options())
                .probe(
                        dimension,
                        (done, total) -> target.workspace().progress().update("Probing " + dimension, done, total));
        DimensionSummary summary = new DimensionSummary(
                target.name(),
                dimension.id(),
                dimension.presets(),
                result.terrain().map(TerrainSummary::chunks).orElse(0),
                result.terrain().map(TerrainSummary::describe).orElse("not probed, because generation stopped."),
                result.terrain());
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

    /**
     * Hidden files count as well as winning ones, since blame looks at what a pack changed. So do all tags, since any of
     * them may come to apply to the dimension.
     */
    private void addInputs(Digest digest) {
        Options options = target.options();
        Options own =
                new Options(Map.of(), options.seeds(), options.chunks(), options.preset(), 1, options.thresholds());
        digest.add("dimension")
                .add(target.gameFingerprint())
                .add(target.name())
                .add(dimension.id().toString())
                .add(dimension.presets().toString())
                .add(options.intents().getOrDefault(dimension.id(), Set.of()).toString())
                .add(own.toString())
                .add(target.settings().modIds().patterns().toString());
        PackStack stack = target.loaded().packs();
        digest.add(stack.filteredKeys().stream().map(Key::path).toList().toString());
        for (Key key : stack.keys()) {
            if (key.isTag() || dimension.keys().contains(key)) {
                for (PackFile file : stack.layers(key)) {
                    digest.add(file.source().name())
                            .add(file.owner().name())
                            .add(file.source().text());
                }
            } else if (key.registry() == Registry.BIOME) {
                // A tag may name any biome, and reads differently if that one is missing.
                digest.add(key.path());
            }
        }
    }
}
