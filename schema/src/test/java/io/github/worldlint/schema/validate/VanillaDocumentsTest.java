package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VanillaDocumentsTest {
    /** The documents and tags of a release's own data. */
    static Map<Key, Path> files(Release release) throws IOException {
        Path root = Shared.path("game/" + release + "/data/minecraft");
        Map<Key, Path> files = new TreeMap<>();
        for (Map.Entry<String, Registry> entry :
                Folders.of(release).registries().entrySet()) {
            Path folder = root.resolve(entry.getKey());
            try (Stream<Path> all = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
                all.filter(file -> file.toString().endsWith(".json")).forEach(file -> {
                    String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                    Id id = Id.minecraft(name.substring(0, name.lastIndexOf('.')));
                    files.put(new Key(entry.getValue(), id, entry.getKey().startsWith("tags/")), file);
                });
            }
        }
        return files;
    }

    @ParameterizedTest
    @EnumSource
    void eachReleaseAsAPackHasNoFinding(Release release) {
        Pack vanilla = Pack.open(Shared.path("game/" + release), SourceFile.Owner.CHECKED, Path.of(""));
        LoadedStack stack = StackLoader.load(PackStack.of(List.of(vanilla), GameData.none(release)));

        assertThat(stack.findings()).isEmpty();
        assertThat(stack.documents()).hasSizeGreaterThan(800).allMatch(Document::isSound);
    }

    private static Validated validate(Release release, Key key, String text) {
        return Validator.validate(
                key,
                Shapes.of(release).document(key.registry()),
                JsonReader.parse(key.path(), text),
                new VanillaNames(release),
                Validator.Depth.FINDINGS);
    }

    @ParameterizedTest
    @EnumSource
    void anotherReleasesFilesAreRefusedOnlyWithAnErrorThatSaysWhy(Release release) throws IOException {
        Random random = new Random(release.format());
        int refused = 0;
        for (Release source : List.of(Release.oldest(), release.previous(), Release.newest())) {
            for (Map.Entry<Key, Path> file : files(source).entrySet()) {
                Key key = file.getKey();
                if (key.isTag() || !Folders.of(release).has(key.registry()) || random.nextInt(10) > 0) {
                    continue;
                }
                Validated result = validate(release, key, Files.readString(file.getValue()));
                boolean hasFormFault = !Validator.formFaults(
                                Shapes.of(release).document(key.registry()),
                                JsonReader.parse("file", Files.readString(file.getValue())))
                        .isEmpty();
                if (hasFormFault) {
                    refused++;
                    assertThat(result.faults()).as("%s", file).isNotEmpty();
                }
                if (!result.faults().isEmpty()) {
                    assertThat(result.findings())
                            .as("%s", file)
                            .anyMatch(finding -> finding.severity() == Severity.ERROR);
                }
            }
        }
        assertThat(refused).isPositive();
    }
}
