package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Fragments;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays the recordings of features and of written pieces, but for those that touch blocks which the game's code holds, or depend on the history of biome ties. */
class FeatureCapturesTest {
    @TestFactory
    Stream<DynamicTest> featuresMatchTheGame() {
        List<Json> cases = Stream.of("features/features.jsonl", "features/worlds.jsonl", "structures/written.jsonl")
                .flatMap(file -> Captures.lines(file).stream())
                .filter(recorded ->
                        needsOnlyTemplates(recorded) && recorded.find("ties").isEmpty())
                .toList();
        assertThat(cases).hasSize(519);
        return Captures.inParallel(cases, FeatureCapturesTest::check);
    }

    private static boolean needsOnlyTemplates(Json recorded) {
        return recorded.find("needs").map(Json::asList).orElse(List.of()).stream()
                .allMatch(id ->
                        Captures.vanilla().worldgen().structure(id.asId()).layout() instanceof StructureLayout.Jigsaw
                                || id.asId().path().equals("nether_fossil"));
    }

    private static void check(Json recorded) throws IOException {
        Json output = recorded.find("output").orElse(null);
        if (output == null) {
            assertThat(Captures.hash(FeatureCapturesTest::replay, recorded))
                    .startsWith(recorded.get("sha256_prefix").asString());
        } else if (output.find("invalid").isPresent()) {
            assertThat(Fragments.of(Captures.vanilla())
                            .placedFeature(Captures.source(recorded.get("feature")))
                            .model())
                    .isEmpty();
        } else {
            assertThatThrownBy(() -> Captures.hash(FeatureCapturesTest::replay, recorded))
                    .isExactlyInstanceOf(GenerationException.class);
        }
    }

    private static String replay(Json recorded, DataOutputStream blob) throws IOException {
        World world = Captures.world(recorded);
        boolean hasStructures =
                recorded.get("ops").asList().get(0).asList().get(0).asString().equals("structured");
        boolean isFinal = recorded.find("final").isPresent();
        RecordedRegion region = new RecordedRegion(world, hasStructures);
        List<BlockPos> decorated = new ArrayList<>();
        for (Json op : recorded.get("ops").asList()) {
            region = recorded.find("shared").isPresent() ? region : new RecordedRegion(world, hasStructures);
            ChunkArea around = run(world, region, recorded, op.asList()).grown(1);
            decorated.add(new BlockPos(around.x() + 1, 0, around.z() + 1));
            for (int i = 0; i < around.count() && !isFinal; i++) {
                region.write(around.x(i), around.z(i), blob);
            }
            if (!isFinal) {
                region.writePoiChanges(blob);
            }
        }
        if (isFinal) {
            BlockPos corner = BlockBox.of(decorated).min();
            ChunkArea all = new ChunkArea(corner.x(), corner.z(), 3, 3).grown(1);
            blob.writeInt(all.count());
            for (int i = 0; i < all.count(); i++) {
                RecordedRegion.write(blob, all.x(i), all.z(i));
                region.write(all.x(i), all.z(i), blob);
            }
            region.poiChanges.sort(Arrays::compare);
            region.writePoiChanges(blob);
        }
        return "{}";
    }

    private static ChunkArea run(World world, RecordedRegion region, Json recorded, List<Json> op) {
        int x = op.get(1).asInt();
        int z = op.get(2).asInt();
        Decoration decoration = world.decorator().decoration(x, z, (dx, dz) -> region.at(x + dx, z + dz).chunk, region);
        if (op.get(0).asString().equals("place")) {
            decoration.placeAt(
                    Captures.load("feature", recorded.get("feature"), Fragments::placedFeature),
                    new BlockPos(op.get(3).asInt(), op.get(4).asInt(), op.get(5).asInt()),
                    Long.parseLong(op.get(6).asString()));
        } else {
            decoration.run(world, region.starts(x, z).found(), new HashSet<>(), new HashSet<>());
        }
        return ChunkArea.of(x, z);
    }
}
