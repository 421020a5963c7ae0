package io.github.worldlint.linter.picture;

import java.util.HexFormat;

/** Arithmetic on colours written as {@code 0xRRGGBB}. */
public final class Rgb {
    private Rgb() {}

    /** A share, from 0 to 1, of the way from one colour to another. */
    public static int mix(int from, int to, double share) {
        return of(
                red(from) + (red(to) - red(from)) * share,
                green(from) + (green(to) - green(from)) * share,
                blue(from) + (blue(to) - blue(from)) * share);
    }

    /** Darker below 1 and brighter above. */
    public static int lit(int color, double light) {
        return of(red(color) * light, green(color) * light, blue(color) * light);
    }

    /** The same hue, neither nearly black nor nearly white. */
    static int midtone(int color) {
        double light = distance(color, 0) / distance(0xffffff, 0);
        return light < 0.42 ? mix(color, 0xffffff, (0.42 - light) / (1 - light)) : lit(color, Math.min(1, 0.8 / light));
    }

    /** As CSS writes it. */
    public static String hex(int color) {
        return "#" + HexFormat.of().toHexDigits(color, 6);
    }

    static int of(double red, double green, double blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    /** Weighted roughly as the eye weighs the channels. */
    static double distance(int a, int b) {
        int red = red(a) - red(b);
        int green = green(a) - green(b);
        int blue = blue(a) - blue(b);
        return Math.sqrt((3.0 * red * red + 4.0 * green * green + 2.0 * blue * blue) / 3);
    }

    private static int red(int color) {
        return color >> 16 & 255;
    }

    private static int green(int color) {
        return color >> 8 & 255;
    }

    private static int blue(int color) {
        return color & 255;
    }

    private static int channel(double value) {
        return (int) Math.max(0, Math.min(255, value + 0.5));
    }
}
