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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The colour of each block, with grass, leaves and water tinted as the biomes of a stack ask. Safe to share between threads. */
public final class BlockColors {
    static final Id WATER = Id.minecraft("water");
    static final Id LAVA = Id.minecraft("lava");

    private static final ColorTable TABLE = new ColorTable("blocks.txt");
    private static final Id GRASS = Id.minecraft("grass_block");

    private static final Set<Id> GRASSES = ids("short_grass tall_grass fern large_fern bush");
    /** Other leaves have one colour everywhere. */
    private static final Set<Id> FOLIAGE =
            ids("oak_leaves jungle_leaves acacia_leaves dark_oak_leaves mangrove_leaves vine");
    /** Thin blocks that hide what they lie on. */
    private static final Pattern SHEET = Pattern.compile("(powder_)?snow|lily_pad|.*carpet");

    private static final int DEEP_LEAF = 0x1f6a14;
    private static final int SWAMP_GRASS = 0x5f6b38;
    private static final int DARK_GRASS = 0x28340a;
    private static final int COLD_GRASS = 0x6f9a7c;
    private static final int DRY_GRASS = 0xa39c4c;
    private static final int LUSH_GRASS = 0x47a032;
    /** The game multiplies a tint with a grey texture. */
    private static final double TEXTURE = 0.8;

    private static final double LEAF_TEXTURE = 0.66;

    private record Tint(int grass, int foliage, int water) {}

    private final LoadedStack stack;
    private final Map<Id, Tint> tints = new ConcurrentHashMap<>();
    private final Map<Id, Boolean> sheets = new ConcurrentHashMap<>();

    public BlockColors(LoadedStack stack) {
        this.stack = stack;
    }

    /** Without any tint. */
    public static int of(Id block) {
        return TABLE.of(block);
    }

    public int of(Id written, Id biome) {
        // A mod's block that is taken as stone is better told by its name.
        Id like = stack.worldgen().behavesAs(written);
        Id block = like.path().equals("stone") ? written : like;
        if (block.equals(GRASS) || GRASSES.contains(block)) {
            return Rgb.lit(tints.computeIfAbsent(biome, this::tint).grass(), block.equals(GRASS) ? 1 : 0.86);
        }
        if (FOLIAGE.contains(block)) {
            return tints.computeIfAbsent(biome, this::tint).foliage();
        }
        return block.equals(WATER) ? tints.computeIfAbsent(biome, this::tint).water() : of(block);
    }

    /**
     * A plant or another thin block, with what shows through it.
     *
     * @param isOnTree lets more through, so that a snowy forest is not a blank
     */
    int over(Id block, Id biome, int behind, boolean isOnTree) {
        double cover = isOnTree
                ? 0.5
                : sheets.computeIfAbsent(block, id -> SHEET.matcher(id.path()).matches()) ? 1 : 0.65;
        return Rgb.mix(behind, of(block, biome), cover);
    }

    private static Set<Id> ids(String names) {
        return Stream.of(names.split(" ")).map(Id::minecraft).collect(Collectors.toUnmodifiableSet());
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
        int foliage = effects.flatMap(each -> each.find("foliage_color"))
                .map(color -> Rgb.lit(read(color), LEAF_TEXTURE))
                .or(() -> json.map(root -> Rgb.mix(Rgb.lit(grassOfClimate(root), 0.78), DEEP_LEAF, 0.25)))
                .orElse(of(Id.minecraft("oak_leaves")));
        String modifier = effects.flatMap(each -> each.find("grass_color_modifier"))
                .map(Json::asString)
                .orElse("");
        return new Tint(
                modifier.equals("swamp")
                        ? SWAMP_GRASS
                        : Rgb.mix(grass, DARK_GRASS, modifier.equals("dark_forest") ? 0.3 : 0),
                foliage,
                water);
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
