package io.github.worldlint.schema.nbt;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;

/** Breaks templates: their bytes, or one value while the file stays NBT. */
public final class RandomTemplates {
    private static final List<Object> ODD_VALUES = List.of(
            0,
            -1,
            1,
            48,
            4096,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            0.5,
            Double.NaN,
            (byte) 1,
            Long.MAX_VALUE,
            "",
            ":",
            "Bad Id",
            "mod:thing",
            "minecraft:jigsaw",
            "minecraft:structure_block",
            "minecraft:water",
            "up_north",
            "stone[",
            "oak_log[axis=q]{",
            List.of(),
            List.of(0, 0),
            List.of(-3, 900, 2),
            List.of("a"),
            List.of(List.of()),
            new int[] {1, 2, 3},
            Map.of(),
            Map.of("", Map.of()));

    private RandomTemplates() {}

    /** @param file gzipped, as is the result */
    public static byte[] mutated(Random random, byte[] file) throws IOException, InvalidNbtException {
        if (random.nextInt(5) > 0) {
            Map<String, Object> root = TestNbt.compound(NbtReader.read(file));
            root.put(
                    "entities",
                    List.of(Map.of(
                            "pos", List.of(0.5, 1.0, 0.5), "blockPos", List.of(0, 1, 0), "nbt", Map.of("id", "pig"))));
            return TestNbt.file(changed(random, root));
        }
        byte[] plain = new GZIPInputStream(new ByteArrayInputStream(file)).readAllBytes();
        plain[random.nextInt(plain.length)] = (byte) random.nextInt();
        return TestNbt.gzip(random.nextInt(4) == 0 ? Arrays.copyOf(plain, random.nextInt(plain.length)) : plain);
    }

    private static Map<String, Object> changed(Random random, Map<?, ?> compound) {
        Map<String, Object> members = new TreeMap<>();
        compound.forEach((key, value) -> members.put((String) key, value));
        String key = members.isEmpty() ? "nbt" : List.copyOf(members.keySet()).get(random.nextInt(members.size()));
        members.compute(
                key,
                (same, old) ->
                        old != null && random.nextInt(8) == 0 ? null : changedValue(random, old == null ? 0 : old));
        return members;
    }

    private static Object changedValue(Random random, Object value) {
        boolean goesOn = random.nextInt(8) > 0;
        if (goesOn && value instanceof Map<?, ?> compound) {
            return changed(random, compound);
        } else if (goesOn && value instanceof List<?> list && !list.isEmpty()) {
            // Jigsaws come last, and a list holds one type.
            int index = list.size() - 1 - random.nextInt(random.nextBoolean() ? list.size() : Math.min(3, list.size()));
            Object item = changedValue(random, list.get(index));
            List<Object> items = new ArrayList<>(list);
            items.set(index, item);
            return isLike(item, list.get(index)) ? items : List.of(item);
        }
        List<Object> choices =
                ODD_VALUES.stream().filter(odd -> !goesOn || isLike(odd, value)).toList();
        return choices.isEmpty() ? 0 : choices.get(random.nextInt(choices.size()));
    }

    private static boolean isLike(Object one, Object other) {
        return one.getClass() == other.getClass()
                || (one instanceof Map && other instanceof Map)
                || (one instanceof List && other instanceof List);
    }
}
