package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.SharedRules;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the one rule page that takes a settings file, which the rules module cannot read. */
class SuppressionExampleTest {
    private static final Pattern FILE = Pattern.compile("(?ms)^`([^`\\n]+)`:\\n\\n```\\w*\\n(.*?)^```");

    @TempDir
    Path folder;

    @Test
    void onlyTheBadExampleHasAnUnusedSuppression() {
        String[] sections =
                RulePage.of(SharedRules.UNUSED_SUPPRESSION).explanation().split("## Bad|## Good");
        assertThat(rulesBrokenBy(sections[1])).containsExactly("warning unused-suppression");
        assertThat(rulesBrokenBy(sections[2])).isEmpty();
    }

    private List<String> rulesBrokenBy(String example) {
        Cli cli = Cli.in(folder);
        FILE.matcher(RulePage.examplePack().explanation() + "\n" + example)
                .results()
                .forEach(file -> cli.write(file.group(1), file.group(2)));
        return cli.run("check", "--no-probe", "--format", "json").rules();
    }
}
