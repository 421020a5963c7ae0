package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.ChunkSupply;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.OreProfile;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.FeaturePacks;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Features as {@code map} shows them. */
class MapFeaturesTest {
    private static final String LAPIS = FeaturePacks.block("lapis_block", 0);
    private static final String ONE_CHUNK = "--size 16 --at 8,8 --bare";

    @TempDir
    Path folder;

    private Cli.Run last;

    private BufferedImage draw(TestPack pack, String options) throws IOException {
        pack.writeTo(folder.resolve("pack"));
        last = Cli.in(folder).run(("map pack --out map.png " + options).split(" "));
        assertThat(last.exitCode()).as(last.err()).isZero();
        return ImageIO.read(folder.resolve("map.png").toFile());
    }

    @Test
    void featuresAreDrawnUnlessBareTerrainIsAskedFor() throws IOException {
        BufferedImage image = draw(FeaturePacks.with(LAPIS), ONE_CHUNK);
        assertThat(hue(image, 8, 8)).isEqualTo("blue");
        assertThat(hue(image, 7, 8)).isEqualTo("green");
        assertThat(last.err()).doesNotContain("bare");
        assertThat(hue(draw(FeaturePacks.with(LAPIS), ONE_CHUNK + " --stage terrain"), 8, 8))
                .isEqualTo("green");
    }

    @ParameterizedTest
    @CsvSource({"poppy, 0", "oak_leaves, 4"})
    void aFlowerHasItsColourAndLeavesTheirBiomes(String block, int rise) throws IOException {
        assertThat(hue(draw(FeaturePacks.with(FeaturePacks.block(block, rise)), ONE_CHUNK), 8, 8))
                .isEqualTo("red");
    }

    @Test
    void theAirUnderATreeIsSky() throws IOException {
        BufferedImage image =
                draw(FeaturePacks.with(FeaturePacks.block("oak_leaves", 4)), ONE_CHUNK + " --view section");
        assertThat(hue(image, 8, 95 - 45)).isEqualTo("red");
        assertThat(image.getRGB(8, 95 - 43)).isEqualTo(image.getRGB(2, 95 - 43));
    }

    @Test
    void aWideMapIsBareUnlessFeaturesAreAskedFor() throws IOException {
        String wide = "--size 4096 --scale 1024 --bare";
        assertThat(hue(draw(FeaturePacks.with(LAPIS), wide), 1, 1)).isEqualTo("green");
        assertThat(last.err()).contains("Drawing bare terrain", "--stage full");
        assertThat(hue(draw(FeaturePacks.with(LAPIS), wide + " --stage features"), 1, 1))
                .isEqualTo("blue");
    }

    @Test
    void theStripsOfAWideAreaMeet() throws IOException {
        TestPack tall = FeaturePacks.with(LAPIS)
                .with(Registry.DIMENSION_TYPE, "demo:low", DemoPack.LOW.replace("'height': 112", "'height': 2048"));
        BufferedImage image = draw(tall, "--size 544,1 --at 0,8 --bare");
        for (int x = 0; x < image.getWidth(); x++) {
            assertThat(hue(image, x, 0)).as("x=%d", x).isEqualTo(x % 16 == 8 ? "blue" : "green");
        }
    }

    @Test
    void aFeatureThatCannotBePlacedLeavesBareTerrainOrOnlyItselfOut() throws IOException {
        TestPack pack = FeaturePacks.with(FeaturePacks.MODDED, LAPIS);
        assertThat(hue(draw(pack, ONE_CHUNK), 8, 8)).isEqualTo("green");
        assertThat(last.err())
                .contains("The picture shows bare terrain. The feature demo:f0 cannot be placed", "f0.json");
        assertThat(hue(draw(pack, ONE_CHUNK + " --stage features"), 8, 8)).isEqualTo("blue");
        assertThat(last.err()).contains("The picture lacks 1 feature. The feature demo:f0");
    }

    @Test
    void vanillasFeaturesWithoutGameDataLeaveBareTerrain() throws IOException {
        TestPack pack = FeaturePacks.with("{'feature': 'minecraft:oak', 'placement': []}");
        assertThat(hue(draw(pack, ONE_CHUNK), 8, 8)).isEqualTo("green");
        assertThat(last.err()).contains("The picture shows bare terrain", "--game-data");
    }

    @Test
    void eachOreHasAPanelInItsColour() throws IOException {
        BufferedImage image = draw(
                FeaturePacks.with(FeaturePacks.ore("redstone_ore", 0), FeaturePacks.ore("emerald_ore", 30)),
                "--view ores --size 32");
        assertThat(lowestRow(image, "green")).isPositive().isLessThan(lowestRow(image, "red") - 100);
        assertThat(lowestRow(
                        draw(
                                FeaturePacks.with(FeaturePacks.ore("redstone_ore", 0)),
                                "--view ores --size 32 --stage terrain"),
                        "red"))
                .isEqualTo(-1);
    }

    @Test
    void oresAreCountedAsTheExactChunksHoldThem() {
        FeaturePacks.with(
                        FeaturePacks.ore("iron_ore", 30),
                        FeaturePacks.ore("deepslate_iron_ore", -8),
                        FeaturePacks.ore("bone_block", 10),
                        LAPIS)
                .writeTo(folder.resolve("pack"));
        try (Workspace workspace = Workspace.open(Cli.in(folder).request().packs(List.of(Path.of("pack"))))) {
            World world = workspace.single().world(Id.of("demo:realm"), 1);
            OreProfile profile = OreProfile.of(
                    ChunkSupply.decorated(world, DecorationListener.NONE),
                    BlockStates.of(workspace.single().loaded().worldgen()),
                    new Area(0, 0, 8, 8, 16),
                    new Job("", 2, Progress.NONE));
            long[] exact = {0};
            world.decorator()
                    .generate(
                            new ChunkArea(0, 0, 8, 8),
                            2,
                            DecorationListener.NONE,
                            chunk -> exact[0] += IntStream.range(0, 256 * 56)
                                    .filter(i -> chunk.state(i, (i >> 8) - 16, i >> 4)
                                            .block()
                                            .path()
                                            .endsWith("iron_ore"))
                                    .count());

            assertThat(profile.ores()).extracting(ore -> ore.block().path()).containsExactly("iron_ore", "bone_block");
            assertThat(profile.ores().get(0).total()).isCloseTo(exact[0], withinPercentage(8));
            assertThat(profile.ores().get(1).peak()).isBetween(7, 11);
        }
    }

    private static int lowestRow(BufferedImage image, String hue) {
        return IntStream.range(0, image.getHeight())
                .filter(y -> IntStream.range(0, image.getWidth())
                        .anyMatch(x -> hue(image, x, y).equals(hue)))
                .max()
                .orElse(-1);
    }

    private static String hue(BufferedImage image, int x, int y) {
        return MapCommandTest.hue(image, x, y);
    }
}
