package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pools of which no piece fits within a structure's {@code max_distance_from_center}. It tries every chain of
 * pieces as if no other were in its way, and gives up on a structure that has too many.
 */
final class DistanceSearch {
    private static final int MOST_STEPS = 20_000;

    /**
     * The piece of a pool that came nearest to fitting.
     *
     * @param reach the least distance that it needs, horizontal and vertical
     */
    record Miss(PieceWalk.Joint joint, PoolPiece child, StructureLayout.MaxDistance reach) {
        int furthest() {
            return Math.max(reach.horizontal(), reach.vertical());
        }
    }

    /**
     * @param centre twice the place from which distances count, since it may lie between two blocks
     * @param entry the jigsaw that has its parent in front of it
     * @param isLevel whether its height is known, as it is until a piece follows the terrain
     * @param isInside whether it lies in another piece, where the distance is not tested
     */
    private record Placed(
            PoolPiece piece,
            Rotation rotation,
            Coordinates origin,
            Coordinates centre,
            @Nullable JigsawBlock entry,
            int depth,
            boolean isLevel,
            boolean isInside) {}

    private final JigsawSurvey survey;
    private final PieceWalk walk;
    private final StructureLayout.Jigsaw layout;
    private final Set<Id> wanted;
    private final Map<PoolPiece, List<PieceWalk.Joint>> joints = new HashMap<>();

    private final Deque<Placed> pending = new ArrayDeque<>();
    private final Map<Id, Miss> misses = new LinkedHashMap<>();
    private final Set<Object> seen = new HashSet<>();
    private boolean hasGrown;
    private boolean firstPlacesOnly;
    private int steps;

    /** @param pools those that give a piece at any distance */
    DistanceSearch(JigsawSurvey survey, PieceWalk walk, StructureLayout.Jigsaw layout, Set<Id> pools) {
        this.survey = survey;
        this.walk = walk;
        this.layout = layout;
        wanted = new HashSet<>(pools);
        Set<List<?>> distinct = new HashSet<>();
        for (PieceWalk.Joint joint : walk.joints) {
            if (!joint.offer().joining().isEmpty()
                    && distinct.add(List.of(joint.piece(), joint.jigsaw(), joint.pool()))) {
                joints.computeIfAbsent(joint.piece(), first -> new ArrayList<>())
                        .add(joint);
            }
        }
        // The first place of each piece reaches nearly every pool, in a fraction of the steps.
        search(true);
        if (hasGrown) {
            // A pool that the structure starts from is in use, even if no later piece comes from it.
            walk.startPools.forEach(pool -> wanted.remove(pool.id()));
        }
        search(false);
        misses.keySet().retainAll(steps < MOST_STEPS ? wanted : Set.of());
    }

    /** @param firstPlacesOnly whether a piece grows only from the first place that it reaches */
    private void search(boolean firstPlacesOnly) {
        this.firstPlacesOnly = firstPlacesOnly;
        seen.clear();
        steps = 0;
        misses.clear();
        pending.clear();
        walk.startPools.forEach(pool -> pool.pieces().forEach(this::start));
        while (!pending.isEmpty() && !wanted.isEmpty() && steps < MOST_STEPS) {
            expand(pending.remove());
        }
    }

    /** By pool. */
    Map<Id, Miss> misses() {
        return misses;
    }

    /** Whether any piece can lie outside the first. */
    boolean hasGrown() {
        return hasGrown;
    }

    private void start(PoolPiece piece) {
        Ref anchor = layout.startJigsaw();
        List<Integer> heights = anchor == null
                ? List.of(0)
                : piece.jigsaws.stream()
                        .filter(jigsaw -> anchor.id().equals(jigsaw.name()))
                        .map(jigsaw -> jigsaw.position().y())
                        .toList();
        for (int y : heights) {
            Coordinates centre = new Coordinates(piece.size.x() - 1, 2 * (y + 1), piece.size.z() - 1);
            pending.add(new Placed(piece, Rotation.NONE, Coordinates.ZERO, centre, null, 0, true, false));
        }
    }

    private void expand(Placed parent) {
        for (PieceWalk.Joint joint : joints.getOrDefault(parent.piece(), List.of())) {
            List<PoolPiece> own =
                    survey.pool(joint.pool()).map(PiecePool::pieces).orElse(List.of());
            for (PoolPiece child : joint.jigsaw().equals(parent.entry())
                    ? List.<PoolPiece>of()
                    : joint.offer().joining()) {
                if (firstPlacesOnly && seen.contains(child) && !wanted.contains(joint.pool())) {
                    continue;
                }
                boolean isOwn = own.contains(child);
                for (JigsawBlock entry : child.jigsaws) {
                    if ((!isOwn || parent.depth() < layout.size().get())
                            && PieceLink.accepts(joint.jigsaw(), entry)
                            && steps++ < MOST_STEPS) {
                        PieceLink.of(parent.piece(), joint.jigsaw(), child, entry, walk.mayExpand(parent.depth()))
                                .forEach(link -> attach(parent, joint, link, isOwn));
                    }
                }
            }
        }
    }

    /** @param isOwn whether the child is of the pool itself, and not of its fallback */
    private void attach(Placed parent, PieceWalk.Joint joint, PieceLink link, boolean isOwn) {
        Placed child = new Placed(
                link.child(),
                parent.rotation().plus(link.rotation().quarters()),
                PieceLink.plus(parent.origin(), parent.rotation().turn(link.origin())),
                parent.centre(),
                link.isInside() ? null : link.entry(),
                parent.depth() + 1,
                parent.isLevel() && parent.piece().isRigid && link.child().isRigid,
                parent.isInside() || link.isInside());
        StructureLayout.MaxDistance reach = reach(child);
        StructureLayout.MaxDistance limit = layout.maxDistance().get();
        if (child.isInside() || (reach.horizontal() <= limit.horizontal() && reach.vertical() <= limit.vertical())) {
            hasGrown |= !child.isInside();
            if (isOwn) {
                wanted.remove(joint.pool());
            }
            if (child.depth() <= layout.size().get() && seen.add(firstPlacesOnly ? child.piece() : child)) {
                pending.add(child);
            }
        } else if (isOwn) {
            misses.merge(
                    joint.pool(),
                    new Miss(joint, link.child(), reach),
                    (one, other) -> other.furthest() < one.furthest() ? other : one);
        }
    }

    private static StructureLayout.MaxDistance reach(Placed placed) {
        PieceLink.Span box = PieceLink.Span.of(placed.piece().size, placed.rotation(), placed.origin());
        Coordinates centre = placed.centre();
        return new StructureLayout.MaxDistance(
                Math.max(
                        reach(box.min().x(), box.max().x(), centre.x()),
                        reach(box.min().z(), box.max().z(), centre.z())),
                placed.isLevel()
                        ? reach(box.min().y(), box.max().y(), centre.y())
                        : placed.piece().size.y() / 2);
    }

    /** A centre between two blocks is rounded either way, by the rotation and the place in the world. */
    private static int reach(int min, int max, int twiceCentre) {
        return Math.max(2 * max - twiceCentre, twiceCentre - 2 * min) / 2;
    }
}
