package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.stream.Stream;

/** Changes to carvers. */
final class CarverChanges {
    static final List<Change> ALL = List.of(
            FeatureChanges.liftConfig(),
            Change.in(V26_3)
                    .oldKeys("replaceable", "lava_level", "debug_settings")
                    .silent("it has no effect")
                    .say("Remove replaceable, lava_level and debug_settings. Carvers cut every block outside"
                            + " #minecraft:uncarvable, and take their fluid from the aquifer or the sea level.")
                    .guess()
                    .edit(CarverChanges::dropLimits)
                    .notLowered(),
            Change.in(V26_3)
                    .oldType("nether_cave")
                    .say("Write the type `minecraft:cave`, with `count`, `thickness` and"
                            + " `start_vertical_radius_multiplier` as in the carver minecraft:nether_cave.")
                    .edit((carver, port) -> netherCave(carver))
                    // The type ignored its own lava level, and asked no aquifer.
                    .lowering((carver, port) -> netherCave(carver)
                            .put("lava_level", Draft.object().put("above_bottom", 31))
                            .put("cave_air", true)),
            Change.in(V26_3)
                    .ofType("cave")
                    .oldKeys("yScale")
                    .newKeys("room_vertical_radius_multiplier", "count", "thickness")
                    .say("Rename `yScale` to `room_vertical_radius_multiplier`, and add `count`, `thickness` and"
                            + " `weird_thickness_bias` as in the carver minecraft:cave.")
                    .edit((carver, port) -> {
                        boolean biased = !carver.has("thickness");
                        Draft tunnels = tunnels(14, 3, 1);
                        carver.rename("yScale", "room_vertical_radius_multiplier")
                                .supply(biased ? tunnels.put("weird_thickness_bias", true) : tunnels);
                    }),
            Change.in(V26_3)
                    .ofType("canyon")
                    .oldKeys("yScale")
                    .newKeys("shape.y_scale")
                    .say("Move `yScale` into `shape` as `y_scale`.")
                    .edit((carver, port) -> carver.take("yScale")
                            .ifPresent(scale -> carver.edit(
                                    "shape",
                                    shape -> shape.supply(Draft.object().put("y_scale", scale))))),
            Change.in(V26_3)
                    .ofType("canyon")
                    .lookalike()
                    .when(Nodes.equalTo("shape.width_smoothness", 0))
                    .say("Raise `width_smoothness` to 1, which is now the least.")
                    // With 0 the old game crashed as soon as the carver ran, so this changes no world.
                    .porting((carver, port) -> carver.edit("shape", shape -> shape.put("width_smoothness", 1))));

    private CarverChanges() {}

    private static Draft netherCave(Draft carver) {
        return carver.retype("cave")
                .rename("yScale", "room_vertical_radius_multiplier")
                .supply(tunnels(9, 6, 2).put("start_vertical_radius_multiplier", 5));
    }

    private static Draft tunnels(int most, int thickest, int plateau) {
        return Draft.object()
                .put(
                        "count",
                        Draft.typed("very_biased_to_bottom")
                                .put("min_inclusive", 0)
                                .put("max_inclusive", most))
                .put(
                        "thickness",
                        Draft.typed("trapezoid")
                                .put("min", 0)
                                .put("max", thickest)
                                .put("plateau", plateau));
    }

    private static void dropLimits(Draft carver, LocalPort port) {
        carver.remove("lava_level", "debug_settings")
                .take("replaceable")
                .filter(blocks -> Stream.of(OldIds.OVERWORLD_CARVABLE, OldIds.NETHER_CARVABLE)
                        .noneMatch(tag -> blocks instanceof Json.Str name
                                && name.value()
                                        .replace("minecraft:", "")
                                        .equals("#" + tag.id().path())))
                .ifPresent(blocks -> port.note(
                        blocks.at(),
                        "This carver cut only the blocks of its own `replaceable`. It now cuts all but #minecraft:uncarvable.",
                        "Add the blocks that must survive to that tag, which holds for every dimension."));
    }
}
