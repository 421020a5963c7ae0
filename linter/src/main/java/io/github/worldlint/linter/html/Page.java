package io.github.worldlint.linter.html;

import com.samskivert.mustache.Mustache;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.support.Version;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Digests;
import io.github.worldlint.schema.support.Resources;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;

/**
 * One self-contained HTML page. Its policy lets it load nothing, and run no style or script but those of its own files,
 * so {@code style} attributes and inline handlers do not work: use classes and SVG attributes.
 */
public final class Page {
    /** Every value is escaped, and has its invisible characters spelt out. */
    private static final Mustache.Compiler BODIES = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withFormatter(value -> Printable.lines(value + "\n", ""))
            .withLoader(name ->
                    new StringReader(Resources.text(Page.class, name + ".html").strip()));

    record Frame(
            String title, String policy, String style, String script, String body, String version, String release) {}

    private Page() {}

    /**
     * @param name of the Mustache template {@code NAME.html} in this package's resources, and of {@code NAME.css} and
     *     {@code NAME.js} if there are such files
     * @param model a record whose components the template names
     */
    public static String render(String name, String title, CheckResult result, Record model) {
        String style = Resources.text(Page.class, "page.css")
                + Resources.find(Page.class, name + ".css").orElse("");
        String script = Resources.text(Page.class, "page.js")
                + Resources.find(Page.class, name + ".js").orElse("");
        String policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src "
                + hash(style) + "; script-src " + hash(script);
        String body = BODIES.compile(Resources.text(Page.class, name + ".html")).execute(model);
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .compile(Resources.text(Page.class, "page.html"))
                .execute(new Frame(
                        Printable.joined(title),
                        policy,
                        style,
                        script,
                        body,
                        Version.current(),
                        Releases.describe(result.totals().releases())));
    }

    /** Keeps a slip such as {@code --report my-pack.zip} from writing over something else. */
    public static void requireName(Path file) {
        if (!file.toString().matches("(?is).*\\.html?")) {
            throw new WorldlintException(
                    "The report is a web page, so its name must end in .html, but is " + file + ".");
        }
    }

    private static String hash(String source) {
        return "'sha256-"
                + Base64.getEncoder().encodeToString(Digests.sha256().digest(source.getBytes(StandardCharsets.UTF_8)))
                + "'";
    }
}
