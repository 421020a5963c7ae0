package io.github.worldlint.linter.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MarkdownTest {
    @Test
    void plainProseStaysAsItIs() {
        String prose = "There is no noise `demo:hils`. Did you mean `demo:hills`? It covers 12.5% (of 64 chunks).";
        assertThat(Markdown.text(prose)).isEqualTo(prose);
    }

    @Test
    void anythingElseBecomesCode() {
        assertThat(Markdown.text("<b> @team\n#1 www.example.com ![a](b) `x`<i>`"))
                .isEqualTo("`<b>` `@team` `#1` `www.example.com` `![a](b)` `` `x`<i>` ``");
    }
}
