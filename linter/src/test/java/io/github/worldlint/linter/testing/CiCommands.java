package io.github.worldlint.linter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;

/** Text that CI systems obey when they find it in a log. */
public final class CiCommands {
    /** Each could be a key, a value or a file's name. */
    public static final List<String> SAMPLES = List.of(
            "##[error]x",
            "###[add-mask]x",
            "##vso[task.complete]x",
            "##teamcity[buildProblem]",
            "section_start:1:x",
            "travis_fold:start:x",
            "[[ATTACHMENT|x]]",
            "::stop-commands::x",
            "\u202f::error::x",
            "--- x",
            "^^^ +++");

    private static final Pattern OBEYED = Pattern.compile(
            "##\\w*\\[|section_(start|end):|travis_fold:|\\[\\[ATTACHMENT\\||(?m)^[\\h]*(::(?!\\w+ title=worldlint )|--- |\\^\\^\\^ \\+\\+\\+)");

    private CiCommands() {}

    /** worldlint's own annotations are allowed. */
    public static void assertNoneIn(String log) {
        assertThat(log).doesNotContainPattern(OBEYED);
    }
}
