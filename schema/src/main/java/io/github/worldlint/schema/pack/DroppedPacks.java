package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipException;

/** Why the game leaves a child of a world's {@code datapacks} out, while it loads the others. */
final class DroppedPacks {
    private DroppedPacks() {}

    /** @param name what findings call the child */
    static Optional<Finding> judge(Path child, String name) {
        Location at =
                Location.of(new SourceFile(name, String.valueOf(child.getFileName()), SourceFile.Owner.CHECKED, ""));
        return link(child, at).or(() -> Files.isDirectory(child) ? Optional.empty() : zip(child, at));
    }

    private static Optional<Finding> link(Path child, Location at) {
        if (!Files.isSymbolicLink(child)) {
            return Optional.empty();
        }
        Path target;
        try {
            target = Files.readSymbolicLink(child);
        } catch (IOException e) {
            throw new WorldlintException("Cannot read " + at.file().name() + ": " + AtomicFiles.reason(e) + ".", e);
        }
        if (!AllowedLinks.allow(Objects.requireNonNull(child.getParent()), target)) {
            return Optional.of(LoadRules.PACK_METADATA.error(
                    at,
                    "This is a symbolic link to `" + target + "`, which no " + AllowedLinks.FILE
                            + " allows. The game leaves the pack out, and it was not checked.",
                    "Replace the link with a copy, or list its target in the game's " + AllowedLinks.FILE + "."));
        }
        return Files.exists(child)
                ? Optional.empty()
                : Optional.of(LoadRules.IGNORED_FILE.warning(
                        at,
                        "This symbolic link to `" + target + "` leads nowhere, so the game skips it.",
                        "Mend the link, or remove it."));
    }

    private static Optional<Finding> zip(Path child, Location at) {
        try (FileTree zip = FileTree.open(child, "This file")) {
            return zip.files("").stream().map(FileTree.Entry::path).anyMatch(DroppedPacks::isOfAPack)
                    ? Optional.empty()
                    : Optional.of(LoadRules.IGNORED_FILE.warning(
                            at,
                            "This zip holds no pack.mcmeta and no `data`, so the game skips it.",
                            "Move it out of `datapacks`."));
        } catch (WorldlintException e) {
            // Any other cause, such as a limit of worldlint's, would not stop the game. Reading the pack reports it.
            boolean isDamaged = e.getCause() instanceof ZipException
                    || e.getCause() instanceof EOFException
                    || e.getCause() instanceof IllegalArgumentException;
            return isDamaged
                    ? Optional.of(LoadRules.PACK_METADATA.error(
                            at,
                            "The game leaves this pack out, and it was not checked.",
                            String.valueOf(e.getMessage())))
                    : Optional.empty();
        }
    }

    private static boolean isOfAPack(String file) {
        return file.endsWith(PackMetadata.FILE)
                || file.startsWith(PackLayout.DATA + "/")
                || file.startsWith(PackLayout.DATA + "\\");
    }
}
