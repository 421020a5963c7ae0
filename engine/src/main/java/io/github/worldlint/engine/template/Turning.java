package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Rotation;
import java.util.List;
import java.util.stream.Stream;

/** Turns positions and block states around the vertical. */
public final class Turning {
    private Turning() {}

    /** A pivot plus a turned offset. */
    public static BlockPos from(BlockPos pivot, BlockPos offset, Rotation rotation) {
        return switch (rotation) {
            case NONE -> pivot.offset(offset.x(), offset.y(), offset.z());
            case CLOCKWISE_90 -> pivot.offset(-offset.z(), offset.y(), offset.x());
            case CLOCKWISE_180 -> pivot.offset(-offset.x(), offset.y(), -offset.z());
            case COUNTERCLOCKWISE_90 -> pivot.offset(offset.z(), offset.y(), -offset.x());
        };
    }

    public static int state(BlockStates blocks, int state, Rotation rotation) {
        int turned = state;
        for (int i = 0; i < rotation.quarters(); i++) {
            turned = quarter(blocks, turned);
        }
        return turned;
    }

    private static int quarter(BlockStates blocks, int state) {
        int turned = state;
        for (BlockType.Property property : blocks.type(state).properties()) {
            String name = property.name();
            String value = blocks.value(state, name);
            turned = switch (name) {
                case "axis" -> blocks.with(turned, name, value.equals("x") ? "z" : value.equals("z") ? "x" : value);
                case "rotation" -> blocks.with(turned, name, (Integer.parseInt(value) + 4) % 16);
                case "north", "east", "south", "west" -> blocks.with(turned, clockwise(name), value);
                case "facing", "orientation", "shape" ->
                    blocks.with(turned, name, turnedWords(value, property.values()));
                default -> turned;
            };
        }
        return turned;
    }

    /** A value such as {@code north_east}, with each direction turned. A rail's two ends may have to change places. */
    private static String turnedWords(String value, List<String> allowed) {
        List<String> words = Stream.of(value.split("_")).map(Turning::clockwise).toList();
        String turned = String.join("_", words);
        return allowed.contains(turned) ? turned : words.get(words.size() - 1) + "_" + words.get(0);
    }

    private static String clockwise(String word) {
        return Direction.SIDES.stream()
                .filter(side -> side.word().equals(word))
                .findFirst()
                .map(side -> side.clockwise().word())
                .orElse(word);
    }
}
