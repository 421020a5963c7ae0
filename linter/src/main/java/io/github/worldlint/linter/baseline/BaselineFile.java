package io.github.worldlint.linter.baseline;

import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Digests;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A baseline as text: its version, its content, and the checksum that shows any damage. */
public final class BaselineFile {
    /** In a place, for every dimension or seed. */
    static final String ANY = "*";

    /** The stages that a baseline records, whatever others the engine has. */
    static final List<String> STAGES = List.of("biomes", "fill", "materials", "carvers");

    private static final String MAGIC = "worldlint baseline ";
    private static final int VERSION = 2;
    private static final Pattern HEADER = Pattern.compile(MAGIC + "([1-9][0-9]{0,8})");

    private BaselineFile() {}

    /**
     * @param release the one that its terrain was generated for
     * @param mods its loader, and then the mods that the user named; none without a loader
     * @param standIns their digest, or an empty text
     */
    public record Content(Release release, List<String> mods, String standIns, Snapshot snapshot) {}

    public static String write(Content baseline) {
        String content = MAGIC + VERSION
                + "\n# The accepted terrain, features and structures. Commit this file, and renew it with `worldlint snapshot`; do not edit or merge it.\n"
                + BaselineWriter.write(baseline);
        return content + "\n" + checksum(significant(content)) + "\n";
    }

    /**
     * @param name what messages call the file
     * @param command what renews it
     * @throws WorldlintException if it is damaged, or needs a newer worldlint
     */
    public static Content read(String text, String name, String command) {
        List<String> lines = significant(text);
        String restore = " Restore it from version control, or record the terrain anew with `" + command + "`.";
        if (lines.stream().anyMatch(line -> line.startsWith("<<<<<<<"))) {
            throw new WorldlintException("The baseline " + name
                    + " holds an unresolved merge conflict. Merge the pack, then record its terrain anew with `"
                    + command + "`.");
        }
        Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!header.matches()) {
            throw new WorldlintException(name + " is not a baseline, or is damaged: "
                    + (lines.isEmpty() ? "it is empty." : "it does not start with `" + MAGIC.strip() + "`.")
                    + restore);
        }
        int version = Integer.parseInt(header.group(1));
        if (version > VERSION) {
            throw new WorldlintException("The baseline " + name + " is of version " + header.group(1)
                    + ", from a newer worldlint; this one reads up to version " + VERSION + ". Upgrade worldlint.");
        }
        String last = lines.get(lines.size() - 1);
        if (!last.equals(checksum(lines.subList(0, lines.size() - 1)))) {
            throw new WorldlintException("The baseline " + name + " is damaged: "
                    + (last.startsWith("checksum ")
                            ? "its checksum does not match, so it was edited or merged."
                            : "it does not end with its checksum, so it was cut off or added to.")
                    + restore);
        }
        BaselineLines body = new BaselineLines(lines.subList(1, lines.size()));
        BaselineReader reader = new BaselineReader(body, version == 1);
        String game;
        try {
            game = reader.game();
            Optional<Release> release = Release.named(game);
            if (release.isPresent()) {
                return new Content(release.get(), reader.mods(), reader.standIns(), reader.snapshot());
            }
        } catch (IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | NoSuchElementException
                | WorldlintException e) {
            throw new WorldlintException(
                    "The baseline " + name + " is damaged near `" + StringUtils.abbreviate(body.position(), 60) + "`."
                            + restore,
                    e);
        }
        throw new WorldlintException("The baseline " + name + " was recorded for Minecraft " + game
                + ", which this worldlint does not know. Use the worldlint that wrote it, or record the terrain anew with `"
                + command + "`.");
    }

    /** What an editor or git may do to white space and line endings changes nothing. */
    static List<String> significant(String text) {
        return text.lines()
                .map(StringUtils::normalizeSpace)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }

    static String checksum(List<String> lines) {
        byte[] hash = Digests.sha256().digest((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        return "checksum " + HexFormat.of().formatHex(hash, 0, 16);
    }
}
