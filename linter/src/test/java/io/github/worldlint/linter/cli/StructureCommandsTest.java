package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.Snapshots;
import io.github.worldlint.linter.testing.StructurePacks;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Structures as {@code locate}, {@code why} and {@code map} show them. */
class StructureCommandsTest {
    private static final int MARK = 0xffff6ec7;

    @TempDir
    Path root;

    private Cli.Run run(TestPack pack, String command) {
        pack.writeTo(root.resolve("pack"));
        return Cli.in(root).run(command.split(" "));
    }

    private List<JsonNode> list(TestPack pack, String options) throws IOException {
        Cli.Run run = run(pack, "locate pack --format json " + options);
        assertThat(run.exitCode()).as(run.err()).isZero();
        List<JsonNode> starts = new ArrayList<>();
        for (String line : run.out().lines().toList()) {
            starts.add(new ObjectMapper().readTree(line));
        }
        return starts;
    }

    private static TestPack withRival() {
        return StructurePacks.camps()
                .with(Registry.STRUCTURE, "demo:fort", StructurePacks.structure("demo:meadow"))
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:camps",
                        StructurePacks.set(StructurePacks.SPREAD, "demo:camp", "demo:fort"));
    }

    private static TestPack withHuts() {
        return StructurePacks.camps()
                .with(
                        Registry.STRUCTURE,
                        "demo:camp",
                        "{'type': 'swamp_hut', 'biomes': ['demo:meadow'], 'step': 'surface_structures', 'spawn_overrides': {}}");
    }

    private static TestPack withoutStarts() {
        return StructurePacks.camps()
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:camps",
                        StructurePacks.set(StructurePacks.SPREAD.replace("}", ", 'frequency': 0}"), "demo:camp"));
    }

    private static double distance(JsonNode start, int x, int z) {
        return Math.hypot(
                16 * start.at("/chunk/0").asInt() + 8 - x,
                16 * start.at("/chunk/1").asInt() + 8 - z);
    }

    private BufferedImage picture() throws IOException {
        return ImageIO.read(root.resolve("out.png").toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void anAreaListsEachStartWithInclusiveBoxes() throws IOException {
        List<JsonNode> starts = list(StructurePacks.camps(), "--structure demo:camp --area -36,0,72,6");
        assertThat(starts).hasSize(12).allSatisfy(start -> {
            assertThat(start.fieldNames()).toIterable().containsExactly("structure", "chunk", "pieces");
            assertThat(start.findValuesAsText("template")).containsExactly("demo:hall", "demo:hut");
            assertThat(start.at("/pieces/0/box/3").asInt()
                            - start.at("/pieces/0/box/0").asInt())
                    .isEqualTo(4);
            assertThat(start.at("/pieces/0/box/1").asInt()).isEqualTo(40);
        });
        assertThat(list(withHuts(), "--structure * --area 0,0,6,6")
                        .get(0)
                        .at("/pieces/0/template")
                        .isNull())
                .isTrue();
    }

    @Test
    void theNearestIsThatOfTheWholeList() throws IOException {
        List<JsonNode> all = list(withRival(), "--structure * --area -30,-30,60,60");
        assertThat(all).hasSize(100);
        Random random = new Random(1);
        for (int round = 0; round < 5; round++) {
            int x = random.nextInt(300) - 150;
            int z = random.nextInt(300) - 150;
            JsonNode nearest = list(withRival(), "--structure demo:fort --near " + x + "," + z)
                    .get(0);
            assertThat(nearest.get("structure").asText()).isEqualTo("demo:fort");
            assertThat(distance(nearest, x, z))
                    .isCloseTo(nearest.get("distance").asDouble(), within(0.5))
                    .isEqualTo(all.stream()
                            .filter(start -> start.get("structure").asText().equals("demo:fort"))
                            .mapToDouble(start -> distance(start, x, z))
                            .min()
                            .orElseThrow());
            assertThat(nearest.get("meanDistance").asDouble()).isCloseTo(96 * Math.sqrt(2), within(25.0));
        }
    }

    @Test
    void aTagFindsItsMembers() throws IOException {
        TestPack pack = withRival().tag(Registry.STRUCTURE, "demo:strong", "demo:fort");
        assertThat(list(pack, "--structure #demo:strong --area 0,0,24,24"))
                .isNotEmpty()
                .isEqualTo(list(pack, "--structure demo:fort --area 0,0,24,24"));
    }

    @Test
    void theTextSaysWhereToGoOrHowFarItSearched() {
        assertThat(run(StructurePacks.camps(), "locate pack --structure demo:camp")
                        .out())
                .containsPattern("lie about (9\\d|100) blocks apart")
                .containsPattern("`/execute in demo:realm run tp @s -?\\d+ 42 -?\\d+`");
        Cli.Run none = run(
                StructurePacks.camps()
                        .with(
                                Registry.STRUCTURE,
                                "demo:camp",
                                StructurePacks.structure("demo:meadow")
                                        .replace("'size': 2", "'size': 0")
                                        .replace("'project_start_to_heightmap': 'WORLD_SURFACE_WG',", "")),
                "locate pack --structure demo:camp");
        assertThat(none.out()).containsPattern("No start of demo:camp within [\\d,]+ blocks of 0,0");
        assertThat(none.exitCode()).isZero();
    }

    @Test
    void aFixedNumberOfStartsIsSoughtInTheWholeWorld() {
        TestPack pack = StructurePacks.camps()
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:camps",
                        StructurePacks.set("{'type': 'dimension_origin'}", "demo:camp"));
        assertThat(run(pack, "locate pack --structure demo:camp --near 29000000,0")
                        .out())
                .contains("Chunk 0,0", "The whole world has 1 start");
    }

    @Test
    void aModsSetMakesASearchIncompleteButNotAPicture() {
        TestPack pack = withRival()
                .with(Registry.STRUCTURE_SET, "demo:other", StructurePacks.set("{'type': 'mod:grid'}", "demo:fort"));
        Cli.Run any = run(pack, "locate pack --structure * --area 0,0,6,6");
        assertThat(any.exitCode()).isEqualTo(2);
        assertThat(any.out()).contains("1 start in 36 chunks");
        assertThat(any.err()).contains("The search is incomplete", "mod:grid");
        assertThat(run(pack, "locate pack --structure demo:camp").exitCode()).isZero();
        Cli.Run map = run(pack, "map pack --size 16 --zoom 1 --out out.png");
        assertThat(map.exitCode()).isZero();
        assertThat(map.err()).contains("The picture lacks structures", "mod:grid");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "locate pack|Name one thing to find",
                "locate pack --structure demo:camps|Did you mean demo:camp?",
                "locate pack --structure Camp|is not a structure",
                "locate pack --structure #demo:none|no structure tag #demo:none",
                "locate pack --structure demo:loose|No structure set lists demo:loose",
                "locate pack --structure * --near here|'--near'",
                "locate pack --structure * --near 0,0 --area 0,0,1,1|Choose one",
                "locate pack --structure * --area 0,0,5000,1|at most 4,096",
                "why pack --structure demo:loose|No structure set lists demo:loose",
                "why pack --structure demo:far|has none of its biomes: minecraft:desert",
                "why pack --structure demo:camp --at 0,0|Name either",
                "why pack --at 0,0 --out out.png|--out needs --structure",
                "why pack --structure demo:camp --out pack/pack.mcmeta|must end in .png",
                "map pack --structure * --size 100000 --out out.png|marked up to"
            })
    void whatCannotBeDoneIsRefusedWithItsCause(String command, String message) {
        Cli.Run run = run(
                StructurePacks.camps()
                        .with(Registry.STRUCTURE, "demo:loose", StructurePacks.structure("demo:meadow"))
                        .with(Registry.STRUCTURE, "demo:far", StructurePacks.structure("minecraft:desert"))
                        .with(
                                Registry.STRUCTURE_SET,
                                "demo:far",
                                StructurePacks.set(StructurePacks.SPREAD, "demo:far")),
                command);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void whyTellsEachOpenJigsawAndEachPieceThatIsNeverChosen() {
        Snapshots.assertMatches(
                "why-structure.txt",
                run(withRival(), "why pack --structure demo:camp --chunks 64").out());
    }

    @Test
    void everyCandidateIsRejectedOnceOrStarts() {
        TestPack pack = withRival()
                .with(
                        Registry.STRUCTURE_SET,
                        "demo:camps",
                        StructurePacks.set(
                                StructurePacks.SPREAD.replace("}", ", 'frequency': 0.5}"), "demo:camp", "demo:fort"));
        JsonNode story = run(pack, "why pack --structure demo:camp --chunks 128 --format json")
                .json();
        JsonNode set = story.at("/sets/0");
        assertThat(set.get("candidates").asInt())
                .isEqualTo(256)
                .isEqualTo(set.get("starts").asInt()
                        + set.get("rejected")
                                .valueStream()
                                .mapToInt(JsonNode::asInt)
                                .sum());
        assertThat(set.at("/rejected/frequency").asInt()).isBetween(100, 156);
        assertThat(set.at("/rivals/demo:fort").asInt()).isBetween(44, 84);
        assertThat(story.get("meanDistance").asInt()).isBetween(165, 225);
        assertThat(story.get("jigsaws")
                        .valueStream()
                        .map(jigsaw -> jigsaw.get("position") + " " + jigsaw.get("outcomes")))
                .containsExactlyInAnyOrder(
                        "[4,1,2] {\"joined\":16}", "[0,1,2] {\"no-pool\":16}", "[2,1,0] {\"name\":16}");
        assertThat(story.get("neverChosen")
                        .valueStream()
                        .map(piece -> piece.get("piece").asText() + " "
                                + piece.get("cause").asText()))
                .containsExactly("demo:lost no-template", "demo:shed name");
    }

    @Test
    void whyDrawsAnAssemblyIfThereIsOne() throws IOException {
        Cli.Run none = run(withoutStarts(), "why pack --structure demo:camp --out out.png");
        assertThat(none.out()).contains("no start among");
        assertThat(none.exitCode()).isEqualTo(2);
        assertThat(root.resolve("out.png")).doesNotExist();
        Cli.Run run =
                run(StructurePacks.camps(), "why pack --structure demo:camp --chunks 4 --format json --out out.png");
        assertThat(run.json().at("/example/pieces")).hasSize(2);
        assertThat(pixels(picture()))
                .contains(MARK, 0xffff2b2b, 0xff000000 | BlockColors.of(Id.minecraft("lapis_block")));
    }

    @Test
    void aMapHasAStructuresBlocksAndItsMarks() throws IOException {
        JsonNode box = list(StructurePacks.camps(), "--structure * --area 0,0,6,6")
                .get(0)
                .at("/pieces/0/box");
        String map = "map pack --out out.png --size 32 --at " + (box.get(0).asInt() + 2) + ","
                + (box.get(2).asInt() + 2);
        run(StructurePacks.camps(), map + " --bare");
        assertThat(MapCommandTest.hue(picture(), 16, 16)).isEqualTo("red");
        assertThat(pixels(picture())).doesNotContain(MARK);
        run(StructurePacks.camps(), map + " --bare --stage features");
        assertThat(MapCommandTest.hue(picture(), 16, 16)).isEqualTo("green");
        run(StructurePacks.camps(), map + " --bare --zoom 4 --structure demo:camp");
        assertThat(List.of(picture().getRGB(4 * 14, 4 * 14), picture().getRGB(4 * 19 - 1, 4 * 19 - 1)))
                .as("the hall's corners")
                .containsOnly(MARK);
        run(StructurePacks.camps(), map + " --bare --zoom 4 --structure demo:camp --view section");
        assertThat(picture().getRGB(4 * 16, 4 * (95 - 41)))
                .as("the top of the hall")
                .isEqualTo(MARK);
        run(StructurePacks.camps(), map + " --zoom 4");
        assertThat(pixels(picture())).contains(MARK);
    }

    @Test
    void aWideMapMarksStartsWithoutBlocks() throws IOException {
        run(
                StructurePacks.camps()
                        .with(
                                Registry.STRUCTURE_SET,
                                "demo:camps",
                                StructurePacks.set("{'type': 'dimension_origin'}", "demo:camp")),
                "map pack --out out.png --size 4096 --scale 512 --zoom 16 --bare --structure *");
        assertThat(picture().getRGB(64, 64)).isEqualTo(MARK);
    }

    @Test
    void blocksThatTheGamesCodeHoldsAreSaidToBeAbsent() {
        assertThat(run(withHuts(), "map pack --out out.png --size 96 --zoom 1 --at 48,48")
                        .err())
                .contains("The blocks of demo:camp are absent");
        assertThat(run(withHuts(), "why pack --structure demo:camp --chunks 4").out())
                .contains("they are absent");
    }

    @Test
    void completionKnowsTheCommandAndItsOptions() {
        assertThat(Cli.in(root).run("completion").out()).contains("_picocli_worldlint_locate", "--near", "--structure");
    }

    @Test
    void startsWithNothingToSeeDoNotReadAsHealthy() {
        String why = "why pack --structure demo:camp --chunks 4";
        assertThat(run(StructurePacks.camps().text("data/demo/structure/hall.nbt", "torn"), why)
                        .out())
                .contains("their template is missing or damaged: demo:hall.");
        assertThat(run(
                                StructurePacks.camps()
                                        .with(
                                                Registry.STRUCTURE,
                                                "demo:camp",
                                                StructurePacks.structure("demo:meadow")
                                                        .replace("'absolute': 0", "'absolute': 200")),
                                why)
                        .out())
                .contains("No block is placed in 4 of 4 assemblies");
    }
}
