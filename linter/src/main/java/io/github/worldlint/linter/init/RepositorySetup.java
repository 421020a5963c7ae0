package io.github.worldlint.linter.init;

import io.github.worldlint.linter.settings.Settings;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.support.RealPaths;
import io.github.worldlint.schema.support.Resources;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.SchemaExport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Writes the files that set a repository up. It changes none that exists, but for its own schemas. */
public final class RepositorySetup {
    private static final String SCHEMAS = ".worldlint/schemas";
    private static final String IGNORE = ".worldlint/.gitignore";
    /** Where the ignore file holds this, the schemas beside it are ours to write again. */
    private static final String IGNORE_MARK = "worldlint init --editor";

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
            return Words.name(this);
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
        write(file, template(Settings.FILE_NAME), text -> true, "");
    }

    public void gitHook(Path file, Installation tool) {
        String command = tool.commandLine() + " check --staged";
        if (write(
                        file,
                        template("pre-commit.sh").formatted(command),
                        holds("worldlint"),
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
                holds("id: worldlint"),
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
        Path file = top.resolve(".github/workflows/worldlint.yml");
        requireInRepository(file);
        if (write(
                        file,
                        text,
                        holds("worldlint"),
                        "Add these steps to it:\n"
                                + text.substring(text.indexOf("      - "))
                                        .stripTrailing()
                                        .stripIndent())
                && remote.isEmpty()) {
            say.accept("GitHub cannot reach this copy of worldlint. Set the repository's Actions variable " + VARIABLE
                    + " to the address of a clone that it can.");
        }
    }

    /** The preferred release that a pack in or around the directory declares, or else the default one. */
    public Release declaredRelease() {
        return PackFinder.around(List.of(directory.resolve(PackMetadata.FILE)), directory).stream()
                .flatMap(List::stream)
                .flatMap(path -> Pack.open(path, SourceFile.Owner.CHECKED, directory).declaration().releases().stream())
                .max(Release.BY_PREFERENCE)
                .orElse(Release.newest());
    }

    /** The schemas are generated, so git ignores them, and each clone writes its own. The settings are to be committed. */
    public void editors(Collection<Editor> editors, Release release) {
        Path schemas = directory.resolve(SCHEMAS);
        Path ignore = directory.resolve(IGNORE);
        Map<String, String> files = SchemaExport.compact(release, schemas, directory);
        boolean isOurs = Files.isRegularFile(ignore) && read(ignore).contains(IGNORE_MARK);
        if (isOurs || !exists(schemas)) {
            requireInRepository(schemas);
            String ignoreText = template("gitignore");
            write(ignore, ignoreText, holds(IGNORE_MARK), "Add these lines to it:\n" + ignoreText);
            files.forEach((name, text) -> AtomicFiles.write(schemas.resolve(name), text));
            say.accept(SCHEMAS + " now holds the schemas of " + release
                    + ". Git ignores them, so run this command in each new clone.");
        } else {
            say.accept(SCHEMAS + " is already there. To replace it with smaller schemas that git ignores, delete it"
                    + " and run this command again.");
        }
        for (Editor editor : editors) {
            Path settings = directory.resolve(editor.settings);
            requireInRepository(settings);
            write(
                    settings,
                    Objects.requireNonNull(files.get(editor.exported)),
                    holds(SCHEMAS)
                            .and(text -> SchemaExport.documentFolders(release).stream()
                                    .allMatch(text::contains)),
                    "Add the entries of " + SCHEMAS + "/" + editor.exported + " to it.");
        }
    }

    /** A cloned repository may hold a link, such as .vscode, to any folder of the machine. */
    private void requireInRepository(Path file) {
        if (!Files.isRegularFile(file)
                && !RealPaths.isInside(file, RealPaths.repositoryOf(directory).orElse(directory))) {
            throw new WorldlintException(name(file) + " was not written, because a link leads it out of the"
                    + " repository. Remove the link, and run this command again.");
        }
    }

    private static Predicate<String> holds(String mark) {
        return text -> text.contains(mark);
    }

    /**
     * @param isDone whether an existing file's text already does the job
     * @param remedy what to do with an existing file that does not
     * @return whether the file was written
     */
    private boolean write(Path file, String text, Predicate<String> isDone, String remedy) {
        if (!exists(file)) {
            AtomicFiles.write(file, text);
            say.accept("Wrote " + name(file) + ".");
            return true;
        }
        if (Files.isRegularFile(file) && isDone.test(read(file))) {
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
