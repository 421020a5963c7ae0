package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import java.util.List;

/**
 * What old noise settings decided for the density functions that they reached, and each function must now say itself.
 *
 * @param interpolates whether interpolation took place, as it did only while blocks were filled
 * @param legacyClimate whether the climate noises were the Nether's and the {@code offset} noise was zero
 */
public record FunctionSampling(int cellSizeXz, int cellSizeY, boolean interpolates, boolean legacyClimate) {
    public static final FunctionSampling OVERWORLD = new FunctionSampling(4, 8, true, false);
    public static final FunctionSampling END = new FunctionSampling(8, 4, true, false);

    /** How vanilla's own settings sample one of vanilla's functions. */
    public static FunctionSampling ofVanilla(Id function) {
        return function.path().startsWith("end/") ? END : OVERWORLD;
    }

    /** Whether a function of vanilla's used to take its cell size from the settings. */
    public static boolean wasResizable(Id function) {
        return function.equals(Id.minecraft("overworld/caves/noodle"));
    }

    /** The ending for the id of a copy that is sampled in this way. */
    public String suffix() {
        return interpolates ? cellSizeXz + "x" + cellSizeY : legacyClimate ? "legacy" : "plain";
    }

    public FunctionSampling withoutInterpolation() {
        return new FunctionSampling(cellSizeXz, cellSizeY, false, legacyClimate);
    }

    Draft cells() {
        return Draft.object().put("cell_size_xz", cellSizeXz).put("cell_size_y", cellSizeY);
    }

    /** An {@code interpolated} that had no cell size of its own, as it acted here. */
    public Json resize(Json interpolated) {
        if (!interpolates) {
            return interpolated.find("input").orElse(interpolated);
        }
        Json resized = Draft.of(interpolated).become(cells().json(), List.of()).json();
        return Nodes.same(resized, interpolated) ? interpolated : resized;
    }

    /** A function, its operands aside, with the noise that it really sampled here. */
    public Json retune(Json function) {
        if (!legacyClimate || Nodes.type(function).contains(":")) {
            return function;
        }
        String noise = Nodes.name(function, "noise");
        return switch (noise) {
            case "temperature", "vegetation" ->
                Draft.of(function)
                        .put("noise", Nodes.vanillaId("nether/" + noise))
                        .json();
            case "offset" -> Nodes.whole(0);
            default -> function;
        };
    }

    /** A function in a form that a file may hold. */
    public static Json asFile(Json function) {
        return function instanceof Json.Str
                ? Draft.typed("cache").put("input", function).json()
                : function;
    }
}
