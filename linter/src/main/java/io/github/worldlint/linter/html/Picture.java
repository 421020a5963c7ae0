package io.github.worldlint.linter.html;

import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Plot;
import java.awt.image.BufferedImage;

/** An image with its axes and its key, for the partial {@code {{> picture}}}. */
public record Picture(String caption, String image, Axes axes, ColorKey key) {
    static Picture of(String caption, Plot plot) {
        BufferedImage image = plot.image();
        return new Picture(
                caption,
                Images.dataUri(image),
                Axes.of(plot.across(), image.getWidth(), plot.down(), image.getHeight()),
                ColorKey.of(plot.legend()));
    }
}
