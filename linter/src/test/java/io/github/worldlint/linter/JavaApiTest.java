package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Threads;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaApiTest {
    @TempDir
    Path root;

    @Test
    void theDocumentedExampleCompilesAndPrintsWhatThePageSays() throws Exception {
        String page = Files.readString(Path.of("../docs/java-api.md"));
        Path source = Files.writeString(root.resolve("Example.java"), block(page, "java"));
        String classPath = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
                .isZero();

        DemoPack.withStrayKey().writeTo(root.resolve("my-pack"));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {root.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Example")
                    .getMethod("inspect", Path.class, PrintStream.class)
                    .invoke(null, root, new PrintStream(printed, true, StandardCharsets.UTF_8));
        }
        assertThat(printed.toString(StandardCharsets.UTF_8)).isEqualToNormalizingNewlines(block(page, "text"));
    }

    @Test
    void checksOnManyThreadsKeepTheirOwnResults() {
        DemoPack.withStrayKey().writeTo(root.resolve("pack0"));
        DemoPack.withMissingNoise().writeTo(root.resolve("pack1"));
        Request base = Cli.in(root).request().chunks(4);
        IntFunction<Request> request = i -> base.packs(List.of(Path.of("pack" + i % 2)));
        List<String> together = Threads.list(12, 4, i -> Format.JSON.render(Worldlint.check(request.apply(i))));
        for (int i = 0; i < 2; i++) {
            String alone = Format.JSON.render(Worldlint.check(request.apply(i).cache(false)));
            assertThat(together).filteredOn(alone::equals).hasSize(6);
        }
    }

    @Test
    void aWrongPathIsAnExceptionForTheUser() {
        assertThatThrownBy(() -> Worldlint.check(Cli.in(root).request().packs(List.of(Path.of("none")))))
                .isInstanceOf(WorldlintException.class)
                .hasMessageStartingWith("none does not exist");
    }

    private static String block(String page, String language) {
        return page.split("```" + language + "\n", 2)[1].split("```", 2)[0];
    }
}
