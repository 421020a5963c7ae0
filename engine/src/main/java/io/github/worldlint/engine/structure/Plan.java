package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockPos;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A try as far as its test point. The costly parts wait until the biome has passed, and each may run only once.
 *
 * @param firstPiece known at once for a jigsaw
 * @param condition gives null if it holds
 */
record Plan(
        BlockPos testPoint,
        @Nullable Refusal refusal,
        Piece.@Nullable Pooled firstPiece,
        Supplier<@Nullable Refusal> condition,
        Supplier<List<? extends Piece>> layout) {
    static Plan of(BlockPos testPoint, Supplier<List<? extends Piece>> layout) {
        return new Plan(testPoint, null, null, () -> null, layout);
    }

    static Plan refused(BlockPos where, Refusal refusal) {
        return new Plan(where, refusal, null, () -> null, List::of);
    }

    Plan unless(Refusal reason, BooleanSupplier fails) {
        return new Plan(testPoint, refusal, firstPiece, () -> fails.getAsBoolean() ? reason : null, layout);
    }
}
