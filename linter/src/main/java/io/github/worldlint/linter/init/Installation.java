package io.github.worldlint.linter.init;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the running copy of worldlint lies.
 *
 * @param command the words that start it
 * @param checkout the clone that it was built in, if it still lies there
 */
public record Installation(List<String> command, Optional<Path> checkout) {
    /** @param main the class that starts it where there is no launcher */
    public static Installation of(Class<?> main) {
        Path code;
        try {
            code = Path.of(
                    main.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        Path installed = code.resolveSibling("../bin/worldlint").normalize();
        if (code.endsWith("lib/worldlint.jar") && Files.isRegularFile(installed)) {
            return new Installation(List.of(slashed(installed)), Optional.empty());
        }
        Optional<Path> checkout = Stream.iterate(code, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.isRegularFile(folder.resolve("worldlint"))
                        && Files.isDirectory(folder.resolve("linter/src/main")))
                .findFirst();
        return new Installation(
                checkout.map(folder -> List.of(slashed(folder.resolve("worldlint"))))
                        .orElseGet(() -> withJava(main)),
                checkout);
    }

    /** As a line for sh. */
    String commandLine() {
        return command.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    private static List<String> withJava(Class<?> main) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> slashed(Path.of(entry).toAbsolutePath()))
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                slashed(Path.of(System.getProperty("java.home"), "bin", "java")), "-cp", classPath, main.getName());
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
