package io.github.worldlint.linter.cli;

import static io.github.worldlint.linter.testing.Worlds.binary;
import static io.github.worldlint.linter.testing.Worlds.gradient;
import static io.github.worldlint.linter.testing.Worlds.solidUpTo;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Worlds;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCommandTest {
    /** Land up to y = 40 where x and z are both below 0, and elsewhere sea over a bed at y = 5. */
    private static final String CORNER = binary(
            "max",
            solidUpTo(5),
            binary("min", solidUpTo(40), binary("min", gradient("x", -1, 0, 1, -1), gradient("z", -1, 0, 1, -1))));

    @TempDir
    Path folder;

    private Cli.Run run(TestPack pack, String options) {
        pack.writeTo(folder.resolve("pack"));
        return Cli.in(folder).run(("map pack --out map.png " + options).split(" "));
    }

    private BufferedImage draw(TestPack pack, String options) throws IOException {
        Cli.Run run = run(pack, options);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return ImageIO.read(folder.resolve("map.png").toFile());
    }

    private static int pixel(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & 0xffffff;
    }

    /** The strongest channel. */
    static String hue(BufferedImage image, int x, int y) {
        int color = pixel(image, x, y);
        int red = color >> 16;
        int green = color >> 8 & 255;
        int blue = color & 255;
        return red > Math.max(green, blue)
                ? "red"
                : green > Math.max(red, blue) ? "green" : blue > Math.max(red, green) ? "blue" : "grey";
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void northIsUpAndEveryColumnHasItsPixel() throws IOException {
        BufferedImage image = draw(Worlds.withDensity(CORNER), "--size 30,20 --at 3,-2 --bare");
        assertThat(image.getWidth()).isEqualTo(30);
        assertThat(image.getHeight()).isEqualTo(20);
        for (int z = 0; z < 20; z++) {
            for (int x = 0; x < 30; x++) {
                assertThat(hue(image, x, z)).as("%d,%d", x, z).isEqualTo(x < 12 && z < 12 ? "green" : "blue");
            }
        }
    }

    @Test
    void grassTakesTheBiomesColour() throws IOException {
        TestPack pack = Worlds.withDensity(solidUpTo(40)).with(Registry.BIOME, "demo:meadow", """
                {'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'carvers': [], 'features': [],
                 'effects': {'water_color': 255, 'grass_color': [0.9, 0.1, 0.1]}}""");
        assertThat(hue(draw(pack, "--size 4 --bare"), 1, 1)).isEqualTo("red");
    }

    @Test
    void aRoofedWorldShowsItsFloor() throws IOException {
        String roof = gradient("y", 79, 80, -1, 1);
        int[] roofed = pixels(draw(Worlds.withDensity(binary("max", CORNER, roof)), "--size 24 --bare"));
        assertThat(roofed).isEqualTo(pixels(draw(Worlds.withDensity(CORNER), "--size 24 --y 70 --bare")));
    }

    @Test
    void aHeightCutsAwayWhatLiesAboveIt() throws IOException {
        BufferedImage image = draw(Worlds.withDensity(CORNER), "--size 16 --y 30 --bare");
        assertThat(Rgb.hex(pixel(image, 2, 2))).as("cut rock is dark").matches("#[23].[23].[23].");
        assertThat(hue(image, 12, 12)).isEqualTo("blue");
    }

    @ParameterizedTest
    @CsvSource({"terrain", "heights"})
    void anEmptyWorldIsDrawnAsVoid(String view) throws IOException {
        TestPack pack = Worlds.withDensity("-1")
                .with(
                        Registry.NOISE_SETTINGS,
                        "demo:realm",
                        Worlds.settings("").replace("'sea_level': 20", "'sea_level': -16"));
        assertThat(pixels(draw(pack, "--size 8 --bare --view " + view))).containsOnly(0xff000000 | Maps.VOID);
        assertThat(draw(pack, "--size 8 --zoom 1 --view " + view).getWidth()).isGreaterThan(8);
    }

    @Test
    void heightsPartLandFromSeaBed() throws IOException {
        BufferedImage image = draw(Worlds.withDensity(CORNER), "--size 24 --view heights --bare");
        assertThat(pixel(image, 2, 2)).as("the highest ground is white").isEqualTo(0xffffff);
        assertThat(hue(image, 22, 22)).isEqualTo("blue");
    }

    @ParameterizedTest
    @CsvSource({"'--along x --at 0,-5'", "'--along z --at -5,0'"})
    void aSectionHasAPixelForEveryBlock(String line) throws IOException {
        BufferedImage image = draw(Worlds.withDensity(CORNER), "--view section --size 40 --bare " + line);
        assertThat(image.getWidth()).isEqualTo(40);
        assertThat(image.getHeight()).isEqualTo(112);
        int stone = BlockColors.of(Id.minecraft("stone"));
        assertThat(hue(image, 19, 95 - 41)).isEqualTo("blue");
        assertThat(hue(image, 19, 95 - 40)).isEqualTo("green");
        assertThat(pixel(image, 19, 95 - 39)).isEqualTo(stone);
        assertThat(pixel(image, 20, 95 - 19))
                .as("water")
                .isEqualTo(pixel(image, 20, 95 - 6))
                .isNotEqualTo(pixel(image, 20, 95 - 20));
        assertThat(pixel(image, 20, 95 - 4)).isEqualTo(stone);
    }

    @Test
    void theSignOfAFunctionLiesWhereItsCoordinatesSay() throws IOException {
        Random random = new Random(4);
        TestPack pack = Worlds.withDensity(
                binary("add", gradient("x", -1000, 1000, -1000, 1000), gradient("z", -1000, 1000, -2000, 2000)));
        for (int round = 0; round < 8; round++) {
            int scale = 1 + random.nextInt(24);
            int x = random.nextInt(41) - 20;
            int z = random.nextInt(41) - 20;
            BufferedImage image =
                    draw(pack, "--function demo:realm --bare --size 120,90 --scale " + scale + " --at " + x + "," + z);
            assertThat(image.getWidth()).isEqualTo((int) Math.ceil(120.0 / scale));
            for (int j = 0; j < image.getHeight(); j++) {
                for (int i = 0; i < image.getWidth(); i++) {
                    int value = x - 60 + i * scale + 2 * (z - 45 + j * scale);
                    assertThat(hue(image, i, j)).isEqualTo(value > 0 ? "red" : "blue");
                }
            }
        }
    }

    @Test
    void aSectionOfAFunctionMarksWhatIsNotFinite() throws IOException {
        TestPack pack = Worlds.withDensity("{'type': 'sqrt', 'input': " + solidUpTo(40) + "}");
        BufferedImage image = draw(pack, "--function final_density --view section --size 20 --bare");
        assertThat(pixel(image, 3, 95 - 41)).isEqualTo(0xff2bd6);
        assertThat(pixel(image, 3, 95 - 40)).isNotEqualTo(0xff2bd6);
    }

    @ParameterizedTest
    @CsvSource({"--size 64", "--size 64 --y 30"})
    void eachBiomeHasItsColourInTheMapAndTheLegend(String options) throws IOException {
        TestPack pack = Worlds.withDensity(solidUpTo(40))
                .with(
                        Registry.BIOME,
                        "demo:desert",
                        "{'has_precipitation': false, 'temperature': 2, 'downfall': 0, 'effects': {'water_color': 0}, 'carvers': [], 'features': []}")
                .with(Registry.DIMENSION, "demo:realm", """
                        {'type': 'demo:low', 'generator': {'type': 'noise', 'settings': 'demo:realm',
                         'biome_source': {'type': 'checkerboard', 'scale': 1, 'biomes': ['demo:meadow', 'demo:desert']}}}""");
        BufferedImage bare = draw(pack, "--view biomes --bare " + options);
        assertThat(hue(bare, 48, 48)).isEqualTo("green");
        assertThat(hue(bare, 16, 48)).isEqualTo("red");
        BufferedImage framed = draw(pack, "--view biomes --zoom 1 " + options);
        BufferedImage legend = framed.getSubimage(0, framed.getHeight() - 50, framed.getWidth(), 50);
        assertThat(pixels(legend)).contains(bare.getRGB(48, 48), bare.getRGB(16, 48));
    }

    @Test
    void theFileDoesNotDependOnThreads() throws IOException {
        draw(DemoPack.create(), "--size 50 --zoom 2 --seed 7 --threads 1");
        byte[] alone = Files.readAllBytes(folder.resolve("map.png"));
        draw(DemoPack.create(), "--size 50 --zoom 2 --seed 7 --threads 4");
        assertThat(folder.resolve("map.png")).hasBinaryContent(alone);
        draw(DemoPack.create(), "--size 50 --zoom 2 --seed 8");
        assertThat(Files.readAllBytes(folder.resolve("map.png"))).isNotEqualTo(alone);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--size 0|at least 1 block",
                "--size 9000 --scale 1|Raise --scale",
                "--size 2147483647|edge of the world",
                "--at 29999999,0|edge of the world",
                "--zoom 2000000000|Lower --zoom",
                "--y 96|spans y=-16 to 95",
                "--view sideways|terrain, heights, biomes, section",
                "--view section --y 3|leave out --y",
                "--along z|needs --view section",
                "--view ores --y 3|chart of every height",
                "--function erosion --stage features|leave out --stage",
                "--function demo:realm --view biomes|Choose one",
                "--function demo:relm|Did you mean demo:realm?",
                "--function final_densty|Did you mean final_density?",
                "--dimension demo:relm|Did you mean demo:realm?",
                "--out pack/pack.mcmeta|must end in .png"
            })
    void badOptionsAreRefusedAndTheOldPictureStays(String options, String message) {
        Cli.in(folder).write("map.png", "old");
        Cli.Run run = run(DemoPack.create(), options);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder.resolve("map.png")).hasContent("old");
    }

    @Test
    void aFaultyFunctionIsRefusedWithItsCause() {
        Cli.Run run = run(
                DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:loop", binary("add", "1", "'demo:loop'")),
                "--function demo:loop");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("demo:loop cannot be sampled", "loop.json");
    }

    @Test
    void drawingLoadsNoFontsAndNoDisplay() throws IOException, InterruptedException {
        DemoPack.create().writeTo(folder.resolve("pack"));
        File log = folder.resolve("classes.log").toFile();
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "map",
                        folder.resolve("pack").toString(),
                        "--offline",
                        "--view",
                        "biomes",
                        "--size",
                        "16",
                        "--zoom",
                        "4",
                        "--out",
                        folder.resolve("map.png").toString())
                .redirectErrorStream(true)
                .redirectOutput(log);
        java.environment().put("WORLDLINT_CACHE_DIR", folder.resolve("cache").toString());
        assertThat(java.start().waitFor()).isZero();
        assertThat(Files.readAllLines(log.toPath()))
                .anyMatch(line -> line.contains("java.awt.image.BufferedImage "))
                .noneMatch(line -> line.matches(".* (sun\\.font\\.\\S+|java\\.awt\\.Font|sun\\.awt\\.X11\\S*) .*"));
    }

    @ParameterizedTest
    @CsvSource({
        "1024, 1024, true, 1",
        "8192, 8192, true, 4",
        "32768, 32768, true, 64",
        "32768, 1, true, 16",
        "32768, 32768, false, 32"
    })
    void theDefaultScaleBoundsTheChunksOfAHugeArea(int blocksX, int blocksZ, boolean needsChunks, int scale) {
        assertThat(MapCommand.defaultScale(blocksX, blocksZ, needsChunks)).isEqualTo(scale);
    }
}
