package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.support.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * {@code --watch}. It polls, because the JDK's watch service takes ten seconds on macOS and hears nothing on network
 * drives and container mounts.
 */
final class Watch {
    private static final long PAUSE_MILLIS = 200;
    private static final Pattern INPUT =
            Pattern.compile("(?i).*(\\.(mcmeta|toml|zip|jar)|[/\\\\]data[/\\\\].*\\.(json|nbt|mcfunction))");
    private static final Set<String> SKIPPED = Set.of(".git", "node_modules");

    @Option(names = "--watch", order = 30, description = "Run again whenever a file is saved, until Ctrl-C.")
    boolean isOn;

    private @Nullable Workspace workspace;

    /** Does the work once, or if the option is on, after every change until the thread is interrupted. */
    int run(Subcommand command, Request request, Function<Request, Workspace> opener, ToIntFunction<Workspace> work) {
        if (isOn) {
            Launcher.expectChunks(Long.MAX_VALUE);
        }
        try {
            return isOn
                    ? repeat(command, request, () -> work.applyAsInt(current(request, opener)))
                    : work.applyAsInt(current(request, opener));
        } finally {
            if (workspace != null) {
                workspace.close();
            }
        }
    }

    /** One workspace serves every round, so that a save costs only the work that it affects. */
    private Workspace current(Request request, Function<Request, Workspace> opener) {
        if (workspace == null) {
            workspace = opener.apply(request);
        } else {
            workspace.refresh();
        }
        return workspace;
    }

    private static int repeat(Subcommand command, Request request, IntSupplier work) {
        while (true) {
            List<Path> inputs = Workspace.inputsOf(request);
            // Taken first, so that a save during the work is not missed.
            String before = stamp(inputs);
            if (command.terminal().isOutLive() && command.terminal().showsEscapes()) {
                command.out().print("\u001b[H\u001b[2J");
            }
            int exitCode = command.guarded(work);
            command.remark("Watching for changes. Ctrl-C stops.");
            try {
                awaitChange(inputs, before, command.terminal());
            } catch (InterruptedException e) {
                return exitCode;
            }
        }
    }

    /** Returns once the files differ and have come to rest, since an editor or git may write several in a row. */
    private static void awaitChange(List<Path> inputs, String before, Terminal terminal) throws InterruptedException {
        String previous = before;
        while (!terminal.out().checkError()) {
            Thread.sleep(PAUSE_MILLIS);
            String now = stamp(inputs);
            if (!now.equals(before) && now.equals(previous)) {
                return;
            }
            previous = now;
        }
        throw new InterruptedException("Nobody reads the output any more.");
    }

    private static String stamp(List<Path> inputs) {
        Fingerprint stamp = new Fingerprint();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return SKIPPED.contains(String.valueOf(folder.getFileName()))
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // What the command itself writes, such as a picture or a report, must not set it off again.
                if (inputs.contains(file) || INPUT.matcher(file.toString()).matches()) {
                    stamp.add(file.toString())
                            .add(attributes.size())
                            .add(attributes.lastModifiedTime().toMillis());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException e) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            for (Path input : inputs) {
                Files.walkFileTree(input, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stamp.toHex();
    }
}
