package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V26_2;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Changes to density functions. */
final class DensityChanges {
    private static final List<String> CACHES =
            List.of("cache_once", "cache_all_in_cell", "cache_2d", "flat_cache", "cache");

    static final List<Change> ALL = List.of(
            Change.in(V26_2)
                    .oldType("weird_scaled_sampler")
                    .say("Write `abs` of an `interval_select` between noises of several scales, as in"
                            + " minecraft:overworld/caves/spaghetti_2d.")
                    .edit(DensityChanges::selectScale),
            Change.in(V26_3).ofType("constant").renames("argument", "value"),
            Change.in(V26_3).ofType("add", "mul", "min", "max").renames("argument1", "left", "argument2", "right"),
            Change.in(V26_3)
                    .ofType(
                            "abs",
                            "square",
                            "cube",
                            "half_negative",
                            "quarter_negative",
                            "squeeze",
                            "blend_density",
                            "cache",
                            "reciprocal")
                    .renames("argument", "input"),
            Change.in(V26_3).ofType("shift", "shift_a", "shift_b").renames("argument", "noise"),
            Change.in(V26_3)
                    .oldType("invert")
                    .say("Write the type `minecraft:reciprocal`, with `input`.")
                    .edit((node, port) -> node.retype("reciprocal").rename("argument", "input")),
            Change.in(V26_3).renamesType("shifted_noise", "noise"),
            Change.in(V26_3)
                    .oldType("y_clamped_gradient")
                    .say("Write the type `minecraft:gradient` with \"axis\": \"y\", and rename from_y and to_y to"
                            + " `from_coordinate` and `to_coordinate`.")
                    .edit((node, port) -> gradient(node.retype("gradient"))),
            Change.in(V26_3)
                    .ofType("gradient")
                    .renames("from_y", "from_coordinate", "to_y", "to_coordinate")
                    .edit((node, port) -> gradient(node)),
            Change.in(V26_3)
                    .oldType("cache_once", "cache_all_in_cell", "cache_2d")
                    .say("Write the type `minecraft:cache`, with `input`.")
                    .edit((node, port) -> node.retype("cache").rename("argument", "input"))
                    .porting(DensityChanges::cache),
            Change.in(V26_3)
                    .oldType("flat_cache")
                    .say("Write the type `minecraft:cache`, with `input`. Wrap an input that depends on y in a `slice`"
                            + " at y 0.")
                    .guess()
                    .edit((node, port) -> node.retype("cache")
                            .rename("argument", "input")
                            .find("input")
                            .ifPresent(input -> node.put("input", atYZero(input))))
                    .lowering(DensityChanges::keepFlatCache)
                    .porting(DensityChanges::cache),
            Change.in(V26_3)
                    .ofType("interpolated")
                    .oldKeys("argument")
                    .newKeys("input", "cell_size_xz", "cell_size_y")
                    .say("Rename `argument` to `input`, and add `cell_size_xz` and `cell_size_y`: four times the old"
                            + " size_horizontal and size_vertical of the noise settings.")
                    .guess()
                    .edit((node, port) -> node.rename("argument", "input").supply(FunctionSampling.OVERWORLD.cells()))
                    .lowering((node, port) -> node.rename("argument", "input")),
            Change.in(V26_3)
                    .oldType("end_islands")
                    .say("Refer to minecraft:end/islands. The type `end_outer_islands` lacks the central island.")
                    .notLowered()
                    .replace((node, port) -> {
                        Json islands = Nodes.vanillaId("end/islands");
                        boolean mayBeId = node.at().path().parent() != null
                                && node.json().asMap().size() == 1;
                        return mayBeId
                                ? islands
                                : node.retype("cache").put("input", islands).json();
                    }));

    private DensityChanges() {}

    static Draft binary(String type, Json left, Json right) {
        return Draft.typed(type).put("left", left).put("right", right);
    }

    static Draft unary(String type, Json input) {
        return Draft.typed(type).put("input", input);
    }

    static Json within(Json input, int least, int below, Json inside, int outside) {
        return unary("range_choice", input)
                .put("min_inclusive", least)
                .put("max_exclusive", below)
                .put("when_in_range", inside)
                .put("when_out_of_range", outside)
                .json();
    }

    static Draft noise(Json noise, double scale) {
        return Draft.typed("noise")
                .put("noise", noise)
                .put("xz_scale", Nodes.decimal(scale))
                .put("y_scale", Nodes.decimal(scale));
    }

    private static Json atYZero(Json input) {
        return Draft.typed("slice")
                .put("axis", "y")
                .put("coordinate", 0)
                .put("input", input)
                .json();
    }

    private static void gradient(Draft node) {
        Draft start = Draft.object().put("axis", "y");
        node.find("from_y").ifPresent(from -> start.put("from_coordinate", from));
        node.splice("from_y", start).rename("to_y", "to_coordinate");
        int to = Nodes.integer(node.json(), "to_coordinate", Integer.MAX_VALUE);
        if (to == Nodes.integer(node.json(), "from_coordinate", Integer.MIN_VALUE)) {
            node.put("to_coordinate", to + 1L);
        }
    }

    /** The walk does not know this type, so its operand is lowered here. */
    private static void keepFlatCache(Draft node, LocalPort port) {
        node.rename("argument", "input")
                .find("input")
                .ifPresent(input -> node.put("input", port.ported(NodeKind.DENSITY_FUNCTION, input)));
    }

    private static void cache(Draft node, Port port) {
        Set<String> types = new HashSet<>(Set.of(Nodes.type(node.json())));
        node.retype("cache").rename("argument", "input");
        Json input = node.find("input").orElse(null);
        if (input == null) {
            return;
        }
        while (CACHES.contains(Nodes.type(input)) && input.asMap().size() == 2) {
            Json nested = input;
            Optional<Json> inner = nested.find("argument").or(() -> nested.find("input"));
            if (inner.isEmpty()) {
                break;
            }
            types.add(Nodes.type(nested));
            input = inner.get();
        }
        input = port.ported(NodeKind.DENSITY_FUNCTION, input);
        if (types.contains("flat_cache") && port.dependenceOnY(input) != Port.HeightDependence.NONE) {
            input = atYZero(input);
        } else if (types.contains("cache_2d") && port.dependenceOnY(input) == Port.HeightDependence.CERTAIN) {
            port.note(
                    node.at(),
                    "This `cache_2d` holds a function of y, so its value depended on which y was sampled first. It is now"
                            + " sampled at every y.",
                    "Wrap the input in a `slice` at the y that you meant.");
        }
        node.put("input", input);
    }

    private static void selectScale(Draft node, LocalPort port) {
        String mapper = Nodes.name(node.json(), "rarity_value_mapper");
        if (!node.has("input")
                || !node.has("noise")
                || !List.of("type_1", "type_2").contains(mapper)) {
            port.note(
                    node.at(),
                    "This `weird_scaled_sampler` is incomplete, so it was left as it is.",
                    "Mend it and port again.");
            return;
        }
        boolean first = mapper.equals("type_1");
        List<Double> thresholds = first ? List.of(-0.5, 0.0, 0.5) : List.of(-0.75, -0.5, 0.5, 0.75);
        List<Double> factors = first ? List.of(0.75, 1.0, 1.5, 2.0) : List.of(0.5, 0.75, 1.0, 2.0, 3.0);
        Json noise = node.json().get("noise");
        List<Json> functions = factors.stream()
                .map(k -> binary("mul", Nodes.decimal(k), noise(noise, 1 / k).json())
                        .json())
                .toList();
        Draft select = unary("interval_select", node.json().get("input"))
                .put(
                        "thresholds",
                        Nodes.list(thresholds.stream().map(Nodes::decimal).toList()))
                .put("functions", Nodes.list(functions));
        node.retype("abs").remove("noise", "rarity_value_mapper").put("input", select);
    }
}
