package io.github.worldlint.linter.lsp;

import static io.github.worldlint.linter.lsp.TestEditor.answer;
import static io.github.worldlint.linter.lsp.TestEditor.pathOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.linter.Worldlint;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Completion, hover, definitions, references and renaming. */
class NavigationTest {
    private static final String DATA = "data/demo/";
    private static final String FUNCTION = DATA + "worldgen/density_function/realm.json";
    private static final String OLD_FUNCTION = "old/" + FUNCTION;
    private static final String TAG = DATA + "tags/worldgen/biome/green.json";
    private static final String BIOME = DATA + "worldgen/biome/meadow.json";
    private static final String WITH_OVERLAY = """
            {'pack': {'description': '', 'pack_format': 121, 'min_format': 121, 'max_format': 121},
             'overlays': {'entries': [{'directory': 'old', 'min_format': 101, 'max_format': 101}]}}""";

    @TempDir
    Path root;

    private static List<CompletionItem> complete(TestEditor editor, String file, String marked) {
        return answer(editor.text().completion(new CompletionParams(editor.id(file), editor.type(file, marked))))
                .getLeft();
    }

    private static List<String> labels(TestEditor editor, String file, String marked) {
        return complete(editor, file, marked).stream()
                .map(CompletionItem::getLabel)
                .toList();
    }

    @Test
    void completionOffersWhatThePlaceTakes() throws IOException {
        DemoPack.create().metadata(WITH_OVERLAY).json(OLD_FUNCTION, "0").writeTo(root);
        String rule = DATA + "worldgen/material_rule/turf.json";
        try (TestEditor editor = TestEditor.in(root)) {
            assertThat(labels(editor, FUNCTION, "{|")).containsExactly("type");
            assertThat(labels(editor, FUNCTION, "{'type': '|")).contains("minecraft:add", "minecraft:gradient");
            assertThat(labels(editor, FUNCTION, "{'type': 'add', 'left': 1, |}"))
                    .containsExactly("right");
            assertThat(labels(editor, OLD_FUNCTION, "{'type': 'add', |}")).containsExactly("argument1", "argument2");
            assertThat(labels(editor, FUNCTION, "{'type': 'abs', 'input': {'noise': |\n 'type': 'noise'"))
                    .contains("demo:hills", "minecraft:erosion")
                    .doesNotContain("demo:realm");
            assertThat(labels(editor, FUNCTION, "{'type': 'gradient', 'axis': '|'}"))
                    .containsExactly("x", "y", "z");
            assertThat(labels(editor, rule, "{'type': 'block', 'result_state': {'id': 'oak_log', 'properties': {'|"))
                    .containsExactly("axis");
            assertThat(labels(
                            editor,
                            rule,
                            "{'type': 'block', 'result_state': {'id': 'oak_log', 'properties': {'axis': |"))
                    .containsExactly("x", "y", "z");
            assertThat(labels(editor, TAG, "{'values': ['plains', |]}")).contains("demo:meadow", "#minecraft:is_ocean");
            assertThat(labels(editor, BIOME, "{'has_precipitation': t|}")).containsExactly("true", "false");
            assertThat(labels(editor, "pack.mcmeta", "{'pack': {'desc|")).contains("description");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {'type': 'add', 'le|};            left;       {'type': 'add', 'left': }
            {'type': 'add', 'l|x': 1};        left;       {'type': 'add', 'left': 1}
            {'ri|, 'type': 'add'};            right;      {'right': , 'type': 'add'}
            {'type': 'abs', 'input': 'de|'};  demo:realm; {'type': 'abs', 'input': 'demo:realm'}
            {'input': 'demo:|, 'type': 'abs'}; demo:realm; {'input': 'demo:realm', 'type': 'abs'}
            {'type': 'abs', 'input': |};      demo:realm; {'type': 'abs', 'input': 'demo:realm'}""")
    void aCompletionReplacesJustWhatWasTyped(String marked, String label, String result) throws IOException {
        DemoPack.create().writeTo(root);
        try (TestEditor editor = TestEditor.in(root)) {
            List<TextEdit> edits = complete(editor, FUNCTION, marked).stream()
                    .filter(item -> item.getLabel().equals(label))
                    .map(item -> item.getTextEdit().getLeft())
                    .toList();
            assertThat(TestEditor.edited(marked.replace("|", ""), edits).replace('"', '\''))
                    .isEqualTo(result);
        }
    }

    private static String hover(TestEditor editor, String marked) {
        return answer(editor.text().hover(new HoverParams(editor.id(FUNCTION), editor.type(FUNCTION, marked))))
                .getContents()
                .getRight()
                .getValue();
    }

    @Test
    void hoverGivesAMeaningAndARange() throws IOException {
        DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:three", "3").writeTo(root);
        String slope =
                "{'type': 'gradient', 'axis': 'y', 'from_coordinate': 0, 'to_coordinate': 9, 'from_value': -1, 'to_value': 2}";
        try (TestEditor editor = TestEditor.in(root)) {
            assertThat(hover(editor, "{'type': 'noise', 'shi|ft_x': 0"))
                    .isEqualTo("Added to the scaled x. Default: `0`.");
            assertThat(hover(editor, "{'type': 'm|ul', 'left': 'demo:three', 'right': " + slope + "}"))
                    .endsWith("-3 to 6.");
            assertThat(hover(editor, "{'type': 'mul', 'left': 'demo:three', 'ri|ght': " + slope + "}"))
                    .endsWith("-1 to 2.");
            assertThat(hover(editor, "{'type': 'abs', 'input': 'demo:th|ree'"))
                    .contains("This pack's density function `demo:three`.")
                    .endsWith("3 to 3.");
            assertThat(hover(editor, "{'type': 'a|bs', 'input': 'demo:none'}")).contains("unknown");
        }
    }

    private static List<Path> definition(TestEditor editor, String file, String marked) {
        return answer(editor.text().definition(new DefinitionParams(editor.id(file), editor.type(file, marked))))
                .getLeft()
                .stream()
                .map(place -> pathOf(place.getUri()))
                .toList();
    }

    @Test
    void aDefinitionIsAPacksFileOrACopyOfOneInAJar() throws IOException {
        Path pack = DemoPack.create().writeTo(root.resolve("pack"));
        String depth = "{\"type\": \"abs\", \"input\": \"minecraft:y\"}";
        Path jar = TestPack.create()
                .json("version.json", "{'id': '26.3'}")
                .text("data/minecraft/worldgen/density_function/overworld/depth.json", depth)
                .with(Registry.DENSITY_FUNCTION, "minecraft:y", "7")
                .with(Registry.NOISE_SETTINGS, "minecraft:overworld", "{}")
                .zipTo(root.resolve("client.jar"));
        try (TestEditor editor =
                new TestEditor(root, request -> request.probe(false).gameData(jar)).start(pack)) {
            assertThat(definition(editor, "pack/" + TAG, "{'values': [{'id': 'demo:me|adow'}]}"))
                    .containsExactly(pack.resolve(BIOME));
            assertThat(definition(editor, "pack/" + FUNCTION, "{'type': 'abs', 'input': 'demo:no|ne'}"))
                    .isEmpty();
            Path copy = definition(editor, "pack/" + FUNCTION, "{'type': 'abs', 'input': 'overworld/de|pth'}")
                    .get(0);
            assertThat(copy).hasContent(depth);
            assertThat(definition(editor, copy.toString(), depth.replace(":y", ":|y"))
                            .get(0))
                    .hasContent("7");
        }
        try (TestEditor editor = TestEditor.in(pack)) {
            assertThatThrownBy(() -> definition(editor, FUNCTION, "{'type': 'abs', 'input': 'overworld/de|pth'}"))
                    .hasMessageContaining("--game-data");
        }
    }

    private static WorkspaceEdit rename(TestEditor editor, String file, String marked, String name) {
        return answer(editor.text().rename(new RenameParams(editor.id(file), editor.type(file, marked), name)));
    }

    private static void apply(WorkspaceEdit edit) throws IOException {
        for (Either<TextDocumentEdit, ResourceOperation> change : edit.getDocumentChanges()) {
            if (change.getRight() instanceof RenameFile move) {
                Files.createDirectories(pathOf(move.getNewUri()).getParent());
                Files.move(pathOf(move.getOldUri()), pathOf(move.getNewUri()));
            } else {
                Path file = pathOf(change.getLeft().getTextDocument().getUri());
                Files.writeString(
                        file,
                        TestEditor.edited(
                                Files.readString(file), change.getLeft().getEdits()));
            }
        }
    }

    @Test
    void referencesAndRenamingReachTagsOverlaysAndDependentPacks() throws IOException {
        String green = "{'values': ['demo:meadow']}";
        Path base = DemoPack.create()
                .metadata(WITH_OVERLAY)
                .json(TAG, green)
                .json("old/" + TAG, "\uFEFF{'values': [\r\n{'id': 'demo:meadow'}]}")
                .with(Registry.NOISE, "demo:meadow", "{'base_octave': -6}")
                .with(Registry.DENSITY_FUNCTION, "demo:other", DemoPack.HILLS.replace("hills", "meadow"))
                .text(DATA + "function/paint.mcfunction", "fillbiome ~ ~ ~ ~ ~ ~ demo:meadow")
                .writeTo(root.resolve("base"));
        Files.copy(
                base.resolve(BIOME),
                Files.createDirectories(base.resolve("old/" + BIOME).getParent())
                        .resolve("meadow.json"));
        TestPack.create()
                .tag(Registry.BIOME, "more:all", "demo:meadow", "#demo:green")
                .text("worldlint.toml", "dependencies = [\"../base\"]")
                .writeTo(root.resolve("more"));
        try (TestEditor editor = TestEditor.in(root)) {
            Position cursor = editor.type("base/" + TAG, green.replace(":m", ":|m"));
            List<? extends Location> places = answer(editor.text()
                    .references(new ReferenceParams(editor.id("base/" + TAG), cursor, new ReferenceContext(false))));
            assertThat(places.stream().map(place -> Pack.displayName(pathOf(place.getUri()), root)))
                    .containsExactlyInAnyOrder(
                            "base/" + TAG,
                            "base/old/" + TAG,
                            "base/data/demo/dimension/realm.json",
                            "more/data/more/tags/worldgen/biome/all.json");

            apply(rename(editor, "base/" + TAG, green.replace(":m", ":|m"), "wild:low/lea"));
            editor.await(() -> editor.messages.stream().anyMatch(text -> text.contains("paint.mcfunction")));
            apply(rename(editor, "base/" + TAG, "|" + green.replace("demo:meadow", "wild:low/lea"), "lush"));
        }
        assertThat(base.resolve("old/data/wild/worldgen/biome/low/lea.json")).exists();
        assertThat(base.resolve("old/data/demo/tags/worldgen/biome/lush.json"))
                .content(StandardCharsets.UTF_8)
                .contains("\r\n{\"id\": \"wild:low/lea\"}");
        assertThat(root.resolve("more/data/more/tags/worldgen/biome/all.json"))
                .hasContent("{\"values\": [\"wild:low/lea\", \"#demo:lush\"]}");
        assertThat(Worldlint.check(Cli.in(root).request().probe(false)).findings())
                .noneMatch(finding -> finding.rule().equals("unbound-reference"));
    }

    @Test
    void aRenameThatWouldBreakThePackIsRefused() throws IOException {
        String pool = DATA + "worldgen/template_pool/houses.json";
        Path pack = DemoPack.create()
                .with(Registry.NOISE, "demo:taken", "{'base_octave': -6}")
                .with(Registry.NOISE, "minecraft:erosion", "{'base_octave': -6}")
                .json(pool, "{'fallback': 'empty', 'elements': []}")
                .bytes(
                        DATA + "structure/square.nbt",
                        TestTemplate.sized(9, 4, 9)
                                .exit(8, 0, 4, "east_up", "demo:door", "demo:houses")
                                .bytes())
                .writeTo(root.resolve("pack"));
        Path library = TestPack.create()
                .with(Registry.NOISE, "lib:dunes", "{'base_octave': -6}")
                .zipTo(root.resolve("lib.zip"));
        try (TestEditor editor =
                new TestEditor(pack, request -> request.probe(false).dependencies(List.of(library))).start(pack)) {
            for (String line : List.of(
                    "minecraft:erosion;demo:x;it is vanilla's",
                    "lib:dunes;demo:x;a dependency or an archive",
                    "demo:none;demo:x;no pack has a file",
                    "demo:hills;taken;exists already",
                    "demo:hills;minecraft:ridge;exists already",
                    "demo:hills;Big Hills;is no id",
                    "demo:hills;demo:../x;is no id",
                    "demo:hills;demo:;is no id")) {
                String[] parts = line.split(";");
                assertThatThrownBy(() -> rename(
                                editor, FUNCTION, DemoPack.HILLS.replace("demo:hills", parts[0] + "|"), parts[1]))
                        .hasMessageContaining(parts[2]);
            }
            assertThatThrownBy(() -> rename(editor, FUNCTION, DemoPack.HILLS.replace("xz_", "xz|_"), "x"))
                    .hasMessageContaining("Only an id");
            assertThatThrownBy(() -> rename(editor, "data/minecraft/dimension/overworld.json", "|{}", "demo:x"))
                    .hasMessageContaining("it is vanilla's");
            assertThatThrownBy(() -> rename(editor, pool, "|{'fallback': 'empty', 'elements': []}", "huts"))
                    .hasMessageContaining("the template `demo:square`");
        }
    }

    @Test
    void halfTypedJsonGetsAnAnswerToEveryRequest() throws IOException {
        DemoPack.create()
                .json(TAG, "{'values': ['demo:meadow', {'id': '#is_ocean', 'required': false}]}")
                .writeTo(root);
        List<Path> files;
        try (Stream<Path> all = Files.walk(root)) {
            files = all.filter(Files::isRegularFile).sorted().toList();
        }
        List<String> slips = List.of(
                "",
                "",
                "{",
                "}",
                "[",
                "]",
                ",",
                ":",
                "\"",
                "\\",
                "\r",
                "\n",
                "/*",
                "#",
                "null",
                "1e999",
                "😀",
                "\"type\": ",
                "[".repeat(600));
        Random random = new Random(7);
        int offers = 0;
        try (TestEditor editor = TestEditor.in(root)) {
            for (int round = 0; round < Integer.getInteger("worldlint.halfTyped", 150); round++) {
                Path path = files.get(random.nextInt(files.size()));
                String whole = Files.readString(path);
                int from = random.nextInt(whole.length() + 1);
                int to = random.nextInt(4) == 0 ? whole.length() : Math.min(whole.length(), from + random.nextInt(12));
                String file = path.toString();
                Position cursor = editor.type(
                        file,
                        whole.substring(0, from) + slips.get(random.nextInt(slips.size())) + "|" + whole.substring(to));
                offers += answer(editor.text().completion(new CompletionParams(editor.id(file), cursor)))
                                .getLeft()
                                .isEmpty()
                        ? 0
                        : 1;
                answer(editor.text().hover(new HoverParams(editor.id(file), cursor)));
                answer(editor.text()
                        .references(new ReferenceParams(editor.id(file), cursor, new ReferenceContext(true))));
                editor.checked(file);
                editor.type(file, whole);
            }
            editor.await(() -> editor.all().isEmpty());
        }
        assertThat(offers).isGreaterThan(30);
    }
}
