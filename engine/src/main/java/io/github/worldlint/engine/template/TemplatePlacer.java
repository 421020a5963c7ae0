package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.EdgeUpdate;
import io.github.worldlint.engine.region.Entity;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.region.ShapeUpdate;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.nbt.Nbt;
import io.github.worldlint.schema.nbt.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes templates into a region.
 *
 * @param isInReach the positions that may be written
 * @param piece null for a feature
 */
public record TemplatePlacer(
        RegionView level,
        RandomSource random,
        Pose pose,
        Predicate<BlockPos> isInReach,
        @Nullable PieceRules piece) {
    /**
     * What a structure decides for its pieces. They mark nothing, and draw from the decoration's random only for loot.
     *
     * @param anchor what position tests measure from
     * @param updatesShapes whether the blocks then react to their neighbours
     */
    public record PieceRules(BlockPos anchor, boolean waterlogs, boolean updatesShapes) {}

    /** The block entities that draw a seed for their loot. */
    private static final Set<String> CONTAINERS = Set.of(
            "barrel",
            "chest",
            "trapped_chest",
            "crafter",
            "dispenser",
            "dropper",
            "hopper",
            "shulker_box",
            "decorated_pot");

    private static final List<Direction> UPDATE_ORDER =
            List.of(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH, Direction.DOWN, Direction.UP);
    private static final List<Direction> INFLOWS =
            List.of(Direction.UP, Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    /** False if the template has nothing to place. */
    public boolean place(TemplateBlocks template, List<Processor> processors) {
        List<TemplateBlock> own = template.palettes.isEmpty()
                ? List.of()
                : (piece == null ? random : Processors.randomAt(pose.position())).pick(template.palettes);
        Coordinates size = template.size();
        if ((own.isEmpty() && template.entities.isEmpty()) || Math.min(size.x(), Math.min(size.y(), size.z())) < 1) {
            return false;
        }
        level.charge(own.size());
        boolean processesAll = piece == null || processors.stream().anyMatch(Processor.Capped.class::isInstance);
        List<TemplateBlock> moved = new ArrayList<>();
        for (TemplateBlock block : own) {
            BlockPos pos =
                    pose.toWorld(block.pos().x(), block.pos().y(), block.pos().z());
            if (processesAll || isInReach.test(pos)) {
                moved.add(block.at(pos));
            }
        }
        level.charge((long) moved.size() * processors.size());
        List<BlockPos> written = write(new Processors(
                        level,
                        piece == null ? random : null,
                        pose.position(),
                        piece == null ? pose.position() : piece.anchor())
                .apply(processors, moved));
        if (piece == null || piece.updatesShapes()) {
            EdgeUpdate.run(level, written);
            written.forEach(this::settle);
        }
        template.entities.forEach(this::spawn);
        return true;
    }

    private List<BlockPos> write(List<TemplateBlock> blocks) {
        List<BlockPos> written = new ArrayList<>();
        Set<BlockPos> sealed = new HashSet<>();
        List<BlockPos> dry = new ArrayList<>();
        for (TemplateBlock block : blocks) {
            BlockPos pos = block.pos();
            if (!isInReach.test(pos)) {
                continue;
            }
            Fluid before = level.fluid(pos);
            int state = Turning.state(level.blocks(), block.state(), pose);
            if (write(pos, state, block.entity())) {
                written.add(pos);
                if (level.blocks().fluid(state).isSource()) {
                    sealed.add(pos);
                } else if (level.blocks().has(state, "waterlogged") && (piece == null || piece.waterlogs())) {
                    flood(pos, before);
                    if (!before.isSource()) {
                        dry.add(pos);
                    }
                }
            }
        }
        seep(dry, sealed);
        return written;
    }

    private void spawn(Template.PlacedEntity entity) {
        if (!isInReach.test(pose.toWorld(
                entity.block().x(), entity.block().y(), entity.block().z()))) {
            return;
        }
        double x = (pose.mirror() == Mirror.FRONT_BACK ? 1 - entity.x() : entity.x()) - pose.pivotX();
        double z = (pose.mirror() == Mirror.LEFT_RIGHT ? 1 - entity.z() : entity.z()) - pose.pivotZ();
        int turns = pose.rotation().quarters();
        double[] sides = {x, 1 - z, 1 - x, z};
        List<Nbt> angles = entity.nbt().find("Rotation").map(Nbt::items).orElse(List.of());
        float saved = angle(angles, 0);
        float yaw = saved % 360;
        yaw += yaw >= 180 ? -360 : yaw < -180 ? 360 : 0;
        float mirrored = pose.mirror() == Mirror.NONE ? yaw : pose.mirror() == Mirror.FRONT_BACK ? -yaw : 180 - yaw;
        BlockPos pivot = pose.position().offset(pose.pivotX(), 0, pose.pivotZ());
        level.listener()
                .spawned(new Entity(
                        entity.nbt().find("id").flatMap(Nbt::text).orElse(""),
                        pivot.x() + sides[turns],
                        pivot.y() + entity.y(),
                        pivot.z() + sides[(turns + 3) & 3],
                        (yaw + 90 * turns) + (mirrored - saved),
                        angle(angles, 1)));
    }

    private static float angle(List<Nbt> angles, int index) {
        return index < angles.size() ? angles.get(index).number().orElse(0).floatValue() : 0;
    }

    private boolean write(BlockPos pos, int state, BlockEntity.@Nullable Saved entity) {
        if (entity != null) {
            // This removes the block entity that was there.
            level.setQuietly(pos, level.blocks().named("barrier"));
        }
        boolean isKept = piece == null ? level.set(pos, state) : level.setQuietly(pos, state);
        String type = level.blocks().type(state).blockEntity();
        if (isKept && entity != null && !type.isEmpty() && level.isInLevel(pos.y())) {
            level.listener()
                    .filled(
                            pos,
                            CONTAINERS.contains(type)
                                    ? new BlockEntity.Saved(entity.data(), entity.lootTable(), random.nextLong())
                                    : entity);
        }
        return isKept;
    }

    private void flood(BlockPos pos, Fluid fluid) {
        BlockStates blocks = level.blocks();
        int state = level.get(pos);
        if (fluid == Fluid.WATER
                && blocks.value(state, "waterlogged").equals("false")
                && !blocks.value(state, "type").equals("double")) {
            level.set(pos, blocks.with(state, "waterlogged", true));
            level.tickFluid(pos, Fluid.WATER);
        }
    }

    /** Lets the water around flow into the blocks that can hold it, but not the water that the template brought. */
    private void seep(List<BlockPos> positions, Set<BlockPos> sealed) {
        List<BlockPos> dry = positions;
        for (int before = Integer.MAX_VALUE; dry.size() < before; ) {
            before = dry.size();
            List<BlockPos> left = new ArrayList<>();
            for (BlockPos pos : dry) {
                Stream.concat(Stream.of(pos), INFLOWS.stream().map(pos::toward).filter(side -> !sealed.contains(side)))
                        .map(level::fluid)
                        .filter(Fluid::isSource)
                        .findFirst()
                        .ifPresentOrElse(source -> flood(pos, source), () -> left.add(pos));
            }
            dry = left;
        }
    }

    private void settle(BlockPos pos) {
        int state = level.get(pos);
        int changed = state;
        for (Direction side : UPDATE_ORDER) {
            changed = ShapeUpdate.of(level, changed, pos, side, level.get(pos.toward(side)));
        }
        if (changed != state) {
            level.setQuietly(pos, changed);
        }
    }
}
