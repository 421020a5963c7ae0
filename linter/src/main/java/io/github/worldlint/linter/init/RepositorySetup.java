package io.github.worldlint.linter.init;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.linter.support.Scratch;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.Resources;
import io.github.worldlint.schema.validate.SchemaExport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the files that set a repository up. It never changes one that exists. */
public final class RepositorySetup {
    private static final String SCHEMAS = ".worldlint/schemas";
    private static final String VARIABLE = "WORLDLINT_REPOSITORY";

    /** What the editors read, and the exported file that goes there. */
    public enum Editor {
        VSCODE(".vscode/settings.json", SchemaExport.VS_CODE_SETTINGS),
        INTELLIJ(".idea/" + SchemaExport.INTELLIJ_SETTINGS, SchemaExport.INTELLIJ_SETTINGS);

        private final String settings;
        private final String exported;

        Editor(String settings, String exported) {
            this.settings = settings;
            this.exported = exported;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Path directory;
    private final Consumer<String> say;
    private boolean isComplete = true;

    /** @param say is told what was done, and what is left to do */
    public RepositorySetup(Path directory, Consumer<String> say) {
        this.directory = directory;
        this.say = say;
    }

    /** False if a file was in the way of something that was asked for. */
    public boolean isComplete() {
        return isComplete;
    }

    public void settings() {
        // A new file would hide the settings of one further up.
        Path file = Settings.findUpward(directory).orElse(directory.resolve(Settings.FILE_NAME));
        write(file, template(Settings.FILE_NAME), "", "");
    }

    public void gitHook(Path file, Installation tool) {
        String command = tool.commandLine() + " check --staged";
        if (write(
                        file,
                        template("pre-commit.sh").formatted(command),
                        "worldlint",
                        "Add this line to it:\n" + command + " || exit")
                && !file.toFile().setExecutable(true, false)) {
            throw new WorldlintException("Cannot make " + name(file) + " executable, and git ignores it until it is.");
        }
    }

    public void preCommit(Path top, Optional<Source> source) {
        String entry = source.map(from -> template("pre-commit-repository.yaml")
                        .formatted(quoted(from.repository()), quoted(from.revision())))
                .orElseGet(() -> template("pre-commit-local.yaml"));
        if (write(
                top.resolve(".pre-commit-config.yaml"),
                "repos:\n" + entry.indent(2),
                "id: worldlint",
                "Add this under its repos:\n" + entry)) {
            say.accept("Run `pre-commit install` to switch it on.");
            if (source.isEmpty()) {
                say.accept("It runs the worldlint on the PATH.");
            } else if (!source.get().isRemote()) {
                say.accept(
                        "Its repo is a folder of this machine. Before you share it, put in an address that others can reach.");
            }
        }
    }

    public void workflow(Path top, Optional<Source> source) {
        Optional<String> remote = source.filter(Source::isRemote).map(Source::repository);
        String text = template("workflow.yml")
                .formatted(
                        remote.map(RepositorySetup::quoted).orElse("${{ vars." + VARIABLE + " }}"),
                        quoted(source.map(Source::revision).orElse("HEAD")));
        if (write(
                        top.resolve(".github/workflows/worldlint.yml"),
                        text,
                        "worldlint",
                        "Add these steps to it:\n"
                                + text.substring(text.indexOf("      - "))
                                        .stripTrailing()
                                        .stripIndent())
                && remote.isEmpty()) {
            say.accept("GitHub cannot reach this copy of worldlint. Set the repository's Actions variable " + VARIABLE
                    + " to the address of a clone that it can.");
        }
    }

    /** The newest release that a pack in or around the directory declares, or else the newest of all. */
    public Release declaredRelease() {
        return PackFinder.around(List.of(directory.resolve(PackMetadata.FILE)), directory).stream()
                .flatMap(List::stream)
                .flatMap(path -> Pack.open(path, SourceFile.Owner.CHECKED, directory).declaration().releases().stream())
                .max(Comparator.naturalOrder())
                .orElse(Release.newest());
    }

    public void editors(Collection<Editor> editors, Release release) {
        Path schemas = directory.resolve(SCHEMAS);
        try (Scratch scratch = Scratch.create()) {
            Path exported = scratch.folder().resolve(SCHEMAS);
            List<Path> missing = SchemaExport.write(release, exported, scratch.folder()).stream()
                    .map(exported::relativize)
                    .filter(file -> !exists(schemas.resolve(file)))
                    .toList();
            missing.forEach(file -> AtomicFiles.write(schemas.resolve(file), read(exported.resolve(file))));
            say.accept(
                    missing.isEmpty()
                            ? SCHEMAS + " is already there."
                            : "Wrote the schemas of " + release + " to " + SCHEMAS + ".");
            for (Editor editor : editors) {
                write(
                        directory.resolve(editor.settings),
                        read(exported.resolve(editor.exported)),
                        SCHEMAS,
                        "Add the entries of " + SCHEMAS + "/" + editor.exported + " to it.");
            }
        }
    }

    /**
     * @param mark what an existing file holds if it already does the job
     * @param remedy what to do with an existing file that does not
     * @return whether the file was written
     */
    private boolean write(Path file, String text, String mark, String remedy) {
        if (!exists(file)) {
            AtomicFiles.write(file, text);
            say.accept("Wrote " + name(file) + ".");
            return true;
        }
        if (Files.isRegularFile(file) && read(file).contains(mark)) {
            say.accept(name(file) + " is already there.");
        } else {
            isComplete = false;
            say.accept(name(file) + " exists, and was left alone. " + remedy);
        }
        return false;
    }

    private String name(Path file) {
        return Pack.displayName(file, directory);
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String template(String name) {
        return Resources.text(RepositorySetup.class, name);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
