package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.template.TemplateBlocks;
import io.github.worldlint.engine.template.TemplatePlacer;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the part of one start that lies in the chunk that is decorated. */
final class PieceWriter {
    /** The height at which small structures are laid out before they move to the ground. */
    private static final int UNSETTLED = 90;

    private final FeatureContext level;
    private final Ground ground;
    private final StructureStart start;
    private final BlockBox area;
    private final BlockPos anchor;

    PieceWriter(FeatureContext level, Ground ground, StructureStart start) {
        this.level = level;
        this.ground = ground;
        this.start = start;
        area = ChunkPos.of(level.corner()).box(level.minY() + 1, level.maxY());
        BlockBox first = start.pieces().get(0).box();
        anchor = first.middle().atY(first.min().y());
    }

    void write() {
        for (Piece piece : start.pieces()) {
            level.setRunning(start.structure());
            if (piece instanceof Piece.Pooled pooled && piece.box().meets(area)) {
                write(pooled.element(), pooled);
            } else if (piece instanceof Piece.Fixed fixed && piece.box().meetsColumns(area)) {
                write(fixed);
            }
        }
        if (start.pieces().get(0).type().equals("wmp")) {
            footing();
        }
    }

    /** False if it failed, which ends a list. */
    private boolean write(PoolElement element, Piece.Pooled piece) {
        level.setRunning(element);
        if (element instanceof PoolElement.OfElements list) {
            return list.elements().stream().allMatch(each -> write(each, piece));
        } else if (element instanceof PoolElement.OfFeature feature) {
            return level.placeUnlisted(feature.feature(), piece.pose().position());
        } else if (element instanceof PoolElement.Single single) {
            boolean waterlogs = single.waterlogs() != null
                    ? single.waterlogs()
                    : start.structure().layout() instanceof StructureLayout.Jigsaw jigsaw && jigsaw.waterlogs();
            List<Processor> processors = new ArrayList<>(
                    List.of(new Processor.Builtin(single.at(), Processor.BuiltinType.JIGSAW_REPLACEMENT)));
            processors.addAll(
                    level.find(single.processors(), ProcessorList.class).processors());
            if (!piece.isRigid()) {
                processors.add(new Processor.Gravity(single.at(), Heightmap.WORLD_SURFACE_WG, -1));
            }
            processors.add(single.isLegacy() ? processors.size() : 0, ignoring(single.isLegacy()));
            return new TemplatePlacer(
                            level,
                            level.random(),
                            piece.pose(),
                            area::contains,
                            new TemplatePlacer.PieceRules(anchor, waterlogs, false))
                    .place(TemplateBlocks.of(level, single.template()), processors);
        }
        return true;
    }

    private void write(Piece.Fixed piece) {
        boolean isPortal = piece.type().equals("rupo");
        boolean isFossil = piece.type().equals("nefos");
        if (isPortal && !area.contains(piece.box().middle())) {
            return;
        }
        TemplateBlocks template =
                TemplateBlocks.of(level, new Ref(start.structure().at(), piece.name()));
        List<Processor> processors = new ArrayList<>(List.of(ignoring(!piece.writesAir())));
        processors.addAll(piece.processors());
        new TemplatePlacer(
                        level,
                        level.random(),
                        piece.pose().moved(0, lift(piece, template.size()), 0),
                        pos -> isPortal || isFossil || area.contains(pos),
                        new TemplatePlacer.PieceRules(anchor, !piece.type().equals("iglu"), true))
                .place(template, processors);
        if (isFossil) {
            driedGhast(piece.box());
        }
    }

    /** Half of all fossils have one, in a release that has the block. */
    private void driedGhast(BlockBox box) {
        int ghast = level.blocks().find(Id.minecraft("dried_ghast"));
        BlockPos middle = box.middle();
        RandomSource random = new LegacyRandom(level.seed()).forkPositional().at(middle.x(), middle.y(), middle.z());
        if (ghast != BlockStates.NONE && random.chance(0.5f)) {
            BlockPos pos = box.min().offset(random.nextInt(box.sizeX()), 0, random.nextInt(box.sizeZ()));
            if (level.isAir(pos)) {
                level.set(
                        pos,
                        level.blocks()
                                .with(
                                        ghast,
                                        "facing",
                                        random.pick(Direction.SIDES).word()));
            }
        }
    }

    /** The game reads the heights of whichever chunks it has at hand. Base heights are the same for every chunk of a piece. */
    private int lift(Piece.Fixed piece, Coordinates size) {
        BlockPos corner = piece.pose().position();
        if (piece.type().equals("iglu")) {
            BlockPos entrance = ((Piece.Fixed) start.pieces().get(start.pieces().size() - 1))
                    .pose()
                    .toWorld(3, 0, 0);
            return height(entrance, Heightmap.WORLD_SURFACE_WG) - UNSETTLED - 1;
        } else if (start.structure().layout() instanceof StructureLayout.Shipwreck wreck) {
            IntStream heights = IntStream.range(0, 9)
                    .map(i -> height(
                            corner.offset(i % 3 * (size.x() - 1) / 2, 0, i / 3 * (size.z() - 1) / 2),
                            wreck.isBeached() ? Heightmap.WORLD_SURFACE_WG : Heightmap.OCEAN_FLOOR_WG));
            return (wreck.isBeached()
                            ? heights.min().orElseThrow() - size.y() / 2 - 1
                            : Math.floorDiv(heights.sum(), 9))
                    - UNSETTLED;
        }
        return piece.type().equals("orp") ? height(corner, Heightmap.OCEAN_FLOOR_WG) - UNSETTLED : 0;
    }

    private int height(BlockPos column, Heightmap map) {
        return ground.baseHeight(column.x(), column.z(), map);
    }

    /** Fills the gap under a mansion with cobblestone. */
    private void footing() {
        BlockBox floor = new BlockBox(
                start.box().min(), start.box().max().atY(start.box().min().y()));
        for (BlockPos pos : floor.within(area)) {
            if (!level.isAir(pos)
                    && start.pieces().stream().anyMatch(piece -> piece.box().contains(pos))) {
                for (BlockPos gap = pos.below();
                        gap.y() > level.minY()
                                && (level.isAir(gap) || level.blocks().isLiquid(level.get(gap)));
                        gap = gap.below()) {
                    level.set(gap, "cobblestone");
                }
            }
        }
    }

    private Processor ignoring(boolean airToo) {
        List<WrittenState> both = level.resolved(
                        start.structure(),
                        Processor.BlockIgnore.class,
                        (view, structure) -> new Processor.BlockIgnore(
                                structure.at(),
                                Stream.of("structure_block", "air")
                                        .map(name -> new WrittenState(
                                                structure.at(),
                                                view.blocks()
                                                        .model(view.blocks().named(name))))
                                        .toList()))
                .blocks();
        return new Processor.BlockIgnore(start.structure().at(), both.subList(0, airToo ? 2 : 1));
    }
}
