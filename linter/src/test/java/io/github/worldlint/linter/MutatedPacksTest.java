package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.OldPack;
import io.github.worldlint.linter.testing.StructurePacks;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.RandomTemplates;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import io.github.worldlint.schema.validate.RandomDocuments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Broken templates, features and structures go through loading, the rules and generation. The time-out only stops a hang. */
@Timeout(value = 3600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutatedPacksTest {
    private static final int ROUNDS = Integer.getInteger("worldlint.packs", 4);
    private static final String MEADOW = "data/demo/worldgen/biome/meadow.json";
    private static final String EVERY_CHUNK = "{'type': 'random_spread', 'spacing': 3, 'separation': 2, 'salt': 1}";

    @TempDir
    Path root;

    private int generated;

    /** Checks a pack, generates a whole chunk, and now and then probes. */
    private void survives(Cli cli, TestPack pack, int round, String what) {
        String name = String.valueOf(pack.writeTo(root.resolve("pack" + round)).getFileName());
        Cli.Run check =
                cli.run("check", name, "--no-cache", "--threads=1", round % 16 == 15 ? "--chunks=1" : "--no-probe");
        Cli.Run chunk = cli.run(
                "chunk", name, "--threads=1", "--dimension=demo:realm", "--stage=full", "--at=0,0", "--format=hash");
        assertThat(check.out() + check.err() + chunk.err())
                .as("round %d: %s", round, what)
                .doesNotContain("fault of its own", "out of memory", "too deeply", "java.lang.");
        generated += chunk.exitCode() == 0 ? 1 : 0;
    }

    /** The camps over the terrain of a release that needs no game data. */
    private TestPack camps(Release release) throws IOException {
        Path camps = StructurePacks.camps().writeTo(root.resolve("camps"));
        TestPack pack = release == Release.newest()
                ? StructurePacks.camps()
                : OldPack.create(release.format(), release.format());
        for (String file : List.of(
                "structure/hall.nbt",
                "structure/hut.nbt",
                "worldgen/structure/camp.json",
                "worldgen/template_pool/halls.json",
                "worldgen/template_pool/huts.json")) {
            pack.bytes("data/demo/" + file, Files.readAllBytes(camps.resolve("data/demo/" + file)));
        }
        return pack.with(Registry.STRUCTURE_SET, "demo:camps", StructurePacks.set(EVERY_CHUNK, "demo:camp"));
    }

    @ParameterizedTest
    @EnumSource(names = {"V1_21_1", "V1_21_8", "V26_3"})
    void madeUpFiles(Release release) throws IOException, InvalidNbtException {
        Random random = new Random(release.format());
        for (int round = 0; round < ROUNDS; round++) {
            TestPack pack = camps(release);
            Path sound = pack.writeTo(root.resolve("sound"));
            String features = round % 4 == 1 ? RandomDocuments.placedFeature(random, release, random.nextInt(3)) : "";
            pack.json(
                    MEADOW,
                    Files.readString(sound.resolve(MEADOW))
                            .replaceFirst(
                                    "\"features\": \\[.*?]+",
                                    Matcher.quoteReplacement("\"features\": [[" + features + "]]"))
                            .replace(
                                    "\"carvers\": []",
                                    release == Release.V1_21_1 ? "\"carvers\": {}" : "\"carvers\": []"));
            String what = features;
            if (round % 4 == 0) {
                what = random.nextBoolean() ? "data/demo/structure/hall.nbt" : "data/demo/structure/hut.nbt";
                pack.bytes(what, RandomTemplates.mutated(random, Files.readAllBytes(sound.resolve(what))));
            } else if (round % 4 == 2) {
                String path =
                        any(random, pack.build().jsonPaths().stream().sorted().toList());
                what = RandomDocuments.mutated(random, release, Files.readString(sound.resolve(path)));
                pack.text(path, what);
            } else if (round % 4 == 3) {
                what = RandomDocuments.document(random, release, Registry.PROCESSOR_LIST, random.nextInt(3));
                String pool = "data/demo/worldgen/template_pool/halls.json";
                pack.text(pool, Files.readString(sound.resolve(pool)).replace("{\"processors\": []}", what));
            }
            survives(Cli.in(root), pack, round, what);
        }
        assertThat(generated).isGreaterThanOrEqualTo(ROUNDS / 4);
    }

    /** One of vanilla's features and one of its structures, both broken, in a flat world. */
    @ParameterizedTest
    @EnabledIfSystemProperty(named = "worldlint.packs", matches = ".+")
    @EnumSource(names = {"V1_21_1", "V1_21_4", "V1_21_11", "V26_2", "V26_3"})
    void vanillasFiles(Release release) throws IOException {
        Random random = new Random(release.format());
        Catalogue catalogue = Catalogue.of(release);
        Path game = Shared.path("game/" + release);
        for (int round = 0; round < ROUNDS / 4; round++) {
            TestPack pack = TestPack.create().metadata("{" + OldPack.formats(release.format(), release.format()) + "}");
            Map<Registry, String> broken = new EnumMap<>(Registry.class);
            for (Registry registry : List.of(Registry.FEATURE, Registry.STRUCTURE)) {
                Id id = any(random, catalogue.ids(registry).stream().sorted().toList());
                String text = RandomDocuments.mutated(
                                random,
                                release,
                                Files.readString(
                                        game.resolve(Folders.of(release).path(Key.of(registry, id)))))
                        .replaceFirst("\"biomes\":\"[^\"]+\"", "\"biomes\":\"demo:meadow\"");
                broken.put(registry, text);
                pack.text(Folders.of(release).path(Key.of(registry, Id.of("demo:broken"))), text);
            }
            ObjectNode biome = (ObjectNode) Cli.JSON.readTree(
                    game.resolve("data/minecraft/worldgen/biome/the_void.json").toFile());
            biome.putArray("features").addArray().add("demo:broken");
            pack.text(MEADOW, biome.toString())
                    .with(Registry.PLACED_FEATURE, "demo:broken", """
                            {'feature': 'demo:broken', 'placement': [{'type': 'in_square'}, {'type': 'heightmap', 'heightmap': 'OCEAN_FLOOR'}]}""")
                    .with(
                            Registry.STRUCTURE_SET,
                            "demo:broken",
                            StructurePacks.set(EVERY_CHUNK.replace("3", "16").replace("2", "15"), "demo:broken"))
                    .with(Registry.DIMENSION, "demo:realm", """
                            {'type': 'overworld', 'generator': {'type': 'flat', 'settings': {'biome': 'demo:meadow', 'features': true, 'structure_overrides': 'demo:broken',
                             'layers': [{'block': 'stone', 'height': 126}, {'block': '%s', 'height': 4}]}}}""".formatted(
                                    any(random, List.of("grass_block", "water", "netherrack"))));
            survives(Cli.in(root).with("WORLDLINT_GAME_DATA", game.toString()), pack, round, broken.toString());
        }
        assertThat(generated).isGreaterThanOrEqualTo(ROUNDS / 40);
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
