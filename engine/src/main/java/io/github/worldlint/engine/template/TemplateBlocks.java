package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.BlockRename;
import io.github.worldlint.schema.nbt.PaletteReader;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;

/** A template in the numbers of one release's block states. */
public final class TemplateBlocks {
    private static final TemplateBlocks EMPTY = new TemplateBlocks(new Coordinates(0, 0, 0), List.of(), List.of());

    /** Several palettes multiply the blocks, and each costs about 60 bytes. */
    private static final int MOST_BLOCKS = 4_000_000;

    private final Coordinates size;

    /** For each palette, the blocks in the order in which they are placed. */
    final List<List<TemplateBlock>> palettes;

    final List<Template.PlacedEntity> entities;

    private TemplateBlocks(Coordinates size, List<List<TemplateBlock>> palettes, List<Template.PlacedEntity> entities) {
        this.entities = entities;
        this.size = size;
        this.palettes = palettes;
    }

    /** A missing or damaged template is empty, as in the game. */
    public static TemplateBlocks of(RegionView level, Ref template) {
        // Results are kept by identity, and many elements may name one template.
        return level.resolved(
                template.id().toString().intern(), TemplateBlocks.class, (view, name) -> read(view, template));
    }

    public Coordinates size() {
        return size;
    }

    private static TemplateBlocks read(RegionView level, Ref name) {
        Lookup<Template> found = level.worldgen().findTemplate(name.id());
        if (found.blocked().isPresent() && found.missingGameData().isEmpty()) {
            return EMPTY;
        }
        Template template = found.orElseThrow();
        List<Template.PlacedBlock> written = template.blocks();
        List<List<Template.PaletteEntry>> palettes = template.palettes(new PaletteReader());
        if ((long) written.size() * palettes.size() > MOST_BLOCKS) {
            throw new WorkLimitException(
                    name.at(),
                    "The template " + name.id() + " has more than " + Words.grouped(MOST_BLOCKS) + " blocks.");
        }
        return new TemplateBlocks(
                new Coordinates(
                        template.size().x(),
                        template.size().y(),
                        template.size().z()),
                palettes.stream()
                        .map(palette -> blocks(
                                level.blocks(),
                                written,
                                palette.stream()
                                        .mapToInt(entry -> state(level, entry, template))
                                        .toArray()))
                        .toList(),
                template.entities());
    }

    private static BlockPos position(Template.Extent extent) {
        return new BlockPos(extent.x(), extent.y(), extent.z());
    }

    /** Whatever the game cannot read is air. */
    private static int state(RegionView level, Template.PaletteEntry entry, Template template) {
        BlockStates blocks = level.blocks();
        Id id = template.blockOf(entry).orElse(null);
        if (id == null) {
            return BlockStates.AIR;
        }
        int state = blocks.find(id) != BlockStates.NONE
                ? blocks.find(id)
                : blocks.find(BlockRename.due(id, template.dataVersion())
                        .map(BlockRename::to)
                        .orElseGet(() -> level.worldgen().behavesAs(id)));
        return state == BlockStates.NONE ? BlockStates.AIR : blocks.with(state, entry.properties());
    }

    /** Full cubes come first and blocks with data last, and each group runs by y, then x, then z. */
    private static List<TemplateBlock> blocks(BlockStates blocks, List<Template.PlacedBlock> written, int[] palette) {
        return written.stream()
                .map(block -> new TemplateBlock(
                        position(block.position()),
                        block.state() >= 0 && block.state() < palette.length ? palette[block.state()] : BlockStates.AIR,
                        block.position().y(),
                        block.nbt()
                                .map(data -> new BlockEntity.Saved(data, null, 0))
                                .orElse(null)))
                .sorted(Comparator.<TemplateBlock>comparingInt(block -> block.entity() != null
                                ? 2
                                : blocks.form(block.state()).collision() == 3 ? 0 : 1)
                        .thenComparingInt(block -> block.pos().y())
                        .thenComparingInt(block -> block.pos().x())
                        .thenComparingInt(block -> block.pos().z()))
                .toList();
    }
}
