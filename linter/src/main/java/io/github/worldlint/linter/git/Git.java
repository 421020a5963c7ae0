package io.github.worldlint.linter.git;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs read-only git commands in the repository that holds a folder. */
public final class Git {
    /** A hook inherits these, as paths from the repository's top. They would mislead a git that starts anywhere else. */
    private static final List<String> OF_THE_CALLER = List.of(
            "GIT_DIR",
            "GIT_WORK_TREE",
            "GIT_IMPLICIT_WORK_TREE",
            "GIT_INDEX_FILE",
            "GIT_COMMON_DIR",
            "GIT_PREFIX",
            "GIT_OBJECT_DIRECTORY",
            "GIT_GLOB_PATHSPECS",
            "GIT_NOGLOB_PATHSPECS",
            "GIT_ICASE_PATHSPECS");

    /** Takes what a command prints. */
    public interface Output<T> {
        T read(InputStream in) throws IOException;
    }

    private final Path folder;
    private final Map<String, String> environment;
    private final Path scratch;

    /** @param scratch a folder for the command's input and errors; as files, they can block no pipe */
    public Git(Path folder, Map<String, String> environment, Path scratch) {
        this(folder, environment, scratch, OF_THE_CALLER);
    }

    private Git(Path folder, Map<String, String> environment, Path scratch, List<String> dropped) {
        this.folder = folder;
        this.environment = new HashMap<>(environment);
        this.environment.keySet().removeAll(dropped);
        this.scratch = scratch;
    }

    /** For the folder that a hook starts in, with the index of the commit that is being made. */
    static Git ofCaller(Path folder, Map<String, String> environment, Path scratch) {
        return new Git(folder, environment, scratch, List.of());
    }

    /** The files that a command with {@code -z} lists. */
    List<Path> paths(String... arguments) {
        return Stream.of(text("", arguments).split("\0"))
                .filter(name -> !name.isEmpty())
                .map(folder::resolve)
                .toList();
    }

    public String text(String input, String... arguments) {
        return run(input, in -> new String(in.readAllBytes(), StandardCharsets.UTF_8), arguments);
    }

    /** @throws WorldlintException with git's own words if it fails */
    public <T> T run(String input, Output<T> output, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        Path errors = scratch.resolve("errors");
        try {
            Process process = builder.redirectInput(
                            Files.writeString(scratch.resolve("input"), input).toFile())
                    .redirectError(errors.toFile())
                    .start();
            try (InputStream in = new BufferedInputStream(process.getInputStream())) {
                T result = output.read(in);
                if (process.waitFor() != 0) {
                    throw new WorldlintException(
                            "git says: " + new String(Files.readAllBytes(errors), StandardCharsets.UTF_8).strip());
                }
                return result;
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            throw new WorldlintException("git could not be run: " + AtomicFiles.reason(e) + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorldlintException("git was interrupted.", e);
        }
    }
}
