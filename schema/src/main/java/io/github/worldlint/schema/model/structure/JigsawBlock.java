package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.nbt.Nbt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A jigsaw block of a template, with the game's default for whatever is missing or malformed.
 *
 * @param name null for the one of a feature element that any target matches
 * @param finalState in the syntax of commands
 */
public record JigsawBlock(
        Coordinates position,
        Direction front,
        Direction top,
        @Nullable Id name,
        Id target,
        Id pool,
        boolean isRollable,
        String finalState,
        int selectionPriority,
        int placementPriority) {
    /** The default name, target and pool. */
    public static final Id EMPTY = Id.minecraft("empty");

    /** The front and the top, by the block's {@code orientation}. */
    private static final Map<String, List<Direction>> ORIENTATIONS = Direction.SIDES.stream()
            .flatMap(side ->
                    Stream.of(List.of(side, Direction.UP), List.of(Direction.UP, side), List.of(Direction.DOWN, side)))
            .collect(Collectors.toMap(
                    faces -> faces.get(0).word() + "_" + faces.get(1).word(), faces -> faces));

    /** @param data the block entity's compound */
    static JigsawBlock of(Coordinates position, String orientation, Map<String, Nbt> data) {
        List<Direction> faces = ORIENTATIONS.getOrDefault(orientation, List.of(Direction.NORTH, Direction.UP));
        Direction front = faces.get(0);
        String joint = text(data, "joint").orElse("");
        return new JigsawBlock(
                position,
                front,
                faces.get(1),
                id(data, "name"),
                id(data, "target"),
                id(data, "pool"),
                joint.equals("rollable") || (!joint.equals("aligned") && !front.isHorizontal()),
                text(data, "final_state").orElse("minecraft:air"),
                number(data, "selection_priority"),
                number(data, "placement_priority"));
    }

    /** The one jigsaw of a feature element. */
    public static JigsawBlock of(PoolElement.OfFeature element) {
        return new JigsawBlock(
                new Coordinates(0, 0, 0),
                Direction.DOWN,
                Direction.SOUTH,
                element.jigsawName(),
                EMPTY,
                EMPTY,
                true,
                "minecraft:air",
                0,
                0);
    }

    private static Optional<String> text(Map<String, Nbt> data, String key) {
        return Optional.ofNullable(data.get(key)).flatMap(Nbt::text);
    }

    private static Id id(Map<String, Nbt> data, String key) {
        return text(data, key).flatMap(Id::parse).orElse(EMPTY);
    }

    private static int number(Map<String, Nbt> data, String key) {
        return Optional.ofNullable(data.get(key)).map(value -> value.intOr(0)).orElse(0);
    }

    /** Whether a child's jigsaw has the name that this one asks for. */
    public boolean targets(JigsawBlock child) {
        return child.name == null || target.equals(child.name);
    }

    /** Whether a child's jigsaw, turned as it is, can be set against this one. */
    public boolean faces(JigsawBlock child) {
        return front == child.front.opposite() && (isRollable || top == child.top);
    }

    /** As it lies in a template that is turned around its corner. */
    public JigsawBlock turned(Rotation rotation) {
        return new JigsawBlock(
                rotation.turn(position),
                rotation.turn(front),
                rotation.turn(top),
                name,
                target,
                pool,
                isRollable,
                finalState,
                selectionPriority,
                placementPriority);
    }
}
