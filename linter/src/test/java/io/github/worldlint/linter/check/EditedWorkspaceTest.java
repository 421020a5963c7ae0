package io.github.worldlint.linter.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts of the static checks that are kept between edits never change a result. */
class EditedWorkspaceTest {
    private static final String STRUCTURE = """
            {'type': 'jigsaw', 'biomes': ['demo:meadow'], 'step': 'surface_structures', 'spawn_overrides': {}, 'start_pool': 'demo:%s',
             'start_height': {'absolute': 64}, 'use_expansion_hack': false, 'size': %d, 'max_distance_from_center': %d}""";
    private static final String BIOME = """
            {'has_precipitation': true, 'temperature': 0.7, 'downfall': 0.5, 'effects': {'water_color': '#3a70d0'}, 'carvers': [], 'features': [[%s]]}""";
    private static final String PLACED = "{'feature': {'type': 'no_op'}, 'placement': [%s]}";

    /** Files with the texts that each may have, a healthy one first. */
    private static final Map<String, List<String>> TEXTS = new TreeMap<>(Map.of(
            "worldgen/structure/hamlet",
                    List.of(
                            STRUCTURE.formatted("squares", 3, 80),
                            STRUCTURE.formatted("squares", 1, 80),
                            STRUCTURE.formatted("squares", 3, 6),
                            STRUCTURE.formatted("houses", 3, 80)),
            "worldgen/template_pool/squares", List.of(pool("empty", "square"), pool("empty", "square", "house")),
            "worldgen/template_pool/houses",
                    List.of(
                            pool("empty", "house"),
                            pool("empty", "house", "loft"),
                            pool("demo:lofts", "loft"),
                            pool("empty"),
                            "{"),
            "worldgen/template_pool/lofts", List.of(pool("empty", "loft"), pool("empty", "house"), pool("empty")),
            "worldgen/biome/meadow",
                    List.of(
                            BIOME.formatted("'demo:a', 'demo:b'"),
                            BIOME.formatted("'demo:b', 'demo:a'"),
                            BIOME.formatted("'demo:a', 'demo:b', 'demo:a'")),
            "worldgen/placed_feature/a",
                    List.of(
                            PLACED.formatted(""),
                            PLACED.formatted("{'type': 'in_square'}"),
                            PLACED.formatted("{'type': 'in_square'}, {'type': 'count', 'count': 9}")),
            "worldgen/placed_feature/b",
                    List.of(
                            PLACED.formatted("{'type': 'in_square'}"),
                            PLACED.formatted("{'type': 'biome'}, {'type': 'in_square'}")),
            "worldgen/density_function/realm",
                    List.of("{'type': 'min', 'left': 'demo:level', 'right': " + DemoPack.HILLS + "}", DemoPack.HILLS),
            "worldgen/density_function/level", List.of("0", "100", "{'type': 'abs', 'input': 'demo:realm'}")));

    @TempDir
    Path root;

    private static String pool(String fallback, String... templates) {
        return Stream.of(templates)
                .map(
                        "{'weight': 1, 'element': {'element_type': 'single_pool_element', 'location': 'demo:%s', 'projection': 'rigid', 'processors': []}}"
                                ::formatted)
                .collect(Collectors.joining(", ", "{'fallback': '" + fallback + "', 'elements': [", "]}"));
    }

    private static TestTemplate house(String name, String block) {
        return TestTemplate.sized(5, 4, 5)
                .block(1, 0, 1, block)
                .entry(2, 0, 0, "north_up", name)
                .exit(2, 3, 2, "up_north", "demo:floor", "demo:lofts");
    }

    @Test
    void afterRandomEditsAWarmResultIsAColdOne() throws IOException {
        TestPack pack = DemoPack.create()
                .bytes(
                        "data/demo/structure/square.nbt",
                        TestTemplate.sized(9, 4, 9)
                                .exit(8, 0, 4, "east_up", "demo:door", "demo:houses")
                                .bytes())
                .bytes(
                        "data/demo/structure/house.nbt",
                        house("demo:door", "stone").bytes())
                .bytes(
                        "data/demo/structure/loft.nbt",
                        TestTemplate.sized(5, 9, 5)
                                .entry(2, 0, 2, "down_north", "demo:floor")
                                .bytes());
        TEXTS.forEach((file, texts) -> pack.json("data/demo/" + file + ".json", texts.get(0)));
        Path typed = pack.writeTo(root.resolve("typed"));
        Path saved = pack.writeTo(root.resolve("saved"));
        Request request = Cli.in(typed).request().probe(false).cache(false);
        Map<Path, String> buffers = new HashMap<>();
        Set<String> rules = new TreeSet<>();
        Random random = new Random(5);
        Workspace warm = Workspace.open(request);
        for (int round = 0; round < 100; round++) {
            if (round % 10 == 9) {
                byte[] house = house(
                                random.nextInt(3) == 0 ? "demo:gate" : "demo:door",
                                random.nextBoolean() ? "stone" : "stonee")
                        .bytes();
                for (Path folder : List.of(typed, saved)) {
                    Files.setLastModifiedTime(
                            Files.write(folder.resolve("data/demo/structure/house.nbt"), house),
                            FileTime.fromMillis(round));
                }
                warm = warm.reread(request, buffers);
            } else {
                String file = List.copyOf(TEXTS.keySet()).get(random.nextInt(TEXTS.size()));
                List<String> texts = TEXTS.get(file);
                String text = texts.get(random.nextInt(3) == 0 ? 0 : random.nextInt(texts.size()))
                        .replace('\'', '"');
                buffers.put(typed.resolve("data/demo/" + file + ".json"), text);
                Files.writeString(saved.resolve("data/demo/" + file + ".json"), text);
                warm = warm.edited(request, buffers);
            }
            CheckResult cold =
                    Worldlint.check(Cli.in(saved).request().probe(false).cache(false));
            assertThat(Format.TEXT.render(check(warm))).as("round %d", round).isEqualTo(Format.TEXT.render(cold));
            cold.findings().forEach(finding -> rules.add(finding.rule()));
        }
        assertThat(rules).contains("jigsaw-never-connects", "feature-order-cycle", "unbound-reference", "dead-branch");
    }

    @Test
    void anEditChecksOnlyItsOwnPackAgain() {
        DemoPack.withStrayKey().writeTo(root.resolve("one"));
        DemoPack.create().writeTo(root.resolve("two"));
        Request request = Cli.in(root).request().probe(false).cache(false);
        Workspace before = Workspace.open(request).edited(request, Map.of());
        check(before);
        Workspace after = before.edited(request, Map.of(root.resolve("two/data/demo/worldgen/noise/hills.json"), "{"));
        assertThat(check(after).findings()).extracting(Finding::rule).containsExactly("unknown-field", "json-syntax");
        assertThat(after.targets())
                .extracting(target -> target.queries().runs(StackAnalysis.OF_EDIT))
                .containsExactly(1L, 2L);
    }

    private static CheckResult check(Workspace workspace) {
        return CheckRun.of(workspace, (outcome, target) -> outcome).result();
    }
}
