package io.github.worldlint.schema.load;

import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Reference;
import java.util.List;
import java.util.stream.Stream;

/** Tells whether placing a feature or drawing a block state always gets as far as one of its references. */
final class Recursion {
    private Recursion() {}

    static boolean mayStopBefore(Document document, Reference reference, Catalogue catalogue) {
        WrittenNodes nodes = new WrittenNodes(document, catalogue);
        return nodes.around(PlacedFeature.class, reference.at()).stream().anyMatch(Recursion::mayDrop)
                || nodes.around(Feature.class, reference.at()).stream()
                        .anyMatch(feature -> mayStop(document, feature, reference))
                || nodes.around(StateProvider.class, reference.at()).stream().anyMatch(Recursion::mayStop);
    }

    private static boolean mayStop(Document document, Feature feature, Reference reference) {
        if (feature instanceof Feature.RandomSelector selector) {
            return !selector.features().isEmpty();
        } else if (feature instanceof Feature.RandomBooleanSelector selector) {
            return Stream.of(selector.whenTrue(), selector.whenFalse())
                    .anyMatch(branch -> document.referencesWithin(branch.at()).stream()
                            .noneMatch(each -> each.target().equals(reference.target())));
        } else if (feature instanceof Feature.Group group) {
            List<Holder<PlacedFeature>> members =
                    group.features() instanceof HolderSet.Listed<PlacedFeature> listed ? listed.holders() : List.of();
            return switch (group.type()) {
                case SEQUENCE ->
                    members.size() > 1
                            && members.get(1).at().start() <= reference.at().start();
                case SIMPLE_RANDOM_SELECTOR ->
                    members.size() > 1 || reference.target().isTag();
                // A patch is lowered to an overlay, and its modifiers never drop a position.
                case OVERLAY -> false;
            };
        }
        return true;
    }

    private static boolean mayStop(StateProvider provider) {
        return !(provider instanceof StateProvider.Rotated
                || provider instanceof StateProvider.RandomizedInt
                || provider instanceof StateProvider.CopyProperties);
    }

    private static boolean mayDrop(PlacedFeature placed) {
        return !placed.placement().stream().allMatch(Recursion::keepsAPosition);
    }

    private static boolean keepsAPosition(PlacementModifier modifier) {
        if (modifier instanceof PlacementModifier.Count count) {
            return count.count() instanceof IntProvider.Constant constant && constant.value() > 0;
        }
        return modifier instanceof PlacementModifier.InSquare
                || modifier instanceof PlacementModifier.Offset
                || modifier instanceof PlacementModifier.HeightRange
                || modifier instanceof PlacementModifier.OnHeightmap
                || modifier instanceof PlacementModifier.Cuboid;
    }
}
