package io.github.worldlint.rules;

import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.support.Resources;

/**
 * A rule's story in Markdown: the one source of {@code explain}, {@code rules}, SARIF's metadata and {@code docs/rules}.
 *
 * @param summary the first paragraph, as one line
 * @param explanation the rest, in sections with second-level headings: what the rule finds, why that matters, the
 *     remedy, and a bad and a good example
 */
public record RulePage(String summary, String explanation) {
    /** The page of the small healthy pack that every example is laid over. */
    public static RulePage examplePack() {
        return read("example-pack");
    }

    /** A rule's page, which is read anew at each call. */
    public static RulePage of(Rule rule) {
        return read(rule.id());
    }

    private static RulePage read(String name) {
        String[] parts = Resources.text(RulePage.class, "pages/" + name + ".md").split("\n\n", 2);
        return new RulePage(parts[0].strip().replace('\n', ' '), parts.length > 1 ? parts[1].strip() : "");
    }
}
