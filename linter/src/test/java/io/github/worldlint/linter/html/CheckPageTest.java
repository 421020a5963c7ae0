package io.github.worldlint.linter.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.linter.testing.Browser;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.FeaturePacks;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckPageTest {
    private static final String MARKUP =
            "</title></pre><img src=x onerror=alert(1)><script>alert(2)</script>{{title}}&lt;";

    private static @Nullable Browser shared;

    @TempDir
    Path folder;

    private Browser open() {
        if (shared == null) {
            shared = Browser.start();
        }
        return shared.dark(false).resize(1200, 900).open(folder.resolve("report.html"));
    }

    @AfterAll
    static void closeBrowser() {
        if (shared != null) {
            shared.close();
        }
    }

    private Cli.Run check(TestPack pack, String... options) {
        pack.writeTo(folder.resolve("pack"));
        return Cli.in(folder)
                .run(Stream.concat(Stream.of("check", "pack", "--report", "report.html"), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void aDimensionHasItsPicturesAndCharts() {
        Cli.Run run = check(DemoPack.withStrayKey(), "--format", "json");
        assertThat(run.rules()).containsExactly("warning unknown-field");
        Browser page = open();
        assertThat(page.texts(".verdict .badge")).containsExactly("PASSED");
        assertThat(page.texts(".finding mark")).containsExactly("\"wobble\"");
        assertThat(page.texts(".finding h3 code")).contains("wobble");
        assertThat(page.texts(".dimension h2")).containsExactly("demo:realm");
        assertThat(page.evaluate("[...document.images].map(image => image.naturalWidth + 'x' + image.naturalHeight)"))
                .isEqualTo("[512x384, 512x384, 1024x112]");
        assertThat(page.all(".histogram rect")).hasSizeGreaterThan(5);
        assertThat(page.texts(".biomes th, .biomes .number")).containsExactly("demo:meadow", "100%");
        assertThat(page.texts(".blocks th")).startsWith("stone").contains("grass_block");

        String background = "getComputedStyle(document.body).backgroundColor";
        assertThat(page.evaluate(background)).isEqualTo("rgb(245, 245, 241)");
        assertThat(page.dark(true).evaluate(background)).isEqualTo("rgb(18, 21, 26)");
        assertThat(page.resize(380, 700).evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as("fits a phone")
                .isEqualTo("true");
        page.assertPicturesHaveAxesAndKeys();
        assertThat(page.texts(".swatch")).contains("grass_block", "demo:meadow", "stone", "sky");
        assertThat(page.count(".shares th", "e.offsetHeight > 30"))
                .as("names that wrap")
                .isZero();
    }

    @Test
    void theWorstFindingComesFirstAndManyOfOneCauseAreFolded() {
        TestPack pack = DemoPack.create()
                .with(Registry.MATERIAL_RULE, "demo:turf", "{'type': 'block', 'result_state': 'stone'}");
        for (int i = 0; i < 9; i++) {
            pack.with(Registry.DENSITY_FUNCTION, "demo:a" + i, "{'type': 'abs', 'input': 1, 'wobble': 1}");
        }
        check(pack);

        Browser page = open();

        assertThat(page.texts("section.warning .rule")).containsExactly("bare-surface", "unknown-field");
        assertThat(page.texts("section.warning .others summary")).containsExactly("8 more like it");
        assertThat(page.all("section.warning .others li")).hasSize(8);
        assertThat(page.pressByKeyboard(".command:has(.seed) .copy").clipboard())
                .matches("/execute in demo:realm run tp @s [-\\d ]+");
        assertThat(page.texts(".seed").get(0)).matches("seed \\d+");
    }

    @Test
    void aMarkedValueFarAlongALineIsInSightOnAPhone() {
        check(
                DemoPack.create()
                        .with(
                                Registry.DENSITY_FUNCTION,
                                "demo:far",
                                "{'type': 'add', 'left': {'type': 'abs', 'input': {'type': 'abs', 'input': 1}}, 'right': 'demo:nowhere'}"),
                "--no-probe");

        Browser page = open().resize(390, 800);

        assertThat(page.texts(".finding.error mark")).containsExactly("\"demo:nowhere\"");
        assertThat(page.count(
                        "mark", "e.getBoundingClientRect().right > e.closest('pre').getBoundingClientRect().right"))
                .isZero();
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
    }

    @Test
    void aPacksTextGetsNoCopyButtonIfAShellWouldActOnIt() {
        Prose prose = Prose.of(
                "Run `worldlint why 'my pack' --at=-1,2,3`, or remove `worldlint x; rm x` and `/op someone`.", "");

        assertThat(prose.spans())
                .filteredOn(Prose.Span::isCommand)
                .extracting(Prose.Span::text)
                .containsExactly("worldlint why 'my pack' --at=-1,2,3");
    }

    @Test
    void aPacksMarkupStaysText() {
        // Windows allows no angle brackets in a name.
        String name = File.separatorChar == '/' ? "<img src=x onerror=alert(3)> \"é' &amp;" : "é' &amp;";
        DemoPack.create()
                .metadata("{'pack': {'description': [{'text': '§a" + MARKUP
                        + "', 'extra': ['!']}], 'min_format': 121, 'max_format': 121}}")
                .with(Registry.DENSITY_FUNCTION, "demo:realm", "{'type': '" + MARKUP + "'}")
                .writeTo(folder.resolve(name));
        assertThat(Cli.in(folder).run("check", name, "--report", "report.html").exitCode())
                .isEqualTo(1);
        Browser page = open();
        assertThat(page.all("img, main script")).isEmpty();
        assertThat(page.evaluate("document.title")).isEqualTo(name + ": worldlint check");
        assertThat(page.texts("h1")).containsExactly(name);
        assertThat(page.texts(".pack")).containsExactly(MARKUP + "!");
        assertThat(page.texts(".finding.error mark")).containsExactly('"' + MARKUP + '"');
        assertThat(page.texts(".finding .place").get(0)).startsWith(name + "/data/");
        assertThat(page.texts(".dimension p").get(0)).contains("not probed");
    }

    @Test
    void thePolicyStopsAnyScriptThatGetsIn() {
        check(DemoPack.create(), "--no-probe");
        Browser page = open();
        page.evaluate(
                "document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))");
        assertThat(page.evaluate("document.title")).isEqualTo("pack: worldlint check");
        assertThat(page.console()).anyMatch(line -> line.contains("Content Security Policy"));
    }

    @Test
    void whatWasNotCheckedIsSaid() {
        Cli.Run run = check(TestPack.create().with(Registry.NOISE, "minecraft:erosion", "{'base_octave': -5}"));
        assertThat(run.exitCode()).isEqualTo(2);
        Browser page = open();
        assertThat(page.texts(".verdict .badge")).containsExactly("INCOMPLETE");
        assertThat(page.texts(".gap").get(0)).contains("minecraft:overworld");
    }

    @Test
    void theApiWritesThePageBesideItsResult() {
        DemoPack.withMissingNoise().writeTo(folder.resolve("pack"));
        Request request = Cli.in(folder).request().packs(List.of(Path.of("pack")));
        assertThat(Worldlint.check(request, Path.of("out/page.html")).status()).isEqualTo(CheckResult.Status.FAILED);
        assertThat(folder.resolve("out/page.html"))
                .content(StandardCharsets.UTF_8)
                .contains("unbound-reference", "demo:hils")
                .doesNotContain(folder.toString());
        assertThatThrownBy(() -> Worldlint.check(request, Path.of("pack/pack.mcmeta")))
                .hasMessageContaining("must end in .html");
    }

    @Test
    void aPageThatCannotBeWrittenFailsTheRunAfterTheFindings() {
        Cli.in(folder).write("report.html/in-the-way", "");
        Cli.Run run = check(DemoPack.withStrayKey(), "--no-probe");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).contains("unknown-field");
        assertThat(run.err()).contains("it is a folder");
    }

    @Test
    void chartsSumWhatTheyCannotShow() {
        HistogramChart histogram = HistogramChart.of(
                "y", List.of(new HistogramChart.Series("Surface", Map.of(-3, 1L, -2, 1L, -1, 2L, 100, 4L))));
        assertThat(histogram.bars())
                .extracting(HistogramChart.Bar::title)
                .containsExactly("Surface, y -4 to -3: 13%", "Surface, y -2 to -1: 38%", "Surface, y 100 to 101: 50%");
        ShareBars bars = ShareBars.of(
                List.of(new LegendEntry("a", 0, 0.7), new LegendEntry("b", 0, 0.2), new LegendEntry("c", 0, 0.1)), 2);
        assertThat(bars.rows())
                .extracting(row -> row.name() + " " + row.percent())
                .containsExactly("a 70%", "2 more 30%");
    }

    @Test
    void aCrashThatOnlyThePicturesMeetLeavesTheCharts() {
        DemoPack.create().writeTo(folder.resolve("pack"));
        Request request = Cli.in(folder).request().packs(List.of(Path.of("pack")));
        CheckResult probed = Worldlint.check(request);
        DemoPack.create()
                .with(
                        Registry.DENSITY_FUNCTION,
                        "demo:realm",
                        DemoPack.HILLS.replace("'demo:hills'", "{'base_octave': -6}"))
                .writeTo(folder.resolve("pack"));
        try (Workspace workspace = Workspace.open(request)) {
            CheckPage.write(workspace, probed, folder.resolve("report.html"));
        }
        assertThat(folder.resolve("report.html"))
                .content(StandardCharsets.UTF_8)
                .contains("Not drawn: ", "cannot seed a noise", "histogram", "grass_block")
                .doesNotContain("<img");
    }

    @Test
    void aDimensionWithABaselineIsDrawnToo() {
        Cli.in(folder).write("worldlint.toml", "[baseline]\nmap = false\nchunks = 1\n");
        DemoPack.create().writeTo(folder.resolve("pack"));
        assertThat(Cli.in(folder).run("snapshot", "pack").exitCode()).isZero();
        assertThat(check(DemoPack.create()).out()).contains("Baseline: identical");
        assertThat(folder.resolve("report.html"))
                .content(StandardCharsets.UTF_8)
                .contains("<img", "Cross-section at");
    }

    @Test
    void oresHaveAChartThatFitsAPhone() {
        check(FeaturePacks.with(FeaturePacks.ore("iron_ore", 10), FeaturePacks.block("hay_block", 0)));
        Browser page = open();
        assertThat(page.texts(".swatch")).contains("hay_block");
        assertThat(page.texts(".ores tbody th")).containsExactly("iron_ore");
        assertThat(page.count(".ores path", "e.getBoundingClientRect().height > 20"))
                .isOne();
        assertThat(page.all(".bare")).isEmpty();
        assertThat(page.resize(380, 700).evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
    }

    @Test
    void featuresThatCannotBePlacedLeaveBareTerrainAndTheCause() {
        check(FeaturePacks.with(FeaturePacks.MODDED));
        assertThat(folder.resolve("report.html"))
                .content(StandardCharsets.UTF_8)
                .contains("The pictures show bare terrain", "demo:f0 cannot be placed", "Bare terrain around");
    }
}
