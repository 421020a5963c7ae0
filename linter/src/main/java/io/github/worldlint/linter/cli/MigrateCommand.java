package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.migrate.Migration;
import io.github.worldlint.linter.migrate.MigrationReport;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "migrate",
        description = "Port a pack to 26.3 or 26.4, into a new folder, and check the result.",
        footer = {
            "  worldlint migrate my-pack --out my-pack-26.3",
            "  worldlint migrate my-pack --overlay --out both     One pack for its release and 26.3",
            "  worldlint migrate my-pack --to 26.4 --out next     Needs the game data of 26.4",
            "  worldlint migrate my-pack.zip --dry-run           List the changes, and write nothing",
            "  worldlint migrate my-pack --from 1.21.4 --out new  Where the release is misjudged",
            "",
            "Exit codes are those of the closing check: 0 passed, 1 findings, 2 it could not be done."
        })
final class MigrateCommand extends Subcommand {
    @Parameters(
            paramLabel = "PACK",
            description = "A pack folder or zip, or a mod's jar or resources. It is not changed.")
    Path pack = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", order = 1, description = "Where the port goes: a new or empty folder.")
    @Nullable
    Path out;

    @Option(
            names = "--from",
            paramLabel = "RELEASE",
            order = 2,
            description =
                    "The release that the pack is for, such as 1.21.4. Default: told from its metadata and content.")
    @Nullable
    String from;

    @Option(
            names = "--to",
            paramLabel = "RELEASE",
            order = 2,
            description = "The release to port to: 26.3, which is the default, or 26.4.")
    @Nullable
    String to;

    @Option(
            names = "--overlay",
            order = 3,
            description = "Keep the old files and add the changed ones as an overlay, so that one pack serves both.")
    boolean overlay;

    @Option(names = "--dry-run", order = 4, description = "List the changes. Write and check nothing.")
    boolean dryRun;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            description = "One of ${COMPLETION-CANDIDATES}. Default: text.")
    Format format = Format.TEXT;

    @Option(names = "--no-probe", order = 39, description = "Generate no chunks in the closing check.")
    boolean noProbe;

    @Option(names = "--no-cache", order = 70, description = "Reuse no earlier result.")
    boolean noCache;

    @Mixin
    StackOptions stack = new StackOptions();

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    SamplingOptions sampling = new SamplingOptions();

    @Override
    int run() {
        if (out == null && !dryRun) {
            throw new WorldlintException("Name a new or empty folder for the port with --out, or pass --dry-run.");
        }
        Optional<Release> release = Optional.ofNullable(from).map(MigrateCommand::release);
        Release destination = to == null
                ? Release.newest()
                : Release.named(to)
                        .filter(named -> !named.isBefore(Release.newest()))
                        .orElseThrow(() -> new WorldlintException("--to takes " + Release.newest() + " or "
                                + Release.latest() + ", but got " + to + "."));
        Optional<Path> folder = Optional.ofNullable(out).filter(path -> !dryRun).map(terminal()::resolve);
        Request request =
                sampling.applyTo(gate.applyTo(stack.applyTo(request()))).cache(!noCache);
        request = stack.releases.isEmpty() ? request.releases(List.of(destination)) : request;
        request = noProbe ? request.probe(false) : request;
        Migration migration;
        try (Workspace workspace = Workspace.open(request.packs(List.of(pack)))) {
            Target target = onePack(workspace);
            List<Pack> packs = target.packs();
            PackStack below = PackStack.of(
                    packs.subList(0, packs.size() - 1),
                    target.under(Release.newest()).game().data());
            PackStack ahead = destination.isPreview()
                    ? PackStack.of(
                            packs.subList(0, packs.size() - 1),
                            target.under(destination).game().data())
                    : below;
            migration = Migration.run(
                    packs.get(packs.size() - 1), below, ahead, release, overlay, folder, workspace.directory());
            // The result is checked under its source's settings, which know its dependencies and intents.
            request = target.settings().file().map(request::config).orElse(request);
        }
        MigrationReport report = new MigrationReport(
                migration, folder.map(path -> Pack.displayName(path, terminal().directory())));
        if (format.isForPeople()) {
            report.write(out(), style());
            out().flush();
        } else if (format != Format.JSON) {
            report.write(terminal().err(), Style.PLAIN);
            terminal().err().flush();
        }
        if (folder.isEmpty()) {
            if (format == Format.JSON) {
                report.writeJson(out());
            }
            return 0;
        }
        return check(request.packs(List.of(folder.get())), report);
    }

    private int check(Request request, MigrationReport report) {
        CheckResult result = Worldlint.check(request);
        if (format == Format.JSON) {
            JsonReport.write(result, out(), report::writeMember);
            result.notChecked().forEach(reason -> remark("Not checked: " + reason));
        } else {
            print(result, format);
        }
        return gate.exitCode(result);
    }

    private static Target onePack(Workspace workspace) {
        List<String> names = workspace.targets().stream()
                .flatMap(target -> target.paths().stream())
                .map(workspace::nameOf)
                .toList();
        if (names.size() != 1) {
            throw new WorldlintException("Packs are ported one at a time, but there are " + names.size() + ": "
                    + String.join(", ", names) + ". Name one.");
        }
        return workspace.single();
    }

    private static Release release(String version) {
        return Release.named(version)
                .filter(named -> !named.isPreview())
                .orElseThrow(() -> new WorldlintException(
                        "--from takes a release from 1.21 to 26.3, such as 1.21.4, but got " + version + "."));
    }
}
