package io.github.worldlint.linter;

import io.github.worldlint.linter.cache.Digest;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Obstacle;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Probes each dimension that a stack defines or changes, or says why it cannot. */
final class Probing {
    private final Target target;
    private final StackDimension dimension;

    private Probing(Target target, StackDimension dimension) {
        this.target = target;
        this.dimension = dimension;
    }

    /** @param lacking hears a phrase for each dimension that needs game data which is not at hand */
    static Outcome of(Target target, StackDimensions dimensions, Consumer<String> lacking) {
        Outcome outcome = Outcome.NOTHING;
        for (StackDimension dimension : dimensions.changed()) {
            outcome = outcome.and(new Probing(target, dimension).outcome(lacking));
        }
        return outcome;
    }

    private Outcome outcome(Consumer<String> lacking) {
        if (target.settings().unprobed().contains(dimension.id())) {
            return unprobed("as the settings say", false);
        }
        if (target.loaded().findings().stream()
                .anyMatch(finding -> finding.rule().equals(LoadRules.GAME_VERSION))) {
            return unprobed("because a pack is written for another release", true);
        }
        if (dimension.obstacle().isEmpty()) {
            return target.workspace().cache().get(this::addInputs, this::probe);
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
        return Outcome.notChecked(
                List.of("The terrain of " + dimension + ". This build has no probes; pass --no-probe."));
    }

    private Outcome unprobed(String why, boolean isForError) {
        DimensionSummary summary =
                new DimensionSummary(target.name(), dimension.id(), dimension.presets(), 0, "not probed, " + why + ".");
        return new Outcome(List.of(), List.of(summary), isForError ? List.of(dimension.id()) : List.of(), List.of());
    }

    /**
     * Hidden files count as well as winning ones, since blame looks at what a pack changed. So do all structures and
     * tags, since any of them may come to apply to the dimension.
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
            boolean isStructure = key.registry() == Registry.STRUCTURE || key.registry() == Registry.STRUCTURE_SET;
            if (key.isTag() || isStructure || dimension.keys().contains(key)) {
                for (PackFile file : stack.layers(key)) {
                    digest.add(file.source().name())
                            .add(file.owner().name())
                            .add(file.source().text());
                }
            } else if (key.registry() == Registry.BIOME) {
                // A tag or a structure may name any biome, and reads differently if that one is missing.
                digest.add(key.path());
            }
        }
    }
}
