package io.github.worldlint.engine.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.BitSet;
import java.util.List;

/**
 * A placed feature in one step of a dimension's decoration.
 *
 * @param holder as the first biome to list it does
 * @param index its place in its step, from which its seed follows
 * @param biomes the indices of the biomes that list it in any step
 */
public record ListedFeature(Holder<PlacedFeature> holder, int step, int index, BitSet biomes) {
    private static final List<String> STEPS = List.of(
            "raw_generation",
            "lakes",
            "local_modifications",
            "underground_structures",
            "surface_structures",
            "strongholds",
            "underground_ores",
            "underground_decoration",
            "fluid_springs",
            "vegetal_decoration",
            "top_layer_modification");

    /** Such as "step 9 (vegetal_decoration)". */
    public static String stepTitle(int step) {
        return "step " + step + (step < STEPS.size() ? " (" + STEPS.get(step) + ")" : "");
    }

    public String stepTitle() {
        return stepTitle(step);
    }

    /** Its id, or the place where it is written inline. */
    public String name() {
        return nameOf(holder);
    }

    public static String nameOf(Holder<PlacedFeature> holder) {
        if (holder instanceof Holder.Named<PlacedFeature> named) {
            return named.id().toString();
        }
        Location at = holder.at();
        return holder instanceof Holder.Inline
                ? "the inline feature at " + at.pointer() + " of " + at.file().pathInPack()
                : at.file().text().substring(at.start(), at.end()).replace("\"", "");
    }
}
