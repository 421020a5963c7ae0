package io.github.worldlint.engine.feature.cave;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.feature.plant.Multiface;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.Survival;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The feature {@code sculk_patch}: charges that wander over veins, and spend themselves on sculk and its growths. */
public final class SculkPatches {
    private static final int MOST_CURSORS = 32;
    private static final int SPROUT_COST = 50;

    /** The offsets within one block that are neither zero nor a corner. */
    private static final List<BlockPos> MOVES = StreamSupport.stream(
                    BlockBox.around(new BlockPos(0, 0, 0), 1, 1, 1).spliterator(), false)
            .filter(move -> move.taxicab(new BlockPos(0, 0, 0)) % 3 != 0)
            .toList();

    private static final class Cursor {
        BlockPos pos;
        int charge;
        boolean waits;
        boolean hasGrace = true;

        /** Those of the vein that it moved to; none on sculk, and null before its first move. */
        @Nullable
        List<Direction> faces;

        Cursor(BlockPos pos, int charge) {
            this.pos = pos;
            this.charge = charge;
        }
    }

    private final FeatureContext level;
    private final BlockStates blocks;
    private final RandomSource random;
    private final BlockPos origin;
    private final Multiface veins;

    private SculkPatches(FeatureContext level, BlockPos origin) {
        this.level = level;
        this.blocks = level.blocks();
        this.random = level.random();
        this.origin = origin;
        veins = new Multiface(level, blocks.named("sculk_vein"));
    }

    public static boolean place(FeatureContext level, CaveFeature.SculkPatch patch, BlockPos origin) {
        SculkPatches sculk = new SculkPatches(level, origin);
        if (!sculk.isSculky(level.get(origin))
                && !(sculk.isAirOrSource(origin) && level.count(origin, Direction.ALL, sculk::isFullCube) > 0)) {
            return false;
        }
        for (long round = 0; round < (long) patch.spreadRounds() + patch.growthRounds(); round++) {
            List<Cursor> cursors = new ArrayList<>();
            for (int i = 0; i < Math.min(patch.chargeCount(), MOST_CURSORS); i++) {
                cursors.add(new Cursor(origin, patch.amountPerCharge()));
            }
            level.charge(1);
            for (int i = 0; i < patch.spreadAttempts() && !cursors.isEmpty(); i++) {
                cursors.removeIf(cursor -> cursor.charge <= 0);
                for (Cursor cursor : cursors) {
                    sculk.step(cursor, round < patch.spreadRounds());
                }
            }
        }
        if (patch.extras() != null) {
            sculk.addExtras(patch.extras());
        }
        return true;
    }

    private void addExtras(CaveFeature.SculkExtras extras) {
        if (random.nextFloat() <= extras.catalystChance() && isFullCube(origin.below())) {
            level.set(origin, "sculk_catalyst");
        }
        for (int left = level.sample(extras.rareGrowths()); left > 0; left--) {
            BlockPos pos = origin.offset(random.nextInt(5) - 2, 0, random.nextInt(5) - 2);
            if (level.isAir(pos) && level.isSupported(pos, Direction.DOWN)) {
                level.set(pos, shrieker());
            }
        }
    }

    private int shrieker() {
        return blocks.with(blocks.named("sculk_shrieker"), "can_summon", true);
    }

    private boolean isFullCube(BlockPos pos) {
        return level.form(pos).collision() == 3;
    }

    private boolean isSculky(int state) {
        return blocks.is(state, "sculk") || veins.isOwn(state);
    }

    private boolean isAirOrSource(BlockPos pos) {
        return level.isAir(pos) || (level.is(pos, "water") && level.fluid(pos).isSource());
    }

    private void step(Cursor cursor, boolean spreads) {
        if (cursor.waits) {
            cursor.waits = false;
            return;
        }
        BlockPos pos = cursor.pos;
        int state = level.get(pos);
        if (spreads && spread(cursor, state) && !blocks.is(state, "sculk")) {
            state = level.get(pos);
        }
        cursor.charge = chargeLeft(cursor, state, spreads);
        BlockPos next = cursor.charge > 0 ? move(pos) : null;
        drain(state, pos);
        if (next == null) {
            cursor.charge = 0;
            return;
        }
        cursor.pos = next;
        cursor.faces = Survival.faces(blocks, level.get(next));
        cursor.hasGrace = isSculky(state);
        cursor.waits = true;
    }

    private boolean spread(Cursor cursor, int state) {
        List<Direction> remembered = cursor.faces;
        if (isSculky(state) || (remembered != null && remembered.isEmpty())) {
            return creep(state, cursor.pos, Multiface.ALL_WAYS);
        } else if (remembered == null) {
            return creep(state, cursor.pos, 1);
        } else if (!BlockStates.isAir(state) && blocks.fluid(state) != Fluid.WATER) {
            return false;
        }
        int bare = blocks.with(blocks.named("sculk_vein"), "waterlogged", !BlockStates.isAir(state));
        int vein = bare;
        for (Direction face : remembered) {
            vein = blocks.with(vein, face.word(), level.isHeld(cursor.pos, face));
        }
        if (vein != bare) {
            level.set(cursor.pos, vein);
        }
        return vein != bare;
    }

    private boolean creep(int state, BlockPos pos, int ways) {
        boolean hasSpread = false;
        for (Direction face : Direction.ALL) {
            for (Direction toward : Direction.ALL) {
                hasSpread |= veins.spread(state, pos, face, toward, ways);
            }
        }
        return hasSpread;
    }

    /** Takes from a vein the faces that lie on sculk. */
    private void drain(int state, BlockPos pos) {
        if (veins.isOwn(state)) {
            int left = state;
            for (Direction face : Survival.faces(blocks, state)) {
                left = blocks.with(left, face.word(), !level.is(pos.toward(face), "sculk"));
            }
            level.set(
                    pos,
                    Survival.faces(blocks, left).isEmpty()
                            ? blocks.named(level.fluid(pos) == Fluid.EMPTY ? "air" : "water")
                            : left);
        }
    }

    private int chargeLeft(Cursor cursor, int state, boolean spreads) {
        int charge = cursor.charge;
        if (!isSculky(state)) {
            return cursor.hasGrace ? charge : 0;
        } else if (veins.isOwn(state)) {
            return spreads && convert(cursor.pos) ? charge - 1 : random.nextInt(5) == 0 ? charge / 2 : charge;
        } else if (random.nextInt(5) != 0) {
            return charge;
        }
        boolean isAtOrigin = cursor.pos.equals(origin);
        if (!isAtOrigin && hasRoomToSprout(cursor.pos)) {
            if (random.nextInt(SPROUT_COST) < charge) {
                BlockPos above = cursor.pos.above();
                level.set(
                        above,
                        level.waterlogged(random.nextInt(11) == 0 ? shrieker() : blocks.named("sculk_sensor"), above));
            }
            return charge - SPROUT_COST;
        } else if (random.nextInt(10) != 0) {
            return charge;
        }
        float beyond = (float) Math.sqrt(cursor.pos.squaredDistance(origin)) - 1f;
        return charge - (isAtOrigin ? 1 : Math.max(1, (int) (charge * Math.min(1f, beyond * beyond / 529f) * 0.5f)));
    }

    private boolean convert(BlockPos pos) {
        int vein = level.get(pos);
        for (Direction face : random.shuffled(Direction.ALL)) {
            BlockPos rock = pos.toward(face);
            if (blocks.flag(vein, face.word()) && level.is(rock, CodeTag.SCULK_REPLACEABLE_WORLD_GEN)) {
                level.set(rock, "sculk");
                creep(blocks.named("sculk"), rock, Multiface.ALL_WAYS);
                for (Direction side : Direction.ALL) {
                    if (side != face.opposite()) {
                        drain(level.get(rock.toward(side)), rock.toward(side));
                    }
                }
                return true;
            }
        }
        return false;
    }

    private boolean hasRoomToSprout(BlockPos pos) {
        if (!isAirOrSource(pos.above())) {
            return false;
        }
        BitSet inhibitors = level.states(CodeTag.SCULK_GROWTH_INHIBITORS);
        int found = 0;
        for (BlockPos near : new BlockBox(pos.offset(-4, 0, -4), pos.offset(4, 2, 4))) {
            found += inhibitors.get(level.get(near)) ? 1 : 0;
        }
        return found <= 2;
    }

    /** The first vein with something left to convert, or else the last place that will do. */
    private @Nullable BlockPos move(BlockPos from) {
        BlockPos last = null;
        for (BlockPos move : random.shuffled(MOVES)) {
            BlockPos to = from.offset(move.x(), move.y(), move.z());
            int state = level.get(to);
            if (isSculky(state) && to.squaredDistance(origin.atY(to.y())) <= 144 && isReachable(from, move)) {
                last = to;
                if (Survival.faces(blocks, state).stream()
                        .anyMatch(face -> level.is(to.toward(face), CodeTag.SCULK_REPLACEABLE))) {
                    break;
                }
            }
        }
        return last;
    }

    private boolean isReachable(BlockPos from, BlockPos move) {
        int walls = 0;
        for (Direction side : Direction.ALL) {
            boolean leadsThere = side.x() * move.x() + side.y() * move.y() + side.z() * move.z() > 0;
            walls += leadsThere && level.isSupported(from, side) ? 1 : 0;
        }
        return walls < 2;
    }
}
