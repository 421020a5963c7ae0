package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What is kept of a template between uses: all that assembly needs, and none of its other blocks.
 *
 * @param jigsaws by y, then x, then z, as the first palette has them
 */
public record TemplateOutline(Coordinates size, List<JigsawBlock> jigsaws) {
    /** What the game takes a missing or damaged template for. */
    public static final TemplateOutline EMPTY = new TemplateOutline(new Coordinates(0, 0, 0), List.of());

    private static final Optional<Id> JIGSAW = Optional.of(Id.minecraft("jigsaw"));

    public static TemplateOutline of(Template template) {
        List<Template.PaletteEntry> palette = template.palettes().get(0);
        List<JigsawBlock> jigsaws = new ArrayList<>();
        for (Template.PlacedBlock block : template.blocksWithData()) {
            if (block.state() >= 0
                    && block.state() < palette.size()
                    && template.blockOf(palette.get(block.state())).equals(JIGSAW)) {
                jigsaws.add(JigsawBlock.of(
                        coordinates(block.position()),
                        palette.get(block.state()).properties().getOrDefault("orientation", ""),
                        block.nbt().orElseThrow().members()));
            }
        }
        jigsaws.sort(Comparator.comparing(
                JigsawBlock::position,
                Comparator.comparingInt(Coordinates::y)
                        .thenComparingInt(Coordinates::x)
                        .thenComparingInt(Coordinates::z)));
        return new TemplateOutline(coordinates(template.size()), List.copyOf(jigsaws));
    }

    private static Coordinates coordinates(Template.Extent extent) {
        return new Coordinates(extent.x(), extent.y(), extent.z());
    }
}
