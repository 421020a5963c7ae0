package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws ores by height: a panel for each, over the same heights and scaled to its own greatest count. */
public final class OreFigure {
    private static final int PANEL = 0x1d222b;
    private static final int GRID = 0x333a46;
    private static final int PER_ROW = 8;
    private static final int MOST_ORES = 48;
    private static final int GAP = 14;
    private static final int CAPTION = 3 * Figure.LINE;

    private final OreProfile profile;
    private final List<OreProfile.Share> ores;
    private final int minY;
    private final int maxY;
    private final int height;
    private final int cell;

    public OreFigure(OreProfile profile) {
        this.profile = profile;
        ores = profile.ores().stream().limit(MOST_ORES).toList();
        minY = Math.floorDiv(profile.minY(), 16) * 16;
        maxY = Math.floorDiv(profile.maxY(), 16) * 16 + 15;
        int span = maxY - minY + 1;
        height = span > 768 ? 768 : span * Math.max(1, (ores.size() > PER_ROW ? 400 : 640) / span);
        cell = ores.stream()
                        .flatMap(ore -> caption(ore).stream())
                        .mapToInt(Canvas::width)
                        .max()
                        .orElse(0)
                + 2 * GAP;
    }

    public BufferedImage framed(String title, String remark) {
        String subject = "ores by height in " + Words.count(profile.chunks(), "chunk") + ", " + remark
                + (ores.size() < profile.ores().size()
                        ? ", the commonest " + ores.size() + " of "
                                + profile.ores().size()
                        : "");
        int left = Figure.MARGIN + Math.max(Canvas.width("y=" + minY), Canvas.width("y=" + maxY)) + GAP;
        int rows = (ores.size() + PER_ROW - 1) / PER_ROW;
        int pitch = CAPTION + height + Figure.LINE;
        int inner = Math.max(Math.min(PER_ROW, ores.size()) * cell - GAP, Figure.headingWidth(title, subject));
        Canvas canvas = new Canvas(
                left + inner + 2 * Figure.MARGIN,
                Figure.TOP + Math.max(rows * pitch, 2 * Figure.LINE) + GAP,
                Figure.PAPER);
        Figure.writeHeading(canvas, left, title, subject);
        if (ores.isEmpty()) {
            canvas.write(left, Figure.TOP + GAP, "no ores", Figure.INK);
        }
        List<Double> ticks = Ticks.between(minY, maxY, height / 40, 1);
        for (int i = 0; i < ores.size(); i++) {
            int top = Figure.TOP + GAP + i / PER_ROW * pitch;
            drawPanel(canvas, left + i % PER_ROW * cell, top, ores.get(i), ticks);
            for (int t = 0; t < ticks.size() && i % PER_ROW == 0; t++) {
                String label = (t == ticks.size() - 1 ? "y=" : "") + Ticks.label(ticks.get(t));
                canvas.write(
                        left - GAP / 2 - Canvas.width(label),
                        top + CAPTION + row(ticks.get(t)) - Canvas.TEXT_HEIGHT / 2,
                        label,
                        Figure.FAINT);
            }
        }
        return canvas.image();
    }

    private void drawPanel(Canvas canvas, int left, int top, OreProfile.Share ore, List<Double> ticks) {
        List<String> caption = caption(ore);
        for (int i = 0; i < caption.size(); i++) {
            canvas.write(left, top + i * (Figure.LINE - 2), caption.get(i), i == 0 ? Figure.INK : Figure.FAINT);
        }
        int width = cell - GAP;
        canvas.fill(left, top + CAPTION, width, height, PANEL);
        ticks.forEach(tick -> canvas.fill(left, top + CAPTION + row(tick), width, 1, GRID));
        double most = ore.most();
        ore.byHeight()
                .forEach((y, count) -> canvas.fill(
                        left,
                        top + CAPTION + row(y + 0.5),
                        (int) Math.ceil(width * count / most),
                        Math.max(1, row(y - 0.5) - row(y + 0.5)),
                        ore.color()));
    }

    /** The line of a panel on which a height lies. */
    private int row(double y) {
        return (int) ((maxY + 0.5 - y) * height / (maxY - minY + 1));
    }

    private List<String> caption(OreProfile.Share ore) {
        return List.of(
                Figure.shorten(Words.name(ore.block())), profile.perChunk(ore) + " a chunk", "peak y=" + ore.peak());
    }
}
