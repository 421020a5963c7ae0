package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.Nbt;
import io.github.worldlint.schema.nbt.NbtReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The lists of enabled and disabled packs in a world's level.dat, which is gzipped NBT. */
final class SavedOrder {
    static final String FILE = "level.dat";

    private SavedOrder() {}

    /**
     * The packs that the world would load, bottom first. Empty if the file is there and cannot be read.
     *
     * @param packs in name order, which is how the game adds those that it has not seen before
     */
    static Optional<List<Path>> apply(Path levelFile, List<Path> packs) {
        if (!Files.isRegularFile(levelFile)) {
            return Optional.of(packs);
        }
        return read(levelFile).map(level -> {
            List<String> enabled = ids(level, "Enabled");
            List<String> disabled = ids(level, "Disabled");
            return packs.stream()
                    .filter(pack -> enabled.contains(id(pack)) || !disabled.contains(id(pack)))
                    .sorted(Comparator.comparingInt(
                            pack -> enabled.contains(id(pack)) ? enabled.indexOf(id(pack)) : Integer.MAX_VALUE))
                    .toList();
        });
    }

    private static Optional<Nbt> read(Path levelFile) {
        try (InputStream in = Files.newInputStream(levelFile)) {
            byte[] file = in.readNBytes(PackLimits.FILE_BYTES);
            return NbtReader.isGzipped(file) ? Optional.of(NbtReader.read(file)) : Optional.empty();
        } catch (IOException | InvalidNbtException e) {
            return Optional.empty();
        }
    }

    private static List<String> ids(Nbt level, String list) {
        return level.find("Data").flatMap(data -> data.find("DataPacks")).flatMap(lists -> lists.find(list)).stream()
                .flatMap(ids -> ids.items().stream())
                .flatMap(id -> id.text().stream())
                .toList();
    }

    private static String id(Path pack) {
        return "file/" + pack.getFileName();
    }
}
