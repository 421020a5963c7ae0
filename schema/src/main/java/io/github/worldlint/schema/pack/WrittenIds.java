package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ids that stand in a pack's files, whichever release, loader or overlay reads them. */
public final class WrittenIds {
    private static final String ID = "[\"']([a-z0-9_.-]++:[a-z0-9_./-]++)";
    private static final Pattern ANY = Pattern.compile(ID);
    private static final Pattern TYPE = Pattern.compile("\\b(?:type|condition)[\"']?\\s*+:\\s*+" + ID);

    private WrittenIds() {}

    /** Those that may be the type of an object or of a load condition. */
    public static Stream<Id> types(Pack pack) {
        return matching(TYPE, pack);
    }

    /** Those that may be blocks. The templates come last, and are read only as far as the stream is. */
    public static Stream<Id> blocks(Pack pack) {
        return Stream.concat(
                matching(ANY, pack),
                files(pack).filter(file -> file.path().endsWith(".nbt")).flatMap(WrittenIds::palette));
    }

    /** None if it is damaged. */
    public static Stream<Id> blocks(PackFile template) {
        return palette(template.content());
    }

    private static Stream<Id> palette(FileContent template) {
        try {
            return template.outline().contents().states().stream()
                    .flatMap(use -> Id.parse(use.value().block()).stream());
        } catch (InvalidNbtException takenForEmpty) {
            return Stream.empty();
        }
    }

    private static Stream<Id> matching(Pattern pattern, Pack pack) {
        return Stream.concat(pack.contents().metadata().stream(), files(pack).map(FileContent::source))
                .flatMap(file -> pattern.matcher(file.text()).results())
                .map(match -> match.group(1))
                .distinct()
                .flatMap(id -> Id.parse(id).stream());
    }

    private static Stream<FileContent> files(Pack pack) {
        return pack.contents().layers().values().stream().flatMap(layer -> layer.contents().values().stream());
    }
}
