package io.github.worldlint.schema.pack;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The lists of enabled and disabled packs in a world's level.dat, which is gzipped NBT. */
final class SavedOrder {
    static final String FILE = "level.dat";

    private static final String ENABLED = "/Data/DataPacks/Enabled";
    private static final String DISABLED = "/Data/DataPacks/Disabled";
    private static final int DEEPEST = 512;

    private final List<String> enabled = new ArrayList<>();
    private final List<String> disabled = new ArrayList<>();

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
        SavedOrder saved = new SavedOrder();
        try (InputStream file = Files.newInputStream(levelFile)) {
            DataInputStream in = new DataInputStream(
                    new ByteArrayInputStream(new GZIPInputStream(file).readNBytes(PackLimits.FILE_BYTES)));
            int type = in.readByte();
            in.readUTF();
            saved.read(in, type, "", 0);
        } catch (IOException e) {
            return Optional.empty();
        }
        return Optional.of(packs.stream()
                .filter(pack -> saved.enabled.contains(id(pack)) || !saved.disabled.contains(id(pack)))
                .sorted(Comparator.comparingInt(
                        pack -> saved.enabled.contains(id(pack)) ? saved.enabled.indexOf(id(pack)) : Integer.MAX_VALUE))
                .toList());
    }

    private static String id(Path pack) {
        return "file/" + pack.getFileName();
    }

    private void read(DataInputStream in, int type, String path, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new IOException("nested too deeply");
        }
        switch (type) {
            case 1 -> in.skipNBytes(Byte.BYTES);
            case 2 -> in.skipNBytes(Short.BYTES);
            case 3, 5 -> in.skipNBytes(Integer.BYTES);
            case 4, 6 -> in.skipNBytes(Long.BYTES);
            case 7 -> in.skipNBytes(in.readInt());
            case 8 -> keep(path, in.readUTF());
            case 9 -> {
                int itemType = in.readByte();
                for (int left = in.readInt(); left > 0; left--) {
                    read(in, itemType, path, depth + 1);
                }
            }
            case 10 -> {
                for (int fieldType = in.readByte(); fieldType != 0; fieldType = in.readByte()) {
                    String field = in.readUTF();
                    read(in, fieldType, path.length() < DISABLED.length() ? path + "/" + field : path, depth + 1);
                }
            }
            case 11 -> in.skipNBytes((long) in.readInt() * Integer.BYTES);
            case 12 -> in.skipNBytes((long) in.readInt() * Long.BYTES);
            default -> throw new IOException("not NBT");
        }
    }

    private void keep(String path, String text) {
        if (path.equals(ENABLED)) {
            enabled.add(text);
        } else if (path.equals(DISABLED)) {
            disabled.add(text);
        }
    }
}
