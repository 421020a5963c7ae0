package io.github.worldlint.linter.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Browser;
import io.github.worldlint.linter.testing.Cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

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

        assertThat(browser.texts(".tile b")).startsWith("100%").contains("fill", "3.1");
        assertThat(browser.all(".histogram")).hasSize(3);
        assertThat(browser.texts(".shifts tbody th")).contains("water", "stone");
        assertThat(browser.all(".worst[open] img")).hasSize(2);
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
        assertThat(browser.evaluate("document.title")).isEqualTo("Terrain changed in 1 dimension");
        assertThat(browser.texts(".worst[open] figcaption")).containsExactly("Before", "After", "What differs");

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
