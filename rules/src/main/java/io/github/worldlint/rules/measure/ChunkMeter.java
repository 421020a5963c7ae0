package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Measures one chunk in a single pass over its runs of blocks. */
public final class ChunkMeter {
    private static final byte AIR = 0;
    private static final byte FLUID = 1;
    private static final byte SOLID = 2;

    /** Hollows nearer to the top than this are overhangs and lakes. */
    private static final int CAVE_DEPTH = 8;

    /** Vanilla's bedrock rules cover this many layers. */
    private static final int BEDROCK_LAYERS = 5;

    /** The undersides of islands stay farther from the bottom than this. */
    private static final int NEAR_BOTTOM = 8;

    /** The game fills every hollow below this height with lava, or below the sea level if that is lower. */

    /** The vanilla overworld has this many layers below the lava level. */
    private static final int USUAL_LAVA_LAYERS = 10;

    private static final int[] BIOME_COLUMNS = {2 * 16 + 2, 10 * 16 + 10};
    private static final Id BEDROCK = Id.minecraft("bedrock");
    private static final Set<Id> ICEBERG_BLOCKS = Set.of(Id.minecraft("packed_ice"), Id.minecraft("snow_block"));
    private static final Set<Id> ICEBERG_BIOMES =
            Set.of(Id.minecraft("frozen_ocean"), Id.minecraft("deep_frozen_ocean"));

    private final World world;
    private final Chunk chunk;
    private final ChunkFigures figures;
    private final int bottom;
    private final int end;
    private final int deepLavaEnd;
    private final byte[] kinds;
    private final boolean[] mayBeIceberg;
    private final @Nullable Id defaultBlock;
    private final SolidBodies bodies = new SolidBodies();
    private @Nullable Chunk filled;

    /** The final density of every block, if the walls of aquifers are to be left out. */
    private final float @Nullable [] densities;

    /** The current column as layers of one kind, from the bottom. Layer i ends where layer i + 1 starts. */
    private final int[] starts;

    private final byte[] layerKinds;
    private int layers;

    private ChunkMeter(World world, Chunk chunk, float @Nullable [] densities) {
        this.densities = densities;
        this.world = world;
        this.chunk = chunk;
        this.figures = new ChunkFigures(world.seed(), chunk.x(), chunk.z());
        this.bottom = world.heights().fillMin();
        this.end = Math.max(bottom, world.heights().fillEnd());
        this.defaultBlock = world.plainGround().map(BlockState::block).orElse(null);
        this.deepLavaEnd = deepLavaEnd(world.heights());
        this.starts = new int[end - bottom + 1];
        this.layerKinds = new byte[end - bottom];
        Palette palette = chunk.palette();
        this.kinds = new byte[palette.size()];
        this.mayBeIceberg = new boolean[palette.size()];
        boolean freezes =
                world.settings().isPresent() && world.possibleBiomes().stream().anyMatch(ICEBERG_BIOMES::contains);
        for (int state = 0; state < kinds.length; state++) {
            kinds[state] = palette.isSolid(state) ? SOLID : palette.isAir(state) ? AIR : FLUID;
            mayBeIceberg[state] =
                    freezes && ICEBERG_BLOCKS.contains(palette.state(state).block());
        }
        figures.blocks = new int[palette.size()];
    }

    /** @throws GenerationFailure if the chunk cannot be generated */
    public static ChunkFigures measure(World world, int chunkX, int chunkZ, Stage stage) {
        Spot middle = new Spot(world.seed(), 16 * chunkX + 8, world.heights().seaLevel(), 16 * chunkZ + 8);
        return GenerationFailure.guard(
                middle,
                () -> new ChunkMeter(
                                world,
                                world.generate(chunkX, chunkZ, stage, stage).get(0),
                                null)
                        .measure());
    }

    public static int lavaLevel(Heights heights) {
        return Math.min(heights.lavaLevel(), heights.seaLevel());
    }

    /** Below this height, a world has more layers of lava than vanilla. */
    public static int deepLavaEnd(Heights heights) {
        return lavaLevel(heights) - USUAL_LAVA_LAYERS;
    }

    private ChunkFigures measure() {
        for (int column = 0; column < 256 && end > bottom; column++) {
            readLayers(column & 15, column >> 4);
            measureColumn(column);
        }
        if (densities == null && isToppedByWalls()) {
            return new ChunkMeter(world, chunk, finalDensity(volume())).measure();
        }
        figures.fragments = bodies.countFragments((column, y) -> figures.fragment = figures.spot(column, y));
        figures.nonFinite = chunk.nonFinite().orElse(null);

        addBiomes(figures.tops);
        if (figures.lidded > 0 || figures.enclosedBlocks > figures.solidBlocks / 8) {
            addBiomes(figures.floors);
        }
        return figures;
    }

    /** Aquifers build walls between their pools even where there is no ground. */
    private boolean isToppedByWalls() {
        NoiseSettings settings = world.settings().orElse(null);
        if (figures.grounded == 0
                || settings == null
                || settings.aquifers() == null
                || figures.solidBlocks > 256L * (end - bottom) / 4) {
            return false;
        }
        BlockPos top = figures.spot(figures.tops, figures.tops.highestColumn()).pos();
        // Only the upper half counts, since a fade may leave a sheet at the bottom.
        int half = (top.y() + 2 - bottom) / 2;
        return IntStream.range(0, half)
                .noneMatch(depth -> finalDensity(Volume.ofBlocks(1, 1, 1, top.x(), top.y() - depth, top.z()))[0] > 0);
    }

    private float[] finalDensity(Volume volume) {
        return world.sample(world.settings().orElseThrow().router().finalDensity(), volume);
    }

    private Volume volume() {
        return Volume.ofBlocks(16, end - bottom, 16, 16 * chunk.x(), bottom, 16 * chunk.z());
    }

    private void addBiomes(Surface surface) {
        for (int column : BIOME_COLUMNS) {
            if (surface.heights[column] != Surface.NONE) {
                surface.biomes.put(column, chunk.storedBiome(column, surface.heights[column], column >> 4));
            }
        }
    }

    private void readLayers(int x, int z) {
        layers = 0;
        for (int y = bottom; y < end; ) {
            int state = chunk.get(x, y, z);
            int next = Math.min(end, chunk.runEnd(x, y, z));
            byte kind = kinds[state];
            if (mayBeIceberg[state]) {
                // Icebergs are not land, so what the fill left there counts.
                next = Math.min(next, filled().runEnd(x, y, z));
                kind = kinds[filled().get(x, y, z)];
            }
            if (kind == SOLID && densities != null) {
                next = y + 1;
                kind = densities[volume().index(x, y - bottom, z)] > 0 ? SOLID : AIR;
            }
            figures.blocks[state] += next - y;
            if (layers == 0 || layerKinds[layers - 1] != kind) {
                starts[layers] = y;
                layerKinds[layers++] = kind;
            }
            y = next;
        }
        starts[layers] = end;
    }

    private Chunk filled() {
        if (filled == null) {
            filled =
                    world.generate(chunk.x(), chunk.z(), Stage.FILL, Stage.FILL).get(0);
        }
        return filled;
    }

    private void measureColumn(int column) {
        int top = layers - 1;
        boolean wet = false;
        for (; top >= 0 && layerKinds[top] != SOLID; top--) {
            wet |= layerKinds[top] == FLUID;
        }
        if (layerKinds[0] != SOLID) {
            figures.holes++;
            figures.hole = figures.spot(column, bottom);
        } else if (blockAt(column, bottom).equals(BEDROCK)) {
            figures.bedrockFloors++;
        }
        int topY = top < 0 ? Surface.NONE : starts[top + 1] - 1;
        if (wet) {
            figures.tops.addWet(column, topY);
        }
        if (top < 0) {
            return;
        }
        Id block = blockAt(column, topY);
        if (!wet) {
            figures.tops.addDry(column, topY, block.equals(defaultBlock));
        }
        boolean isThick = topY >= bottom + BEDROCK_LAYERS;
        boolean hasBedrockLid = isThick && block.equals(BEDROCK);
        figures.grounded += isThick || !block.equals(BEDROCK) ? 1 : 0;
        figures.reachingBottom +=
                starts[layerKinds[0] == SOLID ? 0 : layerKinds[1] == SOLID ? 1 : 2] < bottom + NEAR_BOTTOM ? 1 : 0;
        figures.bedrockLids += hasBedrockLid ? 1 : 0;
        figures.lidded += hasBedrockLid || topY == end - 1 ? 1 : 0;
        boolean hasFloor = measureFloor(column, top);
        figures.standing += hasFloor || hasRoomAbove(top) ? 1 : 0;
        measureInside(column, top, wet);
    }

    /** Whether there is a place to stand below the top. */
    private boolean measureFloor(int column, int top) {
        int bed = -1;
        for (int layer = top - 1; layer >= 0; layer--) {
            if (hasRoomAbove(layer)) {
                int y = starts[layer + 1] - 1;
                figures.floors.addDry(column, y, blockAt(column, y).equals(defaultBlock));
                return true;
            } else if (bed < 0 && layerKinds[layer] == SOLID && layerKinds[layer + 1] == FLUID) {
                bed = layer;
            }
        }
        if (bed >= 0) {
            figures.floors.addWet(column, starts[bed + 1] - 1);
        }
        return false;
    }

    private void measureInside(int column, int top, boolean wet) {
        int caveEnd = starts[top + 1] - 1 - CAVE_DEPTH;
        boolean enclosed = false;
        for (int layer = 0; layer <= top; layer++) {
            int to = starts[layer + 1];
            if (layerKinds[layer] == SOLID) {
                enclosed = true;
                figures.solidBlocks += to - starts[layer];
                bodies.add(column, starts[layer], to, starts[layer] == bottom || to == end, layer == top && !wet);
            } else if (enclosed) {
                figures.enclosedBlocks += to - starts[layer];
                int from = measureDeepLava(column, layer);
                int cave = wet ? 0 : Math.max(0, Math.min(to, caveEnd) - from);
                figures.caveBlocks += cave;
                if (cave > 0 && layerKinds[layer] == FLUID) {
                    figures.floodedCaveBlocks += cave;
                    Spot highest = figures.floodedCave;
                    if (highest == null || from > highest.pos().y()) {
                        figures.floodedCave = figures.spot(column, from);
                    }
                }
            }
        }
    }

    /** Gives the y from which the layer counts as a cave. */
    private int measureDeepLava(int column, int layer) {
        int from = starts[layer];
        if (from >= deepLavaEnd || layerKinds[layer] != FLUID) {
            return from;
        }
        int to = Math.min(starts[layer + 1], deepLavaEnd);
        figures.deepLavaBlocks += to - from;
        figures.deepLava = figures.spot(column, from);
        return to;
    }

    private boolean hasRoomAbove(int layer) {
        return layerKinds[layer] == SOLID
                && layer + 1 < layers
                && layerKinds[layer + 1] == AIR
                && starts[layer + 2] - starts[layer + 1] >= 2;
    }

    private Id blockAt(int column, int y) {
        return chunk.state(column, y, column >> 4).block();
    }
}
