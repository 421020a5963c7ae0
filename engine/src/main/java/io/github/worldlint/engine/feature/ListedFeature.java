package io.github.worldlint.engine.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import java.util.BitSet;

/**
 * A placed feature in one step of a dimension's decoration.
 *
 * @param holder as the first biome to list it does
 * @param index its place in its step, from which its seed follows
 * @param biomes the indices of the biomes that list it in any step
 */
public record ListedFeature(Holder<PlacedFeature> holder, int step, int index, BitSet biomes) {

    /** Such as "step 9 (vegetal_decoration)". */
    public static String stepTitle(int step) {
        return "step " + step
                + (step < DecorationStep.ALL.size()
                        ? " (" + DecorationStep.ALL.get(step).word() + ")"
                        : "");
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
