package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.PreviewChanges;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.List;
import java.util.Optional;

/** The parts of 26.4 whose fields are known but whose effect is not. No verdict may rest on what they place. */
public final class FieldsOnly {
    private FieldsOnly() {}

    /** Whether a feature or a structure holds one, in its own file or in one that it names. */
    public static boolean isIn(LoadedStack stack, Holder<?> holder, Registry registry) {
        if (!stack.worldgen().mechanics().isOnePass()) {
            return false;
        }
        Location at = holder.at();
        if (holder instanceof Holder.Named<?> named) {
            return isIn(stack, stack.reach(List.of(Key.of(registry, named.id())), Reach.Scope.FEATURES));
        }
        return stack.documents().stream()
                .filter(document -> document.file().name().equals(at.file().name()))
                .anyMatch(document -> document.nodes().stream()
                                .anyMatch(node -> at.start() <= node.at().start()
                                        && node.at().end() <= at.end()
                                        && is(node, document))
                        || isIn(stack, stack.reachFrom(document.referencesWithin(at), Reach.Scope.FEATURES)));
    }

    private static boolean isIn(LoadedStack stack, Reach reach) {
        return reach.keys().stream()
                .flatMap(key -> stack.document(key).stream())
                .anyMatch(document -> document.nodes().stream().anyMatch(node -> is(node, document)));
    }

    private static boolean is(DocumentNode node, Document document) {
        Json json = node.json();
        // Vanilla's dripstone is taken to be what it was before.
        boolean isDripstone = document.owner() == SourceFile.Owner.VANILLA
                && json.find("base_block").map(PreviewChanges::blockOf).equals(Optional.of("dripstone_block"));
        return switch (node.type()) {
            case "crevasse" -> true;
            case "large_speleothem" -> !isDripstone;
            case "speleothem_cluster" ->
                !isDripstone && json.find("placement_options").isPresent();
            case "straight_trunk_placer" ->
                json.find("trunk_width")
                        .filter(width -> !Nodes.same(width, Nodes.whole(1)))
                        .isPresent();
            default ->
                node.kind() == NodeKind.POOL_ELEMENT
                        && json.find("corner_constraint").isPresent();
        };
    }
}
