package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.testing.Cli.Run;
import io.github.worldlint.linter.testing.Worlds;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.schema.Id;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The words, figures, places and pictures of a comparison say the same. */
class StoryTest {
    private static final String SETTINGS = Project.DATA + "worldgen/noise_settings/land.json";

    private Project project;

    @BeforeEach
    void record(@TempDir Path folder) {
        project = new Project(folder).snapshot();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "old"})
    void aHigherSeaLeadsEveryFormAndRanksThePlaces(String against) {
        project.edit(SETTINGS, "\"sea_level\": 28", "\"sea_level\": 34");
        String flag = against.isEmpty() ? "--baseline=" + Project.BASELINE : "--against=" + against;

        Run json = project.json(against);
        JsonNode land = Project.land(json);

        assertThat(land.at("/effects/0/text").asText()).startsWith("the water rose 6 blocks, from y 28 to 34, in ");
        assertThat(land.get("rankedBy").asText()).isEqualTo("fluid");
        assertThat(Project.each(land.get("worstPlaces"), "fluidRise")).containsOnly("6");
        assertThat(json.findings().get(0).get("message").asText()).startsWith("In tiny:land, the water rose 6 blocks.");
        assertThat(project.run("diff", flag).out()).contains("\ntiny:land: the water rose 6 blocks; changed in");
        assertThat(project.run("diff", flag, "--format=markdown").out()).startsWith("## The water rose 6 blocks");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "worldgen/material_rule/surface.json|grass_block|podzol|the top block grass_block became podzol|top-block",
                "worldgen/material_rule/surface.json|iron_ore|gold_ore|there is more gold_ore and less iron_ore under the surface|blocks",
                "dimension/land.json|0.0|0.3|the biome tiny:moor became tiny:heath|biome",
                "worldgen/noise_settings/land.json|water|lava|the top block water became lava|top-block",
                "worldgen/noise_settings/land.json|\": 28|\": 25|the water fell 3 blocks|fluid",
                "dimension_type/low.json|\"height\": 96|\"height\": 112|the level now spans y -16..95|blocks"
            })
    void eachKindOfEditLeadsWithItsOwnEffect(String file, String from, String to, String lead, String measure) {
        project.edit(Project.DATA + file, from, to);

        for (String against : List.of("", "old")) {
            JsonNode land = Project.land(project.json(against));
            assertThat(land.at("/effects/0/summary").asText()).isEqualTo(lead);
            assertThat(land.get("rankedBy").asText()).isEqualTo(measure);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "chunks = 1, seam",
        "height = 1, ground",
        "seam = 99\\nheight = 1, ground",
        "blocks = 1, blocks",
        "height = 99, ground"
    })
    void placesAreRankedByTheToleranceThatSetTheVerdict(String tolerance, String measure) {
        project.settings("[baseline.tolerance]\n" + tolerance.replace("\\n", "\n"))
                .raise(0.024);

        assertThat(Project.land(project.json("")).get("rankedBy").asText()).isEqualTo(measure);
    }

    @Test
    void theSearchFindsAWorsePlaceThanTheSamplesAndTheToleranceHeedsIt() {
        project.edit(Project.DEPTH, "\"tiny:hills\"", "{\"type\": \"mul\", \"left\": 2, \"right\": \"tiny:hills\"}");

        JsonNode land = Project.land(project.run("diff", "--against=old", "--chunks=2", "--format=json"));
        int sampled = land.at("/seam/worst").asInt();
        int found = land.at("/search/seam").asInt();

        assertThat(found)
                .isGreaterThan(sampled)
                .isEqualTo(Math.abs(land.at("/worstPlaces/0/rise").asInt()));
        assertThat(land.at("/search/chunks").asInt()).isBetween(1, 160);
        assertThat(Project.land(project.run("diff", "--against=old", "--chunks=2", "--format=json", "--threads=3")))
                .isEqualTo(land);
        Run gated =
                project.settings("[baseline.tolerance]\nseam = " + sampled).run("diff", "--against=old", "--chunks=2");
        assertThat(gated.exitCode()).isEqualTo(1);
        assertThat(gated.out()).contains(sampled + " in the samples, " + found + " in the search", "seam is " + found);
    }

    @Test
    void aLayerInTheSkyIsNoRiseOfTheGround() {
        String slab = Worlds.binary("min", Worlds.gradient("y", 56, 64, -1, 1), Worlds.gradient("y", 64, 72, 1, -1));
        project.cli.write(
                Project.DEPTH,
                "{\"type\": \"max\", \"left\": " + slab.replace('\'', '"') + ", \"right\": "
                        + project.read(Project.DEPTH) + "}");

        JsonNode land = Project.land(project.json("old"));

        assertThat(land.at("/effects/0/summary").asText()).isEqualTo("overhangs or roofs appeared");
        assertThat(land.at("/height/mean").asDouble()).isLessThan(1);
    }

    @Test
    void groundThatIsGoneIsNotSaidToHaveFallen() {
        project.raise(-9).edit(SETTINGS, "\"sea_level\": 28", "\"sea_level\": -16");

        assertThat(Project.land(project.json("")).at("/effects/0/summary").asText())
                .isEqualTo("the ground became void");
    }

    @Test
    void aBaselineSaysWhatItCannotTell() {
        project.raise(-0.04);

        assertThat(Project.land(project.json("")).at("/search/chunks").asInt()).isZero();
        assertThat(project.run("diff").out())
                .contains("cannot tell whether other places are worse, or whether ground that fell was an overhang");
    }

    @Test
    void theHeightsLayerGivesEachVersionItsOwnShore() throws IOException {
        Layer layer = Layer.heights(shore(63), shore(69));

        assertThat(isBlue(layer.before(), 0)).isTrue();
        assertThat(isBlue(layer.before(), 6)).as("dry at y 66 before").isFalse();
        assertThat(isBlue(layer.after(), 6)).isTrue();
        assertThat(isBlue(layer.after(), 12)).isFalse();
        assertThat(layer.key().scales())
                .extracting(ColorKey.Scale::label)
                .containsExactly("y of dry land", "depth of water");
    }

    /** Ground that climbs eastward from y 60. */
    private static Scene shore(int sea) {
        List<SurfaceColumn> columns = IntStream.range(0, Relief.AREA)
                .map(i -> 60 + i % Relief.SIDE)
                .mapToObj(y -> new SurfaceColumn(
                        y,
                        new Cover(
                                Id.of("plains"),
                                Id.of("sand"),
                                y < sea ? Id.of("water") : Cover.AIR,
                                y < sea ? sea : 0)))
                .toList();
        return Scene.of(new TerrainMap(new TerrainMap.Frame(0, 0, 0, 1, 1), List.of(new Relief(columns))));
    }

    private static boolean isBlue(String dataUri, int x) throws IOException {
        int color = ImageIO.read(new ByteArrayInputStream(
                        Base64.getDecoder().decode(dataUri.substring(dataUri.indexOf(',') + 1))))
                .getRGB(x, 8);
        return (color & 255) > Math.max(color >> 8 & 255, color >> 16 & 255);
    }
}
