package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The limits that JSON Schema cannot state: {@code x-compare}, {@code x-bounds} and the checks that {@code x-checks}
 * names. None looks at a field that is absent or already at fault.
 */
final class CrossChecks {
    private static final int WORLD_TOP = 2032;
    private static final int MOST_LAYERS = 4064;
    private static final int JIGSAW_REACH_WITH_ADAPTATION = 116;
    private static final List<String> NOT_IN_BIOMES =
            List.of("minecraft:gameplay/fast_lava", "minecraft:gameplay/sky_light_level");

    private final Limits limits;
    private final Json value;
    private final Set<String> faulty;
    private final Report report;

    private CrossChecks(Limits limits, Json value, Set<String> faulty, Report report) {
        this.limits = limits;
        this.value = value;
        this.faulty = faulty;
        this.report = report;
    }

    /** @param faulty the keys of the members that are at fault */
    static void apply(Keywords rules, Json value, Set<String> faulty, Report report) {
        int faults = report.faults();
        if (rules.confirmed.spansFields()) {
            new CrossChecks(rules.confirmed, value, faulty, report).run();
        }
        if (rules.unconfirmed != null && rules.unconfirmed.spansFields() && report.faults() == faults) {
            new CrossChecks(rules.unconfirmed, value, faulty, report).run();
        }
    }

    private void run() {
        for (String comparison : limits.comparisons) {
            compare(comparison.split(" "));
        }
        if (limits.bounds != null) {
            bounds(limits.bounds);
        }
        for (String name : limits.checks) {
            check(name);
        }
    }

    private void check(String name) {
        switch (name) {
            case "biome_attributes" -> biomeAttributes();
            case "box" -> box();
            case "climate_overlaps" ->
                ClimateOverlaps.in(value).forEach(overlap -> report.breach(limits, overlap.at(), () -> overlap));
            case "fossil_overlays" -> fossilOverlays();
            case "gradient_ends" -> gradientEnds();
            case "intervals" -> intervals();
            case "jigsaw_reach" -> jigsawReach();
            case "layers" -> layers();
            case "not_air" -> notAir();

            case "number_range" -> numberRange();
            case "octaves" -> octaves();
            case "overworld" -> overworld();
            case "plateau" -> plateau();
            case "positive_weights" -> weights(true);
            case "required_corners" -> requiredCorners();
            case "span" -> span();
            case "warp_offsets" -> warpOffsets();
            case "weights" -> weights(false);
            case "world_top" -> worldTop();
            default -> throw new IllegalStateException("a schema names the unknown check " + name);
        }
    }

    /** A field without a fault, or its default. */
    private @Nullable Json field(String key) {
        if (faulty.contains(key)) {
            return null;
        }
        Json given = value.find(key).orElse(null);
        Keywords rules = rulesOf(key);
        return given == null && rules.has("default") ? rules.get("default") : given;
    }

    private Keywords rulesOf(String key) {
        return Objects.requireNonNull(limits.owner.properties.get(key)).keywords();
    }

    /** The place of a field, or of its object if it is left to its default. */
    private Json written(String key) {
        return value.find(key).orElse(value);
    }

    private void breach(Json at, String problem, String remedy) {
        report.breach(limits, at.at(), () -> ValueFaults.invalid(at, problem, remedy));
    }

    private double number(String key, Json number) {
        return rulesOf(key).type.isWhole() ? number.asInt() : (double) number.asFloat();
    }

    private static String text(Json number) {
        return ((Json.Num) number).literal();
    }

    private void compare(String[] terms) {
        Json left = field(terms[0]);
        Json right = field(terms[2]);
        if (left == null || right == null) {
            return;
        }
        double difference = number(terms[2], right) - number(terms[0], left);
        String broken = switch (terms[1]) {
            case "<" -> difference > 0 ? "" : "must be below";
            case "<=" -> difference < 0 ? "must not be above" : "";
            case "!=" -> difference == 0 ? "must differ from" : "";
            default -> throw new IllegalStateException("a schema has the unknown comparison " + terms[1]);
        };
        if (!broken.isEmpty()) {
            // A reversed range is reported at its object, and a field above its cap at that field.
            boolean range = terms[0].startsWith("min") || terms[0].startsWith("from");
            breach(
                    range ? value : written(terms[0]),
                    "`" + terms[0] + "` (" + text(left) + ") " + broken + " `" + terms[2] + "` (" + text(right) + ").",
                    range && difference < 0 ? "Swap them, or change one." : "Change one of them.");
        }
    }

    private void bounds(Json allowed) {
        NodeKind kind = Objects.requireNonNull(limits.owner.kind);
        ProviderBounds bounds = ProviderBounds.of(kind, value);
        Json least = allowed.find("minimum").orElse(null);
        Json most = allowed.find("maximum").orElse(null);
        boolean low = least != null && bounds.least() < least.asFloat();
        if (low || (most != null && bounds.greatest() > most.asFloat())) {
            double reached = low ? bounds.least() : bounds.greatest();
            String figure =
                    kind == NodeKind.INT_PROVIDER ? Long.toString((long) reached) : Float.toString((float) reached);
            String wanted =
                    Wording.capital(Wording.place(value.at())) + " must be a number" + Wording.range(least, most);
            breach(
                    value,
                    wanted
                            + (value instanceof Json.Num
                                    ? ", not " + Wording.quote(value)
                                    : ", but this provider reaches " + figure)
                            + "."
                            + (report.isWorded() && limits.confirmed
                                    ? OtherReleases.laterTaking(limits.owner.shape, value)
                                    : ""),
                    (low ? "Raise " : "Lower ") + (value instanceof Json.Num ? "it." : "that end of it."));
        }
    }

    private void span() {
        boolean isList = value instanceof Json.Arr;
        Json min = isList ? value.asList().get(0) : field("min");
        Json max = isList ? value.asList().get(1) : field("max");
        if (min != null && max != null && Float.compare(min.asFloat(), max.asFloat()) > 0) {
            breach(
                    value,
                    "This range runs backwards, from " + text(min) + " down to " + text(max) + ".",
                    "Put the lower end first.");
        }
    }

    private void plateau() {
        Json min = field("min");
        Json max = field("max");
        Json plateau = field("plateau");
        if (min == null || max == null || plateau == null || number("max", max) < number("min", min)) {
            return;
        }
        if (rulesOf("plateau").type.isWhole()
                ? plateau.asInt() > max.asInt() - min.asInt()
                : plateau.asFloat() > max.asFloat() - min.asFloat()) {
            breach(
                    plateau,
                    "The `plateau` of " + text(plateau) + " is wider than the range from " + text(min) + " to "
                            + text(max) + ".",
                    "Narrow it, or widen the range.");
        }
    }

    private void weights(boolean positive) {
        long total = 0;
        for (Json entry : value.asList()) {
            total += entry.get("weight").asInt();
        }
        if (total > Integer.MAX_VALUE) {
            breach(
                    value,
                    "The weights add up to " + total + ", more than the " + Integer.MAX_VALUE
                            + " that the game allows.",
                    "Scale them down.");
        } else if (positive && total == 0) {
            breach(
                    value,
                    Wording.capital(Wording.place(value.at())) + " has nothing to choose from.",
                    "Give at least one entry a weight above 0.");
        }
    }

    private void octaves() {
        Json count = field("octave_count");
        Json modifiers = field("amplitude_modifiers");
        int given = modifiers == null ? 0 : modifiers.asList().size();
        if (count != null && given > 0 && given != count.asInt()) {
            breach(
                    written("amplitude_modifiers"),
                    "`amplitude_modifiers` has " + given + (given == 1 ? " entry" : " entries")
                            + ", but `octave_count` is " + count.asInt() + ".",
                    "Give one for each octave, or set `octave_count` to " + given + ".");
        }
    }

    private void intervals() {
        Json thresholds = field("thresholds");
        if (thresholds == null) {
            return;
        }
        List<Json> steps = thresholds.asList();
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).asFloat() < steps.get(i - 1).asFloat()) {
                breach(
                        thresholds,
                        "`thresholds` falls from " + text(steps.get(i - 1)) + " to " + text(steps.get(i)) + ".",
                        "Sort them in rising order, and the functions with them.");
                break;
            }
        }
        // A fault inside one of the functions does not change how many there are.
        if (written("functions") instanceof Json.Arr functions
                && functions.items().size() >= 2
                && functions.items().size() != steps.size() + 1) {
            breach(
                    functions,
                    "There are " + functions.items().size() + " `functions`, but the `thresholds` make "
                            + (steps.size() + 1) + " intervals.",
                    "Give one more function than there are thresholds.");
        }
    }

    private void worldTop() {
        Json minY = field("min_y");
        Json height = field("height");
        if (minY != null && height != null && minY.asInt() + height.asInt() > WORLD_TOP) {
            breach(
                    height,
                    "`min_y` + `height` is " + (minY.asInt() + height.asInt()) + ", but may be at most " + WORLD_TOP
                            + ".",
                    "Lower `height` to " + (WORLD_TOP - minY.asInt()) + ", or lower `min_y`.");
        }
    }

    private void layers() {
        long total = value.asList().stream()
                .mapToLong(layer -> layer.get("height").asInt())
                .sum();
        if (total > MOST_LAYERS
                && value.asList().stream().allMatch(layer -> layer.get("height").asInt() <= MOST_LAYERS)) {
            breach(
                    value,
                    "The layers are " + total + " blocks high in all, but may be at most " + MOST_LAYERS + ".",
                    "Make them thinner.");
        }
    }

    private void overworld() {
        Id overworld = Id.minecraft("overworld");
        if (faulty.isEmpty() && value.asMap().keySet().stream().map(Id::of).noneMatch(overworld::equals)) {
            report.refuse(
                    value.at(),
                    () -> LoadRules.MISSING_FIELD.error(
                            value.at(),
                            "This preset has no dimension `" + overworld + "`, which every world needs.",
                            "Add it, or give that id to the dimension that players start in."));
        }
    }

    private void notAir() {
        if (value.asId().equals(Id.minecraft("air"))) {
            breach(value, "`minecraft:air` cannot be shown as an item.", "Name another item.");
        }
    }

    private void box() {
        Json min = field("min");
        Json max = field("max");
        for (int axis = 0; min != null && max != null && axis < 3; axis++) {
            if (min.asList().get(axis).asInt() > max.asList().get(axis).asInt()) {
                breach(
                        value,
                        "`min` lies above `max` on the " + "xyz".charAt(axis) + " axis.",
                        "Swap those two numbers.");
                return;
            }
        }
    }

    private void fossilOverlays() {
        Json bones = field("fossil_structures");
        Json overlays = field("overlay_structures");
        if (bones != null
                && overlays != null
                && !bones.asList().isEmpty()
                && bones.asList().size() != overlays.asList().size()) {
            breach(
                    overlays,
                    "There are " + overlays.asList().size() + " `overlay_structures` for "
                            + bones.asList().size() + " `fossil_structures`.",
                    "Give one for each.");
        }
    }

    private void jigsawReach() {
        Json adaptation = field("terrain_adaptation");
        Json distance = field("max_distance_from_center");
        if (adaptation == null || distance == null || adaptation.asString().equals("none")) {
            return;
        }
        Json reach = distance.find("horizontal").orElse(distance);
        if (reach.asInt() > JIGSAW_REACH_WITH_ADAPTATION) {
            breach(
                    reach,
                    "With a `terrain_adaptation`, `max_distance_from_center` may be at most "
                            + JIGSAW_REACH_WITH_ADAPTATION + ", not " + Wording.quote(reach) + ".",
                    "Lower it, or set `terrain_adaptation` to `none`.");
        }
    }

    private void biomeAttributes() {
        for (Json.Member member : value.asMap().values()) {
            if (!faulty.contains(member.key())
                    && NOT_IN_BIOMES.contains(Id.of(member.key()).toString())) {
                breach(
                        new Json.Str(member.keyAt(), member.key()),
                        "The attribute `" + member.key() + "` cannot be set in a biome.",
                        "Move it to the dimension type.");
            }
        }
    }

    /** The game is known to refuse equal numbers and a misplaced anchor. For equal anchors that is unconfirmed. */
    private void gradientEnds() {
        Json from = field("from_coordinate");
        Json to = field("to_coordinate");
        Json axis = field("axis");
        if (from == null || to == null || axis == null) {
            return;
        }
        if (from instanceof Json.Num && to instanceof Json.Num) {
            if (limits.confirmed && from.asInt() == to.asInt()) {
                breach(
                        value,
                        "`from_coordinate` (" + text(from) + ") must differ from `to_coordinate` (" + text(to) + ").",
                        "Change one of them.");
            }
        } else if (!axis.asString().equals("y")) {
            breach(
                    from instanceof Json.Num ? to : from,
                    "An anchor is a height, but this gradient runs along " + axis.asString() + ".",
                    "Write a number, or set `axis` to `y`.");
        } else if (!limits.confirmed && Nodes.same(from, to)) {
            breach(value, "`from_coordinate` and `to_coordinate` are the same height.", "Change one of them.");
        }
    }

    private void warpOffsets() {
        if (Stream.of("offset_x", "offset_y", "offset_z")
                .map(this::field)
                .allMatch(offset -> offset != null
                        && (Nodes.type(offset).equals("constant") ? offset.get("value") : offset)
                                instanceof Json.Num number
                        && number.asFloat() == 0)) {
            breach(
                    value,
                    "This `domain_warp` moves nothing, since all three offsets are 0.",
                    "Give it an offset, or write its `input` in its place.");
        }
    }

    /** One end of a range that is a number, a pair or an object. */
    private static Json end(Json range, int index) {
        return range instanceof Json.Arr pair
                ? pair.items().get(index)
                : range.find(index == 0 ? "min_inclusive" : "max_inclusive").orElse(range);
    }

    private void numberRange() {
        if (end(value, 0).asDouble() > end(value, 1).asDouble()) {
            breach(
                    value,
                    "This range runs backwards, from " + text(end(value, 0)) + " down to " + text(end(value, 1)) + ".",
                    "Put the lower end first.");
        }
    }

    private void requiredCorners() {
        Json corners = field("corners");
        Json required = field("required_corners");
        if (corners != null
                && required != null
                && !corners.asString().equals("all")
                && end(required, 1).asInt() > 4) {
            breach(
                    required,
                    "A box has only 4 " + corners.asString() + " corners.",
                    "Ask for at most 4, or set `corners` to `all`.");
        }
    }
}
