package io.github.worldlint.linter.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium, for pages on disk and on loopback. Starting it takes seconds, so let a test class share one. */
public final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Skips the test on a machine without Chromium and its driver, and fails it there if CI is set. */
    public static Browser start() {
        Optional<Path> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<Path> chromedriver = onPath("chromedriver");
        boolean isInstalled = chromium.isPresent() && chromedriver.isPresent();
        if (System.getenv("CI") != null) {
            assertThat(isInstalled)
                    .as("CI needs chromium and chromedriver on PATH")
                    .isTrue();
        }
        assumeTrue(isInstalled, "needs chromium and chromedriver on PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--window-size=1200,900");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        // With both programs named, Selenium's manager never runs, so nothing is downloaded.
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                        .build(),
                options));
    }

    private static Optional<Path> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(name, name + ".exe"))
                .flatMap(name -> Stream.of(
                                System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Opens a page, and checks that it is whole: no complaint on the console, nothing fetched, every image drawn. */
    public Browser open(Path page) {
        driver.get(page.toUri().toString());
        assertThat(console()).as("the console").isEmpty();
        assertThat(evaluate("performance.getEntriesByType('resource').length"))
                .as("requests")
                .isEqualTo("0");
        assertThat(evaluate("[...document.images].filter(image => !image.naturalWidth).length"))
                .as("broken images")
                .isEqualTo("0");
        return this;
    }

    /** What was logged since the last call, such as a script's error or a breach of the page's policy. */
    public List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    public Browser dark(boolean isDark) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(Map.of("name", "prefers-color-scheme", "value", isDark ? "dark" : "light"))));
        return this;
    }

    /** Sets the size of the viewport. */
    public Browser resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        return this;
    }

    public List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    public List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }

    /** A JavaScript expression's value, as it prints. */
    public String evaluate(String expression) {
        return String.valueOf(driver.executeScript("return " + expression));
    }

    /** Presses Tab until an element has the focus, and then Enter. */
    public Browser pressByKeyboard(String selector) {
        WebElement target = all(selector).get(0);
        for (int i = 0; i < 40 && !target.equals(driver.switchTo().activeElement()); i++) {
            new Actions(driver).sendKeys(Keys.TAB).perform();
        }
        assertThat(driver.switchTo().activeElement()).as("the focus").isEqualTo(target);
        new Actions(driver).sendKeys(Keys.ENTER).perform();
        return this;
    }

    /** What a paste would give. */
    public String clipboard() {
        driver.executeCdpCommand("Browser.grantPermissions", Map.of("permissions", List.of("clipboardReadWrite")));
        return evaluate("navigator.clipboard.readText()");
    }

    /** How many elements match a selector and pass a JavaScript test of {@code e}. */
    public int count(String selector, String test) {
        return Integer.parseInt(
                evaluate("[...document.querySelectorAll('" + selector + "')].filter(e => " + test + ").length"));
    }

    /** Checks that the page has figures with images, and that each in view has two labelled axes that fit it, and a key. */
    public void assertPicturesHaveAxesAndKeys() {
        String shown = "e.checkVisibility()";
        assertThat(count(".framed", shown)).isPositive();
        assertThat(count("img:not(.scale img, .plot img)", "true"))
                .as("images without axes")
                .isZero();
        assertThat(
                        count(
                                ".plot",
                                shown + " && !(e.querySelector('.side text') && e.querySelector('.foot text')"
                                        + " && Math.abs(e.querySelector('.side').clientHeight - e.firstElementChild.clientHeight) <= 1"
                                        + " && Math.abs(e.querySelector('.foot').clientWidth - e.firstElementChild.clientWidth) <= 1)"))
                .as("axes that do not fit")
                .isZero();
        assertThat(
                        count(
                                ".framed",
                                shown
                                        + " && ![...(e.closest('.worst') ?? e.closest('figure')).querySelectorAll('.swatch, .scale')].some(key => key.checkVisibility())"))
                .as("pictures without a key")
                .isZero();
    }

    /** A PNG of the viewport. */
    public byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    @Override
    public void close() {
        driver.quit();
    }

    /** Loads a page anew, even if only the address's fragment differs. */
    public Browser visit(String address) {
        driver.get("about:blank");
        driver.get(address);
        return this;
    }

    /** Waits until a JavaScript expression is true. The limit only ends a test that would hang. */
    public Browser await(String expression) throws InterruptedException {
        for (int i = 0; i < 2400 && !evaluate("!!(" + expression + ")").equals("true"); i++) {
            Thread.sleep(50);
        }
        assertThat(evaluate("!!(" + expression + ")"))
                .as("%s, on a page that says: %s", expression, texts("body"))
                .isEqualTo("true");
        return this;
    }

    public Actions act() {
        return new Actions(driver);
    }
}
