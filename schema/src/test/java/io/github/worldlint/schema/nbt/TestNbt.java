package io.github.worldlint.schema.nbt;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Writes NBT from maps, lists, strings, numbers and int arrays. */
public final class TestNbt {
    private TestNbt() {}

    public static byte[] plain(Map<String, ?> root) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeByte(type(root));
        out.writeUTF("");
        write(root, out);
        return bytes.toByteArray();
    }

    public static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    /** A payload. A {@code HashMap} keeps its own order, as the game's compounds do. */
    public static void write(Object value, DataOutputStream out) throws IOException {
        if (value instanceof Map<?, ?> members) {
            for (Map.Entry<?, ?> member : (members instanceof HashMap ? members : new TreeMap<>(members)).entrySet()) {
                out.writeByte(type(member.getValue()));
                out.writeUTF((String) member.getKey());
                write(member.getValue(), out);
            }
            out.writeByte(0);
        } else if (value instanceof List<?> items) {
            out.writeByte(items.isEmpty() ? 0 : type(items.get(0)));
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, out);
            }
        } else if (value instanceof int[] array) {
            out.writeInt(array.length);
            for (int item : array) {
                out.writeInt(item);
            }
        } else {
            switch (type(value)) {
                case 1 -> out.writeByte((Byte) value);
                case 2 -> out.writeShort((Short) value);
                case 3 -> out.writeInt((Integer) value);
                case 4 -> out.writeLong((Long) value);
                case 5 -> out.writeFloat((Float) value);
                case 6 -> out.writeDouble((Double) value);
                default -> out.writeUTF((String) value);
            }
        }
    }

    /** A compound as {@link #write} takes it. */
    public static Map<String, Object> compound(Nbt compound) {
        Map<String, Object> members = new HashMap<>();
        compound.members().forEach((key, value) -> members.put(key, value(value)));
        return members;
    }

    private static Object value(Nbt nbt) {
        return switch (nbt.type()) {
            case COMPOUND -> compound(nbt);
            case LIST -> nbt.items().stream().map(TestNbt::value).toList();
            case STRING -> nbt.text().orElseThrow();
            case BYTE -> (byte) nbt.intOr(0);
            case SHORT -> (short) nbt.intOr(0);
            case INT -> nbt.intOr(0);
            case INT_ARRAY -> {
                IntBuffer ints = ByteBuffer.wrap(nbt.bytes, nbt.start, nbt.bytes.length - nbt.start)
                        .asIntBuffer();
                yield IntStream.generate(ints::get).limit(ints.get()).toArray();
            }
            default -> nbt.number().orElseThrow();
        };
    }

    private static int type(Object value) {
        List<Class<?>> byId = List.of(
                Void.class,
                Byte.class,
                Short.class,
                Integer.class,
                Long.class,
                Float.class,
                Double.class,
                byte[].class,
                String.class,
                List.class,
                Map.class,
                int[].class);
        return IntStream.range(0, byId.size())
                .filter(id -> byId.get(id).isInstance(value))
                .findFirst()
                .orElseThrow();
    }

    /** @param blocks each as x, y, z and an index into the palette */
    public static byte[] template(List<String> palette, List<List<Integer>> blocks) {
        List<Integer> size = IntStream.range(0, 3)
                .mapToObj(axis -> blocks.stream()
                        .mapToInt(block -> block.get(axis) + 1)
                        .max()
                        .orElse(0))
                .toList();
        return file(Map.of(
                "DataVersion",
                Template.NEW_KEYS_SINCE,
                "size",
                size,
                "palette",
                palette.stream().map(id -> Map.of("id", id)).toList(),
                "blocks",
                blocks.stream()
                        .map(block -> Map.of("pos", block.subList(0, 3), "state", block.get(3)))
                        .toList()));
    }

    /** The bytes of a file that an example shows as text. A template is shown as SNBT of compounds, lists, ints and strings. */
    public static byte[] fileOf(String path, String text) {
        if (!path.endsWith(".nbt") || !text.startsWith("{")) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        SourceFile file = new SourceFile(path, path, SourceFile.Owner.CHECKED, text);
        return file(members(JsonReader.read(file, Release.oldest()).root().orElseThrow()));
    }

    /** Gzipped. */
    public static byte[] file(Map<String, ?> root) {
        try {
            return gzip(plain(root));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> members(Json compound) {
        Map<String, Object> members = new TreeMap<>();
        compound.asMap().forEach((key, member) -> members.put(key, value(member.value())));
        return members;
    }

    private static Object value(Json json) {
        if (json instanceof Json.Arr list) {
            return list.items().stream().map(TestNbt::value).toList();
        }
        return json instanceof Json.Obj
                ? members(json)
                : json instanceof Json.Num ? (Object) json.asInt() : json.asString();
    }
}
