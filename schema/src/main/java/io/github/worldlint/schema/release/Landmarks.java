package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import java.util.List;
import java.util.function.Predicate;

/** Tells the release of data that has no {@code version.json}, such as the output of the game's data generator. */
final class Landmarks {

    private Landmarks() {}

    /**
     * The releases of the newest landmark that is there. They are two for 1.21.6 and 1.21.8, whose files are the same.
     *
     * @param exists tests a path from {@code data/} on
     */
    static List<Release> releases(Predicate<String> exists) {

        return Release.all().stream()
                .map(Landmarks::of)
                .filter(landmark -> exists.test(landmark.path()))
                .reduce((older, newer) -> newer)
                .map(newest -> Release.all().stream()
                        .filter(release -> of(release).equals(newest))
                        .toList())
                .orElse(List.of());
    }

    /** A file that came with a release, and that a data pack is unlikely to hold. */
    static Key of(Release release) {
        return switch (release) {
            case V1_21_1 -> blockTag("incorrect_for_wooden_tool");
            case V1_21_3 -> Key.tag(Registry.ENTITY_TYPE, Id.minecraft("boat"));
            case V1_21_4 -> blockTag("pale_oak_logs");
            case V1_21_5 -> blockTag("sword_instantly_mines");
            case V1_21_6, V1_21_8 -> blockTag("happy_ghast_avoids");
            case V1_21_10 -> blockTag("incorrect_for_copper_tool");
            case V1_21_11 -> Key.of(Registry.TIMELINE, Id.minecraft("moon"));
            case V26_1 -> blockTag("supports_warped_roots");
            case V26_2 -> blockTag("fox_immune_to");
            case V26_3 -> Key.of(Registry.MATERIAL_RULE, Id.minecraft("overworld"));
            case V26_4 -> Key.of(Registry.PLACED_FEATURE, Id.minecraft("snow_layers"));
        };
    }

    private static Key blockTag(String path) {
        return Key.tag(Registry.BLOCK, Id.minecraft(path));
    }
}
