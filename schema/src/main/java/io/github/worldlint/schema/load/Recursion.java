package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Reference;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether placing a feature or drawing a block state always gets as far as one of its references. */
final class Recursion {
    private static final Set<String> ALWAYS_RUN = Set.of("", "overlay", "rotated", "randomized_int", "copy_properties");
    private static final Set<String> NEVER_DROP = Set.of("in_square", "offset", "height_range", "heightmap", "cuboid");

    private Recursion() {}

    static boolean mayStopBefore(Document document, Reference reference) {
        for (DocumentNode node : document.nodes()) {
            Location at = node.at();
            if (at.start() <= reference.at().start()
                    && reference.at().end() <= at.end()
                    && mayStop(document, node, reference)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayStop(Document document, DocumentNode node, Reference reference) {
        if (node.kind() == NodeKind.PLACED_FEATURE) {
            return document.nodes().stream()
                    .filter(modifier -> modifier.kind() == NodeKind.PLACEMENT_MODIFIER
                            && modifier.parent().filter(node::equals).isPresent())
                    .anyMatch(Recursion::mayDrop);
        }
        List<Json> choices =
                node.json().find("features").orElse(null) instanceof Json.Arr list ? list.items() : List.of();
        return switch (node.type()) {
            case "sequence" ->
                choices.size() > 1
                        && choices.get(1).at().start() <= reference.at().start();
            case "random_selector" -> !choices.isEmpty();
            case "random_boolean_selector" ->
                Stream.of("feature_true", "feature_false")
                        .anyMatch(branch -> node.json()
                                .find(branch)
                                .filter(json -> document.referencesWithin(json.at()).stream()
                                        .anyMatch(each -> each.target().equals(reference.target())))
                                .isEmpty());
            case "simple_random_selector" ->
                choices.size() > 1 || reference.target().isTag();
            default -> !ALWAYS_RUN.contains(node.type());
        };
    }

    private static boolean mayDrop(DocumentNode modifier) {
        if (modifier.type().equals("count")) {
            return !(modifier.isSound() && modifier.json().get("count") instanceof Json.Num count && count.asInt() > 0);
        }
        return !NEVER_DROP.contains(modifier.type());
    }
}
