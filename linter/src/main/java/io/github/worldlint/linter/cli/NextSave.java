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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The next change to the files of a request, counted from when this is made. It polls, because the JDK's watch service takes ten seconds
 * on macOS and hears nothing on network drives and container mounts.
 */
final class NextSave {
    private static final long PAUSE_MILLIS = 100;
    private static final Pattern INPUT =
            Pattern.compile("(?i).*(\\.(mcmeta|toml|zip|jar|mod\\.json)|[/\\\\]data[/\\\\].*\\.(json|nbt|mcfunction))");
    private static final Set<String> SKIPPED = Set.of(".git", "node_modules");

    private final List<Path> inputs;
    private final String before;
    private final Terminal terminal;

    NextSave(Request request, Terminal terminal) {
        this.inputs = Workspace.inputsOf(request);
        this.before = stamp();
        this.terminal = terminal;
    }

    /** Returns once the files differ and have come to rest, since an editor or git may write several in a row. */
    void await() throws InterruptedException {
        String previous = before;
        while (!terminal.out().checkError()) {
            Thread.sleep(PAUSE_MILLIS);
            String now = stamp();
            if (!now.equals(before) && now.equals(previous)) {
                return;
            }
            previous = now;
        }
        throw new InterruptedException("Nobody reads the output any more.");
    }

    private String stamp() {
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
