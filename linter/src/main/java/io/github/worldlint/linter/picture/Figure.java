package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.WorldlintException;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets a plot in a frame, with a title, coordinates and a legend. */
public final class Figure {
    static final int PAPER = 0x15181e;
    static final int INK = 0xe6eaee;
    static final int FAINT = 0x8f99a6;
    static final int MARGIN = 22;
    static final int TOP = 56;
    private static final int TICK = 5;
    static final int LINE = 26;
    private static final int SWATCH = 16;
    private static final int RAMP_HEIGHT = 58;
    private static final int LEAST_WIDTH = 520;
    private static final int LONGEST_NAME = 48;
    private static final int MOST_ENTRIES = 300;
    private static final int MAX_PIXELS = 4096 * 4096;

    private record Notch(int offset, String label) {}

    private final Plot plot;
    private final @Nullable Marks marks;
    private final int zoom;
    private final int width;
    private final int height;

    /** @param zoom how many pixels a side each of the plot's gets */
    public Figure(Plot plot, @Nullable Marks marks, int zoom) {
        requireDrawable(plot.image().getWidth(), plot.image().getHeight(), zoom);
        this.plot = plot;
        this.marks = marks;
        this.zoom = zoom;
        this.width = plot.image().getWidth() * zoom;
        this.height = plot.image().getHeight() * zoom;
    }

    /** Refuses what would not fit in memory. */
    public static void requireDrawable(int width, int height, int zoom) {
        if ((double) width * height * zoom * zoom > MAX_PIXELS) {
            throw new WorldlintException("A picture of " + (long) width * zoom + " x " + (long) height * zoom
                    + " pixels is too large: the limit is " + MAX_PIXELS + " in all. Lower --zoom or --size.");
        }
    }

    /** The plot's pixels and its marks, and nothing else. */
    public BufferedImage bare() {
        Canvas canvas = new Canvas(width, height, PAPER);
        canvas.paste(0, 0, plot.image(), zoom);
        if (marks != null) {
            marks.paint(canvas, zoom);
        }
        return canvas.image();
    }

    public BufferedImage framed(String title, String remark) {
        List<Notch> rows = notches(plot.down(), plot.image().getHeight(), 60);
        int left = MARGIN
                + rows.stream()
                        .mapToInt(mark -> Canvas.width(mark.label()))
                        .max()
                        .orElse(0)
                + 2 * TICK;

        String subject = shorten(plot.subject()) + ", " + remark;
        KeyLayout key = new KeyLayout(
                LegendEntry.commonest(plot.legend(), MOST_ENTRIES).stream()
                        .map(KeyLayout.Item::of)
                        .toList(),
                Math.max(Math.max(width, LEAST_WIDTH), headingWidth(title, subject)));
        KeyLayout starts = new KeyLayout(marks == null ? List.of() : marks.key(), key.width());
        int inner = starts.width();
        int below = TOP + height + 2 * LINE;
        Ramp ramp = plot.ramp();
        int startsTop = below + (ramp == null ? 0 : RAMP_HEIGHT);
        int legendTop = startsTop + (starts.height() == 0 ? 0 : starts.height() + LINE + LINE / 2);

        Canvas canvas = new Canvas(left + inner + 2 * MARGIN, legendTop + key.height() + MARGIN / 2, PAPER);
        writeHeading(canvas, left, title, subject);
        canvas.paste(left, TOP, bare(), 1);
        drawAxes(canvas, left, rows);
        if (ramp != null) {
            drawRamp(canvas, left, below, inner, ramp);
        }
        if (marks != null && starts.height() > 0) {
            canvas.write(left, startsTop, marks.caption(), FAINT);
            starts.draw(canvas, left, startsTop + LINE);
        }
        key.draw(canvas, left, legendTop);
        return canvas.image();
    }

    static int headingWidth(String title, String subject) {
        return Canvas.width(shorten(title) + "   " + subject);
    }

    static void writeHeading(Canvas canvas, int left, String title, String subject) {
        canvas.write(left, MARGIN, shorten(title), INK);
        canvas.write(left + headingWidth(title, ""), MARGIN, subject, FAINT);
    }

    private void drawAxes(Canvas canvas, int left, List<Notch> rows) {
        for (Notch mark : rows) {
            canvas.fill(left - TICK, TOP + mark.offset(), TICK, 1, FAINT);
            canvas.write(
                    left - 2 * TICK - Canvas.width(mark.label()),
                    TOP + mark.offset() - Canvas.TEXT_HEIGHT / 2,
                    mark.label(),
                    FAINT);
        }
        for (Notch mark : notches(plot.across(), plot.image().getWidth(), 140)) {
            drawTick(canvas, left + mark.offset(), TOP + height, mark.label());
        }
    }

    private static void drawRamp(Canvas canvas, int left, int top, int length, Ramp ramp) {
        double span = ramp.max() - ramp.min();
        for (int i = 0; i < length; i++) {
            canvas.fill(left + i, top, 1, SWATCH, ramp.color(ramp.min() + span * i / (length - 1)));
        }
        for (double tick : Ticks.between(ramp.min(), ramp.max(), length / 110, 0)) {
            double share = span > 0 ? (tick - ramp.min()) / span : 0.5;
            drawTick(canvas, left + (int) (share * (length - 1)), top + SWATCH, Ticks.label(tick));
        }
    }

    private static void drawTick(Canvas canvas, int x, int top, String label) {
        canvas.fill(x, top, 1, TICK, FAINT);
        int start = Math.min(x - Canvas.width(label) / 2, canvas.image().getWidth() - Canvas.width(label));
        canvas.write(Math.max(0, start), top + 2 * TICK, label, FAINT);
    }

    private List<Notch> notches(Plot.Axis axis, int pixels, int spacing) {
        return axis.ticks(pixels, pixels * zoom / spacing).stream()
                .map(tick -> new Notch((int) (tick.offset() * zoom), tick.label()))
                .toList();
    }

    /** The end of a long id tells more than its start. */
    static String shorten(String text) {
        return text.length() > LONGEST_NAME ? "..." + text.substring(text.length() - LONGEST_NAME + 3) : text;
    }
}
