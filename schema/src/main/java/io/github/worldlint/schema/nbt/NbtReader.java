package io.github.worldlint.schema.nbt;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;

/** Reads an NBT file within limits on its size, its depth and the length of its lists. */
public final class NbtReader {
    static final int MAX_BYTES = 128 << 20;

    private static final int MOST_STATED = 1 << 22;

    private NbtReader() {}

    /** The game reads templates and {@code level.dat} only if they are. */
    public static boolean isGzipped(byte[] file) {
        return file.length >= 2 && file[0] == (byte) 0x1F && file[1] == (byte) 0x8B;
    }

    /** Checks a whole file, gzipped or plain, and gives its root compound. Like the game, it ignores what follows that. */
    public static Nbt read(byte[] file) throws InvalidNbtException {
        byte[] bytes = isGzipped(file) ? unpack(file) : file;
        if (bytes.length == 0) {
            throw new InvalidNbtException("it is empty");
        }
        if (bytes.length > MAX_BYTES) {
            throw InvalidNbtException.beyondLimit("it unpacks to more than " + (MAX_BYTES >> 20) + " MiB");
        }
        if (!NbtType.COMPOUND.hasId(bytes[0])) {
            throw new InvalidNbtException("it is not NBT, which starts with a compound");
        }
        NbtCursor cursor = new NbtCursor(bytes, 1);
        cursor.text();
        return new Nbt(NbtType.COMPOUND, bytes, cursor.peek(NbtType.COMPOUND).start, cursor.members());
    }

    private static byte[] unpack(byte[] file) throws InvalidNbtException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file), 1 << 13)) {
            byte[] bytes = new byte[statedSize(file)];
            int length = in.readNBytes(bytes, 0, bytes.length);
            byte[] rest = in.readNBytes(MAX_BYTES + 1 - length);
            return length == bytes.length && rest.length == 0
                    ? bytes
                    : ByteBuffer.allocate(length + rest.length)
                            .put(bytes, 0, length)
                            .put(rest)
                            .array();
        } catch (IOException e) {
            throw new InvalidNbtException(
                    e instanceof EOFException ? "its gzip stream is cut off" : "its gzip stream is damaged");
        }
    }

    /** The size in the gzip trailer, which spares a copy. It is wrong if the file has several streams or more bytes after them. */
    private static int statedSize(byte[] file) {
        int stated = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - Integer.BYTES);
        return stated < 0 || stated > MOST_STATED ? 0 : stated;
    }
}
