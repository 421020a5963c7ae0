package io.github.worldlint.linter.cache;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.rules.Options;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.Fingerprint;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells this build of the tool from every other, even from one of the same version. */
final class Build {
    private static final Optional<String> FINGERPRINT = compute();

    private Build() {}

    /** Empty if the code was not loaded from files. */
    static Optional<String> fingerprint() {
        return FINGERPRINT;
    }

    private static Optional<String> compute() {
        try {
            Set<Path> sources = new LinkedHashSet<>();
            for (Class<?> ofModule : List.of(Finding.class, GenerationException.class, Options.class, Build.class)) {
                CodeSource source = ofModule.getProtectionDomain().getCodeSource();
                sources.add(Path.of(source.getLocation().toURI()));
            }
            if (sources.stream().anyMatch(Files::isDirectory)) {
                // Outside a jar, resources may lie in other folders than the classes.
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of)
                        .filter(entry -> Files.isDirectory(entry.resolve("io/github/worldlint")))
                        .forEach(sources::add);
            }
            Fingerprint digest = new Fingerprint().add(System.getProperty("java.vm.version"));
            for (Path source : sources) {
                add(source, digest);
            }
            return Optional.of(digest.toHex());
        } catch (IOException | URISyntaxException | RuntimeException e) {
            return Optional.empty();
        }
    }

    private static void add(Path source, Fingerprint digest) throws IOException {
        if (!Files.isDirectory(source)) {
            digest.add(Files.readAllBytes(source));
            return;
        }
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                digest.add(source.relativize(file).toString()).add(Files.readAllBytes(file));
            }
        }
    }
}
