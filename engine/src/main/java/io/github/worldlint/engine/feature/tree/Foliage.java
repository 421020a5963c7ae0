package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.FoliagePlacer;
import java.util.function.IntUnaryOperator;

/** The leaves of one crown, which most placers lay in square rows with some blocks left out. */
final class Foliage {
    private final GrowingTree tree;
    private final RandomSource random;
    private final FoliagePlacer placer;
    private final GrowingTree.Crown crown;
    private final int radius;
    private final int height;
    private final int offset;

    /** 1 on a trunk of 2 x 2 logs, and otherwise 0. */
    private final int wide;

    /** Which of a poplar's two diagonals bulges. */
    private boolean isFlipped;

    Foliage(GrowingTree tree, GrowingTree.Crown crown, int radius, int height) {
        this.tree = tree;
        this.random = tree.random;
        this.placer = tree.feature.foliage();
        this.crown = crown;
        this.radius = radius;
        this.height = height;
        this.offset = tree.level.sample(placer.offset());
        this.wide = crown.isWide() ? 1 : 0;
    }

    void place() {
        int full = radius + crown.extraRadius();
        switch (placer.type()) {
            case BLOB -> downward(height, y -> Math.max(full - 1 - y / 2, 0));
            case BUSH -> downward(height, y -> full - 1 - y);
            case FANCY -> downward(height, y -> y == offset || y == offset - height ? radius : radius + 1);
            case JUNGLE -> downward(crown.isWide() ? height : 1 + random.nextInt(2), y -> full + 1 - y);
            case PINE -> pine(full);
            case SPRUCE -> spruce(full);
            case MEGA_PINE -> megaPine(full);
            case ACACIA -> {
                raisedRow(full, -1);
                raisedRow(radius - 1, 0);
                raisedRow(full - 1, 0);
            }
            case DARK_OAK -> darkOak();
            case CHERRY -> cherry(full - 1);
            case POPLAR -> poplar(full - 1);
            case RANDOM_SPREAD -> {
                for (int i = 0; i < placer.attempts(); i++) {
                    tree.leaf(crown.pos().offset(random.spread(radius), random.spread(height), random.spread(radius)));
                }
            }
        }
    }

    private void downward(int rows, IntUnaryOperator radiusAt) {
        for (int y = offset; y >= offset - rows; y--) {
            row(crown.pos(), radiusAt.applyAsInt(y), y);
        }
    }

    private void pine(int full) {
        int size = 0;
        for (int y = offset; y >= offset - height; y--) {
            row(crown.pos(), size, y);
            if (size >= 1 && y == offset - height + 1) {
                size--;
            } else if (size < full) {
                size++;
            }
        }
    }

    private void spruce(int full) {
        int size = random.nextInt(2);
        int limit = 1;
        int restart = 0;
        for (int y = offset; y >= -height; y--) {
            row(crown.pos(), size, y);
            if (size >= limit) {
                size = restart;
                restart = 1;
                limit = Math.min(limit + 1, full);
            } else {
                size++;
            }
        }
    }

    private void megaPine(int full) {
        int previous = 0;
        for (int down = height - offset; down >= -offset; down--) {
            BlockPos centre = crown.pos().above(-down);
            int size = full + (int) Math.floor((float) down / height * 3.5f);
            row(centre, down > 0 && size == previous && (centre.y() & 1) == 0 ? size + 1 : size, 0);
            previous = size;
        }
    }

    private void darkOak() {
        raisedRow(radius + 2, -1);
        raisedRow(radius + (crown.isWide() ? 3 : 1), 0);
        if (crown.isWide()) {
            raisedRow(radius + 2, 1);
            if (random.nextBoolean()) {
                raisedRow(radius, 2);
            }
        }
    }

    private void cherry(int size) {
        raisedRow(size - 2, height - 3);
        raisedRow(size - 1, height - 4);
        for (int y = height - 5; y >= 0; y--) {
            raisedRow(size, y);
        }
        fringedRow(size, -1);
        fringedRow(size - 1, -2);
    }

    private void fringedRow(int size, int y) {
        raisedRow(size, y);
        for (Direction along : Direction.SIDES) {
            Direction out = along.clockwise();
            BlockPos start = crown.pos()
                    .above(offset + y - 1)
                    .toward(out, size + (out == Direction.EAST || out == Direction.SOUTH ? wide : 0))
                    .toward(along, -size);
            for (int i = 0; i < 2 * size + wide; i++) {
                BlockPos pos = start.toward(along, i);
                if (tree.leaves.contains(pos.above()) && hang(pos, placer.hangingChance())) {
                    hang(pos.below(), placer.hangingExtensionChance());
                }
            }
        }
    }

    private boolean hang(BlockPos pos, float chance) {
        return pos.taxicab(crown.pos().above(offset - 1)) < 7 && random.nextFloat() <= chance && tree.leaf(pos);
    }

    private void poplar(int size) {
        isFlipped = random.nextBoolean();
        raisedRow(size - 2, height - 1);
        raisedRow(size - 1, height - 2);
        raisedRow(size - 1, height - 3);
        for (int y = height - 4; y >= 1; y--) {
            raisedRow(size, y);
        }
        for (int dx = -size; dx <= size + wide; dx++) {
            for (int dz = -size; dz <= size + wide; dz++) {
                BlockPos pos = crown.pos().offset(dx, offset + height - 4, dz);
                if (dx * dz == 0
                        && Math.abs(dx + dz) <= size - 4
                        && tree.level.provide(tree.feature.foliageProvider(), pos) == tree.level.get(pos)) {
                    tree.write(
                            tree.leaves,
                            pos,
                            tree.level
                                    .blocks()
                                    .with(
                                            tree.level.provide(tree.feature.trunkProvider(), pos),
                                            "axis",
                                            dz == 0 ? "x" : "z"));
                }
            }
        }
        raisedRow(size - 1, 0);
        raisedRow(Math.min(Math.max(size - 2, 1), 2), -1);
    }

    private void raisedRow(int size, int y) {
        row(crown.pos().above(offset), size, y);
    }

    private void row(BlockPos centre, int size, int y) {
        // A mega pine without height divides by zero, and so has rows of any size.
        tree.level.charge((long) Math.max(size, 0) * size);
        for (int dx = -size; dx <= size + wide && size != Integer.MIN_VALUE; dx++) {
            for (int dz = -size; dz <= size + wide; dz++) {
                if (!skips(dx, y, dz, size)) {
                    tree.leaf(centre.offset(dx, y, dz));
                }
            }
        }
    }

    private boolean skips(int dx, int y, int dz, int size) {
        int a = Math.min(Math.abs(dx), Math.abs(dx - wide));
        int b = Math.min(Math.abs(dz), Math.abs(dz - wide));
        boolean isCorner = a == size && b == size;
        return switch (placer.type()) {
            case BLOB -> isCorner && (random.nextInt(2) == 0 || y == 0);
            case BUSH -> isCorner && random.nextInt(2) == 0;
            case FANCY -> (a + 0.5) * (a + 0.5) + (b + 0.5) * (b + 0.5) > size * size;
            case JUNGLE, MEGA_PINE -> a + b >= 7 || a * a + b * b > size * size;
            case PINE, SPRUCE -> isCorner && size > 0;
            case ACACIA -> y == 0 ? a != 0 && b != 0 && a + b > 2 : isCorner && size > 0;
            case DARK_OAK ->
                y == 0
                        ? crown.isWide() && (dx == -size || dx >= size) && (dz == -size || dz >= size)
                        : y == -1 ? !crown.isWide() && isCorner : y == 1 && a + b > 2 * size - 2;
            case CHERRY ->
                (y == -1 && (a == size || b == size) && random.chance(placer.holeChance()))
                        || (size > 2
                                ? isCorner || (a + b > 2 * size - 2 && random.chance(placer.cornerHoleChance()))
                                : isCorner && random.chance(placer.cornerHoleChance()));
            case POPLAR -> skipsOnPoplar(dx, y, dz, size);
            case RANDOM_SPREAD -> false;
        };
    }

    private boolean skipsOnPoplar(int dx, int y, int dz, int size) {
        boolean isCap = y == height - 1 || y == height - 2;
        if (isCap && (Math.abs(dx) == size || Math.abs(dz) == size)) {
            return true;
        }
        int reach = (isFlipped ? dx * dz > 0 : dx * dz < 0) ? size + 1 : isCap ? size - 1 : size;
        return Math.abs(dx) + Math.abs(dz) > (random.nextFloat() <= placer.holeChance() ? reach - 1 : reach);
    }
}
