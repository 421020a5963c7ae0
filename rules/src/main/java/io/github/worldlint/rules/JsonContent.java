package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.VanillaModels;
import java.util.Optional;
import java.util.TreeMap;

/** Compares JSON values by what they mean to the game. */
public final class JsonContent {
    private static final String DEFAULT_NAMESPACE = Id.MINECRAFT + ":";

    private JsonContent() {}

    /** A text that is equal for values that differ only in layout, key order, {@code minecraft:} or trailing zeros. */
    public static String of(Json json) {
        StringBuilder text = new StringBuilder();
        append(json, text);
        return text.toString();
    }

    /** That of one of a world preset's dimensions. */
    static Optional<String> ofDimension(Json preset, Id dimension) {
        Json entries = preset.get("dimensions");
        return entries.find(dimension.toString())
                .or(() -> entries.find(dimension.path()))
                .map(JsonContent::of);
    }

    private static void append(Json json, StringBuilder text) {
        if (json instanceof Json.Obj object) {
            text.append('{');
            new TreeMap<>(object.members()).forEach((key, member) -> append(member.value(), append(key, text)));
            text.append('}');
        } else if (json instanceof Json.Arr list) {
            text.append('[');
            list.items().forEach(item -> append(item, text));
            text.append(']');
        } else if (json instanceof Json.Str string) {
            append(string.value(), text);
        } else if (json instanceof Json.Num number) {
            // A long, such as a seed, holds more digits than a double.
            text.append(number.literal().length() > 15 ? number.literal() : Double.toHexString(number.asDouble()))
                    .append(',');
        } else {
            text.append(json instanceof Json.Bool bool ? bool.value() : "null").append(',');
        }
    }

    private static StringBuilder append(String string, StringBuilder text) {
        String plain = string.startsWith(DEFAULT_NAMESPACE) ? string.substring(DEFAULT_NAMESPACE.length()) : string;
        return text.append('"').append(plain.length()).append(':').append(plain);
    }

    /** Whether the winning file of a document is a checked pack's, and is no mere copy of vanilla's. */
    public static boolean isChanged(LoadedStack stack, Key key) {
        if (stack.packs().owner(key).orElse(null) != SourceFile.Owner.CHECKED) {
            return false;
        }
        return !stack.catalogue().contains(key)
                || !stack.packs()
                        .packFile(key)
                        .flatMap(file -> file.json().root())
                        .map(JsonContent::of)
                        .equals(new VanillaModels(stack.packs())
                                .content(key)
                                .found()
                                .map(JsonContent::of));
    }
}
