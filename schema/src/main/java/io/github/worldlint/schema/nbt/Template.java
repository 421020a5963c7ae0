package io.github.worldlint.schema.nbt;

import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A structure template, as written. Its palettes and blocks are decoded only when asked for, and anew each time. */
public final class Template {
    /** The data version from which a palette has {@code id} and {@code properties} for {@code Name} and {@code Properties}. */
    public static final int NEW_KEYS_SINCE = 5006;

    /** What the game takes a template without a data version for. */
    private static final int DEFAULT_DATA_VERSION = 500;

    /** Several times the number of block states in the game. An empty entry takes one byte in a file, and far more when decoded. */
    private static final int MAX_PALETTE_ENTRIES = 1 << 18;

    private static final int MAX_ENTITIES = 1 << 16;

    /** A size, or a position from the template's corner. */
    public record Extent(int x, int y, int z) {}

    /**
     * @param block its id as written, before any upgrade; empty if it names none
     * @param hasOldKeys whether it came from {@code Name}, which the game reads as air from {@link #NEW_KEYS_SINCE}
     */
    public record PaletteEntry(String block, Map<String, String> properties, boolean hasOldKeys) {}

    /**
     * @param state an index into each palette, which may lie outside it
     * @param nbt the compound of its block entity
     */
    public record PlacedBlock(Extent position, int state, Optional<Nbt> nbt) {}

    /** @param block the one that it stands in, which decides the chunk that adds it */
    public record PlacedEntity(double x, double y, double z, Extent block, Nbt nbt) {}

    private final Map<String, Nbt> root;

    private Template(Map<String, Nbt> root) {
        this.root = root;
    }

    /** Checks that the game can read the file. A key that is missing or of another type gets the game's default. */
    public static Template read(byte[] file) throws InvalidNbtException {
        Nbt root = NbtReader.read(file);
        if (!NbtReader.isGzipped(file)) {
            throw new InvalidNbtException("it is not gzipped, and the game reads no other template");
        }
        Template template = new Template(root.members());
        if (template.writtenPalettes().stream()
                        .mapToLong(palette -> 1 + palette.length())
                        .sum()
                > MAX_PALETTE_ENTRIES) {
            throw InvalidNbtException.beyondLimit("its palettes hold more than " + MAX_PALETTE_ENTRIES + " entries");
        }
        Nbt entities = template.root.get("entities");
        if (entities != null && entities.length() > MAX_ENTITIES) {
            throw InvalidNbtException.beyondLimit("it holds more than " + MAX_ENTITIES + " entities");
        }
        return template;
    }

    /** The members of its root, for a look at what the game would not take for a template. */
    public Map<String, Nbt> root() {
        return root;
    }

    public int dataVersion() {
        return intOr(root.get("DataVersion"), DEFAULT_DATA_VERSION);
    }

    public Extent size() {
        return extent(root.get("size"));
    }

    /** The game picks one for each placement. A template has one, unless it has the key {@code palettes}. */
    public List<List<PaletteEntry>> palettes(PaletteReader reader) {
        boolean hasNewKeys = dataVersion() >= NEW_KEYS_SINCE;
        List<List<PaletteEntry>> palettes = writtenPalettes().stream()
                .map(list -> reader.read(list, hasNewKeys))
                .toList();
        return palettes.isEmpty() ? List.of(List.of()) : palettes;
    }

    /** In written order. */
    public List<PlacedBlock> blocks() {
        return items(root.get("blocks")).stream()
                .filter(Template::isCompound)
                .map(Template::block)
                .toList();
    }

    /**
     * Counts the {@link #blocks} by their state, which is far quicker than decoding them all.
     *
     * @param states the length of the longest palette
     * @param withData is given those that have a block entity
     */
    public BlockCensus census(int states, Consumer<PlacedBlock> withData) {
        return new BlockCensus(root.get("blocks"), states, withData);
    }

    /** An entry without {@code nbt} is dropped, as in the game. */
    public List<PlacedEntity> entities() {
        List<PlacedEntity> entities = new ArrayList<>();
        for (Nbt entity : items(root.get("entities"))) {
            Map<String, Nbt> members = entity.members();
            Nbt data = members.get("nbt");
            if (data != null && isCompound(data)) {
                double[] exact = Arrays.copyOf(
                        items(members.get("pos")).stream()
                                .mapToDouble(axis -> axis.number().orElse(0).doubleValue())
                                .toArray(),
                        3);
                entities.add(new PlacedEntity(exact[0], exact[1], exact[2], extent(members.get("blockPos")), data));
            }
        }
        return entities;
    }

    /** The block of a palette entry before any upgrade. Empty where the game reads air for a bad id or an old key. */
    public Optional<Id> blockOf(PaletteEntry entry) {
        return entry.hasOldKeys() && dataVersion() >= NEW_KEYS_SINCE ? Optional.empty() : Id.parse(entry.block());
    }

    private List<Nbt> writtenPalettes() {
        Nbt several = root.get("palettes");
        return several != null && several.type() == NbtType.LIST
                ? several.items()
                : Stream.ofNullable(root.get("palette")).toList();
    }

    static PlacedBlock block(Nbt block) {
        NbtCursor cursor = new NbtCursor(block.bytes, block.start);
        if (cursor.skipPlainBlock()) {
            return new PlacedBlock(cursor.plainPosition(), cursor.plainState(), Optional.empty());
        }
        Map<String, Nbt> members = block.members();
        return new PlacedBlock(
                extent(members.get("pos")),
                intOr(members.get("state"), 0),
                Optional.ofNullable(members.get("nbt")).filter(Template::isCompound));
    }

    private static Extent extent(@Nullable Nbt list) {
        List<Nbt> items = items(list);
        int[] axes = new int[3];
        for (int i = 0; i < Math.min(axes.length, items.size()); i++) {
            axes[i] = items.get(i).intOr(0);
        }
        return new Extent(axes[0], axes[1], axes[2]);
    }

    private static boolean isCompound(Nbt value) {
        return value.type() == NbtType.COMPOUND;
    }

    private static List<Nbt> items(@Nullable Nbt list) {
        return list == null ? List.of() : list.items();
    }

    private static int intOr(@Nullable Nbt value, int fallback) {
        return value == null ? fallback : value.intOr(fallback);
    }
}
