package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.TreeDecorator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tree decorators. They see each part of the tree in the order of its set, sorted by height. */
final class Decorators {
    private static final List<Direction> VINE_SIDES =
            List.of(Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH);

    private final FeatureContext level;
    private final BlockStates blocks;
    private final RandomSource random;
    private final List<BlockPos> logs;
    private final List<BlockPos> leaves;
    private final List<BlockPos> roots;
    private final Set<BlockPos> written = new HashSet<>();

    private Decorators(FeatureContext level, Set<BlockPos> logs, Set<BlockPos> leaves, Set<BlockPos> roots) {
        this.level = level;
        this.blocks = level.blocks();
        this.random = level.random();
        this.logs = upward(logs);
        this.leaves = upward(leaves);
        this.roots = upward(roots);
    }

    /** Gives the positions that they wrote. */
    static Set<BlockPos> run(
            FeatureContext level,
            List<TreeDecorator> list,
            Set<BlockPos> logs,
            Set<BlockPos> leaves,
            Set<BlockPos> roots) {
        if (list.isEmpty()) {
            return Set.of();
        }
        Decorators decorators = new Decorators(level, logs, leaves, roots);
        list.forEach(decorators::run);
        return decorators.written;
    }

    private static List<BlockPos> upward(Set<BlockPos> part) {
        List<BlockPos> sorted = new ArrayList<>(part);
        sorted.sort(Comparator.comparingInt(BlockPos::y));
        return sorted;
    }

    private void run(TreeDecorator decorator) {
        if (decorator instanceof TreeDecorator.ByChance simple) {
            byChance(simple.type(), simple.probability());
        } else if (decorator instanceof TreeDecorator.AlterGround ground) {
            base().forEach(pos -> alterGround(ground.provider(), pos));
        } else if (decorator instanceof TreeDecorator.PlaceOnGround litter) {
            placeOnGround(litter);
        } else if (decorator instanceof TreeDecorator.AttachedToLogs attached) {
            attachToLogs(attached);
        } else if (decorator instanceof TreeDecorator.AttachedToLeaves attached) {
            attachToLeaves(attached);
        } else if (decorator instanceof TreeDecorator.PaleMoss moss) {
            paleMoss(moss);
        } else {
            vines(logs, () -> random.nextInt(3) > 0, 0);
        }
    }

    private void byChance(TreeDecorator.ChanceType type, float probability) {
        // Two types look for logs before they draw, and two after.
        switch (type) {
            case LEAVE_VINE -> vines(leaves, () -> random.chance(probability), 4);
            case COCOA -> {
                if (random.chance(probability)) {
                    cocoa();
                }
            }
            case SHELF_MUSHROOM -> {
                if (random.chance(probability) && !logs.isEmpty()) {
                    shelfMushrooms();
                }
            }
            case BEEHIVE -> {
                if (!logs.isEmpty() && random.chance(probability)) {
                    beehive();
                }
            }
            case CREAKING_HEART -> {
                if (!logs.isEmpty() && random.chance(probability)) {
                    creakingHeart();
                }
            }
        }
    }

    private boolean write(BlockPos pos, int state) {
        written.add(pos);
        return level.setQuietly(pos, state);
    }

    private void write(BlockPos pos, StateProvider provider) {
        write(pos, level.provide(provider, pos));
    }

    /** The lowest logs and roots. */
    private List<BlockPos> base() {
        List<BlockPos> lowest = new ArrayList<>(
                roots.isEmpty()
                                || (!logs.isEmpty()
                                        && logs.get(0).y() == roots.get(0).y())
                        ? logs
                        : List.of());
        lowest.addAll(roots);
        return lowest.stream().filter(pos -> pos.y() == lowest.get(0).y()).toList();
    }

    private void vines(List<BlockPos> part, BooleanSupplier grows, int mostBelow) {
        for (BlockPos pos : part) {
            for (Direction side : VINE_SIDES) {
                if (grows.getAsBoolean()) {
                    BlockPos top = pos.toward(side);
                    for (int down = 0; down <= mostBelow && level.isAir(top.above(-down)); down++) {
                        write(
                                top.above(-down),
                                blocks.with(
                                        blocks.named("vine"), side.opposite().word(), true));
                    }
                }
            }
        }
    }

    private void cocoa() {
        for (BlockPos log : logs) {
            for (Direction facing : log.y() - logs.get(0).y() <= 2 ? Direction.SIDES : List.<Direction>of()) {
                BlockPos pos = log.toward(facing, -1);
                if (random.nextFloat() <= 0.25f && level.isAir(pos)) {
                    write(pos, aged("cocoa", 3, facing));
                }
            }
        }
    }

    private int aged(String block, int ages, Direction facing) {
        return blocks.with(blocks.with(blocks.named(block), "age", random.nextInt(ages)), "facing", facing.word());
    }

    private void beehive() {
        int lowest = logs.get(0).y();
        int y = leaves.isEmpty()
                ? Math.min(
                        lowest + 1 + random.nextInt(3),
                        logs.get(logs.size() - 1).y())
                : Math.max(leaves.get(0).y() - 1, lowest + 1);
        List<BlockPos> places = logs.stream()
                .filter(log -> log.y() == y)
                .flatMap(log -> Stream.of(Direction.EAST, Direction.SOUTH, Direction.WEST)
                        .map(log::toward))
                .toList();
        for (BlockPos pos : random.shuffled(places)) {
            if (level.isAir(pos) && level.isAir(pos.toward(Direction.SOUTH))) {
                if (write(pos, blocks.with(blocks.named("bee_nest"), "facing", "south"))) {
                    level.listener()
                            .filled(
                                    pos,
                                    new BlockEntity.Beehive(IntStream.range(0, 2 + random.nextInt(2))
                                            .mapToObj(bee -> random.nextInt(599))
                                            .toList()));
                }
                return;
            }
        }
    }

    private void creakingHeart() {
        // Before 1.21.5 the block has other properties, and keeps their defaults.
        int heart = blocks.with(
                blocks.named("creaking_heart"), Map.of("creaking_heart_state", "dormant", "natural", "true"));
        random.shuffled(logs).stream()
                .filter(log ->
                        level.count(log, Direction.ALL, side -> level.is(side, CodeTag.LOGS)) == Direction.ALL.size())
                .findFirst()
                .ifPresent(log -> write(log, heart));
    }

    private void alterGround(StateProvider provider, BlockPos pos) {
        for (int corner = 0; corner < 4; corner++) {
            groundPatch(provider, pos.offset(corner % 2 * 3 - 1, 0, corner / 2 * 3 - 1));
        }
        for (int i = 0; i < 5; i++) {
            int cell = random.nextInt(64);
            if (cell % 8 % 7 == 0 || cell / 8 % 7 == 0) {
                groundPatch(provider, pos.offset(cell % 8 - 3, 0, cell / 8 - 3));
            }
        }
    }

    private void groundPatch(StateProvider provider, BlockPos centre) {
        for (int dx = -2; dx <= 2; dx++) {
            for (int dz = -2; dz <= 2; dz++) {
                for (int dy = 2; dy >= -3 && Math.abs(dx * dz) != 4; dy--) {
                    BlockPos pos = centre.offset(dx, dy, dz);
                    int state = level.provideIfAny(provider, pos);
                    if (state != BlockStates.NONE) {
                        write(pos, state);
                    }
                    if (state != BlockStates.NONE || (dy < 0 && !level.isAir(pos))) {
                        break;
                    }
                }
            }
        }
    }

    private void placeOnGround(TreeDecorator.PlaceOnGround litter) {
        List<BlockPos> base = base();
        if (base.isEmpty()) {
            return;
        }
        BlockBox box = BlockBox.of(base).grown(litter.radius(), litter.height(), litter.radius());
        for (int i = 0; i < litter.tries(); i++) {
            BlockPos pos = new BlockPos(
                    random.between(box.min().x(), box.max().x()),
                    random.between(box.min().y(), box.max().y()),
                    random.between(box.min().z(), box.max().z()));
            int above = level.get(pos.above());
            if ((BlockStates.isAir(above) || blocks.is(above, "vine"))
                    && level.form(pos).isOpaque()
                    && level.height(Heightmap.MOTION_BLOCKING_NO_LEAVES, pos) <= pos.y() + 1) {
                write(pos.above(), litter.provider());
            }
        }
    }

    private void attachToLogs(TreeDecorator.AttachedToLogs attached) {
        for (BlockPos log : random.shuffled(logs)) {
            BlockPos pos = log.toward(random.pick(attached.directions()));
            if (random.nextFloat() <= attached.probability() && level.isAir(pos)) {
                write(pos, attached.provider());
            }
        }
    }

    private void attachToLeaves(TreeDecorator.AttachedToLeaves attached) {
        List<BlockBox> excluded = new ArrayList<>();
        for (BlockPos leaf : random.shuffled(leaves)) {
            Direction side = random.pick(attached.directions());
            BlockPos pos = leaf.toward(side);
            level.charge(excluded.size());
            if (excluded.stream().noneMatch(box -> box.contains(pos))
                    && random.chance(attached.probability())
                    && IntStream.range(0, attached.requiredEmptyBlocks())
                            .allMatch(i -> level.isAir(pos.toward(side, i)))) {
                excluded.add(BlockBox.around(
                        pos, attached.exclusionRadiusXz(), attached.exclusionRadiusY(), attached.exclusionRadiusXz()));
                write(pos, attached.provider());
            }
        }
    }

    private void paleMoss(TreeDecorator.PaleMoss moss) {
        if (logs.isEmpty()) {
            return;
        }
        BlockPos foot = Collections.min(random.shuffled(logs), Comparator.comparingInt(BlockPos::y));
        if (random.chance(moss.groundProbability())) {
            level.place(
                    level.resolved(
                            moss,
                            PlacedFeature.class,
                            (view, node) -> new PlacedFeature(
                                    node.at(),
                                    new Holder.Named<>(node.at(), Id.minecraft("pale_moss_patch")),
                                    List.of())),
                    foot.above());
        }
        logs.forEach(log -> hangMoss(log.below(), moss.trunkProbability()));
        leaves.forEach(leaf -> hangMoss(leaf.below(), moss.leavesProbability()));
    }

    private void hangMoss(BlockPos top, float probability) {
        if (random.chance(probability) && level.isAir(top)) {
            int strand = blocks.named("pale_hanging_moss");
            BlockPos pos = top;
            for (; level.isAir(pos.below()) && !random.chance(0.5f); pos = pos.below()) {
                write(pos, blocks.with(strand, "tip", false));
            }
            write(pos, blocks.with(strand, "tip", true));
        }
    }

    private void shelfMushrooms() {
        BlockPos first = logs.get(0);
        BlockPos last = logs.get(logs.size() - 1);
        if (first.y() == last.y()) {
            for (BlockPos log : logs) {
                for (Direction side : first.x() != last.x()
                        ? List.of(Direction.NORTH, Direction.SOUTH)
                        : List.of(Direction.EAST, Direction.WEST)) {
                    if (mayGrowShelf(log.toward(side))
                            && !isBeside(log.toward(side), "shelf_mushroom")
                            && !isBeside(log, "shelf_mushroom")) {
                        write(log.toward(side), aged("shelf_mushroom", 2, side));
                    }
                }
            }
            return;
        }
        Direction chosen = random.pick(Direction.SIDES);
        for (BlockPos log : logs) {
            for (Direction side : log.y() > first.y() && log.y() <= first.y() + 4
                    ? List.of(chosen, chosen.clockwise())
                    : List.<Direction>of()) {
                if (mayGrowShelf(log.toward(side)) && !level.is(log.toward(side).below(), "shelf_mushroom")) {
                    write(log.toward(side), aged("shelf_mushroom", 2, side));
                    break;
                }
            }
        }
    }

    private boolean mayGrowShelf(BlockPos pos) {
        return random.nextFloat() <= 0.25f
                && level.isReplaceable(pos)
                && !level.is(pos, "water")
                && !isBeside(pos, "water");
    }

    private boolean isBeside(BlockPos pos, String block) {
        return level.count(pos, Direction.SIDES, side -> level.is(side, block)) > 0;
    }
}
