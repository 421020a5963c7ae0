package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.support.Resources;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Paints boxes, images and text. It has its own pixel font, since servers and containers often have no fonts at all. */
final class Canvas {
    private static final int DOT = 2;
    private static final int ROWS = 9;
    /** From the top of a line to its baseline. */
    static final int TEXT_HEIGHT = 7 * DOT;

    private static final Map<Character, List<String>> GLYPHS = glyphs();

    private final BufferedImage image;

    Canvas(int width, int height, int background) {
        image = Images.draw(width, height, (x, y) -> background);
    }

    /** The font file has a line of characters above each nine lines of their dots. */
    private static Map<Character, List<String>> glyphs() {
        List<String[]> lines = Resources.text(Canvas.class, "font.txt")
                .lines()
                .map(line -> line.split(" +"))
                .toList();
        Map<Character, List<String>> glyphs = new HashMap<>(Map.of(' ', List.of("...")));
        for (int head = 0; head < lines.size(); head += ROWS + 1) {
            for (int i = 0; i < lines.get(head).length; i++) {
                int place = i;
                glyphs.put(
                        lines.get(head)[i].charAt(0),
                        lines.subList(head + 1, head + 1 + ROWS).stream()
                                .map(row -> row[place])
                                .toList());
            }
        }
        return glyphs;
    }

    private static List<List<String>> spell(String text) {
        return text.toLowerCase(Locale.ROOT)
                .chars()
                .mapToObj(c -> GLYPHS.getOrDefault((char) c, Objects.requireNonNull(GLYPHS.get('?'))))
                .toList();
    }

    static int width(String text) {
        return spell(text).stream()
                .mapToInt(glyph -> (glyph.get(0).length() + 1) * DOT)
                .sum();
    }

    BufferedImage image() {
        return image;
    }

    /** What lies outside the canvas is left out. */
    void fill(int x, int y, int width, int height, int color) {
        int left = Math.max(0, x);
        int[] row = new int[Math.max(0, Math.min(image.getWidth(), x + width) - left)];
        Arrays.fill(row, color);
        for (int line = Math.max(0, y); line < Math.min(image.getHeight(), y + height) && row.length > 0; line++) {
            image.getRaster().setDataElements(left, line, row.length, 1, row);
        }
    }

    void paste(int x, int y, BufferedImage picture, int zoom) {
        int[] row = new int[picture.getWidth() * zoom];
        for (int line = 0; line < picture.getHeight() * zoom; line++) {
            for (int i = 0; i < row.length && line % zoom == 0; i++) {
                row[i] = picture.getRGB(i / zoom, line / zoom) & 0xffffff;
            }
            image.getRaster().setDataElements(x, y + line, row.length, 1, row);
        }
    }

    /** From its top left corner, in lower case. */
    void write(int x, int y, String text, int color) {
        int left = x;
        for (List<String> glyph : spell(text)) {
            for (int row = 0; row < glyph.size(); row++) {
                for (int dot = 0; dot < glyph.get(row).length(); dot++) {
                    if (glyph.get(row).charAt(dot) == '#') {
                        fill(left + dot * DOT, y + row * DOT, DOT, DOT, color);
                    }
                }
            }
            left += (glyph.get(0).length() + 1) * DOT;
        }
    }
}
