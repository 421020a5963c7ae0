package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.support.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "rules",
        description = "List the rules with their default severities.",
        footer = {"  worldlint rules", "  worldlint rules --format json"})
final class RulesCommand extends Subcommand {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = Arguments.TextOrJson.class,
            description = "text (the default) or json.")
    Format format = Format.TEXT;

    @Override
    int run() {
        if (format == Format.JSON) {
            printJson();
        } else {
            printText();
        }
        return 0;
    }

    private void printText() {
        int width = Rules.ids().stream().mapToInt(String::length).max().orElseThrow();
        for (Rule.Stage stage : Rule.Stage.values()) {
            out().print(style().bold(stage.title()) + "\n");
            for (Rule rule : Rules.ALL) {
                if (rule.stage() == stage) {
                    out().print("  " + String.format("%-" + width + "s  ", rule.id())
                            + style().of(rule.severity(), String.format("%-9s", rule.severity()))
                            + RulePage.of(rule).summary() + "\n");
                }
            }
            out().print('\n');
        }
        out().print("`worldlint explain RULE` says more, with examples.\n");
    }

    private void printJson() {
        JsonOutput.print(out(), json -> {
            json.writeStartObject();
            json.writeNumberField("version", 1);
            json.writeArrayFieldStart("rules");
            for (Rule rule : Rules.ALL) {
                json.writeStartObject();
                json.writeStringField("id", rule.id());
                json.writeStringField("severity", rule.severity().toString());
                json.writeStringField("stage", Words.name(rule.stage()));
                json.writeStringField("summary", RulePage.of(rule).summary());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }
}
