package io.github.worldlint.linter.output;

import io.github.worldlint.linter.settings.AcceptedFindings;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The file that a user names for a report. */
public final class ReportFile {
    /** A pack, a file of one, or what is kept beside it. */
    private static final Pattern INPUT = Pattern.compile(
            "(?is).*\\.(zip|jar|mcmeta|nbt|toml|baseline)|.*" + Pattern.quote(AcceptedFindings.FILE_NAME));

    private ReportFile() {}

    /**
     * Removes an earlier report, which would pass for this run's if the run ends before it writes one.
     *
     * @throws WorldlintException if the file is one that a check reads, as after the slip {@code --output my-pack.zip}
     */
    public static void clear(Path file) {
        if (INPUT.matcher(file.toString()).matches() || isInPackData(file)) {
            throw new WorldlintException("The report would take the place of " + file
                    + ", which is or belongs to a pack. Name another file.");
        }
        remove(file);
    }

    /** Leaves a link or a device, such as /dev/stdout, in place. */
    public static void remove(Path file) {
        try {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new WorldlintException("Cannot write " + file + ": " + AtomicFiles.reason(e) + ".", e);
        }
    }

    private static boolean isInPackData(Path file) {
        // An overlay's data lies one folder further down.
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(folder -> folder.endsWith("data"))
                .anyMatch(data -> Files.exists(data.resolveSibling(PackMetadata.FILE))
                        || Files.exists(data.resolve("../..").resolve(PackMetadata.FILE)));
    }
}
