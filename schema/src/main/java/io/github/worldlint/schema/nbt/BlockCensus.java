package io.github.worldlint.schema.nbt;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many blocks of a template have each entry of its palettes. Every index outside them counts as one more state. */
public final class BlockCensus {
    private static final byte[][] KEYS = Stream.of("state", "nbt", "pos")
            .map(key -> key.getBytes(StandardCharsets.US_ASCII))
            .toArray(byte[][]::new);
    private static final int STATE = 0;
    private static final int DATA = 1;
    private static final int POSITION = 2;

    private final int[] counts;
    private final byte[] bytes;

    /** Offsets in the file, or 0 where there is no such block. */
    private final int[] first;

    private final int[] firstWithoutData;
    private int unpositioned;

    BlockCensus(@Nullable Nbt blocks, int states, Consumer<Template.PlacedBlock> withData) {
        bytes = blocks == null ? new byte[0] : blocks.bytes;
        counts = new int[states + 1];
        first = new int[states + 1];
        firstWithoutData = new int[states + 1];
        if (blocks != null && blocks.type() == NbtType.LIST) {
            blocks.decode(cursor -> {
                for (int left = cursor.type() == NbtType.COMPOUND ? cursor.count() : 0; left > 0; left--) {
                    add(cursor, withData);
                }
                return true;
            });
        }
    }

    private void add(NbtCursor cursor, Consumer<Template.PlacedBlock> withData) throws InvalidNbtException {
        int block = cursor.offset();
        if (cursor.skipPlainBlock()) {
            count(block, cursor.plainState(), false);
            return;
        }
        int state = 0;
        boolean hasData = false;
        boolean hasPosition = false;
        for (NbtType type = cursor.type(); type != NbtType.END; type = cursor.type()) {
            int key = cursor.key(KEYS);
            if (key == STATE) {
                state = type == NbtType.INT
                        ? (int) cursor.integer(Integer.BYTES)
                        : cursor.value(type).intOr(0);
            } else {
                hasData |= key == DATA && type == NbtType.COMPOUND;
                hasPosition |= key == POSITION && type == NbtType.LIST;
                cursor.value(type);
            }
        }
        count(block, state, hasData);
        if (hasData) {
            withData.accept(blockAt(block));
        }
        unpositioned += hasPosition ? 0 : 1;
    }

    private void count(int block, int state, boolean hasData) {
        int slot = state >= 0 ? Math.min(state, counts.length - 1) : counts.length - 1;
        if (counts[slot]++ == 0) {
            first[slot] = block;
        }
        if (!hasData && firstWithoutData[slot] == 0) {
            firstWithoutData[slot] = block;
        }
    }

    public int count(int state) {
        return counts[state];
    }

    /** The position of the first block that is written with a state. */
    public Optional<Template.Extent> first(int state) {
        return positionAt(first[state]);
    }

    /** As {@link #first}, among the blocks without a block entity. */
    public Optional<Template.Extent> firstWithoutData(int state) {
        return positionAt(firstWithoutData[state]);
    }

    /** How many blocks have no list as their {@code pos}, and so lie in the template's corner. */
    public int unpositioned() {
        return unpositioned;
    }

    private Optional<Template.Extent> positionAt(int offset) {
        return offset == 0 ? Optional.empty() : Optional.of(blockAt(offset).position());
    }

    private Template.PlacedBlock blockAt(int offset) {
        return Template.block(new Nbt(NbtType.COMPOUND, bytes, offset));
    }
}
