package io.github.worldlint.linter.cli;

import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Nearest;
import java.util.Iterator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Say what a rule finds, why it matters and how to fix it.",
        footer = "  worldlint explain feature-order-cycle")
final class ExplainCommand extends Subcommand {
    static final class RuleIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Rules.ids().iterator();
        }
    }

    @Parameters(paramLabel = "RULE", completionCandidates = RuleIds.class, description = "A rule's id.")
    String id = "";

    @Override
    int run() {
        Rule rule = Rules.byId(id).orElseThrow(this::unknown);
        RulePage page = RulePage.of(rule);
        out().print(style().bold("# " + rule.id()) + "\n\n" + page.summary() + "\n\nDefault severity: "
                + style().of(rule.severity(), rule.severity().toString()) + "\n\n");
        page.explanation()
                .lines()
                .forEach(line -> out().print((line.startsWith("## ") ? style().bold(line) : line) + "\n"));
        return 0;
    }

    private WorldlintException unknown() {
        return new WorldlintException("There is no rule '" + id + "'. "
                + Nearest.word(id, Rules.ids())
                        .map(nearest -> "Did you mean " + nearest + "?")
                        .orElse("`worldlint rules` lists them."));
    }
}
