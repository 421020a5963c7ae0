package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pieces that can grow from some start, whatever its size and distance, with what each of their jigsaws is offered. */
final class PieceWalk {
    /**
     * A jigsaw with one of the pools that its {@code pool} can stand for.
     *
     * @param depth the least at which its piece can lie
     */
    record Joint(PoolPiece piece, JigsawBlock jigsaw, Id pool, int depth, PoolOffer offer) {
        /** For a jigsaw of a template, which all are that name a pool. */
        PoolPiece.Site site() {
            return piece.site(jigsaw).orElseThrow();
        }
    }

    /** Null for the walk from the pools that no structure leads to. */
    final @Nullable Id structure;

    /** Null if it is not the game's own jigsaw structure. */
    final StructureLayout.@Nullable Jigsaw layout;

    final PossibleAliases aliases;
    final List<PiecePool> startPools;
    final List<Joint> joints = new ArrayList<>();

    /** Those of the joints. */
    final Set<Id> pools = new LinkedHashSet<>();

    PieceWalk(
            JigsawSurvey survey,
            @Nullable Id structure,
            StructureLayout.@Nullable Jigsaw layout,
            PossibleAliases aliases,
            List<PiecePool> startPools) {
        this.structure = structure;
        this.layout = layout;
        this.aliases = aliases;
        this.startPools = startPools;
        Set<PoolPiece> children = new HashSet<>();
        List<PoolPiece> level =
                startPools.stream().flatMap(pool -> pool.pieces().stream()).toList();
        for (int depth = 0; !level.isEmpty(); depth++) {
            List<PoolPiece> next = new ArrayList<>();
            for (PoolPiece piece : level) {
                for (JigsawBlock jigsaw : piece.jigsaws) {
                    for (Id pool : piece.template == null || jigsaw.pool().equals(JigsawBlock.EMPTY)
                            ? List.<Id>of()
                            : aliases.pools(jigsaw.pool())) {
                        PoolOffer offer = survey.offer(piece, jigsaw, pool, mayExpand(depth));
                        joints.add(new Joint(piece, jigsaw, pool, depth, offer));
                        pools.add(pool);
                        // A mod's structure may let pieces overlap.
                        (layout == null ? offer.accepted() : offer.joining())
                                .stream().filter(children::add).forEach(next::add);
                    }
                }
            }
            level = next;
        }
    }

    /** Whether the expansion hack can apply to a piece at some depth. */
    boolean mayExpand(int depth) {
        return layout == null || (depth > 0 && layout.usesExpansionHack());
    }
}
