package io.github.worldlint.linter.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.support.Cancellation;
import io.github.worldlint.schema.support.Queries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A workspace that is asked again reruns only what read a changed input, and gives what a new one would. */
class LongLivedWorkspaceTest {
    private static final Path HILLS = Path.of("pack/data/demo/worldgen/noise/hills.json");
    private static final String TEMPLATE = "pack/data/demo/structure/hut.nbt";

    /** Files with the texts that each may have. */
    private static final Map<String, List<String>> EDITS = new TreeMap<>(Map.of(
            "worldgen/noise/hills.json", List.of("{'base_octave': -6}", "{'base_octave': -4, 'wobble': 1}", "{"),
            "worldgen/noise/hils.json", List.of("{'base_octave': -5}"),
            "worldgen/density_function/annex.json",
                    List.of(
                            DemoPack.HILLS,
                            "-9",
                            DemoPack.HILLS.replace("hills", "hils"),
                            "{'type': 'abs', 'input': 'demo:realm'}"),
            "worldgen/density_function/realm.json",
                    List.of(DemoPack.HILLS, "\n" + DemoPack.HILLS, "{'type': 'abs', 'input': 'demo:annex'}"),
            "worldgen/material_rule/turf.json",
                    List.of(
                            "{'type': 'block', 'result_state': 'sand'}",
                            "{'type': 'condition', 'then_run': {'type': 'block', 'result_state': 'moss_block'}, 'if_true': {'type': 'biome', 'biome_is': '#demo:green'}}"),
            "tags/worldgen/biome/green.json",
                    List.of("{'values': ['demo:meadow']}", "{'values': []}", "{'values': ['#demo:lush']}"),
            "tags/worldgen/biome/lush.json", List.of("{'values': ['demo:meadow']}", "{'values': ['demo:meadw']}", "["),
            "worldgen/noises/hills.json", List.of("{}")));

    @TempDir
    Path root;

    private Cli cli;
    private Request request;

    @BeforeEach
    void writePack() {
        DemoPack.withDimension(DemoPack.create(), "demo:annex").writeTo(root.resolve("pack"));
        cli = Cli.in(root);
        request = cli.request().seeds(List.of(1L)).chunks(4);
    }

    @Test
    void afterRandomEditsAdditionsAndDeletionsAWarmResultIsAColdOne() throws IOException {
        Random random = new Random(11);
        List<String> files = List.copyOf(EDITS.keySet());
        Set<String> reports = new HashSet<>();
        try (Workspace warm = Workspace.open(request)) {
            for (int round = 0; round < 80; round++) {
                String file = files.get(random.nextInt(files.size()));
                List<String> texts = EDITS.get(file);
                int choice = random.nextInt(2 * texts.size() + 1);
                if (choice == 0) {
                    Files.deleteIfExists(root.resolve("pack/data/demo/" + file));
                } else {
                    cli.write(
                            "pack/data/demo/" + file,
                            texts.get(Math.max(0, choice - texts.size() - 1)).replace('\'', '"'));
                }
                warm.refresh();
                String cold = Format.TEXT.render(Worldlint.check(request.cache(false)));
                assertThat(report(warm)).as("round %d, %s", round, file).isEqualTo(cold);
                assertThat(Format.TEXT.render(Worldlint.check(request)))
                        .as("stored, round %d", round)
                        .isEqualTo(cold);
                reports.add(cold);
            }
        }
        assertThat(reports).hasSizeGreaterThan(20);
    }

    @Test
    void editingOneNoiseValidatesOneDocument() {
        try (Workspace workspace = Workspace.open(request.probe(false))) {
            report(workspace);
            long before = runs(workspace, StackLoader.DOCUMENTS);
            assertThat(report(withHills(workspace, "{\"base_octave\": -6, \"wobble\": 1}")))
                    .contains("wobble");
            assertThat(runs(workspace, StackLoader.DOCUMENTS)).isEqualTo(before + 1);
            assertThat(report(workspace.edited(request.probe(false), Map.of()))).doesNotContain("wobble");
        }
    }

    private Workspace withHills(Workspace workspace, String text) {
        return workspace.edited(request.probe(false), Map.of(request.resolve(HILLS), text));
    }

    @Test
    void anEditedTemplateRerunsWhatReadIt() {
        Queries.Query<Integer> probe = new Queries.Query<>(1);
        cli.write(TEMPLATE, "hut");
        try (Workspace workspace = Workspace.open(request)) {
            Supplier<Integer> size = () -> {
                LoadedStack stack = workspace.single().loaded();
                return workspace
                        .single()
                        .queries()
                        .get(
                                probe,
                                "",
                                stack.inputs(),
                                () -> stack.packs()
                                        .file(Key.of(Registry.TEMPLATE, Id.of("demo:hut")))
                                        .orElseThrow()
                                        .bytes()
                                        .length);
            };
            String fingerprint = workspace.single().packs().get(0).fingerprint();
            assertThat(size.get()).isEqualTo(3);
            cli.write(TEMPLATE, "a larger hut");
            workspace.refresh();
            assertThat(size.get()).isEqualTo(12);
            assertThat(workspace.single().packs().get(0).fingerprint()).isNotEqualTo(fingerprint);
            cli.write(HILLS.toString(), "{}");
            workspace.refresh();
            assertThat(size.get()).isEqualTo(12);
            assertThat(runs(workspace, probe)).isEqualTo(2);
        }
    }

    @Test
    void aCancelledCheckStoresNothing() {
        Cancellation cancellation = new Cancellation();
        try (Workspace workspace = Workspace.open(request.progress((task, done, total) -> cancellation.cancel()))) {
            assertThatThrownBy(() -> cancellation.guard(() -> report(workspace)))
                    .isInstanceOf(CancellationException.class);
            assertThat(cli.cacheFolder()).doesNotExist();
            assertThat(report(workspace)).isEqualTo(Format.TEXT.render(Worldlint.check(request.cache(false))));
            assertThat(runs(workspace, ProbeStep.PROBE)).isEqualTo(3);
        }
    }

    private static String report(Workspace workspace) {
        return Format.TEXT.render(
                CheckRun.of(workspace, (outcome, target) -> outcome).result());
    }

    private static long runs(Workspace workspace, Queries.Query<?> query) {
        return workspace.single().queries().runs(query);
    }
}
