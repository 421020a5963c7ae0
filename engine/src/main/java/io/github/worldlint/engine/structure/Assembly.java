package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grows a jigsaw structure from its first piece. */
final class Assembly {
    /** A base column is charged a tenth of its cost, so that a town may ask for thousands. */
    private static final int COLUMN_WORK = 200_000;

    private static final int CANDIDATE_WORK = 100;
    private static final int MOST_PIECES = 50_000;

    /** The tallest candidate that the expansion hack applies to. */
    private static final int HACK_HEIGHT = 16;

    /** A box, less the boxes that were taken from it. An inner one is a piece's own. */
    private record Space(BlockBox bounds, boolean isInner, List<BlockBox> taken) {}

    /** @param attachedBy the jigsaw that joins it to its parent */
    private record Waiting(
            Piece.Pooled piece,
            Pools.Turned turned,
            Pools.@Nullable Socket attachedBy,
            Space space,
            int priority,
            int number) {}

    private final Attempt attempt;
    private final StructureLayout.Jigsaw layout;
    private final Map<Id, Id> aliases;
    private final Work work = Work.bounded();
    private final List<Piece.Pooled> pieces = new ArrayList<>();
    private final Queue<Waiting> waiting = new PriorityQueue<>(
            Comparator.comparingInt(Waiting::priority).reversed().thenComparingInt(Waiting::number));
    private final Map<Id, Integer> tallest = new HashMap<>();

    Assembly(Attempt attempt, StructureLayout.Jigsaw layout, Map<Id, Id> aliases) {
        this.attempt = attempt;
        this.layout = layout;
        this.aliases = aliases;
    }

    List<Piece.Pooled> grow(Piece.Pooled first, Pools.Entry entry, BlockBox bounds) {
        Space outer = new Space(bounds, false, new ArrayList<>());
        outer.taken().add(first.box());
        pieces.add(first);
        waiting.add(new Waiting(first, entry.turned(first.pose().rotation()), null, outer, 0, 0));
        while (!waiting.isEmpty()) {
            expand(waiting.remove());
        }
        return pieces;
    }

    private void expand(Waiting parent) {
        Piece.Pooled piece = parent.piece();
        boolean isLast = piece.depth() > layout.size().get();
        Space inner = new Space(piece.box(), true, new ArrayList<>());
        for (Pools.Socket socket :
                isLast ? parent.turned().sockets() : parent.turned().shuffled(attempt.random())) {
            Id pool = poolOf(socket.written());
            Joint.Outcome outcome =
                    isLast ? Joint.Outcome.DEPTH : new Opening(parent, socket.turned(), inner).fill(pool);
            if (outcome != Joint.Outcome.JOINED && socket.equals(parent.attachedBy())) {
                outcome = Joint.Outcome.ENTRY;
            } else if (outcome != Joint.Outcome.JOINED && pool.equals(JigsawBlock.EMPTY)) {
                outcome = Joint.Outcome.CLOSED;
            }
            piece.joints().add(new Joint(socket.written(), pool, outcome));
        }
    }

    private Id poolOf(JigsawBlock jigsaw) {
        return aliases.getOrDefault(jigsaw.pool(), jigsaw.pool());
    }

    /** The height that the expansion hack gives a candidate, to make room for its own children inside it. */
    private int hackedHeight(Pools.Turned candidate) {
        int room = 0;
        for (Pools.Socket socket : layout.usesExpansionHack() && candidate.box().sizeY() <= HACK_HEIGHT
                ? candidate.sockets()
                : List.<Pools.Socket>of()) {
            JigsawBlock jigsaw = socket.turned();
            if (candidate.box().contains(BlockPos.ZERO.offset(jigsaw.position()).toward(jigsaw.front()))) {
                room = Math.max(room, tallest.computeIfAbsent(poolOf(jigsaw), this::tallestOf));
            }
        }
        return Math.max(candidate.box().sizeY(), room > 0 ? room + 2 : 0);
    }

    private int tallestOf(Id pool) {
        return attempt.pools().find(pool).stream()
                .flatMap(found -> Stream.concat(found.entries().stream(), attempt.pools().fallbackOf(found).stream()))
                .filter(entry -> !entry.isEmpty())
                .mapToInt(entry -> entry.turned(Rotation.NONE).box().sizeY())
                .max()
                .orElse(0);
    }

    /** One jigsaw of a piece, while a child is sought for it. */
    private final class Opening {
        private final Piece.Pooled parent;
        private final JigsawBlock jigsaw;
        private final BlockPos pos;
        private final BlockPos front;
        private final Space space;

        private @Nullable Integer surface;

        Opening(Waiting owner, JigsawBlock jigsaw, Space inner) {
            this.parent = owner.piece();
            this.jigsaw = jigsaw;
            pos = parent.pose().position().offset(jigsaw.position());
            front = pos.toward(jigsaw.front());
            space = parent.box().contains(front) ? inner : owner.space();
        }

        Joint.Outcome fill(Id id) {
            Pools.Pool pool = attempt.pools().find(id).orElse(null);
            if (pool == null || (pool.entries().isEmpty() && !id.equals(JigsawBlock.EMPTY))) {
                return Joint.Outcome.NO_POOL;
            }
            List<Pools.Entry> fallback = attempt.pools().fallbackOf(pool);
            if (fallback.isEmpty()
                    && !(pool.fallback() instanceof Holder.Named<TemplatePool> named
                            && named.id().equals(JigsawBlock.EMPTY))) {
                return Joint.Outcome.NO_POOL;
            }
            boolean isDeepest = parent.depth() == layout.size().get();
            List<Pools.Entry> candidates = attempt.random().shuffled(isDeepest ? List.of() : pool.entries());
            candidates.addAll(attempt.random().shuffled(fallback));
            work.charge(layout, (long) candidates.size() * Work.STEP);
            Joint.Outcome best = Joint.Outcome.EMPTY_ELEMENT;
            for (int i = 0; i < candidates.size() && !candidates.get(i).isEmpty(); i++) {
                Joint.Outcome outcome = tryCandidate(candidates.get(i));
                if (outcome == Joint.Outcome.JOINED) {
                    return outcome;
                }
                best = further(best, outcome);
            }
            return isDeepest ? Joint.Outcome.DEPTH : best;
        }

        private static Joint.Outcome further(Joint.Outcome a, Joint.Outcome b) {
            return a.compareTo(b) >= 0 ? a : b;
        }

        private Joint.Outcome tryCandidate(Pools.Entry entry) {
            Joint.Outcome best = Joint.Outcome.NAME;
            for (Rotation rotation : attempt.random().shuffled(Rotation.ALL)) {
                Pools.Turned turned = entry.turned(rotation);
                work.charge(layout, CANDIDATE_WORK * (1L + turned.sockets().size()));
                for (Pools.Socket socket : turned.shuffled(attempt.random())) {
                    if (jigsaw.targets(socket.turned())) {
                        Joint.Outcome outcome = jigsaw.faces(socket.turned())
                                ? attach(entry.element, rotation, turned, socket)
                                : Joint.Outcome.FACING;
                        if (outcome == Joint.Outcome.JOINED) {
                            return outcome;
                        }
                        best = further(best, outcome);
                    }
                }
            }
            return best;
        }

        private Joint.Outcome attach(PoolElement element, Rotation rotation, Pools.Turned turned, Pools.Socket socket) {
            Coordinates own = socket.turned().position();
            int height = pos.y() - parent.box().min().y();
            int rise = height - own.y() + jigsaw.front().y();
            int minY =
                    parent.isRigid() && element.isRigid() ? parent.box().min().y() + rise : surface() - own.y();
            BlockPos position =
                    new BlockPos(front.x() - own.x(), minY - turned.box().min().y(), front.z() - own.z());
            BlockBox moved = turned.box().moved(position.x(), position.y(), position.z());
            BlockBox box = new BlockBox(moved.min(), moved.max().atY(minY + hackedHeight(turned) - 1));
            if (!space.bounds().contains(box.min()) || !space.bounds().contains(box.max())) {
                return space.isInner() ? Joint.Outcome.NO_ROOM : Joint.Outcome.DISTANCE;
            }
            work.charge(layout, 3L * space.taken().size());
            for (BlockBox taken : space.taken()) {
                if (taken.meets(box)) {
                    return Joint.Outcome.NO_ROOM;
                }
            }
            if (pieces.size() == MOST_PIECES) {
                throw new WorkLimitException(
                        layout.size().at(), "One start grows to over " + Words.grouped(MOST_PIECES) + " pieces.");
            }
            Piece.Pooled child = new Piece.Pooled(
                    element,
                    new Pose(position, rotation),
                    box,
                    element.isRigid() ? parent.groundOffset() - rise : 1,
                    parent.depth() + 1,
                    new ArrayList<>(),
                    new ArrayList<>());
            int y = parent.isRigid() ? pos.y() : surface() + (element.isRigid() ? 0 : rise / 2);
            parent.junctions()
                    .add(new Piece.Junction(front.atY(y - height + parent.groundOffset()), rise, element.isRigid()));
            child.junctions()
                    .add(new Piece.Junction(pos.atY(y - own.y() + child.groundOffset()), -rise, parent.isRigid()));
            space.taken().add(box);
            waiting.add(new Waiting(child, turned, socket, space, jigsaw.placementPriority(), pieces.size()));
            pieces.add(child);
            return Joint.Outcome.JOINED;
        }

        private int surface() {
            if (surface == null) {
                work.charge(layout, COLUMN_WORK);
                surface = attempt.ground().baseHeight(pos.x(), pos.z(), Heightmap.WORLD_SURFACE_WG);
            }
            return surface;
        }
    }
}
