package io.github.worldlint.schema.pack;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game's allowed_symlinks.txt, which lies beside a server's world, or beside a client's {@code saves}. */
final class AllowedLinks {
    static final String FILE = "allowed_symlinks.txt";
    private static final Pattern ENTRY = Pattern.compile("(?:\\[(prefix|glob|regex)])?([^#].*)");

    private AllowedLinks() {}

    /** @param target as the link spells it */
    static boolean allow(Path datapacks, Path target) {
        Path worlds = datapacks.resolve("../..").normalize();
        Path list = worlds.endsWith("saves") ? worlds.resolveSibling(FILE) : worlds.resolve(FILE);
        try {
            return Files.isRegularFile(list)
                    && Files.readAllLines(list).stream().anyMatch(line -> matches(line, target));
        } catch (IOException | IllegalArgumentException unusable) {
            return false;
        }
    }

    private static boolean matches(String line, Path target) {
        Matcher entry = ENTRY.matcher(line);
        if (!entry.matches()) {
            return false;
        }
        String kind = Objects.requireNonNullElse(entry.group(1), "prefix");
        return kind.equals("prefix")
                ? target.toString().startsWith(entry.group(2))
                : FileSystems.getDefault()
                        .getPathMatcher(kind + ":" + entry.group(2))
                        .matches(target);
    }
}
