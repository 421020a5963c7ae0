package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The colour of each block, with grass and water tinted as the biomes of a stack ask. Safe to share between threads. */
public final class BlockColors {
    private static final ColorTable TABLE = new ColorTable("blocks.txt");
    private static final Id GRASS = Id.minecraft("grass_block");
    private static final Id WATER = Id.minecraft("water");
    private static final int COLD_GRASS = 0x6f9a7c;
    private static final int DRY_GRASS = 0xa39c4c;
    private static final int LUSH_GRASS = 0x47a032;
    /** The game multiplies a tint with a grey texture. */
    private static final double TEXTURE = 0.8;

    private record Tint(int grass, int water) {}

    private final LoadedStack stack;
    private final Map<Id, Tint> tints = new ConcurrentHashMap<>();

    public BlockColors(LoadedStack stack) {
        this.stack = stack;
    }

    /** Without any tint. */
    public static int of(Id block) {
        return TABLE.of(block);
    }

    public int of(Id block, Id biome) {
        if (block.equals(GRASS)) {
            return tints.computeIfAbsent(biome, this::tint).grass();
        }
        return block.equals(WATER) ? tints.computeIfAbsent(biome, this::tint).water() : of(block);
    }

    private Tint tint(Id biome) {
        Optional<Json> json = stack.document(Key.of(Registry.BIOME, biome))
                .filter(Document::isSound)
                .flatMap(Document::json);
        Optional<Json> effects = json.flatMap(root -> root.find("effects"));
        int grass = effects.flatMap(each -> each.find("grass_color"))
                .map(color -> Rgb.lit(read(color), TEXTURE))
                .or(() -> json.map(BlockColors::grassOfClimate))
                .orElse(of(GRASS));
        int water = effects.flatMap(each -> each.find("water_color"))
                .map(color -> Rgb.mix(read(color), of(WATER), 0.5))
                .orElse(of(WATER));
        return new Tint(grass, water);
    }

    private static int grassOfClimate(Json biome) {
        int warm = Rgb.mix(DRY_GRASS, LUSH_GRASS, unit(biome.get("downfall")));
        return Rgb.mix(COLD_GRASS, warm, unit(biome.get("temperature")));
    }

    private static double unit(Json number) {
        return number instanceof Json.Num ? Math.max(0, Math.min(1, number.asDouble())) : 0.5;
    }

    private static int read(Json color) {
        if (color instanceof Json.Str text) {
            return Integer.parseInt(text.value().substring(1), 16);
        }
        if (color instanceof Json.Arr) {
            List<Json> channels = color.asList();
            return Rgb.of(255 * unit(channels.get(0)), 255 * unit(channels.get(1)), 255 * unit(channels.get(2)));
        }
        return color instanceof Json.Num ? color.asInt() & 0xffffff : 0;
    }
}
