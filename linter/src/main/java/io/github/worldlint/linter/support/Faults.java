package io.github.worldlint.linter.support;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts any failure into words that name its cause and what to do. */
public final class Faults {
    private static final int DEEPEST_CAUSE = 20;

    private Faults() {}

    public static String describe(Throwable failure) {
        // Thread pools wrap what their tasks throw.
        List<Throwable> causes = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .toList();
        for (Throwable cause : causes) {
            if (cause instanceof GenerationException crash) {
                return crash.at().map(at -> at + ": ").orElse("") + crash.getMessage();
            }
            if (cause instanceof WorldlintException) {
                return String.valueOf(cause.getMessage());
            }
            if (cause instanceof OutOfMemoryError) {
                return "worldlint ran out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB. Allow it more, as in WORLDLINT_JAVA_OPTS=-Xmx4g, or use fewer --threads.";
            }
            if (cause instanceof StackOverflowError) {
                return "The pack nests or chains its definitions too deeply for worldlint to follow. Flatten them.";
            }
            if (cause instanceof IOException refusal) {
                String file = refusal instanceof FileSystemException named ? named.getFile() : "A file";
                return file + " cannot be used: " + AtomicFiles.reason(refusal) + ".";
            }
        }
        Throwable root = causes.get(causes.size() - 1);
        String place = Arrays.stream(root.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("io.github.worldlint."))
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return "worldlint " + Version.current() + " met a fault of its own: " + root + place
                + ". Please report it, with the pack and the output under WORLDLINT_DEBUG=1.";
    }
}
