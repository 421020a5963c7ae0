package io.github.worldlint.linter.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.Change;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.TestPack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    private static final GameData GAME = Ports.game();

    @TempDir
    Path folder;

    static List<Example> examples() {
        return Stream.of("terrain.txt", "features.txt", "world.txt", "modifiers.txt")
                .flatMap(name -> Example.read(name).stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void portsToTheExpectedFiles(Example example) {
        Migration migration = port(example, "out");

        Map<String, String> expected = new TreeMap<>();
        example.before()
                .forEach((path, json) -> expected.put(
                        path.replace("/configured_", "/")
                                .replace("lithostitched/surface_rule", "worldgen/material_rule"),
                        json));
        expected.putAll(example.after());
        expected.values().removeIf(Example.GONE::equals);
        expected.replaceAll((path, json) -> Terse.of(json));
        Map<String, String> actual = Ports.files(folder.resolve("out"));
        actual.keySet().removeIf(path -> !path.startsWith("data/"));
        actual.replaceAll((path, json) -> Terse.of(json));
        assertThat(actual.keySet()).isEqualTo(expected.keySet());
        expected.forEach((path, json) -> assertThat(actual.get(path)).as(path).isEqualTo(json));
        List<String> notes = migration.notes().stream()
                .map(note -> note.at().pointer() + " " + note.problem())
                .toList();
        assertThat(notes).hasSameSizeAs(example.notes());
        example.notes().forEach(words -> assertThat(notes).anyMatch(note -> note.contains(words), words));

        Ports.port(folder.resolve("out"), folder.resolve("again"), GAME, false);
        assertThat(Ports.files(folder.resolve("again"))).isEqualTo(Ports.files(folder.resolve("out")));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void hintsAtTheOldFormsAndAtNothingElse(Example example) {
        List<Finding> findings = StackLoader.load(
                        example.pack(Release.newest().format(), true).stack(GAME))
                .findings();

        assertThat(findings.stream()
                        .filter(finding -> finding.is(LoadRules.OUTDATED_FORMAT))
                        .map(finding -> finding.at().pointer()))
                .containsExactlyInAnyOrderElementsOf(example.hints().stream()
                        .flatMap(line -> Arrays.stream(line.split(" ")))
                        .map(pointer -> pointer.equals("/") ? "" : pointer)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void fixesSettleAndLeaveTheFileReadable(Example example) {
        TestPack pack = example.pack(Release.newest().format(), true);
        for (int round = 0; ; round++) {
            List<Finding> findings = StackLoader.load(pack.stack(GAME)).findings();
            assertThat(findings).noneMatch(finding -> finding.is(LoadRules.JSON_SYNTAX));
            Finding hint = findings.stream()
                    .filter(finding -> finding.is(LoadRules.OUTDATED_FORMAT)
                            && !finding.fixes().isEmpty())
                    .findFirst()
                    .orElse(null);
            if (hint == null) {
                return;
            }
            assertThat(round).as(hint.toString()).isLessThan(60);
            pack.text(
                    hint.at().file().pathInPack(),
                    hint.fixes().get(0).applyTo(hint.at().file()));
        }
    }

    @Test
    void everyChangeHasAnExample() {
        Set<String> shown = new HashSet<>();
        for (Example example : examples()) {
            Migration migration =
                    port(example, "out" + shown.size() + "-" + example.name().hashCode());
            migration.changes().forEach(change -> shown.addAll(change.edits()));
            migration.notes().forEach(note -> shown.add(note.remedy()));
        }

        assertThat(Arrays.stream(NodeKind.values())
                        .flatMap(kind -> FormatChanges.of(kind).stream())
                        .map(Change::description)
                        .filter(description -> !shown.contains(description)))
                .isEmpty();
    }

    @Test
    void mutatedPacksArePortedWithoutAnException() {
        List<String> junk = List.of(
                "null", "[]", "{}", "\"\"", "\"#a:b\"", "-1", "1e99", "true", "[[1]]", "{\"type\": 1}", "\"A b\"");
        Random random = new Random(9);
        int ported = 0;
        for (Example example : examples()) {
            for (int round = 0; round < 12; round++) {
                TestPack pack = example.pack(example.format(), false);
                List<String> paths = List.copyOf(example.before().keySet());
                String path = paths.get(random.nextInt(paths.size()));
                String text = Objects.requireNonNull(example.before().get(path));
                List<Json> nodes = new ArrayList<>();
                collect(JsonReader.parse(path, text), nodes);
                Location victim = nodes.get(random.nextInt(nodes.size())).at();
                String mutated = text.substring(0, victim.start())
                        + junk.get(random.nextInt(junk.size()))
                        + text.substring(victim.end());
                Path source = pack.text(path, mutated).writeTo(folder.resolve("in" + ported++));

                assertThatCode(() -> Migration.run(
                                Pack.open(source, SourceFile.Owner.CHECKED, folder),
                                PackStack.of(List.of(), GAME),
                                Optional.empty(),
                                random.nextBoolean(),
                                Optional.empty(),
                                folder))
                        .as(mutated)
                        .doesNotThrowAnyException();
            }
        }
    }

    private static void collect(Json node, List<Json> nodes) {
        nodes.add(node);
        Nodes.mapChildren(node, child -> {
            collect(child, nodes);
            return child;
        });
    }

    private Migration port(Example example, String out) {
        Path source = example.pack(example.format(), false).writeTo(folder.resolve("old-" + out));
        return Ports.port(source, folder.resolve(out), GAME, false);
    }
}
