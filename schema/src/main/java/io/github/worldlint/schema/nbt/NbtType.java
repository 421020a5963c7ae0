package io.github.worldlint.schema.nbt;

/** The types of NBT. */
public enum NbtType {
    END(0, 0),
    BYTE(1, 1),
    SHORT(2, 2),
    INT(3, 4),
    LONG(4, 8),
    FLOAT(5, 4),
    DOUBLE(6, 8),
    BYTE_ARRAY(7, 1),
    STRING(8, 0),
    LIST(9, 0),
    COMPOUND(10, 0),
    INT_ARRAY(11, 4),
    LONG_ARRAY(12, 8);

    private static final NbtType[] BY_ID = new NbtType[values().length];

    static {
        for (NbtType type : values()) {
            BY_ID[type.id] = type;
        }
    }

    private final int id;
    private final int width;

    NbtType(int id, int width) {
        this.id = id;
        this.width = width;
    }

    static NbtType of(byte id) throws InvalidNbtException {
        if (id < 0 || id >= BY_ID.length) {
            throw new InvalidNbtException("it holds a tag of the unknown type " + Byte.toUnsignedInt(id));
        }
        return BY_ID[id];
    }

    boolean hasId(byte other) {
        return id == other;
    }

    /** The bytes of a number, or of each number in an array. */
    int width() {
        return width;
    }
}
