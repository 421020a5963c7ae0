package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Summary;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.validate.SchemaExport;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "schema",
        description = "Write the JSON Schemas of all worldgen files, for completion in editors.",
        footer = "  worldlint schema --out .worldlint/schemas")
final class SchemaCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write them to.")
    Path folder = Path.of("");

    @Override
    int run() {
        List<Path> written = SchemaExport.write(
                Release.newest(), terminal().resolve(folder), terminal().directory());
        remark("Wrote " + Summary.count(written.size(), "file") + " to " + folder + ". To use them, copy "
                + SchemaExport.VS_CODE_SETTINGS + " into .vscode/settings.json, or " + SchemaExport.INTELLIJ_SETTINGS
                + " to .idea/.");
        return 0;
    }
}
