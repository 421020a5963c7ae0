package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.Rotation;
import java.util.ArrayList;
import java.util.List;

/**
 * One way to set a child against a jigsaw, in the coordinates of the parent's template.
 *
 * @param entry the child's jigsaw, as its template has it
 * @param origin where the child's corner comes to lie
 * @param isInside whether it lies in the parent's own box, and so needs no room around it
 */
record PieceLink(PoolPiece child, JigsawBlock entry, Rotation rotation, Coordinates origin, boolean isInside) {
    /** The expansion hack heightens only pieces up to this. */
    private static final int TALLEST_EXPANDED = 16;

    /** A box that includes both corners. */
    record Span(Coordinates min, Coordinates max) {
        static Span of(Coordinates size, Rotation rotation, Coordinates origin) {
            Coordinates far = plus(origin, rotation.turn(new Coordinates(size.x() - 1, size.y() - 1, size.z() - 1)));
            return new Span(
                    new Coordinates(Math.min(origin.x(), far.x()), origin.y(), Math.min(origin.z(), far.z())),
                    new Coordinates(Math.max(origin.x(), far.x()), far.y(), Math.max(origin.z(), far.z())));
        }
    }

    static Coordinates plus(Coordinates a, Coordinates b) {
        return new Coordinates(a.x() + b.x(), a.y() + b.y(), a.z() + b.z());
    }

    /** Whether some rotation of the child lets a jigsaw take the child's. */
    static boolean accepts(JigsawBlock jigsaw, JigsawBlock entry) {
        return jigsaw.targets(entry)
                && (jigsaw.front().isHorizontal()
                        ? entry.front().isHorizontal()
                        : entry.front() == jigsaw.front().opposite());
    }

    /** Whether the block in front of a jigsaw lies in its own piece. */
    static boolean facesInward(PoolPiece piece, JigsawBlock jigsaw) {
        Coordinates ahead = ahead(jigsaw);
        return covers(piece.size, ahead) && ahead.y() >= 0 && ahead.y() < piece.size.y();
    }

    /**
     * The ways in which a child may fit beside or in its parent, were there no other pieces. Where the terrain or the
     * expansion hack decides, it may.
     *
     * @param entry one that the jigsaw {@link #accepts}
     * @param mayExpand whether the expansion hack can apply to the parent
     */
    static List<PieceLink> of(
            PoolPiece parent, JigsawBlock jigsaw, PoolPiece child, JigsawBlock entry, boolean mayExpand) {
        List<PieceLink> links = new ArrayList<>();
        Coordinates ahead = ahead(jigsaw);
        Coordinates size = parent.size;
        boolean isLevel = parent.isRigid && child.isRigid;
        boolean isOpenAbove = mayExpand && size.y() <= TALLEST_EXPANDED;
        for (Rotation rotation : jigsaw.front().isHorizontal()
                ? List.of(Rotation.between(entry.front(), jigsaw.front().opposite()))
                : Rotation.ALL) {
            JigsawBlock turned = entry.turned(rotation);
            if (!jigsaw.faces(turned)) {
                continue;
            }
            Coordinates from = turned.position();
            Coordinates origin = plus(ahead, new Coordinates(-from.x(), -from.y(), -from.z()));
            Span box = Span.of(child.size, rotation, origin);
            boolean fitsHeight = isLevel
                    ? box.min().y() >= 0 && (isOpenAbove || box.max().y() < size.y())
                    : isOpenAbove || child.size.y() <= size.y();
            boolean isInward = facesInward(parent, jigsaw);
            if ((isInward || (isOpenAbove && ahead.y() >= size.y()))
                    && covers(size, box.min())
                    && covers(size, box.max())
                    && fitsHeight) {
                links.add(new PieceLink(child, entry, rotation, origin, true));
            } else if (!isInward && !(isLevel && meets(size, box))) {
                links.add(new PieceLink(child, entry, rotation, origin, false));
            }
        }
        return links;
    }

    private static Coordinates ahead(JigsawBlock jigsaw) {
        Direction front = jigsaw.front();
        return plus(jigsaw.position(), new Coordinates(front.x(), front.y(), front.z()));
    }

    private static boolean covers(Coordinates size, Coordinates column) {
        return column.x() >= 0 && column.x() < size.x() && column.z() >= 0 && column.z() < size.z();
    }

    private static boolean meets(Coordinates size, Span box) {
        return box.max().x() >= 0
                && box.min().x() < size.x()
                && box.max().y() >= 0
                && box.min().y() < size.y()
                && box.max().z() >= 0
                && box.min().z() < size.z();
    }
}
