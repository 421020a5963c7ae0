package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.support.Version;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Threads;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code worldlint} command. */
@Command(
        name = "worldlint",
        description = "Checks Minecraft worldgen data packs without launching the game.",
        customSynopsis = "worldlint COMMAND [OPTIONS]",
        usageHelpWidth = 100,
        commandListHeading = "%nCommands:%n",
        optionListHeading = "%nOptions:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  worldlint check my-pack              Find the faults of a pack",
            "  worldlint explain void-terrain       Read about a rule",
            "  worldlint check --help               See a command's options",
            "",
            "Exit codes: 0 passed, 1 findings, 2 the work could not be done."
        })
public final class Main {
    /** In the order of the help. */
    private static final List<String> COMMANDS = List.of(
            "check",
            "chunk",
            "why",
            "locate",
            "map",
            "view",
            "lsp",
            "snapshot",
            "diff",
            "migrate",
            "rules",
            "explain",
            "schema",
            "init",
            "completion");

    private final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // Loading picocli's converters for these, and looking for Groovy, would slow every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        Launcher.exitWithLauncher();
        System.exit(Launcher.exitCode(run(Terminal.ofProcess(), args)));
    }

    /** Runs one command line and gives its exit code. */
    public static int run(Terminal terminal, String... args) {
        try {
            int code = Threads.call(() -> new Main(terminal).execute(args));
            if (terminal.out().checkError()) {
                // A report that was cut off, as by a full disk, must not pass for a whole one.
                return Subcommand.CANNOT;
            }
            return code;
        } catch (RuntimeException | Error e) {
            Failures.print(e, terminal, Style.PLAIN);
            return Subcommand.CANNOT;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    Terminal terminal() {
        return terminal;
    }

    private static @Nullable Subcommand command(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "migrate" -> new MigrateCommand();
            case "chunk" -> new ChunkCommand();
            case "why" -> new WhyCommand();
            case "locate" -> new LocateCommand();
            case "map" -> new MapCommand();
            case "view" -> new ViewCommand();
            case "lsp" -> new LspCommand();
            case "rules" -> new RulesCommand();
            case "snapshot" -> new SnapshotCommand();
            case "diff" -> new DiffCommand();
            case "schema" -> new SchemaCommand();
            case "explain" -> new ExplainCommand();
            case "init" -> new InitCommand();
            case "completion" -> new CompletionCommand();
            default -> null;
        };
    }

    private int execute(String... args) {
        if (args.length == 0) {
            commandLine(COMMANDS).usage(terminal.err());
            return Subcommand.CANNOT;
        }
        if (args[0].equals("help")) {
            return args.length == 1 ? execute("--help") : execute(args[1], "--help");
        }
        if (args[0].equals("migrate")) {
            // It writes the port before it checks it.
            Launcher.forbidRestart();
        }
        // Reading a command's annotations takes time, so only the one that was asked for is set up.
        List<String> needed = COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS;
        return commandLine(args[0].equals("--version") ? List.of() : needed).execute(withChangedFiles(args));
    }

    /** pre-commit appends file names with no {@code --} before them, so one such as -notes.txt would read as an option. */
    private String[] withChangedFiles(String[] args) {
        int changed = Arrays.asList(args).indexOf("--changed");
        String[] guarded = args.clone();
        for (int i = changed + 1; changed >= 0 && i < args.length; i++) {
            if (args[i].startsWith("-") && exists(args[i])) {
                guarded[i] = "./" + args[i];
            }
        }
        return guarded;
    }

    private boolean exists(String file) {
        try {
            return Files.exists(terminal.directory().resolve(file), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    CommandLine fullCommandLine() {
        return commandLine(COMMANDS);
    }

    private CommandLine commandLine(List<String> names) {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec()
                .version("worldlint " + Version.current() + " (Minecraft "
                        + Release.oldest().first() + " to " + Release.newest() + ")");
        for (String name : names) {
            Subcommand command = command(name);
            if (command != null) {
                line.addSubcommand(name, command);
            }
        }
        Help.Ansi ansi = terminal.isOutLive() && terminal.allowsColor() ? Help.Ansi.ON : Help.Ansi.OFF;
        return line.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(Help.defaultColorScheme(ansi))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Id.class, Arguments::id)
                .registerConverter(Format.class, text -> Arguments.oneOf(text, List.of(Format.values())))
                .setParameterExceptionHandler((failure, args) -> refuse(failure));
    }

    private int refuse(ParameterException failure) {
        CommandLine line = failure.getCommandLine();
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0).split("=", 2)[0];
            boolean isCommand = line.getParent() == null && !word.startsWith("-");
            Set<String> known = isCommand
                    ? line.getSubcommands().keySet()
                    : line.getCommandSpec().optionsMap().keySet();
            message = (isCommand ? "There is no command '" + word + "'." : message + ".")
                    + Nearest.word(word, known)
                            .map(nearest -> " Did you mean " + nearest + "?")
                            .orElse("");
        }
        terminal.remark("error: " + message);
        terminal.remark("See `" + line.getCommandSpec().qualifiedName() + " --help`.");
        return Subcommand.CANNOT;
    }
}
