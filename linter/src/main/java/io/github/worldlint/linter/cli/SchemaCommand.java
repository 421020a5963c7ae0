package io.github.worldlint.linter.cli;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.SchemaExport;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "schema",
        description = "Write the JSON Schemas of all worldgen files, for completion in editors.",
        footer = {"  worldlint schema --out schemas", "  worldlint schema --out schemas --release 1.21.1"})
final class SchemaCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write them to.")
    Path folder = Path.of("");

    @Option(
            names = "--release",
            paramLabel = "RELEASE",
            description = "The release whose forms and folders they describe. Default: the newest.")
    @Nullable
    String release;

    @Override
    int run() {
        Release chosen = release == null ? Release.newest() : Releases.parse(release);
        List<Path> written = SchemaExport.write(
                chosen, terminal().resolve(folder), terminal().directory());
        remark("Wrote " + Words.count(written.size(), "file") + " for " + chosen + " to " + folder
                + ". To use them, copy "
                + SchemaExport.VS_CODE_SETTINGS + " into .vscode/settings.json, or " + SchemaExport.INTELLIJ_SETTINGS
                + " to .idea/.");
        return 0;
    }
}
