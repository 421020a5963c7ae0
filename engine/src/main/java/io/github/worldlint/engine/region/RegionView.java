package io.github.worldlint.engine.region;

import io.github.worldlint.engine.biome.QuartBiomes;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.carver.CarvingMask;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.OutOfRegionException;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.WrittenState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that a feature or a piece sees: the 3 x 3 chunks around one, in world coordinates. It counts the work that is done
 * through it. One thread at a time may use it.
 */
public class RegionView {
    /** The game has chunks this far out, and throws beyond them. */
    private static final int FARTHEST = 8;

    /** Blocks are charged in batches of this many. */
    private static final int BATCH = 1024;

    /** Gives the chunk that lies -1, 0 or 1 from the centre on each axis, when it is first touched. */
    @FunctionalInterface
    public interface Neighbours {
        RegionChunk at(int dx, int dz);
    }

    private final RegionSetup setup;
    private final BlockStates blocks;
    private final int chunkX;
    private final int chunkZ;
    private final int minY;
    private final int endY;
    private final Neighbours neighbours;
    private final @Nullable RegionChunk[] chunks = new RegionChunk[9];
    private final QuartBiomes quarts = this::storedBiome;
    private final RegionListener listener;
    private final NodeMap resolved = new NodeMap();

    private @Nullable RandomSource regionRandom;
    private Work work = Work.bounded();
    private Node running;
    private int uncharged;

    /** @param running what a failure is blamed on until {@link #setRunning} names another node */
    public RegionView(
            RegionSetup setup, int chunkX, int chunkZ, Neighbours neighbours, RegionListener listener, Node running) {
        this.setup = setup;
        this.blocks = setup.blocks;
        this.chunkX = chunkX;
        this.chunkZ = chunkZ;
        this.minY = setup.heights.levelMin();
        this.endY = setup.heights.levelEnd();
        this.neighbours = neighbours;
        this.listener = listener;
        this.running = running;
    }

    public final Worldgen worldgen() {
        return setup.worldgen;
    }

    public final BlockStates blocks() {
        return blocks;
    }

    public final long seed() {
        return setup.seed;
    }

    public final Heights heights() {
        return setup.heights;
    }

    public final boolean hasSkylight() {
        return setup.hasSkylight;
    }

    public final RegionListener listener() {
        return listener;
    }

    public final int minY() {
        return minY;
    }

    public final int maxY() {
        return endY - 1;
    }

    public final boolean isInLevel(int y) {
        return y >= minY && y < endY;
    }

    /** The north-west corner of the centre chunk, at the bottom of the level. */
    public final BlockPos corner() {
        return new BlockPos(chunkX << 4, minY, chunkZ << 4);
    }

    /** What a few blocks draw from in place of the feature's random. */
    public final RandomSource regionRandom() {
        if (regionRandom == null) {
            regionRandom = setup.regionRandom.at(chunkX << 4, 0, chunkZ << 4);
        }
        return regionRandom;
    }

    public final Work work() {
        return work;
    }

    /** Lets what follows have the whole limit to itself. */
    public final void restartWork() {
        work = Work.bounded();
        uncharged = 0;
    }

    public final Node running() {
        return running;
    }

    public final void setRunning(Node node) {
        running = node;
    }

    /** Counts work on blocks that does not go through a read or a write. */
    public final void charge(long blockCount) {
        work.charge(running, Math.min(blockCount, Integer.MAX_VALUE) * Work.BLOCK);
    }

    /** What is worked out from a node of the model, once for all regions of the world. */
    public final <N, T> T resolved(N node, Class<T> type, BiFunction<RegionView, N, T> resolver) {

        Object known = resolved.get(node);
        if (known == null) {
            known = setup.resolve(node, () -> resolver.apply(this, node));
            resolved.put(node, known);
        }

        return type.cast(known);
    }

    public final int state(WrittenState written) {
        return resolved(written, Integer.class, (view, node) -> view.blocks.of(node.state()));
    }

    /** The states of a set of blocks. */
    public final BitSet states(HolderSet<Id> set) {
        return resolved(
                set,
                BitSet.class,
                (view, node) -> node instanceof HolderSet.Tag<Id> tag
                        ? view.blocks.statesOfTag(BlockTests.tagOrNone(view.worldgen(), tag.id()))
                        : view.blocks.statesOf(view.ids(node, Registry.BLOCK)));
    }

    public final List<Id> ids(HolderSet<?> set, Registry registry) {
        return set.refs(worldgen(), registry).stream().map(Ref::id).toList();
    }

    /** The default states of some blocks, in order. */
    public final int[] defaultStates(List<Id> ids) {
        return ids.stream()
                .mapToInt(id -> blocks.of(new BlockState(id, Collections.emptySortedMap())))
                .toArray();
    }

    /** The positions that the carvers cut in the chunk that holds one: x fastest, then z, then y. */
    public final List<BlockPos> carved(BlockPos pos) {
        int minX = pos.x() & ~15;
        int minZ = pos.z() & ~15;
        charge(256L * (endY - minY));
        CarvingMask mask = setup.carving.at(minX >> 4, minZ >> 4);
        List<BlockPos> cut = new ArrayList<>();
        for (int i = 0; mask != null && i < 256 * (endY - minY); i++) {
            if (mask.holds(i & 15, minY + (i >> 8), i >> 4 & 15)) {
                cut.add(new BlockPos(minX + (i & 15), minY + (i >> 8), minZ + (i >> 4 & 15)));
            }
        }
        return cut;
    }

    /** The states of a tag that the game's code reads. */
    public final BitSet states(CodeTag tag) {
        return resolved(
                tag, BitSet.class, (view, node) -> view.blocks.statesOfTag(view.codeTag(Registry.BLOCK, node.id())));
    }

    public final Set<Id> codeTag(Registry registry, Id tag) {
        return setup.codeTag(registry, tag);
    }

    private RegionChunk neighbour(int dx, int dz) {
        int index = dx + 1 + 3 * (dz + 1);
        RegionChunk chunk = chunks[index];
        if (chunk == null) {
            chunk = neighbours.at(dx, dz);
            chunks[index] = chunk;
        }
        return chunk;
    }

    private void countReads(int count) {
        uncharged += count;
        if (uncharged >= BATCH) {
            chargeBatch();
        }
    }

    private void chargeBatch() {
        uncharged -= BATCH;
        charge(BATCH);
    }

    /** Null beyond the 3 x 3 chunks. */
    final @Nullable RegionChunk chunkAt(int x, int z) {
        countReads(1);
        int column = (x >> 4) - chunkX + 1;
        int row = (z >> 4) - chunkZ + 1;
        if ((column | row | (2 - column) | (2 - row)) < 0) {
            return null;
        }
        RegionChunk chunk = chunks[column + 3 * row];
        return chunk != null ? chunk : neighbour(column - 1, row - 1);
    }

    public final boolean canWrite(int x, int z) {
        return distance(x, z) <= 1;
    }

    private int distance(int x, int z) {
        return Math.max(Math.abs((x >> 4) - chunkX), Math.abs((z >> 4) - chunkZ));
    }

    private void requireNear(int x, int z) {
        if (distance(x, z) > FARTHEST) {
            throw new OutOfRegionException(
                    running.at(),
                    "It reads a block " + distance(x, z) + " chunks from its own, where the game has none.");
        }
    }

    public final int get(int x, int y, int z) {
        RegionChunk chunk = chunkAt(x, z);
        if (chunk == null) {
            requireNear(x, z);
        }
        if (!isInLevel(y)) {
            return BlockStates.VOID_AIR;
        }
        return chunk == null ? BlockStates.AIR : chunk.get(x, y, z);
    }

    public final int get(BlockPos pos) {
        return get(pos.x(), pos.y(), pos.z());
    }

    /** The first y above the highest block that a map counts. */
    public final int height(Heightmap map, int x, int z) {
        RegionChunk chunk = chunkAt(x, z);
        if (chunk == null) {
            requireNear(x, z);
        }
        return chunk == null ? minY : chunk.height(map, x, z);
    }

    public final int height(Heightmap map, BlockPos pos) {
        return height(map, pos.x(), pos.z());
    }

    /** Whether the terrain's ground reaches a corner's y anywhere up to {@code width} blocks east and south of it. */
    public final boolean reachesGround(BlockPos corner, int width) {
        for (int x = corner.x(); x <= corner.x() + width; x++) {
            for (int z = corner.z(); z <= corner.z() + width; z++) {
                RegionChunk chunk = chunkAt(x, z);
                if (chunk == null) {
                    requireNear(x, z);
                    if (minY >= corner.y()) {
                        return true;
                    }
                } else if (chunk.highestGround < corner.y()) {
                    // The rest of this row in the chunk, which counts as read.
                    int last = Math.min(z | 15, corner.z() + width);
                    countReads(last - z);
                    z = last;
                } else if (chunk.height(Heightmap.OCEAN_FLOOR_WG, x, z) >= corner.y()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An index into the biome source's biomes. */
    public final int biomeIndex(BlockPos pos) {
        return setup.zoom.biomeAt(quarts, pos.x(), pos.y(), pos.z());
    }

    public final Id biome(BlockPos pos) {
        return setup.biomes.get(biomeIndex(pos));
    }

    private int storedBiome(int qx, int qy, int qz) {
        RegionChunk chunk = chunkAt(qx << 2, qz << 2);
        if (chunk == null) {
            throw new OutOfRegionException(
                    running.at(), "It asks for a biome beyond the 3x3 chunks around its own, where the game has none.");
        }
        return chunk.biome(qx, qy, qz);
    }

    /** Whether {@link #biome} can be asked, whichever way its jitter falls. */
    public final boolean hasBiome(BlockPos pos) {
        return canWrite(pos.x() - 2, pos.z() - 2) && canWrite(pos.x() + 2, pos.z() + 2);
    }

    /** The indices of the biomes that one of the 3 x 3 chunks stores. */
    public final BitSet biomesOf(int dx, int dz) {
        return neighbour(dx, dz).biomes();
    }

    /** Sets a block, and marks what the game updates because of it. It tells whether the write lay within reach. */
    public final boolean set(BlockPos pos, int state) {
        boolean isKept = setQuietly(pos, state);
        if (isKept) {
            switch (blocks.name(state)) {
                case "brown_mushroom", "red_mushroom" -> mark(pos);
                case "soul_sand", "magma_block" -> mark(pos.above());
                default -> {}
            }
        }
        return isKept;
    }

    public final boolean set(BlockPos pos, String block) {
        return set(pos, blocks.named(block));
    }

    public final boolean setQuietly(BlockPos pos, int state) {
        return write(pos.x(), pos.y(), pos.z(), state, false);
    }

    /** Writes as an ore does, with no effect on the heightmaps. */
    public final void store(int x, int y, int z, int state) {
        write(x, y, z, state, true);
    }

    private boolean write(int x, int y, int z, int state, boolean isDirect) {
        RegionChunk chunk = chunkAt(x, z);
        if (chunk == null) {
            listener.dropped(x, y, z);
        } else if (isInLevel(y)) {
            int old = chunk.get(x, y, z);
            if (isDirect) {
                chunk.store(x, y, z, state);
            } else {
                chunk.set(x, y, z, state);
            }
            listener.wrote(x, y, z, old, state, isDirect);
        }
        return chunk != null;
    }

    public final void mark(BlockPos pos) {
        if (isInLevel(pos.y()) && canWrite(pos.x(), pos.z())) {
            listener.marked(pos);
        }
    }

    /** Marks up to two blocks above one, as far as they are not air. */
    public final void markAbove(BlockPos pos) {
        for (int up = 1; up <= 2 && !isAir(pos.above(up)); up++) {
            mark(pos.above(up));
        }
    }

    public final void tickBlock(BlockPos pos, int state) {
        RegionChunk chunk = chunkAt(pos.x(), pos.z());
        if (chunk != null) {
            if (blocks.type(state).update() == BlockType.UpdateRule.SPELEOTHEM) {
                chunk.speleothemTicks.add(pos);
            }
            listener.tickedBlock(pos, state);
        }
    }

    public final void tickFluid(BlockPos pos, Fluid fluid) {
        if (canWrite(pos.x(), pos.z())) {
            listener.tickedFluid(pos, fluid);
        }
    }

    public final boolean isAir(BlockPos pos) {
        return BlockStates.isAir(get(pos));
    }

    public final boolean is(BlockPos pos, String block) {
        return blocks.is(get(pos), block);
    }

    public final boolean is(BlockPos pos, CodeTag tag) {
        return states(tag).get(get(pos));
    }

    public final boolean is(BlockPos pos, HolderSet<Id> set) {
        return states(set).get(get(pos));
    }

    public final boolean isAirOrWater(BlockPos pos) {
        return isAir(pos) || is(pos, "water");
    }

    public final BlockType.Form form(BlockPos pos) {
        return blocks.form(get(pos));
    }

    public final boolean isSolid(BlockPos pos) {
        return form(pos).isSolid();
    }

    public final boolean isReplaceable(BlockPos pos) {
        return blocks.isReplaceable(get(pos));
    }

    public final SineTable sines() {
        return SineTable.of(worldgen().mechanics());
    }

    /** The id by which tags and predicates name the fluid at a position. */
    public final Id fluidId(BlockPos pos) {
        return (worldgen().mechanics().hasOneIdPerFluid() ? fluid(pos).source() : fluid(pos)).id();
    }

    public final Fluid fluid(BlockPos pos) {
        return blocks.fluid(get(pos));
    }

    /** Whether the neighbour on one side has a sturdy face toward a position. */
    public final boolean isSupported(BlockPos pos, Direction side) {
        return blocks.isSturdy(get(pos.toward(side)), side.opposite());
    }

    /** Whether the neighbour on one side can hold a vine or the like at a position. */
    public final boolean isHeld(BlockPos pos, Direction side) {
        return blocks.holds(get(pos.toward(side)), side.opposite());
    }

    /** A state that is waterlogged if, and only if, there is water at a position. */
    public final int waterlogged(int state, BlockPos pos) {
        return blocks.with(state, "waterlogged", fluid(pos).isWater());
    }

    /** How many of some neighbours pass a test. */
    public final int count(BlockPos pos, List<Direction> sides, Predicate<BlockPos> test) {
        int count = 0;
        for (Direction side : sides) {
            count += test.test(pos.toward(side)) ? 1 : 0;
        }
        return count;
    }

    /** A copy of the middle chunk as it stands. */
    public Chunk centre() {
        return neighbour(0, 0).view(false);
    }
}
