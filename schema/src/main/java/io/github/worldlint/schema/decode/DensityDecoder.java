package io.github.worldlint.schema.decode;

import static io.github.worldlint.schema.decode.Values.word;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.modifier.Marker;
import io.github.worldlint.schema.validate.LibraryTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Decodes validated density functions and noises. */
public final class DensityDecoder {
    private DensityDecoder() {}

    public static NoiseParameters noise(Json json) {
        List<Double> modifiers = json.find("amplitude_modifiers")
                .map(list -> Values.list(list, Json::asDouble))
                .orElse(List.of());
        NoiseParameters.Normalize normalize = json.find("normalize")
                .map(value -> word(
                        NoiseParameters.Normalize.class,
                        value instanceof Json.Bool flag ? String.valueOf(flag.value()) : value.asString()))
                .orElse(NoiseParameters.Normalize.TRUE);
        return new NoiseParameters(
                json.at(),
                json.get("base_octave").asInt(),
                json.find("base_amplitude").map(Json::asDouble).orElse(1.0),
                normalize,
                modifiers.isEmpty() ? Collections.nCopies(Values.intOr(json, "octave_count", 1), 1.0) : modifiers);
    }

    public static DensityFunction function(Json written) {
        Json json = LibraryTypes.lowered(written);
        Location at = json.at();
        Json.Unknown unknown = UnknownNodes.find(json, "noise", "from_coordinate", "to_coordinate");
        if (unknown != null) {
            return new DensityFunction.Unknown(at, UnknownNodes.cause(unknown), functionsIn(unknown));
        }
        if (json instanceof Json.Num) {
            return new DensityFunction.Constant(at, json.asFloat());
        }
        if (json instanceof Json.Str) {
            return new DensityFunction.Reference(at, json.asId());
        }
        Id id = json.get("type").asId();
        if (!id.isMinecraft()) {
            return ofLibrary(json, id);
        }
        String type = id.path();
        return switch (type) {
            case "abs",
                    "square",
                    "cube",
                    "sqrt",
                    "half_negative",
                    "quarter_negative",
                    "reciprocal",
                    "negate",
                    "squeeze",
                    "log",
                    "sign" ->
                new DensityFunction.Unary(at, word(DensityFunction.UnaryType.class, type), child(json, "input"));
            case "floor", "round", "ceil", "truncate" ->
                new DensityFunction.Rounding(
                        at,
                        word(DensityFunction.RoundingType.class, type),
                        child(json, "input"),
                        childOr(json, "multiple", 1));
            case "add", "sub", "mul", "div", "min", "max" ->
                new DensityFunction.Binary(
                        at, word(DensityFunction.BinaryType.class, type), child(json, "left"), child(json, "right"));
            case "pow" -> new DensityFunction.Pow(at, child(json, "base"), child(json, "exponent"));
            case "lerp" ->
                new DensityFunction.Lerp(at, child(json, "alpha"), child(json, "first"), child(json, "second"));
            case "clamp" ->
                new DensityFunction.Clamp(
                        at,
                        child(json, "input"),
                        json.get("min").asFloat(),
                        json.get("max").asFloat());
            case "range_choice" ->
                new DensityFunction.RangeChoice(
                        at,
                        child(json, "input"),
                        json.get("min_inclusive").asFloat(),
                        json.get("max_exclusive").asFloat(),
                        child(json, "when_in_range"),
                        child(json, "when_out_of_range"));
            case "interval_select" ->
                new DensityFunction.IntervalSelect(
                        at,
                        child(json, "input"),
                        Values.list(json.get("thresholds"), Json::asFloat),
                        Values.list(json.get("functions"), DensityDecoder::function));
            case "spline" -> new DensityFunction.Spline(at, spline(json.get("spline")));
            case "cache" -> new DensityFunction.Cache(at, child(json, "input"));
            case "flat_cache" -> new DensityFunction.FlatCache(at, child(json, "input"));
            case "blend_density" -> new DensityFunction.BlendDensity(at, child(json, "input"));
            case "interpolated", "upscale", "domain_warp", "slice" -> resampling(json, type);
            case "find_top_surface" ->
                new DensityFunction.FindTopSurface(
                        at,
                        child(json, "density"),
                        child(json, "upper_bound"),
                        json.get("lower_bound").asInt(),
                        json.get("cell_height").asInt());
            default -> source(json, type);
        };
    }

    /** The types that sample their input at other positions. */
    private static DensityFunction resampling(Json json, String type) {
        Location at = json.at();
        return switch (type) {
            case "interpolated" ->
                new DensityFunction.Interpolated(
                        at,
                        child(json, "input"),
                        Values.intOr(json, "cell_size_xz", DensityFunction.Interpolated.SHARED),
                        Values.intOr(json, "cell_size_y", DensityFunction.Interpolated.SHARED));
            case "upscale" ->
                new DensityFunction.Upscale(
                        at, child(json, "input"), cells(json, "x"), cells(json, "y"), cells(json, "z"));
            case "domain_warp" ->
                new DensityFunction.DomainWarp(
                        at,
                        child(json, "input"),
                        childOr(json, "offset_x", 0),
                        childOr(json, "offset_y", 0),
                        childOr(json, "offset_z", 0));
            default ->
                new DensityFunction.Slice(at, axis(json), json.get("coordinate").asInt(), child(json, "input"));
        };
    }

    /** A marker gets here only if no wrapper has resolved it. */
    private static DensityFunction ofLibrary(Json json, Id id) {
        Location at = json.at();
        if (Marker.of(json).isPresent()) {
            return new DensityFunction.Unknown(at, Obstacle.Cause.MOD_CONTENT, List.of());
        }
        return new DensityFunction.Extension(
                at,
                id,
                Values.list(Values.part(json, "arguments"), Values::plain),
                Values.list(Values.part(json, "children"), DensityDecoder::function));
    }

    private static List<DensityFunction> functionsIn(Json.Unknown unknown) {
        List<DensityFunction> children = new ArrayList<>();
        for (Json.Part part : unknown.parts()) {
            if (part.kind() == NodeKind.DENSITY_FUNCTION) {
                children.add(function(part.value()));
            } else if (part.kind() == NodeKind.SPLINE && !(part.value() instanceof Json.Num)) {
                children.add(new DensityFunction.Spline(part.value().at(), spline(part.value())));
            }
        }
        return List.copyOf(children);
    }

    /** The types that make values rather than combine them. */
    private static DensityFunction source(Json json, String type) {
        Location at = json.at();
        return switch (type) {
            case "constant" ->
                new DensityFunction.Constant(at, json.get("value").asFloat());
            case "noise" ->
                new DensityFunction.Noise(
                        at,
                        noiseOf(json),
                        json.get("xz_scale").asDouble(),
                        json.get("y_scale").asDouble(),
                        childOr(json, "shift_x", 0),
                        childOr(json, "shift_y", 0),
                        childOr(json, "shift_z", 0));
            case "shift", "shift_a", "shift_b" ->
                new DensityFunction.Shift(at, word(DensityFunction.ShiftType.class, type), noiseOf(json));
            case "old_blended_noise" ->
                new DensityFunction.OldBlendedNoise(
                        at,
                        json.get("xz_scale").asDouble(),
                        json.get("y_scale").asDouble(),
                        json.get("xz_factor").asDouble(),
                        json.get("y_factor").asDouble(),
                        json.get("smear_scale_multiplier").asDouble());
            case "end_islands", "end_outer_islands", "blend_alpha", "blend_offset", "beardifier" ->
                new DensityFunction.Builtin(at, word(DensityFunction.BuiltinType.class, type));
            case "gradient" -> gradient(json);
            case "distance_to_point" -> {
                List<Integer> point = Values.list(json.get("point"), Json::asInt);
                yield new DensityFunction.DistanceToPoint(
                        at,
                        point.get(0),
                        point.get(1),
                        point.get(2),
                        word(DensityFunction.Metric.class, json.get("metric").asString()));
            }
            default -> throw Values.notValidated(json);
        };
    }

    private static DensityFunction gradient(Json json) {
        DensityFunction.Tiling tiling = word(json, "tiling", DensityFunction.Tiling.CLAMP_TO_EDGE);
        VerticalAnchor from = coordinate(json.get("from_coordinate"));
        VerticalAnchor to = coordinate(json.get("to_coordinate"));
        float fromValue = json.get("from_value").asFloat();
        float toValue = json.get("to_value").asFloat();
        boolean isPlain = from.base() == VerticalAnchor.Base.ABSOLUTE
                && to.base() == VerticalAnchor.Base.ABSOLUTE
                && (from.offset() != to.offset()
                        || !(json.get("from_coordinate") instanceof Json.Obj
                                || json.get("to_coordinate") instanceof Json.Obj));
        return isPlain
                ? new DensityFunction.Gradient(
                        json.at(), axis(json), tiling, from.offset(), to.offset(), fromValue, toValue)
                : new DensityFunction.AnchoredGradient(json.at(), tiling, from, to, fromValue, toValue);
    }

    private static VerticalAnchor coordinate(Json json) {
        return json instanceof Json.Obj
                ? Values.anchor(json)
                : new VerticalAnchor(json.at(), VerticalAnchor.Base.ABSOLUTE, json.asInt());
    }

    private static DensityFunction.Cells cells(Json upscale, String axis) {
        Json json = upscale.get(axis);
        return new DensityFunction.Cells(
                word(DensityFunction.UpscaleMode.class, json.get("mode").asString()),
                json.get("cell_size").asInt());
    }

    static DensityFunction child(Json json, String key) {
        return function(json.get(key));
    }

    private static DensityFunction childOr(Json json, String key, float absent) {
        return json.find(key).map(DensityDecoder::function).orElse(new DensityFunction.Constant(json.at(), absent));
    }

    private static Holder<NoiseParameters> noiseOf(Json json) {
        return Values.holder(json.get("noise"), DensityDecoder::noise);
    }

    private static DensityFunction.Axis axis(Json json) {
        return word(DensityFunction.Axis.class, json.get("axis").asString());
    }

    public static CubicSpline spline(Json json) {
        if (json instanceof Json.Unknown unknown) {
            return new CubicSpline.Unknown(json.at(), UnknownNodes.cause(unknown), functionsIn(unknown));
        }
        if (json instanceof Json.Num) {
            return new CubicSpline.Fixed(json.at(), json.asFloat());
        }
        return new CubicSpline.Multipoint(
                json.at(),
                child(json, "coordinate"),
                Values.list(
                        json.get("points"),
                        point -> new CubicSpline.Point(
                                point.at(),
                                point.get("location").asFloat(),
                                spline(point.get("value")),
                                point.get("derivative").asFloat())));
    }
}
