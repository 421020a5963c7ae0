package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the material conditions of a document that no dimension which uses them has the heights or the biomes for. */
final class WorldLimits {
    private static final String NEVER = "This condition never holds, so its rule never runs: ";

    /** Rules that test for as many of vanilla's biomes as the Nether's do are taken for a copy of vanilla's. */
    private static final int BIOMES_OF_A_COPY = 5;

    private final DocumentContext document;
    private final StackContext context;
    private @Nullable Boolean isCopy;

    WorldLimits(DocumentContext document) {
        this.document = document;
        context = document.stack();
    }

    Optional<Finding> unreachedHeight(Location at, MaterialFacts.Plain condition) {
        boolean needsBelow;
        ToIntFunction<NoiseDimension> edge;
        if (condition.test() instanceof MaterialCondition.YAbove test
                && !test.addStoneDepth()
                && test.surfaceDepthMultiplier() == 0) {
            needsBelow = condition.inverted();
            edge = world -> world.resolve(test.anchor());
        } else if (condition.test() instanceof MaterialCondition.VerticalGradient test) {
            needsBelow = !condition.inverted();
            // Where the anchors cross, the lower one decides alone.
            edge = world -> Math.max(
                    world.resolve(test.trueAtAndBelow()) + 1,
                    condition.inverted() ? Integer.MIN_VALUE : world.resolve(test.falseAtAndAbove()));
        } else {
            return Optional.empty();
        }
        List<NoiseDimension> worlds = context.noiseDimensions().stream()
                .filter(world -> world.dimension().isMadeFrom(document.key(), at))
                .toList();
        if (worlds.isEmpty()
                || !worlds.stream()
                        .allMatch(world -> needsBelow
                                ? edge.applyAsInt(world) <= world.minY()
                                : edge.applyAsInt(world) > world.top())) {
            return Optional.empty();
        }
        NoiseDimension first = worlds.get(0);
        return Optional.of(
                SharedRules.DEAD_BRANCH.at(
                        at,
                        NEVER + "it needs a block " + (needsBelow ? "below" : "at or above") + " y "
                                + edge.applyAsInt(first) + ", and " + first.dimension() + " spans y " + first.minY()
                                + " to " + first.top() + ".",
                        condition.test() instanceof MaterialCondition.YAbove
                                ? "Move the anchor into that range, or delete the rule."
                                : "Move the anchors into that range, or delete the rule. `above_bottom` and `below_top` fit a world of any height."));
    }

    /** A mod may add biomes to a dimension in code. A biome that does not exist is reported as such. */
    Optional<Finding> lackedBiomes(Location at, Set<Id> tested, boolean inverted) {
        List<StackDimension> worlds = context.dimensions().stream()
                .filter(world -> world.isMadeFrom(document.key(), at))
                .toList();
        PackStack packs = context.stack().packs();
        if (worlds.isEmpty()
                || !worlds.stream()
                        .map(StackDimension::biomes)
                        .allMatch(biomes -> !biomes.isEmpty()
                                && (inverted ? tested.containsAll(biomes) : Collections.disjoint(tested, biomes)))
                || packs.hasMod()
                || !tested.stream().allMatch(biome -> packs.contains(Key.of(Registry.BIOME, biome)))
                || (tested.stream().allMatch(this::isVanillas)
                        && (isCopy() || tested.stream().allMatch(WorldLimits::isRecent)))) {
            return Optional.empty();
        }
        String names = Words.list(new TreeSet<>(tested), 3);
        String where = "the biome source of " + Words.list(worlds, 3);
        if (inverted) {
            return Optional.of(SharedRules.DEAD_BRANCH.at(
                    at,
                    NEVER + where + " gives no biome but " + names + ".",
                    "Add another biome there, or delete the rule."));
        }
        String meant = tested.stream()
                .sorted()
                .flatMap(biome -> Nearest.id(biome, worlds.get(0).biomes()).stream())
                .findFirst()
                .map(biome -> "Did you mean " + biome + "? If not, add")
                .orElse("Add");
        Finding finding = SharedRules.DEAD_BRANCH.at(
                at,
                NEVER + where + (tested.size() == 1 ? " does not give " : " gives none of ") + names + ".",
                meant + " the biome there, or delete the rule.");
        // Mods add biomes to vanilla's own dimensions in code, and their resources need not show that they are a mod's.
        boolean mayBeAdded = !tested.stream().allMatch(this::isVanillas)
                && worlds.stream()
                        .anyMatch(world -> packs.packFile(world.source()).isEmpty());
        return Optional.of(
                mayBeAdded
                        ? finding.withSeverity(Severity.INFO)
                                .withRemedy("Unless a mod does so, add the biome there or delete the rule.")
                        : finding);
    }

    private boolean isVanillas(Id biome) {
        return context.catalogue().contains(Key.of(Registry.BIOME, biome));
    }

    /** A pack for several releases may provide for a biome that it cannot list in all of them. */
    private static boolean isRecent(Id biome) {
        return !Catalogue.of(Release.oldest()).contains(Key.of(Registry.BIOME, biome));
    }

    /** A copy of vanilla's rules keeps the branches of the biomes that its dimension lacks, which does no harm. */
    private boolean isCopy() {
        if (isCopy == null) {
            isCopy = context.catalogue().contains(document.key())
                    || document.document().references().stream()
                                    .map(Reference::target)
                                    .filter(key -> key.registry() == Registry.BIOME && isVanillas(key.id()))
                                    .distinct()
                                    .count()
                            >= BIOMES_OF_A_COPY;
        }
        return isCopy;
    }
}
