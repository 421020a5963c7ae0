package io.github.worldlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.StructurePlacement;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Replays the recordings of start chunks, rings, starts and bent terrain. Those of written pieces are in {@link FeatureCapturesTest}. */
class StructureCapturesTest {
    @TestFactory
    Stream<DynamicTest> startsMatchTheGame() {
        List<Json> cases = Captures.lines("structures/calcite.jsonl");
        assertThat(cases).hasSize(89);
        return Captures.inParallel(
                cases,
                recorded -> assertThat(Captures.hash(StructureCapturesTest::replay, recorded))
                        .startsWith(recorded.get("sha256_prefix").asString()));
    }

    @Test
    void startsInTheNormalPresetMatchTheGame() {
        List<Json> cases = Captures.lines("structures/clustine.jsonl");
        assertThat(cases).hasSize(32);
        for (Json recorded : cases) {
            Structures structures = Captures.vanillaWorld(
                            recorded.get("dimension").asId().path().replace("the_", ""), Captures.seed(recorded))
                    .structures();
            int[] at = Captures.ints(recorded.get("chunk"));
            ChunkPos chunk = new ChunkPos(at[0], at[1]);
            if (recorded.find("ring_index").isPresent()) {
                assertThat(ring(
                                structures,
                                ringSets(structures).get(0),
                                recorded.get("ring_index").asInt()))
                        .isEqualTo(chunk);
                continue;
            }
            assertThat(structures.at(chunk).found())
                    .filteredOn(
                            start -> start.id().equals(recorded.get("structure").asId()))
                    .singleElement()
                    .satisfies(start -> {
                        assertThat(SavedStarts.ints(start.reach())).isEqualTo(Captures.ints(recorded.get("box")));
                        assertThat(fnv(start.pieces()))
                                .as("%s", start.id())
                                .isEqualTo(Long.parseUnsignedLong(
                                        recorded.get("fnv").asString(), 16));
                    });
        }
    }

    private static long fnv(List<Piece> pieces) {
        return pieces.stream()
                .flatMapToInt(piece -> IntStream.of(SavedStarts.ints(piece.box()))
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", "minecraft:" + piece.type() + " ", ";"))
                        .chars())
                .asLongStream()
                .reduce(0xcbf29ce484222325L, (hash, letter) -> (hash ^ letter) * 0x100000001b3L);
    }

    private static List<Structures.ActiveSet> ringSets(Structures structures) {
        return structures.sets().stream()
                .filter(set -> set.set().placement() instanceof StructurePlacement.ConcentricRings)
                .toList();
    }

    private static ChunkPos ring(Structures structures, Structures.ActiveSet set, int index) {
        return structures
                .placements()
                .onRings((StructurePlacement.ConcentricRings) set.set().placement(), index);
    }

    private static String replay(Json recorded, DataOutputStream blob) throws IOException {
        World world = Captures.world(recorded);
        Structures structures = world.structures();
        for (Json op : recorded.get("ops").asList()) {
            String name = op.asList().get(0).asString();
            int[] numbers = op.asList().stream().skip(1).mapToInt(Json::asInt).toArray();
            switch (name) {
                case "placement" ->
                    writePlacements(structures, new ChunkArea(numbers[0], numbers[1], numbers[2], numbers[2]), blob);
                case "starts" -> writeStarts(structures, new ChunkPos(numbers[0], numbers[1]), blob);
                case "bearded" -> writeBearded(world, new ChunkPos(numbers[0], numbers[1]), blob);
                case "rings" -> {
                    blob.writeInt(ringSets(structures).size());
                    for (Structures.ActiveSet set : ringSets(structures)) {
                        int count =
                                ((StructurePlacement.ConcentricRings) set.set().placement()).count();
                        writeChunks(
                                set,
                                IntStream.range(0, count)
                                        .mapToObj(i -> ring(structures, set, i))
                                        .toList(),
                                blob);
                    }
                }
                default -> {
                    for (Structures.ActiveSet set : ringSets(structures)) {
                        if (name.equals("ring_bearded")) {
                            blob.writeByte(1);
                            writeBearded(world, ring(structures, set, numbers[0]), blob);
                            continue;
                        }
                        blob.writeInt(numbers[0]);
                        for (int i = 0; i < numbers[0]; i++) {
                            writeStarts(structures, ring(structures, set, i), blob);
                        }
                    }
                }
            }
        }
        return "{}";
    }

    private static void writePlacements(Structures structures, ChunkArea area, DataOutputStream blob)
            throws IOException {
        blob.writeInt(structures.sets().size());
        for (Structures.ActiveSet set : structures.sets()) {
            writeChunks(
                    set,
                    structures.placements().startChunks(set.set().placement(), area).stream()
                            .sorted(Comparator.comparingInt(ChunkPos::z).thenComparingInt(ChunkPos::x))
                            .toList(),
                    blob);
        }
    }

    private static void writeChunks(Structures.ActiveSet set, List<ChunkPos> chunks, DataOutputStream blob)
            throws IOException {
        blob.writeUTF(set.name());
        blob.writeInt(chunks.size());
        for (ChunkPos chunk : chunks) {
            RecordedRegion.write(blob, chunk.x(), chunk.z());
        }
    }

    private static void writeStarts(Structures structures, ChunkPos chunk, DataOutputStream blob) throws IOException {
        assertThat(structures.at(chunk).failures()).isEmpty();
        RecordedRegion.writeTag(SavedStarts.of(structures.at(chunk).found()), blob);
    }

    private static void writeBearded(World world, ChunkPos chunk, DataOutputStream blob) throws IOException {
        Starts reaching = world.structures().reaching(chunk);
        Map<Id, List<StructureStart>> byStructure = reaching.found().stream()
                .collect(Collectors.groupingBy(StructureStart::id, TreeMap::new, Collectors.toList()));
        blob.writeInt(byStructure.size());
        for (List<StructureStart> starts : byStructure.values()) {
            blob.writeUTF(starts.get(0).id().toString());
            blob.writeInt(starts.size());
            for (StructureStart start : starts) {
                blob.writeLong(start.chunk().key());
            }
        }
        Beardifier beardifier = reaching.beardifier(chunk);
        Chunk filled = world.plain(chunk.x(), chunk.z(), beardifier, Ties.HISTORY_FREE, Work.bounded())
                .run(Stage.FILL, Stage.FILL)
                .get(0);
        assertThat(world.generateFast(
                                chunk.x(), chunk.z(), beardifier, Neighbourhood.Shared.NOTHING, Stage.FILL, Stage.FILL)
                        .get(0)
                        .digest())
                .isEqualTo(filled.digest());
        ChunkCapturesTest.writeBlocks(
                filled, state -> Captures.stateId(filled.palette().state(state)), blob);
        ChunkCapturesTest.writeHeightsAndMarks(filled, blob);
    }
}
