package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.EdgeUpdate;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.region.ShapeUpdate;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.Rotation;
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
 * @param corner where the template's own origin lies
 * @param isInReach the positions that may be written
 */
public record TemplatePlacer(
        RegionView level, RandomSource random, BlockPos corner, Rotation rotation, Predicate<BlockPos> isInReach) {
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

    /** Whether the template has any blocks. */
    public boolean place(TemplateBlocks template, List<Processor> processors) {
        List<TemplateBlock> own = template.palettes.isEmpty() ? List.of() : random.pick(template.palettes);
        level.charge(own.size() * (1L + processors.size()));
        List<TemplateBlock> moved = own.stream()
                .map(block -> block.at(Turning.from(corner, block.pos(), rotation)))
                .toList();
        List<BlockPos> written = new ArrayList<>();
        Set<BlockPos> sealed = new HashSet<>();
        List<BlockPos> dry = new ArrayList<>();
        for (TemplateBlock block : new Processors(level, random, corner).apply(processors, moved)) {
            BlockPos pos = block.pos();
            if (!isInReach.test(pos)) {
                continue;
            }
            Fluid before = level.fluid(pos);
            int state = Turning.state(level.blocks(), block.state(), rotation);
            if (write(pos, state, block.entity())) {
                written.add(pos);
                if (level.blocks().fluid(state).isSource()) {
                    sealed.add(pos);
                } else if (level.blocks().has(state, "waterlogged")) {
                    flood(pos, before);
                    if (!before.isSource()) {
                        dry.add(pos);
                    }
                }
            }
        }
        seep(dry, sealed);
        EdgeUpdate.run(level, written);
        written.forEach(this::settle);
        return !own.isEmpty();
    }

    private boolean write(BlockPos pos, int state, @Nullable BlockEntity entity) {
        if (entity != null) {
            // This removes the block entity that was there.
            level.setQuietly(pos, level.blocks().named("barrier"));
        }
        boolean isKept = level.set(pos, state);
        String type = level.blocks().type(state).blockEntity();
        if (isKept && entity != null && !type.isEmpty() && level.isInLevel(pos.y())) {
            BlockEntity loaded = entity;
            if (CONTAINERS.contains(type)) {
                long seed = random.nextLong();
                loaded = entity instanceof BlockEntity.Loot loot ? new BlockEntity.Loot(loot.table(), seed) : entity;
            }
            level.listener().filled(pos, loaded);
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
