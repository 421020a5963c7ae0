package io.github.worldlint.linter.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.worldlint.linter.testing.Browser;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.FeaturePacks;
import io.github.worldlint.linter.testing.Worlds;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The command and its page, in a real browser. */
class ViewPageTest {
    private static final String DENSITY = "pack/data/demo/worldgen/density_function/realm.json";
    private static final String DRAWN = "document.body.dataset.drawn";

    @TempDir
    Path root;

    private static String says(String selector, String text) {
        return "document.querySelector('" + selector + "')?.innerText.includes('" + text + "')";
    }

    private static int inAddress(Browser browser, String name) {
        return Integer.parseInt(browser.evaluate("new URLSearchParams(location.hash.slice(1)).get('" + name + "')"));
    }

    private static void click(Browser browser, String selector) {
        browser.all(selector).get(0).click();
    }

    @Test
    void explores() throws InterruptedException {
        FeaturePacks.with(FeaturePacks.block("gold_block", 0).replace("'placement'", "'<img src=x>': 1, 'placement'"))
                .writeTo(root.resolve("pack"));
        StringWriter out = new StringWriter();
        Thread command = new Thread(() -> Cli.in(root).run(out, out, "view", "pack", "--port", "0"));
        try (Browser browser = Browser.start().resize(800, 420)) {
            command.start();
            while (!out.toString().contains("Ctrl-C") && command.isAlive()) {
                Thread.sleep(20);
            }
            assertThat(out.toString()).startsWith("http://127.0.0.1:");
            browser.visit(out.toString().lines().findFirst().orElseThrow()).await(DRAWN);
            pansAndZooms(browser);
            searchesAndClicks(browser);
            followsSaves(browser);
            goesToAFinding(browser);
            assertThat(browser.console()).isEmpty();
            assertThat(
                            browser.evaluate(
                                    "performance.getEntriesByType('resource').every(each => each.name.startsWith(location.origin))"))
                    .isEqualTo("true");
            assertThat(browser.resize(390, 800).evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo("true");
        } finally {
            command.interrupt();
            command.join();
        }
    }

    private static void pansAndZooms(Browser browser) throws InterruptedException {
        browser.act().dragAndDropBy(browser.all("#map").get(0), -100, 0).perform();
        browser.await("/x=[1-9]\\d\\d/.test(location.hash)");
        click(browser, ".leaflet-control-zoom-out");
        browser.await("location.hash.includes('zoom=-4')");
        int x = inAddress(browser, "x");

        browser.visit(browser.evaluate("location.href")).await(DRAWN);
        assertThat(inAddress(browser, "x")).isCloseTo(x, within(16));
        assertThat(inAddress(browser, "zoom")).isEqualTo(-4);

        browser.await(says("#findings", "<img src=x>"));
        assertThat(browser.all("#findings img")).isEmpty();
    }

    private static void searchesAndClicks(Browser browser) throws InterruptedException {
        browser.all("[name=kind]").get(0).sendKeys("block");
        browser.all("[name=name]").get(0).sendKeys("gold_block", Keys.ENTER);
        browser.await(says("#answer", "minecraft:gold_block is at"));
        assertThat(Math.floorMod(inAddress(browser, "x"), 16)).isEqualTo(8);

        browser.act().moveToElement(browser.all("#map").get(0), 10, 10).click().perform();
        browser.await(says("#pointer", "demo:meadow")).await(says("#answer pre", "minecraft:grass_block"));
        assertThat(browser.texts("#pointer").get(0)).contains(" 40 ", "grass_block");
        assertThat(browser.texts("#answer code").get(0)).matches("/execute in demo:realm run tp @s \\S+ 41 \\S+");

        click(browser, "#cut");
        browser.act()
                .moveToElement(browser.all("#map").get(0), 0, 40)
                .click()
                .moveByOffset(60, 0)
                .click()
                .perform();
        browser.await("document.querySelector('#section canvas').width === 31");
        click(browser, "#section button");
    }

    private static void assertGround(Browser browser, int y) throws InterruptedException {
        browser.act()
                .moveToElement(browser.all("#map").get(0), 9, 9)
                .moveByOffset(1, 1)
                .perform();
        browser.await(says("#pointer", "demo:meadow"));
        assertThat(browser.texts("#pointer").get(0)).contains(" " + y + " ");
    }

    private String save(Browser browser, String density) {
        String drawn = browser.evaluate(DRAWN);
        Cli.in(root).write(DENSITY, density.replace('\'', '"'));
        return drawn;
    }

    private void followsSaves(Browser browser) throws InterruptedException {
        String address = browser.evaluate("location.href");
        String first = save(browser, Worlds.solidUpTo(50));
        browser.await(DRAWN + " && " + DRAWN + " !== '" + first + "'");
        assertGround(browser, 50);
        assertThat(browser.evaluate("location.href")).isEqualTo(address);

        click(browser, "[name=before]");
        browser.await(DRAWN + " === '" + first + "'");
        assertGround(browser, 40);

        save(browser, "{");
        browser.await(says("#error", "realm.json"));
        assertGround(browser, 50);
    }

    private void goesToAFinding(Browser browser) throws InterruptedException {
        save(browser, "-1");
        browser.await("document.querySelector('#error').hidden && document.querySelector('#findings .go')");
        int x = inAddress(browser, "x");
        click(browser, "#findings .go");
        browser.await("!location.hash.includes('x=" + x + "&')").await(says("#answer pre", "Density: -1"));
    }
}
