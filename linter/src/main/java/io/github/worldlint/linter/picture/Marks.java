package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The starts and boxes of structures, laid over a map or a cross-section. */
public final class Marks {
    /** Bright against land and sea. */
    private static final int[] COLORS = {
        0xff6ec7, 0xffe14d, 0x5cf2ff, 0xff9a3d, 0xc79bff, 0xffffff, 0xb6ff5c, 0xffb8a8, 0x8fb8ff, 0x4dffc3, 0xd9c48f,
        0xe05cff
    };

    private static final int FAULT = 0xff2b2b;
    private static final int DOT = 4;
    private static final int DASH = 5;
    private static final int BOLD_ZOOM = 6;
    private static final int LABEL_HEIGHT = Canvas.TEXT_HEIGHT + 8;
    /** A kind with more starts than this is named by the key alone. */
    private static final int MOST_LABELS = 8;

    /** Pixels, with both ends included. */
    private record Rect(int left, int top, int right, int bottom) {
        boolean meets(Rect other) {
            return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
        }

        Rect grown(int by) {
            return new Rect(left - by, top - by, right + by, bottom + by);
        }

        void fill(Canvas canvas, int color) {
            canvas.fill(left, top, right - left + 1, bottom - top + 1, color);
        }
    }

    private final Area area;
    private final @Nullable Cut cut;
    private final boolean showsPieces;
    private final List<BlockPos> faults;

    /** The rarest first. */
    private final List<List<Landmark>> kinds;

    private Marks(Area area, @Nullable Cut cut, List<Landmark> landmarks, boolean showsPieces, List<BlockPos> faults) {
        this.area = area;
        this.cut = cut;
        this.showsPieces = showsPieces;
        this.faults = faults;
        kinds = landmarks.stream()
                .filter(this::isInView)
                .collect(Collectors.groupingBy(Landmark::id, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(List::size))
                .toList();
    }

    /**
     * @param showsPieces whether each piece has its box, or only the whole start
     * @param faults jigsaws that can never join
     */
    public static Marks fromAbove(Area area, List<Landmark> landmarks, boolean showsPieces, List<BlockPos> faults) {
        return new Marks(area, null, landmarks, showsPieces, faults);
    }

    /** The boxes of the pieces that the plane cuts. */
    public static Marks on(Cut cut, List<Landmark> landmarks) {
        return new Marks(cut.line(), cut, landmarks, true, List.of());
    }

    /** Those that the picture shows. */
    public List<Landmark> shown() {
        return kinds.stream().flatMap(List::stream).toList();
    }

    List<KeyLayout.Item> key() {
        List<KeyLayout.Item> items = new ArrayList<>();
        for (int i = 0; i < kinds.size(); i++) {
            Landmark first = kinds.get(i).get(0);
            items.add(new KeyLayout.Item(
                    Words.name(first.id()),
                    List.of(color(i)),
                    kinds.get(i).size() + (first.lacksBlocks() ? ", blocks absent" : "")));
        }
        if (!faults.isEmpty()) {
            items.add(new KeyLayout.Item("jigsaw that cannot join", List.of(FAULT), String.valueOf(faults.size())));
        }
        return items;
    }

    /** Goes above the key. */
    String caption() {
        return "structures"
                + (cut == null && shown().stream().anyMatch(Landmark::isBuried) ? ", dashed under ground" : "");
    }

    void paint(Canvas canvas, int zoom) {
        List<Rect> taken = new ArrayList<>();
        for (int i = kinds.size() - 1; i >= 0; i--) {
            for (Landmark landmark : kinds.get(i)) {
                paintBoxes(canvas, landmark, zoom, color(i));
            }
        }
        for (int i = kinds.size() - 1; i >= 0 && cut == null; i--) {
            for (Landmark landmark : kinds.get(i)) {
                taken.add(paintDot(canvas, landmark.point(), zoom, color(i)));
            }
        }
        faults.forEach(fault -> taken.add(paintDot(canvas, fault, zoom, FAULT)));
        for (int i = 0; i < kinds.size() && kinds.get(i).size() <= MOST_LABELS; i++) {
            for (Landmark landmark : kinds.get(i)) {
                paintLabel(canvas, landmark, zoom, color(i), taken);
            }
        }
    }

    private static int color(int kind) {
        return Rgb.lit(COLORS[kind % COLORS.length], 1 - 0.25 * (kind / COLORS.length % 3));
    }

    private boolean isInView(Landmark landmark) {
        return landmark.start() == null
                ? cut == null && view().contains(landmark.point().atY(0))
                : !boxes(landmark).isEmpty();
    }

    private BlockBox view() {
        return new BlockBox(
                new BlockPos(area.minX(), cut == null ? 0 : cut.minY(), area.minZ()),
                new BlockPos(area.x(area.width() - 1), cut == null ? 0 : cut.maxY(), area.z(area.height() - 1)));
    }

    /** Those in view. */
    private List<BlockBox> boxes(Landmark landmark) {
        StructureStart start = landmark.start();
        BlockBox view = view();
        return start == null
                ? List.of()
                : cut != null
                        ? start.pieces().stream()
                                .filter(piece -> !Footing.isUnsettled(piece))
                                .map(Piece::box)
                                .filter(view::meets)
                                .toList()
                        : (showsPieces
                                        ? start.pieces().stream()
                                                .map(Piece::box)
                                                .filter(box -> box.equals(start.pieces()
                                                                .get(0)
                                                                .box())
                                                        || !isSpeck(box))
                                        : Stream.of(start.box()))
                                .filter(view::meetsColumns)
                                .toList();
    }

    /** The many pieces that hold one mob or one flower would hide the rest. */
    private static boolean isSpeck(BlockBox box) {
        return box.sizeX() * box.sizeZ() <= 2;
    }

    private void paintBoxes(Canvas canvas, Landmark landmark, int zoom, int color) {
        boolean isDashed = cut == null && landmark.isBuried();
        for (BlockBox box : boxes(landmark)) {
            Rect rect = project(box, zoom);
            outline(canvas, rect, isDashed, color);
            if (!isDashed && (!showsPieces || zoom >= BOLD_ZOOM)) {
                outline(canvas, rect.grown(1), false, color);
            }
        }
    }

    private static void outline(Canvas canvas, Rect rect, boolean isDashed, int color) {
        int pitch = isDashed ? 2 * DASH : DASH;
        for (int x = rect.left; x <= rect.right; x += pitch) {
            canvas.fill(x, rect.top, Math.min(DASH, rect.right - x + 1), 1, color);
            canvas.fill(x, rect.bottom, Math.min(DASH, rect.right - x + 1), 1, color);
        }
        for (int y = rect.top; y <= rect.bottom; y += pitch) {
            canvas.fill(rect.left, y, 1, Math.min(DASH, rect.bottom - y + 1), color);
            canvas.fill(rect.right, y, 1, Math.min(DASH, rect.bottom - y + 1), color);
        }
    }

    private Rect paintDot(Canvas canvas, BlockPos pos, int zoom, int color) {
        Rect block = project(new BlockBox(pos, pos), zoom);
        int x = (block.left + block.right) / 2;
        int y = (block.top + block.bottom) / 2;
        Rect dot = new Rect(x, y, x, y).grown(DOT);
        dot.fill(canvas, Figure.PAPER);
        dot.grown(-1).fill(canvas, color);
        return dot;
    }

    /** Beside the first of its sides that has room, or nowhere. */
    private void paintLabel(Canvas canvas, Landmark landmark, int zoom, int color, List<Rect> taken) {
        String path = landmark.id().path();
        String text = Figure.shorten(path.substring(path.lastIndexOf('/') + 1));
        int width = Canvas.width(text) + 6;
        // The box of a buried start is often wide and far from its dot.
        BlockBox point = new BlockBox(landmark.point(), landmark.point());
        Rect at = project(
                        cut == null && landmark.isBuried() && !showsPieces
                                ? point
                                : boxes(landmark).stream()
                                        .reduce(BlockBox::with)
                                        .orElse(point),
                        zoom)
                .grown(DOT + 2);
        int middleX = Math.max(0, Math.min(canvas.image().getWidth() - width, (at.left + at.right - width) / 2));
        int middleY = (at.top + at.bottom - LABEL_HEIGHT) / 2;
        Stream.of(
                        new int[] {middleX, at.top - LABEL_HEIGHT},
                        new int[] {middleX, at.bottom},
                        new int[] {at.right, middleY},
                        new int[] {at.left - width, middleY})
                .map(corner -> new Rect(corner[0], corner[1], corner[0] + width - 1, corner[1] + LABEL_HEIGHT - 1))
                .filter(label -> label.left >= 0
                        && label.top >= 0
                        && label.right < canvas.image().getWidth()
                        && label.bottom < canvas.image().getHeight()
                        && taken.stream().noneMatch(label::meets))
                .findFirst()
                .ifPresent(label -> {
                    label.fill(canvas, Figure.PAPER);
                    canvas.write(label.left + 4, label.top + 3, text, color);
                    taken.add(label.grown(1));
                });
    }

    private Rect project(BlockBox box, int zoom) {
        double perBlock = (double) zoom / area.scale();
        int west = (int) Math.floor((box.min().x() - area.minX()) * perBlock);
        int east = Math.max(west, (int) Math.floor((box.max().x() + 1 - area.minX()) * perBlock) - 1);
        int north = (int) Math.floor((box.min().z() - area.minZ()) * perBlock);
        int south = Math.max(north, (int) Math.floor((box.max().z() + 1 - area.minZ()) * perBlock) - 1);
        return cut == null
                ? new Rect(west, north, east, south)
                : new Rect(
                        cut.runsAlongX() ? west : north,
                        (cut.maxY() - box.max().y()) * zoom,
                        cut.runsAlongX() ? east : south,
                        (cut.maxY() - box.min().y() + 1) * zoom - 1);
    }
}
