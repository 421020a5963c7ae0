package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.List;

/** The features that only run others, at their own position and with their own random. */
final class Selectors {
    private Selectors() {}

    static boolean random(FeatureContext level, Feature.RandomSelector selector, BlockPos pos) {
        for (int i = 0; i < selector.features().size(); i++) {
            Feature.Chance entry = selector.features().get(i);
            boolean isOpen = level.isLucky() && entry.chance() > 0 && entry.chance() < 1;
            if (level.random().chance(isOpen ? 1f / (selector.features().size() + 1 - i) : entry.chance())) {
                return level.place(entry.feature(), pos);
            }
        }
        return level.place(selector.fallback(), pos);
    }

    static boolean either(FeatureContext level, Feature.RandomBooleanSelector selector, BlockPos pos) {
        return level.place(level.random().nextBoolean() ? selector.whenTrue() : selector.whenFalse(), pos);
    }

    static boolean weighted(FeatureContext level, Feature.WeightedRandomSelector selector, BlockPos pos) {
        List<Weighted<Holder<PlacedFeature>>> possible =
                selector.features().stream().filter(entry -> entry.weight() > 0).toList();
        return !possible.isEmpty()
                && level.place(
                        level.isLucky()
                                ? level.random().pick(possible).data()
                                : level.random().pickWeighted(possible),
                        pos);
    }

    private record Members(List<Holder<PlacedFeature>> list) {}

    static boolean group(FeatureContext level, Feature.Group group, BlockPos pos) {
        List<Holder<PlacedFeature>> members = level.resolved(
                        group,
                        Members.class,
                        (view, node) -> new Members(node.features().expand(view.worldgen(), Registry.PLACED_FEATURE)))
                .list();
        if (group.type() == Feature.GroupType.SIMPLE_RANDOM_SELECTOR) {
            return level.place(level.random().pick(members), pos);
        }
        boolean isSequence = group.type() == Feature.GroupType.SEQUENCE;
        boolean hasSucceeded = isSequence;
        for (Holder<PlacedFeature> member : members) {
            if (level.place(member, pos)) {
                hasSucceeded = true;
            } else if (isSequence) {
                return false;
            }
        }
        return hasSucceeded;
    }
}
