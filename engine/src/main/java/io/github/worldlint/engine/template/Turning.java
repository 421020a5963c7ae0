package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.schema.model.BlockType;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Mirrors block states, and turns them around the vertical. */
final class Turning {
    private static final Map<String, String> QUARTER =
            Map.of("north", "east", "east", "south", "south", "west", "west", "north", "x", "z", "z", "x");
    private static final Map<String, String> LEFT_RIGHT =
            Map.of("north", "south", "south", "north", "left", "right", "right", "left");
    private static final Map<String, String> FRONT_BACK =
            Map.of("east", "west", "west", "east", "left", "right", "right", "left");

    private Turning() {}

    static int state(BlockStates blocks, int state, Pose pose) {
        int turned = switch (pose.mirror()) {
            case NONE -> state;
            case LEFT_RIGHT -> changed(blocks, state, LEFT_RIGHT, sixteenths -> 8 - sixteenths);
            case FRONT_BACK -> changed(blocks, state, FRONT_BACK, sixteenths -> -sixteenths);
        };
        for (int i = 0; i < pose.rotation().quarters(); i++) {
            turned = changed(blocks, turned, QUARTER, sixteenths -> sixteenths + 4);
        }
        return turned;
    }

    private static int changed(BlockStates blocks, int state, Map<String, String> words, IntUnaryOperator angle) {
        int turned = state;
        for (BlockType.Property property : blocks.type(state).properties()) {
            String name = property.name();
            String value = blocks.value(state, name);
            turned = switch (name) {
                case "rotation" -> blocks.with(turned, name, angle.applyAsInt(Integer.parseInt(value)) & 15);
                case "north", "east", "south", "west" -> blocks.with(turned, words.getOrDefault(name, name), value);
                case "axis", "facing", "hinge" -> blocks.with(turned, name, words.getOrDefault(value, value));
                case "orientation", "shape" -> blocks.with(turned, name, changedWords(value, words, property.values()));
                default -> turned;
            };
        }
        return turned;
    }

    /** A value such as {@code north_east}, with each direction turned. A rail's two ends may have to change places. */
    private static String changedWords(String value, Map<String, String> changes, List<String> allowed) {
        List<String> words = Stream.of(value.split("_"))
                .map(word -> changes.getOrDefault(word, word))
                .toList();
        String turned = String.join("_", words);
        return allowed.contains(turned) ? turned : words.get(words.size() - 1) + "_" + words.get(0);
    }
}
