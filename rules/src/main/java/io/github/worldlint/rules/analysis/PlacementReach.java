package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.Objects;
import java.util.Optional;

/** The offsets on x and z, both ends included, that the modifiers of a placed feature can select from its chunk's corner. */
record PlacementReach(long least, long most) {
    /** The breach of the limit that 26.4 checks as it loads. Its exact bounds and its consequence are inferred. */
    static Optional<Finding> breach(PlacedFeature placed, String name) {
        PlacementReach reach = new PlacementReach(0, 0);
        Location beyond = null;
        for (PlacementModifier modifier : placed.placement()) {
            reach = reach.after(modifier);
            if (modifier instanceof PlacementModifier.Unknown) {
                return Optional.empty();
            }
            boolean fits = reach.least >= FeatureReach.NEAREST && reach.most <= FeatureReach.FARTHEST;
            beyond = fits ? null : Objects.requireNonNullElse(beyond, modifier.at());
        }
        return beyond == null || !beyond.isChecked()
                ? Optional.empty()
                : Optional.of(FeatureReach.RULE.warning(
                        beyond,
                        name + " can select positions from " + reach.least + " to " + reach.most
                                + " blocks off its chunk's corner, which is beyond " + FeatureReach.LIMIT
                                + ". Minecraft 26.4 refuses that.",
                        "Keep them from " + FeatureReach.NEAREST + " to " + FeatureReach.FARTHEST
                                + ": after `in_square`, let all offsets and sizes add up to at most 16."));
    }

    private PlacementReach after(PlacementModifier modifier) {
        if (modifier instanceof PlacementModifier.Cuboid cuboid) {
            return new PlacementReach(
                    least, most + IntBounds.of(cuboid.xzSize()).max() - 1);
        } else if (modifier instanceof PlacementModifier.RandomlySelected choice) {
            return choice.placements().stream()
                    .map(this::after)
                    .reduce((a, b) -> new PlacementReach(Math.min(a.least, b.least), Math.max(a.most, b.most)))
                    .orElse(this);
        } else if (modifier instanceof PlacementModifier.InSquare
                || modifier instanceof PlacementModifier.CountOnEveryLayer) {
            return new PlacementReach(least, most + 15);
        } else if (modifier instanceof PlacementModifier.Offset offset) {
            IntBounds x = IntBounds.of(offset.x());
            IntBounds z = IntBounds.of(offset.z());
            return new PlacementReach(least + Math.min(x.min(), z.min()), most + Math.max(x.max(), z.max()));
        }
        return modifier instanceof PlacementModifier.FixedPlacement ? new PlacementReach(least & ~15, most | 15) : this;
    }
}
