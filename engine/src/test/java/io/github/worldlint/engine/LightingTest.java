package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.StateTable;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.light.ChunkLight;
import io.github.worldlint.engine.light.LightSources;
import io.github.worldlint.engine.light.Lighting;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LightingTest {
    private static final int HEIGHT = 32;
    private static final Worldgen WORLDGEN = new TestWorld().load().worldgen();
    private static final BlockStates BLOCKS = BlockStates.of(WORLDGEN);
    private static final StateTable TABLE = StateTable.of(WORLDGEN);
    private static final Palette PALETTE = Palette.ofEveryState(WORLDGEN, BLOCKS);
    private static final int BOTTOM_SLAB = BLOCKS.named("stone_slab");
    private static final int TOP_SLAB = BLOCKS.with(BOTTOM_SLAB, "type", "top");

    /** The middle one spans x and z from 0 to 15. */
    private final List<ProtoChunk> chunks = IntStream.range(0, 9)
            .mapToObj(i -> new ProtoChunk(i % 3 - 1, i / 3 - 1, new Heights(0, HEIGHT, 0, HEIGHT, 0), PALETTE, false))
            .toList();

    private final Lighting lighting = new Lighting(TABLE, 0, HEIGHT);

    private ProtoChunk chunkAt(int x, int z) {
        return chunks.get((x >> 4) + 1 + 3 * ((z >> 4) + 1));
    }

    private void set(int x, int y, int z, int state) {
        chunkAt(x, z).set(x, y, z, state);
    }

    private void fill(int fromY, int toY, int state) {
        new BlockBox(new BlockPos(-16, fromY, -16), new BlockPos(31, toY, 31))
                .forEach(pos -> set(pos.x(), pos.y(), pos.z(), state));
    }

    private List<LightSources> sources() {
        return chunks.stream()
                .map(chunk -> new LightSources(TABLE, chunk.view(null, false)))
                .toList();
    }

    @Test
    void skyLightFallsByOneInEachBlockOfWater() {
        fill(0, 0, BLOCKS.named("stone"));
        fill(1, 20, BLOCKS.named("water"));
        ChunkLight sky = lighting.sky(sources());

        assertThat(IntStream.of(21, 20, 19, 7, 6).map(y -> sky.at(3, y, 3))).containsExactly(15, 14, 13, 1, 0);
    }

    @Test
    void lightPassesAroundTheUndersideOfAFloorWithAHole() {
        fill(0, 0, BLOCKS.named("stone"));
        fill(2, 2, BLOCKS.named("stone"));
        new BlockBox(new BlockPos(7, 0, 8), new BlockPos(7, 2, 8))
                .forEach(pos -> set(pos.x(), pos.y(), pos.z(), BlockStates.AIR));
        set(10, 0, 8, BlockStates.AIR);
        set(10, 1, 8, BLOCKS.named("stone"));

        assertThat(lighting.sky(sources()).at(10, 0, 8)).isEqualTo(11);
    }

    @Test
    void glowstoneInANeighbourReachesFourteenBlocks() {
        set(-14, 5, 0, BLOCKS.named("glowstone"));
        ChunkLight block = lighting.block(sources());

        assertThat(List.of(block.at(0, 5, 0), block.at(1, 5, 0), block.at(0, 6, 0)))
                .containsExactly(1, 0, 0);
    }

    @Test
    void aTopSlabBesideABottomSlabSealsTheFaceBetweenThem() {
        fill(0, 10, BLOCKS.named("stone"));
        set(4, 5, 4, BLOCKS.named("torch"));
        set(5, 5, 4, BOTTOM_SLAB);
        set(6, 5, 4, BOTTOM_SLAB);
        set(7, 5, 4, TOP_SLAB);
        ChunkLight block = lighting.block(sources());

        assertThat(IntStream.range(4, 8).map(x -> block.at(x, 5, 4))).containsExactly(14, 13, 12, 0);
    }

    @ParameterizedTest
    @CsvSource({"16, 15", "17, 0"})
    void aSlabOverAnEmptySectionDoesNotStopTheSky(int y, int below) {
        fill(y, y, BOTTOM_SLAB);

        assertThat(lighting.sky(sources()).at(8, y - 1, 8)).isEqualTo(below);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void blockLightIsTheLeastSolutionOfItsDefinition(long seed) {
        RandomSource random = new LegacyRandom(seed);
        List<Integer> states = List.of(
                BLOCKS.named("stone"), BLOCKS.named("water"), BLOCKS.named("oak_stairs"), BOTTOM_SLAB, TOP_SLAB);
        List<String> lamps = List.of("torch", "glowstone", "magma_block", "redstone_torch");
        BlockBox all = new BlockBox(new BlockPos(-16, -8, -16), new BlockPos(31, 15, 31));
        for (int i = 0; i < 12_000; i++) {
            set(
                    random.between(-16, 31),
                    random.nextInt(8),
                    random.between(-16, 31),
                    i % 300 == 0 ? BLOCKS.named(random.pick(lamps)) : random.pick(states));
        }
        Map<BlockPos, Integer> levels = new HashMap<>();
        all.forEach(pos -> raise(levels, all, pos, TABLE.emission(stateAt(pos))));
        ChunkLight block = lighting.block(sources());

        assertThat(new BlockBox(new BlockPos(0, 0, 0), new BlockPos(15, 7, 15)))
                .allMatch(pos -> block.at(pos.x(), pos.y(), pos.z()) == levels.getOrDefault(pos, 0))
                .anyMatch(levels::containsKey);
    }

    private int stateAt(BlockPos pos) {
        return chunkAt(pos.x(), pos.z()).get(pos.x(), pos.y(), pos.z());
    }

    private void raise(Map<BlockPos, Integer> levels, BlockBox all, BlockPos pos, int level) {
        if (level > levels.getOrDefault(pos, 0)) {
            levels.put(pos, level);
            for (Direction side : Direction.values()) {
                BlockPos next = pos.toward(side);
                if (all.contains(next) && !TABLE.isSealed(stateAt(pos), side.ordinal(), stateAt(next))) {
                    raise(levels, all, next, level - Math.max(1, TABLE.dampening(stateAt(next))));
                }
            }
        }
    }

    @Test
    void theLayersFarAboveTheHighestBlockAreLitToo() {
        fill(0, 0, BLOCKS.named("stone"));
        set(3, 1, 3, BLOCKS.named("glowstone"));
        ChunkLight sky = lighting.sky(sources());
        ChunkLight block = lighting.block(sources());
        byte[] layers = ChunkLight.byLayer(sky, block);

        assertThat(IntStream.of(0, 2, 15, 16, HEIGHT - 1).map(y -> layers[y << 8 | 3 << 4 | 3] & 0xFF))
                .containsExactly(0x00, 0xFE, 0xF1, 0xF0, 0xF0);
        assertThat(List.of(sky.at(3, HEIGHT - 1, 3), block.at(3, HEIGHT - 1, 3)))
                .containsExactly(15, 0);
    }
}
