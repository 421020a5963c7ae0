package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The documented types may gain methods, but never lose or change one. */
class ApiSignaturesTest {
    private static final Path PINNED = Path.of("src/test/resources/compatibility/api.txt");

    /** Those of docs/java-api.md, and those that show in their signatures. */
    private static final List<Class<?>> TYPES = List.of(
            Worldlint.class,
            Request.class,
            CheckResult.class,
            CheckResult.Status.class,
            CheckResult.Totals.class,
            Against.class,
            DiffResult.class,
            SnapshotResult.class,
            DimensionSummary.class,
            ChunkGenerator.class,
            GeneratedChunk.class,
            GeneratedChunk.Spawned.class,
            ChunkStage.class,
            Progress.class,
            Format.class,
            Finding.class,
            Finding.Note.class,
            Location.class,
            Severity.class,
            Release.class,
            Id.class,
            WorldlintException.class,
            TerrainSummary.class,
            Style.class,
            SourceFile.class,
            Pointer.class);

    @Test
    void everyPinnedSignatureStillExists() throws IOException {
        if (Boolean.getBoolean("worldlint.updateSnapshots")) {
            SortedSet<String> all = signatures();
            all.addAll(Files.readAllLines(PINNED));
            Files.write(PINNED, all);
        }
        assertThat(signatures()).containsAll(Files.readAllLines(PINNED));
    }

    private static SortedSet<String> signatures() {
        SortedSet<String> lines = new TreeSet<>();
        for (Class<?> type : TYPES) {
            Stream.concat(
                            Arrays.stream(type.getDeclaredMethods())
                                    .filter(method -> !method.isSynthetic() && !constructs(method))
                                    .map(Method::toGenericString),
                            Arrays.stream(type.getDeclaredFields()).map(field -> field.toGenericString()))
                    .filter(line -> line.startsWith("public "))
                    .forEach(line -> lines.add(line.replace("io.github.worldlint.", "")));
        }
        return lines;
    }

    /** Programs read findings and do not construct them. */
    private static boolean constructs(Method method) {
        return method.getReturnType() == Finding.class && Modifier.isStatic(method.getModifiers());
    }
}
