package io.github.worldlint.linter.lsp;

import static io.github.worldlint.linter.lsp.TestEditor.answer;
import static io.github.worldlint.linter.lsp.TestEditor.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the server says unasked, and its life. */
class DiagnosticsTest {
    private static final String NOISE = "data/demo/worldgen/noise/hills.json";
    private static final String FUNCTION = "data/demo/worldgen/density_function/realm.json";
    private static final String MISSPELT = DemoPack.HILLS.replace("demo:hills", "demo:hils");

    @TempDir
    Path temporary;

    private Path root;

    @BeforeEach
    void nameFolder() throws IOException {
        root = Files.createDirectory(temporary.resolve("mes données #1"));
    }

    @Test
    void unsavedTextIsCheckedAndItsFixEndsTheFinding() throws IOException {
        DemoPack.create().writeTo(root);
        try (TestEditor editor = TestEditor.in(root)) {
            for (String lead : List.of("\uFEFF{'_': '😀é', ", "{'_': '😀',\r\n\r\n '_2': '😀', ")) {
                String marked = lead + MISSPELT.substring(1).replace("'demo", "|'demo");
                Position start = editor.type(FUNCTION, marked);
                Diagnostic found = editor.checked(FUNCTION).get(0);
                assertThat(found.getCode().getLeft()).isEqualTo("unbound-reference");
                assertThat(found.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
                assertThat(found.getRange())
                        .isEqualTo(new Range(start, new Position(start.getLine(), start.getCharacter() + 11)));

                CodeAction fix = answer(editor.text()
                                .codeAction(new CodeActionParams(
                                        editor.id(FUNCTION),
                                        new Range(start, start),
                                        new CodeActionContext(List.of()))))
                        .get(0)
                        .getRight();
                String fixed = TestEditor.edited(
                        marked.replace("|", ""),
                        fix.getEdit().getChanges().get(editor.id(FUNCTION).getUri()));
                assertThat(fixed).isEqualTo(marked.replace("|'demo:hils'", "\"demo:hills\""));
                editor.type(FUNCTION, fixed);
                assertThat(editor.checked(FUNCTION)).isEmpty();
            }
        }
    }

    @Test
    void anEditShowsInOtherFilesUntilItIsDiscarded() throws IOException {
        DemoPack.create().writeTo(root);
        try (TestEditor editor = TestEditor.in(root)) {
            editor.type(FUNCTION, DemoPack.HILLS);
            editor.type(FUNCTION, "0");
            editor.expect(NOISE, "unused-definition");
            editor.close(FUNCTION);
            editor.expect(NOISE);
        }
    }

    @Test
    void theDiskIsFollowedEvenWhereADeletedFileStaysOpen() throws IOException {
        try (TestEditor editor = TestEditor.in(root)) {
            editor.await(() -> editor.log.stream().anyMatch(line -> line.startsWith("There is no data pack in")));
            DemoPack.withStrayKey().writeTo(root.resolve("pack"));
            editor.expect("pack/" + NOISE, "unknown-field");
            editor.type("pack/" + NOISE, "{'base_octave': -6}");
            assertThat(editor.checked("pack/" + NOISE)).isEmpty();
            Files.delete(root.resolve("pack/" + NOISE));
            editor.server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of()));
            editor.expect("pack/" + FUNCTION, "unbound-reference");
        }
    }

    @Test
    void settingsApplyAndBrokenOnesLeaveNoFileClean() throws IOException {
        DemoPack.withStrayKey().writeTo(root);
        try (TestEditor editor = TestEditor.in(root)) {
            editor.type(FUNCTION, DemoPack.HILLS);
            editor.expect(NOISE, "unknown-field");
            editor.save("worldlint.toml", "\n[rules\n");
            assertThat(editor.expect("worldlint.toml", "not-checked")
                            .get(0)
                            .getRange()
                            .getStart()
                            .getLine())
                    .isPositive();
            assertThat(editor.expect(FUNCTION, "not-checked").get(0).getMessage())
                    .contains("not valid TOML");
            editor.type(FUNCTION, "1");
            assertThat(codes(editor.checked(FUNCTION))).containsExactly("not-checked");
            assertThat(editor.messages).singleElement().asString().contains("Nothing was checked. worldlint.toml:");

            editor.type(FUNCTION, DemoPack.HILLS);
            editor.save("worldlint.toml", "[rules]\nunknown-field = 'error'\n");
            editor.expect("worldlint.toml");
            editor.expect(FUNCTION);
            assertThat(editor.expect(NOISE, "unknown-field").get(0).getSeverity())
                    .isEqualTo(DiagnosticSeverity.Error);
        }
    }

    @Test
    void missingGameDataIsTold() throws IOException {
        DemoPack.create()
                .with(Registry.DENSITY_FUNCTION, "demo:realm", "{'type': 'abs', 'input': 'minecraft:overworld/depth'}")
                .writeTo(root);
        try (TestEditor editor = new TestEditor(root, request -> request).start(root)) {
            assertThat(editor.expect("pack.mcmeta", "not-checked").get(0).getMessage())
                    .contains("--game-data");
            assertThat(editor.messages).singleElement().asString().contains("Not checked");
        }
    }

    @Test
    void eachPackOfAFolderAModsResourcesAndAStrayFilesPackAreChecked() throws IOException {
        DemoPack.withStrayKey().writeTo(root.resolve("open/one"));
        DemoPack.create().without(NOISE).without("pack.mcmeta").writeTo(root.resolve("open/mod/src/main/resources"));
        TestPack.create()
                .with(Registry.NOISE, "demo:hills", "{'base_octave': -6}")
                .without("pack.mcmeta")
                .writeTo(root.resolve("open/mod/src/generated/resources"));
        DemoPack.withMissingNoise().writeTo(root.resolve("elsewhere"));
        try (TestEditor editor = new TestEditor(root, request -> request.probe(false)).start(root.resolve("open"))) {
            editor.expect("open/one/" + NOISE, "unknown-field");
            String ofMod = "open/mod/src/main/resources/" + FUNCTION;
            editor.type(ofMod, DemoPack.HILLS);
            assertThat(editor.checked(ofMod)).isEmpty();
            editor.type(ofMod, MISSPELT);
            editor.expect(ofMod, "unbound-reference");
            editor.type("elsewhere/" + NOISE, "{'base_octave': -6}");
            editor.expect("elsewhere/" + FUNCTION, "unbound-reference");
        }
    }

    @Test
    void probesRunAfterASaveAndTheirFindingsFollowTheText() throws IOException {
        DemoPack.create().writeTo(root);
        String empty = "{'type': 'add', 'left': " + DemoPack.HILLS + ", 'right': -15}";
        try (TestEditor editor = new TestEditor(root, request -> request).start(root)) {
            editor.type(FUNCTION, DemoPack.HILLS);
            editor.type(FUNCTION, empty);
            assertThat(editor.checked(FUNCTION)).isEmpty();
            editor.save(FUNCTION, empty);
            Diagnostic found = editor.expect(FUNCTION, "void-terrain").get(0);

            editor.type(FUNCTION, "\n\n" + empty);
            Diagnostic moved = editor.checked(FUNCTION).get(0);
            assertThat(moved.getRange().getStart())
                    .isEqualTo(new Position(2, found.getRange().getStart().getCharacter()));
            assertThat(moved.getMessage()).endsWith("Save to probe again.");
            editor.save(FUNCTION, empty.replace("-15", "0.1"));
            editor.expect(FUNCTION);
        }
    }

    @Test
    void anEditStopsTheProbesAndDoesNotWaitForThem() throws IOException {
        DemoPack.create().writeTo(root);
        // So many chunks outlast the test unless they are stopped.

        Cli.in(root)
                .write(
                        "worldlint.toml",
                        "[probe]\nseeds = ["
                                + LongStream.range(0, 60)
                                        .mapToObj(Long::toString)
                                        .collect(Collectors.joining(",")) + "]\nchunks = 10000\n");
        try (TestEditor editor = new TestEditor(
                        root, request -> Request.in(request.directory()).environment(request.choices().environment))
                .start(root)) {
            editor.type(FUNCTION, DemoPack.HILLS);
            editor.await(() -> editor.steps.contains("begin"));
            editor.type(FUNCTION, MISSPELT);
            editor.expect(FUNCTION, "unbound-reference");
            editor.await(() -> editor.steps.contains("end"));
            assertThat(editor.log).as("the summary of a finished check").isEmpty();
        }
    }

    @Test
    void afterRandomEditsTheDiagnosticsAreThoseOfACheck() throws IOException {
        Map<String, List<String>> texts = new TreeMap<>(Map.of(
                NOISE,
                List.of("{'base_octave': -6}", "{'base_octave': -4, 'wobble': 1}", "{"),
                FUNCTION,
                List.of(
                        DemoPack.HILLS,
                        MISSPELT,
                        "{'type': 'abs', 'input': 'demo:spare'}",
                        "{'type': 'clamp', 'input': 2, 'min': 0, 'max': 1}"),
                "data/demo/worldgen/density_function/spare.json",
                List.of("1", "{'type': 'abs', 'input': 'demo:realm'}"),
                "data/demo/tags/worldgen/biome/green.json",
                List.of("{'values': ['demo:meadow']}", "{'values': ['demo:meadw']}"),
                "pack.mcmeta",
                List.of(
                        "{'pack': {'description': '', 'min_format': 121, 'max_format': 121}}",
                        "{'pack': {'min_format': 121, 'max_format': 121}}")));
        DemoPack.create().writeTo(root);
        Path saved = DemoPack.create().writeTo(temporary.resolve("saved"));
        Random random = new Random(3);
        try (TestEditor editor = TestEditor.in(root)) {
            for (int round = 0; round < 40; round++) {
                String file = List.copyOf(texts.keySet()).get(random.nextInt(texts.size()));
                String text = texts.get(file).get(random.nextInt(texts.get(file).size()));
                editor.type(file, text);
                AtomicFiles.write(saved.resolve(file), text.replace('\'', '"'));
                List<String> cold =
                        Worldlint.check(Cli.in(saved).request().probe(false).cache(false)).findings().stream()
                                .map(finding -> finding.at() + " " + finding.rule() + " "
                                        + finding.message().lines().findFirst().orElseThrow())
                                .toList();
                editor.await(() -> editor.all().equals(Set.copyOf(cold)));
            }
        }
    }

    @Test
    void theExitCodeTellsWhetherAShutdownCameFirst() throws IOException {
        HoverParams hover = new HoverParams(new TextDocumentIdentifier("untitled:1"), new Position());
        try (TestEditor editor = new TestEditor(root, request -> request)) {
            assertThatThrownBy(() -> answer(editor.text().hover(hover))).hasMessageContaining("not initialized");
            assertThat(answer(editor.start().text().hover(hover))).isNull();
            answer(editor.server.shutdown());
            assertThatThrownBy(() -> answer(editor.text().hover(hover))).hasMessageContaining("shut down");
            editor.server.exit();
            assertThat(answer(editor.exitCode)).isZero();
        }
        try (TestEditor editor = TestEditor.in(root)) {
            editor.server.exit();
            assertThat(answer(editor.exitCode)).isOne();
        }
    }
}
