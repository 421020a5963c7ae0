package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.model.structure.JigsawBlock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pool and its fallback have for one jigsaw.
 *
 * @param candidates the pool's pieces, then its fallback's
 * @param accepted those with a jigsaw of the right name and facing, whether or not they fit
 * @param joining those of them that may fit
 */
record PoolOffer(Verdict verdict, List<PoolPiece> candidates, List<PoolPiece> accepted, List<PoolPiece> joining) {
    enum Verdict {
        /** A piece joins, or one that cannot be judged may, or the pool is meant to give none. */
        SOUND,
        NO_POOL,
        EMPTY_POOL,
        EMPTY_FALLBACK,
        NAME,
        LATER_ELEMENT,
        FACING,
        NO_ROOM
    }

    static PoolOffer nothing(Verdict verdict) {
        return new PoolOffer(verdict, List.of(), List.of(), List.of());
    }

    /** @param fallback null if it cannot be read */
    static PoolOffer of(
            PoolPiece parent, JigsawBlock jigsaw, PiecePool pool, @Nullable PiecePool fallback, boolean mayExpand) {
        List<PoolPiece> candidates = new ArrayList<>(pool.pieces());
        if (fallback != null && !fallback.id().equals(pool.id())) {
            candidates.addAll(fallback.pieces());
        }
        if (pool.isEmpty()) {
            return new PoolOffer(Verdict.EMPTY_POOL, candidates, List.of(), List.of());
        } else if (fallback != null && fallback.isEmpty() && !candidates.isEmpty()) {
            return nothing(Verdict.EMPTY_FALLBACK);
        }
        List<PoolPiece> accepted = new ArrayList<>();
        List<PoolPiece> joining = new ArrayList<>();
        for (PoolPiece child : candidates) {
            boolean isAccepted = false;
            boolean joins = false;
            for (JigsawBlock entry : child.jigsaws) {
                if (!joins && PieceLink.accepts(jigsaw, entry)) {
                    isAccepted = true;
                    joins = !PieceLink.of(parent, jigsaw, child, entry, mayExpand)
                            .isEmpty();
                }
            }
            if (isAccepted) {
                accepted.add(child);
            }
            if (joins) {
                joining.add(child);
            }
        }
        boolean isSound = !joining.isEmpty()
                || candidates.isEmpty()
                || !pool.isCertain()
                || fallback == null
                || !fallback.isCertain();
        return new PoolOffer(
                isSound ? Verdict.SOUND : accepted.isEmpty() ? mismatch(jigsaw, candidates) : Verdict.NO_ROOM,
                candidates,
                accepted,
                joining);
    }

    private static Verdict mismatch(JigsawBlock jigsaw, List<PoolPiece> candidates) {
        if (candidates.stream().anyMatch(child -> isInLaterElement(jigsaw, child))) {
            return Verdict.LATER_ELEMENT;
        }
        return candidates.stream().flatMap(child -> child.jigsaws.stream()).anyMatch(jigsaw::targets)
                ? Verdict.FACING
                : Verdict.NAME;
    }

    static boolean isInLaterElement(JigsawBlock jigsaw, PoolPiece child) {
        return child.later.stream()
                .flatMap(part -> part.jigsaws.stream())
                .anyMatch(entry -> PieceLink.accepts(jigsaw, entry));
    }
}
