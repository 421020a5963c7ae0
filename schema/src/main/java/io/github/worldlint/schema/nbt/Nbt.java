package io.github.worldlint.schema.nbt;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file that {@link NbtReader} has checked. It is a view of the file's bytes, decoded at each call, so a large
 * file takes no more memory than its size. As in the game, a value of another type reads as an absent one.
 */
public final class Nbt {
    interface Decoder<T> {
        T decode(NbtCursor cursor) throws InvalidNbtException;
    }

    private final NbtType type;
    private final @Nullable Map<String, Nbt> members;
    final byte[] bytes;
    final int start;

    Nbt(NbtType type, byte[] bytes, int start) {
        this(type, bytes, start, null);
    }

    /** @param members those of a file's root, which would take another pass over the file to find again */
    Nbt(NbtType type, byte[] bytes, int start, @Nullable Map<String, Nbt> members) {
        this.type = type;
        this.bytes = bytes;
        this.start = start;
        this.members = members;
    }

    public NbtType type() {
        return type;
    }

    /** A compound's members in written order. Of equal keys the last value wins. */
    public Map<String, Nbt> members() {
        if (members != null) {
            return members;
        }
        return type == NbtType.COMPOUND ? decode(NbtCursor::members) : Map.of();
    }

    public Optional<Nbt> find(String key) {
        return Optional.ofNullable(members().get(key));
    }

    /** A list's entries. An array of numbers is not a list. */
    public List<Nbt> items() {
        if (type != NbtType.LIST) {
            return List.of();
        }
        return decode(cursor -> {
            NbtType itemType = cursor.type();
            Nbt[] items = new Nbt[cursor.count()];
            for (int i = 0; i < items.length; i++) {
                items[i] = cursor.value(itemType);
            }
            return List.of(items);
        });
    }

    /** How many {@link #items} it has. */
    int length() {
        return type == NbtType.LIST
                ? decode(cursor -> {
                    cursor.type();
                    return cursor.count();
                })
                : 0;
    }

    public Optional<String> text() {
        return type == NbtType.STRING ? Optional.of(decode(NbtCursor::text)) : Optional.empty();
    }

    /** A {@code Long} for the four integer types, or a {@code Float} or {@code Double}. */
    public Optional<Number> number() {
        return decode(cursor -> switch (type) {
            case BYTE, SHORT, INT, LONG -> Optional.of(cursor.integer(type.width()));
            case FLOAT -> Optional.of(Float.intBitsToFloat((int) cursor.integer(type.width())));
            case DOUBLE -> Optional.of(Double.longBitsToDouble(cursor.integer(type.width())));
            default -> Optional.empty();
        });
    }

    /** As the game reads an int: any number serves, and a fraction is rounded down. */
    public int intOr(int fallback) {
        return number().map(
                        number -> number instanceof Long ? number.intValue() : (int) Math.floor(number.doubleValue()))
                .orElse(fallback);
    }

    /** The same for values that differ only in the order of their keys. */
    public long digest() {
        return decode(cursor -> cursor.digest(type));
    }

    <T> T decode(Decoder<T> decoder) {
        try {
            return decoder.decode(new NbtCursor(bytes, start));
        } catch (InvalidNbtException e) {
            throw new IllegalStateException("The bytes have changed since they were checked.", e);
        }
    }
}
