package io.github.worldlint.linter.cache;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.support.Input;
import io.github.worldlint.schema.support.Recorded;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Stored results, each with its reads, as bytes. Only the build that wrote them reads them. */
final class RecordCodec {
    private RecordCodec() {}

    static byte[] encode(List<Recorded<byte[]>> results) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(results.size());
            for (Recorded<byte[]> result : results) {
                out.writeInt(result.reads().size());
                for (Map.Entry<Input, String> read : result.reads().entrySet()) {
                    write(out, read.getKey());
                    write(out, read.getValue().getBytes(StandardCharsets.UTF_8));
                }
                write(out, result.value());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static List<Recorded<byte[]>> decode(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        List<Recorded<byte[]>> results = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Map<Input, String> reads = new LinkedHashMap<>();
            for (int count = in.readInt(); count > 0; count--) {
                reads.put(input(in), text(in));
            }
            results.add(new Recorded<>(in.readNBytes(in.readInt()), reads));
        }
        return results;
    }

    private static void write(DataOutputStream out, Input input) throws IOException {
        out.writeUTF(input.kind());
        out.writeUTF(input.name() instanceof Key key ? key.registry().name() : "");
        write(out, input.name().toString().getBytes(StandardCharsets.UTF_8));
    }

    private static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static Input input(DataInputStream in) throws IOException {
        String kind = in.readUTF();
        String registry = in.readUTF();
        String name = text(in);
        return new Input(
                kind,
                registry.isEmpty()
                        ? name
                        : new Key(Registry.valueOf(registry), Id.of(name.replace("#", "")), name.startsWith("#")));
    }

    private static String text(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
