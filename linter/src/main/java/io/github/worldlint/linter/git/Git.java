package io.github.worldlint.linter.git;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs git commands in the repository that holds a folder. None of them changes it. */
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

    private final Path folder;
    private final Map<String, String> environment;
    private final Path scratch;
    private final List<String> options = new ArrayList<>(List.of("git"));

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

    /** With another index. The settings by which writing one would touch the repository or run a hook are off. */
    Git withIndex(Path index) {
        Git git = new Git(folder, environment, scratch, List.of());
        git.environment.put("GIT_INDEX_FILE", index.toString());
        Stream.of("splitIndex=false", "sparseCheckout=false", "fsmonitor=", "hooksPath=" + scratch)
                .forEach(setting -> git.options.addAll(List.of("-c", "core." + setting)));
        return git;
    }

    /** For a submodule: in its work tree, or else in what this repository has kept of it. */
    Git submodule(String path, Path workTree) {
        if (Files.exists(workTree.resolve(".git"))) {
            return new Git(workTree, environment, scratch);
        }
        Git git = new Git(scratch, environment, scratch);
        git.environment.put(
                "GIT_DIR",
                folder.resolve(text("", "rev-parse", "--git-path", "modules/" + path)
                                .strip())
                        .toString());
        git.environment.put("GIT_WORK_TREE", scratch.toString());
        return git;
    }

    /** What a command with {@code -z} lists. */
    List<String> records(String... arguments) {
        return Stream.of(text("", arguments).split("\0"))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** The files that a command with {@code -z} lists. */
    List<Path> paths(String... arguments) {
        return records(arguments).stream().map(folder::resolve).toList();
    }

    /** @throws WorldlintException with git's own words if it fails */
    public String text(String input, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(options.stream(), Stream.of(arguments)).toList())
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
            try (InputStream in = process.getInputStream()) {
                String result = new String(in.readAllBytes(), StandardCharsets.UTF_8);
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
