package io.github.worldlint.schema.nbt;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Steps through unpacked NBT, and refuses what is torn or beyond the limits. */
final class NbtCursor {
    /** The game's own limit. */
    static final int MAX_DEPTH = 512;

    /** The blocks of a template of 256 by 64 by 256. */
    static final int MAX_ENTRIES = 1 << 22;

    /** A compound's members are decoded all at once. */
    private static final int MAX_MEMBERS = 1 << 16;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    /** A template's block without data, as the game writes it: these bytes, three ints, the next bytes, an int and the end. */
    private static final byte[] BEFORE_POSITION = {9, 0, 3, 'p', 'o', 's', 3, 0, 0, 0, 3};

    private static final byte[] BEFORE_STATE = {3, 0, 5, 's', 't', 'a', 't', 'e'};
    private static final int POSITION = BEFORE_POSITION.length;
    private static final long FIRST_WORD = word(BEFORE_POSITION, 0);
    private static final long SECOND_WORD = word(BEFORE_POSITION, POSITION - Long.BYTES);
    private static final long THIRD_WORD = word(BEFORE_STATE, 0);
    private static final int STATE_KEY = POSITION + 3 * Integer.BYTES;
    private static final int STATE = STATE_KEY + Long.BYTES;
    private static final int PLAIN_BLOCK = STATE + Integer.BYTES + 1;

    private final byte[] bytes;
    private int at;

    NbtCursor(byte[] bytes, int start) {
        this.bytes = bytes;
        this.at = start;
    }

    NbtType type() throws InvalidNbtException {
        return NbtType.of(bytes[advance(1)]);
    }

    /** The length of a list or an array. */
    int count() throws InvalidNbtException {
        int count = (int) integer(Integer.BYTES);
        if (count < 0) {
            throw new InvalidNbtException("it holds a list of negative length");
        }
        return count;
    }

    long integer(int width) throws InvalidNbtException {
        int start = advance(width);
        long value = bytes[start];
        for (int i = start + 1; i < at; i++) {
            value = value << 8 | (bytes[i] & 0xFF);
        }
        return value;
    }

    String text() throws InvalidNbtException {
        int start = at;
        return skipText() ? since(start + Short.BYTES) : decode(start);
    }

    /** Passes over the key of a member, and gives its index among some ASCII keys, or -1. It decodes nothing. */
    int key(byte[][] keys) throws InvalidNbtException {
        int start = advance(textLength());
        for (int i = 0; i < keys.length; i++) {
            if (Arrays.equals(bytes, start, at, keys[i], 0, keys[i].length)) {
                return i;
            }
        }
        return -1;
    }

    int offset() {
        return at;
    }

    /** The bytes that it has passed over since an offset, one character each. */
    String since(int offset) {
        return new String(bytes, offset, at - offset, StandardCharsets.ISO_8859_1);
    }

    /** A view of the payload that comes next, without passing over it. */
    Nbt peek(NbtType type) {
        return new Nbt(type, bytes, at);
    }

    /** Passes over a payload, and gives a view of it. */
    Nbt value(NbtType type) throws InvalidNbtException {
        Nbt value = peek(type);
        skip(type, 1);
        return value;
    }

    /** Passes over a compound, and gives its members. */
    Map<String, Nbt> members() throws InvalidNbtException {
        Map<String, Nbt> members = new LinkedHashMap<>();
        int count = 0;
        for (NbtType type = type(); type != NbtType.END; type = type()) {
            checkLimits(1, ++count, MAX_MEMBERS);
            String key = text();
            members.put(key, peek(type));
            skip(type, 2);
        }
        return Collections.unmodifiableMap(members);
    }

    /** Passes over the compound that comes next if it has that one form, which nearly all bytes of a template have. */
    boolean skipPlainBlock() {
        if (bytes.length - at < PLAIN_BLOCK
                || word(bytes, at) != FIRST_WORD
                || word(bytes, at + POSITION - Long.BYTES) != SECOND_WORD
                || word(bytes, at + STATE_KEY) != THIRD_WORD
                || bytes[at + PLAIN_BLOCK - 1] != 0) {
            return false;
        }
        at += PLAIN_BLOCK;
        return true;
    }

    /** The state of the block that {@link #skipPlainBlock} has just passed over. */
    int plainState() {
        return intAt(at - PLAIN_BLOCK + STATE);
    }

    /** Its position. */
    Template.Extent plainPosition() {
        int x = at - PLAIN_BLOCK + POSITION;
        return new Template.Extent(intAt(x), intAt(x + Integer.BYTES), intAt(x + 2 * Integer.BYTES));
    }

    /** Eight bytes to compare at once, since the quick compiler makes loops and library calls dear. */
    private static long word(byte[] bytes, int start) {
        return (long) LONGS.get(bytes, start);
    }

    private int intAt(int start) {
        return bytes[start] << 24
                | (bytes[start + 1] & 0xFF) << 16
                | (bytes[start + 2] & 0xFF) << 8
                | (bytes[start + 3] & 0xFF);
    }

    private void skip(NbtType type, int depth) throws InvalidNbtException {
        switch (type) {
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> advance(type.width());
            case BYTE_ARRAY, INT_ARRAY, LONG_ARRAY -> advance((long) count() * type.width());
            case STRING -> checkText();
            case LIST -> {
                NbtType itemType = type();
                int count = count();
                checkLimits(depth, count, MAX_ENTRIES);
                boolean mayHoldBlocks = itemType == NbtType.COMPOUND && depth + 2 <= MAX_DEPTH;
                for (int i = 0; i < count; i++) {
                    if (!mayHoldBlocks || !skipPlainBlock()) {
                        skip(itemType, depth + 1);
                    }
                }
            }
            case COMPOUND -> {
                checkLimits(depth, 0, MAX_MEMBERS);
                int count = 0;
                for (NbtType memberType = type(); memberType != NbtType.END; memberType = type()) {
                    checkLimits(depth, ++count, MAX_MEMBERS);
                    checkText();
                    skip(memberType, depth + 1);
                }
            }
            case END -> throw new InvalidNbtException("it holds a list whose entries have no type");
        }
    }

    /** The length that a string starts with. */
    private int textLength() throws InvalidNbtException {
        int start = advance(Short.BYTES);
        return (bytes[start] & 0xFF) << 8 | (bytes[start + 1] & 0xFF);
    }

    private static void checkLimits(int depth, int entries, int most) throws InvalidNbtException {
        if (depth > MAX_DEPTH) {
            throw new InvalidNbtException("it is nested more than " + MAX_DEPTH + " deep");
        }
        if (entries > most) {
            throw InvalidNbtException.beyondLimit("it holds a list or compound of more than " + most + " entries");
        }
    }

    private void checkText() throws InvalidNbtException {
        int start = at;
        if (!skipText()) {
            decode(start);
        }
    }

    /** @return whether it is ASCII, which needs no decoding */
    private boolean skipText() throws InvalidNbtException {
        int bits = 0;
        for (int i = advance(textLength()); i < at; i++) {
            bits |= bytes[i];
        }
        return bits >= 0;
    }

    private String decode(int start) throws InvalidNbtException {
        try {
            return new DataInputStream(new ByteArrayInputStream(bytes, start, at - start)).readUTF();
        } catch (IOException e) {
            throw new InvalidNbtException("it holds a string that is not in the game's encoding");
        }
    }

    /** @return the offset before the step */
    private int advance(long length) throws InvalidNbtException {
        if (length > bytes.length - at) {
            throw new InvalidNbtException("it ends in the middle of a tag");
        }
        int start = at;
        at += (int) length;
        return start;
    }

    /** Passes over a checked payload. Baselines store the result, so the arithmetic must never change. */
    long digest(NbtType type) throws InvalidNbtException {
        long digest = 0;
        if (type == NbtType.COMPOUND) {
            for (NbtType member = type(); member != NbtType.END; member = type()) {
                digest += mix(mix(digest(NbtType.STRING)) ^ digest(member));
            }
        } else if (type == NbtType.LIST) {
            NbtType itemType = type();
            for (int left = count(); left > 0; left--) {
                digest = mix(digest ^ digest(itemType));
            }
        } else {
            int start = at;
            skip(type, 1);
            for (int i = start; i < at; i++) {
                digest = mix(digest + (bytes[i] & 0xFF));
            }
        }
        return digest;
    }

    private static long mix(long value) {
        long bits = (value + 1) * 0x9E3779B97F4A7C15L;
        return bits ^ (bits >>> 29);
    }
}
