package io.github.worldlint.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.rules.RulePage;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.testing.TestPack;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The packs that the rule pages show. A file is a line that starts with its path in backticks, followed by a fenced
 * block. Each example is laid over the example pack.
 */
public final class Examples {
    private static final Pattern FILE =
            Pattern.compile("(?ms)^`([^`\\n]+)`(, in a pack above)?:\\n\\n```\\w*\\n(.*?)^```");

    private Examples() {}

    /** The healthy, self-contained pack of docs/rules/example-pack.md, to change as a test needs. */
    public static TestPack pack() {
        return packs(RulePage.examplePack().explanation(), TestPack.create()).get(0);
    }

    /** The stack of a page's "Bad" or "Good" section, bottom first. */
    public static List<TestPack> of(Rule rule, String heading) {
        return packs(section(rule, heading), pack());
    }

    public static boolean needsGameData(Rule rule, String heading) {
        return section(rule, heading).contains("This example needs the game's data.");
    }

    public static String section(Rule rule, String heading) {
        return Arrays.stream(RulePage.of(rule).explanation().split("(?m)^## "))
                .filter(section -> section.startsWith(heading + "\n"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The page of " + rule + " has no section " + heading));
    }

    private static List<TestPack> packs(String markdown, TestPack base) {
        List<MatchResult> files = FILE.matcher(markdown).results().toList();
        assertThat(files).as("the files of an example").isNotEmpty();
        TestPack upper = TestPack.named("upper");
        files.forEach(file -> (file.group(2) == null ? base : upper)
                .bytes(file.group(1), TestNbt.fileOf(file.group(1), file.group(3))));
        return files.stream().allMatch(file -> file.group(2) == null) ? List.of(base) : List.of(base, upper);
    }
}
