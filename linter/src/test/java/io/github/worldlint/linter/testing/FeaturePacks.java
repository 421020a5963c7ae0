package io.github.worldlint.linter.testing;

import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.util.ArrayList;
import java.util.List;

/** Level grass at y = 40, with features whose blocks can be worked out by hand. */
public final class FeaturePacks {
    private static final String ON_GROUND = "{'type': 'heightmap', 'heightmap': 'WORLD_SURFACE_WG'}";

    /** A feature that only a mod can place. */
    public static final String MODDED = "{'feature': {'type': 'mod:rock'}, 'placement': []}";

    private FeaturePacks() {}

    /** One block in each chunk, 8 from its corner both ways and so high over the ground. */
    public static String block(String id, int rise) {
        return "{'feature': {'type': 'simple_block', 'to_place': {'id': '%s'}}, 'placement': [{'type': 'offset', 'x': 8, 'y': 0, 'z': 8}, %s, {'type': 'offset', 'x': 0, 'y': %d, 'z': 0}]}"
                .formatted(id, ON_GROUND, rise);
    }

    /** A vein in each chunk's corner, and so partly in its neighbours. */
    public static String ore(String id, int y) {
        return ("{'feature': {'type': 'ore', 'size': 20, 'discard_chance_on_air_exposure': 0, 'targets': [{'target': {'predicate_type': 'always_true'}, 'state': {'id': '%s'}}]},"
                        + " 'placement': [{'type': 'height_range', 'height': {'absolute': %d}}]}")
                .formatted(id, y);
    }

    public static TestPack with(String... placedFeatures) {
        TestPack pack = Worlds.withDensity(Worlds.solidUpTo(40));
        List<String> ids = new ArrayList<>();
        for (String feature : placedFeatures) {
            pack.with(Registry.PLACED_FEATURE, "demo:f" + ids.size(), feature);
            ids.add("'demo:f" + ids.size() + "'");
        }
        return pack.with(
                Registry.BIOME,
                "demo:meadow",
                "{'has_precipitation': true, 'temperature': 1, 'downfall': 1, 'effects': {'water_color': 255, 'foliage_color': '#ff0000'}, 'carvers': [], 'features': ["
                        + ids + "]}");
    }
}
