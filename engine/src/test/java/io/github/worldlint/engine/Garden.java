package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The 3 x 3 chunks around the origin of a world of stone below y 64, to place single features in. It needs no game data. */
final class Garden implements DecorationListener {
    /** The first block of air, in the middle of the chunk. */
    static final BlockPos MIDDLE = new BlockPos(8, 64, 8);

    private static final TestWorld SOURCE = new TestWorld()
            .level(0, 128)
            .noise(0, 128)
            .set("sea_level", "64")
            .density(TestWorld.groundBelow(64))
            .biome("test:plain", 0, "[]");
    private static final Map<Release, Fragments> PARSERS = new EnumMap<>(Release.class);
    private static final World WORLD;
    private static final Chunk TERRAIN;

    static {
        SOURCE.pack.bytes(
                "data/test/structure/post.nbt",
                TestNbt.template(
                        List.of("oak_log", "lantern"),
                        List.of(List.of(0, 0, 0, 0), List.of(0, 1, 0, 0), List.of(1, 0, 0, 1))));
        SOURCE.pack.json("data/minecraft/tags/fluid/supports_lily_pad.json", "{'replace': true, 'values': ['water']}");
        PARSERS.put(Release.newest(), Fragments.of(SOURCE.load()));
        WORLD = SOURCE.build();
        TERRAIN = WORLD.generate(0, 0);
    }

    final Decoration decoration = WORLD.decorator().sample(TERRAIN, this);
    final RegionView level = decoration.region();

    /** What features have written, by the position, as a state without its namespace. */
    final Map<BlockPos, String> written = new HashMap<>();

    int dropped;

    /** Empty if the game would refuse it. A feature of an older release is lowered, and placed among the newest one's blocks. */
    static synchronized Optional<Holder<PlacedFeature>> parse(Release release, String placed) {
        return PARSERS.computeIfAbsent(
                        release, old -> Fragments.of(StackLoader.load(PackStack.of(List.of(), GameData.none(old)))))
                .placedFeature(placed.replace('\'', '"'))
                .model();
    }

    /** Fills whole layers, from and to a height above {@link #MIDDLE}. */
    Garden fill(int from, int to, String block) {
        for (BlockPos pos : new BlockBox(MIDDLE.offset(-16, from, -16), MIDDLE.offset(16, to, 16))) {
            level.set(pos, block);
        }
        written.clear();
        return this;
    }

    Garden place(Release release, String placed, long seed) {
        decoration.placeAt(parse(release, placed).orElseThrow(), MIDDLE, seed);
        return this;
    }

    /** Places a block at each position that some modifiers give. */
    Set<BlockPos> positions(String modifiers) {
        return place(
                        Release.newest(),
                        "{'feature': {'type': 'simple_block', 'to_place': {'id': 'glass'}}, 'placement': [" + modifiers
                                + "]}",
                        1)
                .written
                .keySet();
    }

    Set<String> blocks() {
        return written.values().stream().map(state -> state.split("\\[")[0]).collect(Collectors.toSet());
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        written.put(
                new BlockPos(x, y, z), level.blocks().model(state).toString().replace("minecraft:", ""));
    }

    @Override
    public void dropped(int x, int y, int z) {
        dropped++;
    }
}
