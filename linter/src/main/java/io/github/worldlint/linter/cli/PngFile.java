package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;

/** The picture that {@code --out} names. */
final class PngFile {
    private PngFile() {}

    /** Keeps a slip from writing over something else. */
    static void requireName(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new WorldlintException("The picture is a PNG, so --out must end in .png, but is " + file + ".");
        }
    }

    /** @return a sentence that says so */
    static String write(Workspace workspace, Path path, BufferedImage image) {
        AtomicFiles.write(path, Images.png(image));
        return "Wrote " + workspace.nameOf(path) + ", " + image.getWidth() + " x " + image.getHeight() + " pixels.";
    }
}
