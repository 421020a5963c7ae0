package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Browser;
import io.github.worldlint.linter.testing.Cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class DiffPageTest {
    private static final String MARKUP =
            "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>";
    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = Browser.start();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void aBaselineGivesMapsWithASliderSectionsChartsAndTables() {
        Project project = new Project(folder);
        Project.copy(Project.FIXTURE, folder.resolve("pack"));
        assertThat(project.raise(0.024).run("diff", "--report=out/diff.html").exitCode())
                .isEqualTo(1);
        browser.dark(false).resize(1200, 900).open(folder.resolve("out/diff.html"));

        assertThat(browser.texts(".tile b")).startsWith("high").contains("100%", "fill");
        assertThat(browser.all(".histogram")).hasSize(3);
        assertThat(browser.texts(".shifts tbody th")).contains("water", "stone");
        assertThat(browser.all(".worst [open] img")).hasSize(2);
        assertThat(shown("img.before", "src"))
                .isNotEqualTo(shown("img.after", "src"))
                .isNotEqualTo(shown("img.difference", "src"));

        String clip = "getComputedStyle(document.querySelector('img.before')).clipPath";
        assertThat(browser.evaluate(clip)).contains("50%");
        browser.all(".wipe input").get(0).sendKeys(Keys.HOME);
        assertThat(browser.evaluate(clip)).contains("100%");

        String map = shown("img.after", "src");
        browser.all("[data-switch=view] button").get(1).click();
        assertThat(shown("img.after", "src")).isNotEqualTo(map);
        browser.assertPicturesHaveAxesAndKeys();
        browser.all("[data-switch=layer] button").get(1).click();
        browser.assertPicturesHaveAxesAndKeys();
        browser.all("[data-switch=layer] button").get(2).click();
        assertThat(shown("img.after", "alt")).isEqualTo("Biomes, after");

        String background = "getComputedStyle(document.body).backgroundColor";
        String light = browser.evaluate(background);
        assertThat(browser.dark(true).evaluate(background)).isNotEqualTo(light);
        assertThat(browser.resize(380, 700).evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void theWorstPlacesPictureShowsTheCliffThatItsTextNames() {
        Project project = new Project(folder).raise(0.1);
        JsonNode place = Project.land(project.run("diff", "--against=old", "--report=diff.html", "--format=json"))
                .at("/worstPlaces/0");
        int rise = place.get("rise").asInt();

        browser.resize(1200, 900).open(folder.resolve("diff.html"));

        assertThat(browser.texts(".worst header b").get(0)).startsWith("The ground rose " + rise + " blocks");
        assertThat(browser.texts(".worst [open] .size")).containsOnly(rise + " blocks");
        assertThat(browser.texts(".worst [open] figcaption").get(2)).startsWith("The seam");
        // The ground is all that is neither blue sky or water, nor a dark cave.
        String wall = browser.evaluate("""
                (image => {
                  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d', {willReadFrequently: true});
                  canvas.drawImage(image, 0, 0);
                  const isGround = (x, y) => (([r, g, b]) => b < r + 30 && r > 40)(canvas.getImageData(x, y, 1, 1).data);
                  const bar = document.querySelector('.marks path').getBBox();
                  const x = Math.floor(bar.x + bar.width / 2);
                  const rows = Array.from({length: bar.height}, (_, i) => bar.y + i);
                  return Math.max(...[-1, 1].map(side => rows.filter(y => isGround(x, y) != isGround(x + side, y)).length));
                })(document.querySelectorAll('.worst img')[2])""");
        assertThat(Integer.parseInt(wall))
                .as("the wall, less the land's own slope")
                .isBetween(rise * 3 / 4, rise);
        double named = Double.parseDouble(browser.evaluate("""
                (plot => {
                  const [low, high] = [...plot.querySelectorAll('.side text')]
                      .map(tick => [tick.y.baseVal[0].value, +tick.textContent.replace('y=', '')]);
                  const top = plot.querySelector('.marks path').getBBox().y * plot.querySelector('img').height / plot.querySelector('img').naturalHeight;
                  return low[1] + 0.5 + (top - low[0]) * (high[1] - low[1]) / (high[0] - low[0]);
                })(document.querySelector('.worst .plot'))"""));
        assertThat(named)
                .as("the bar's top, read off the axis")
                .isCloseTo(place.get("y").asDouble(), within(0.3));
    }

    @Test
    void theKeyboardCopiesACommandThatHasItsSeedBesideIt() {
        Project project = new Project(folder).raise(0.024);
        JsonNode place = Project.land(project.run("diff", "--against=old", "--report=diff.html", "--format=json"))
                .at("/worstPlaces/0");

        browser.open(folder.resolve("diff.html")).pressByKeyboard(".worst .copy");

        assertThat(browser.clipboard()).isEqualTo(place.get("command").asText());
        assertThat(browser.texts(".worst .seed").get(0))
                .isEqualTo("seed " + place.get("seed").asText());
    }

    @Test
    void barsDrawThePrintedChangeAndNamesStayWholeOnAPhone() {
        new Project(folder)
                .raise(0.024)
                .edit(Project.SURFACE, "iron_ore", "waxed_weathered_cut_copper")
                .run("diff", "--against=old", "--report=diff.html");

        browser.resize(390, 800).open(folder.resolve("diff.html"));

        List<Double> printed =
                browser.texts(".shifts .change").stream().map(Double::valueOf).toList();
        double largest = printed.stream().mapToDouble(Math::abs).max().orElseThrow();
        List<WebElement> bars = browser.all(".track rect");
        assertThat(bars).hasSameSizeAs(printed).hasSizeGreaterThan(3);
        for (int i = 0; i < bars.size(); i++) {
            double length =
                    Double.parseDouble(bars.get(i).getDomAttribute("width").replace("%", ""));
            double sign = bars.get(i).getDomAttribute("x").equals("50%") ? 1 : -1;
            assertThat(sign * length / 50).isCloseTo(printed.get(i) / largest, within(0.04));
        }
        assertThat(browser.texts(".shifts tbody th")).contains("waxed_weathered_cut_copper");
        assertThat(browser.count(".swatch", "e.offsetHeight > 24"))
                .as("names that wrap")
                .isZero();
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
        browser.assertPicturesHaveAxesAndKeys();
    }

    @Test
    void markupInAPacksNameAndDescriptionStaysText() throws IOException {
        Project project = new Project(folder);
        String name = "<i>a&amp;b `c` @d";
        project.edit(Project.SURFACE, "iron_ore", "gold_ore")
                .edit("pack/pack.mcmeta", "The pack of the stored version 1 baseline", MARKUP.replace("\"", "\\\""));
        Files.move(folder.resolve("pack"), folder.resolve(name));
        Run run = project.cli.run("diff", name, "--against=old", "--report=diff.html", "--format=markdown");
        browser.open(folder.resolve("diff.html"));

        assertThat(browser.texts(".pack")).containsExactly(name);
        assertThat(browser.texts(".description")).containsExactly(MARKUP);
        assertThat(browser.texts(".files code"))
                .containsExactly(name + "/data/tiny/worldgen/material_rule/surface.json");
        assertThat(browser.all("main i, main script, img[onerror]")).isEmpty();
        assertThat(browser.evaluate("document.title")).endsWith("terrain changed in 1 dimension");
        assertThat(browser.texts(".worst [open] figcaption")).containsExactly("Before", "After", "What differs");

        assertThat(run.out()).contains("`` " + name + " `` compared with");
        assertThat(run.out().replaceAll("`` .*? ``", "")).doesNotContain("<i>", "@d");
    }

    @Test
    void aPackThatDoesNotLoadGetsAPageThatSaysSo() {
        Project project = new Project(folder).edit(Project.DEPTH, "tiny:hills", "<b>hills");
        project.run("diff", "--against=old", "--report=diff.html");
        browser.open(folder.resolve("diff.html"));
        assertThat(browser.texts("h1").get(0)).contains("the pack does not load");
        assertThat(browser.texts(".finding mark")).containsExactly("\"<b>hills\"");
    }

    private static String shown(String selector, String attribute) {
        return browser.evaluate("[...document.querySelectorAll('" + selector
                + "')].filter(image => image.offsetWidth).map(image => image." + attribute + ").join()");
    }
}
