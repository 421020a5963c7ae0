package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.PaletteReader;
import io.github.worldlint.schema.nbt.Template;
import java.util.List;

/**
 * What is kept of a template between uses: all that assembly and the rules need, and none of its other blocks.
 *
 * @param jigsaws by y, then x, then z, as the first palette has them
 */
public record TemplateOutline(Coordinates size, List<JigsawBlock> jigsaws, TemplateContents contents) {
    /** What the game takes a missing or damaged template for. */
    public static final TemplateOutline EMPTY = new TemplateOutline(Coordinates.ZERO, List.of(), TemplateContents.NONE);

    public static TemplateOutline of(Template template, PaletteReader reader) throws InvalidNbtException {
        return new OutlineReader(template, reader).read();
    }
}
