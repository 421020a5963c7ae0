package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Steps from a node to its children by their place in the 26.3 format, never by the name of a key alone. */
public final class ShapeWalk {

    private ShapeWalk() {}

    /** Replaces each child that the format knows, and gives the node itself if none changed. */
    public static Json map(Shape shape, Json node, Function<Shape.Child, Json> change) {
        List<Shape.Child> children = shape.children(node);
        if (node instanceof Json.Arr) {
            Iterator<Shape.Child> next = children.iterator();
            return children.isEmpty() ? node : Nodes.mapChildren(node, item -> change.apply(next.next()));
        }
        if (children.isEmpty()) {
            return node;
        }
        Draft draft = Draft.of(node);
        children.forEach(child -> draft.put(child.key(), change.apply(child)));
        return draft.json();
    }

    /** The type of a node that a mod defines. */
    public static Optional<Id> modType(NodeKind kind, Json node) {
        return typeKey(kind)
                .flatMap(node::find)
                .flatMap(Json::findId)
                .filter(type -> !type.isMinecraft() && !isKnownModifier(kind, node));
    }

    private static boolean isKnownModifier(NodeKind kind, Json node) {
        return (kind == NodeKind.BIOME_MODIFIER || kind == NodeKind.WORLDGEN_MODIFIER)
                && Release.all().stream()
                        .anyMatch(release -> Shapes.of(release).node(kind).knowsType(node));
    }

    /** The shape of a place that takes a node of this kind, written out or by id. */
    public static Shape shape(NodeKind kind, Json node) {
        boolean hasFiles = Arrays.stream(Registry.values())
                .anyMatch(registry -> registry.name().equals(kind.name()));
        return node instanceof Json.Str && hasFiles
                ? Shapes.of(Release.newest()).named(kind.id() + ".json#/$defs/holder")
                : Shapes.of(Release.newest()).node(kind);
    }

    public static boolean is(NodeKind kind, Shape shape, Json node) {
        return shape.kind(node).filter(kind::equals).isPresent();
    }

    /** The key that selects among the types of a kind. The {@code type} of a spawn entry or a dimension is no such thing. */
    static Optional<String> typeKey(NodeKind kind) {
        return switch (kind) {
            case ATTRIBUTES,
                    BANDLANDS,
                    BIOME,
                    BLOCK_STATE,
                    DIMENSION,
                    DIMENSION_TYPE,
                    FLAT_LEVEL_GENERATOR_PRESET,
                    FLAT_SETTINGS,
                    FLUID_STATE,
                    MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST,
                    NOISE,
                    NOISE_SETTINGS,
                    PLACED_FEATURE,
                    PROCESSOR_LIST,
                    SPAWN,
                    SPLINE,
                    STRUCTURE_SET,
                    TEMPLATE_POOL,
                    TIMELINE,
                    VERTICAL_ANCHOR,
                    WORLD_CLOCK,
                    WORLD_PRESET -> Optional.empty();
            case POOL_ELEMENT -> Optional.of("element_type");
            case POSITION_TEST, RULE_TEST -> Optional.of("predicate_type");
            case PROCESSOR -> Optional.of("processor_type");
            default -> Optional.of("type");
        };
    }
}
