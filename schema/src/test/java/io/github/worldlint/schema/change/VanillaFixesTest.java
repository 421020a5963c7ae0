package io.github.worldlint.schema.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Reference;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VanillaFixesTest {
    /** Fixes each of a release's own files until a later release has no hint left that has a fix. */
    @ParameterizedTest
    @CsvSource({
        "1.21.1, 1.21.10",
        "1.21.1, 1.21.11",
        "1.21.1, 26.1",
        "1.21.1, 26.2",
        "1.21.1, 26.3",
        "1.21.11, 26.2",
        "26.2, 26.3"
    })
    void fixesBringNoFaultButHintsAndMissingFields(String from, String to) throws IOException {
        Release old = Release.named(from).orElseThrow();
        Release now = Release.named(to).orElseThrow();
        int fixed = 0;
        for (Registry registry : List.of(
                Registry.BIOME,
                Registry.CARVER,
                Registry.DENSITY_FUNCTION,
                Registry.DIMENSION_TYPE,
                Registry.FEATURE,
                Registry.NOISE,
                Registry.NOISE_SETTINGS)) {
            try (Stream<Path> files = Files.walk(Shared.path("game/" + old)
                    .resolve("data/minecraft/" + Folders.of(old).folder(registry)))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    fixed += settle(now, registry, file);
                }
            }
        }
        assertThat(fixed).isGreaterThan(50);
    }

    private static int settle(Release release, Registry registry, Path path) throws IOException {
        String text = Files.readString(path);
        Set<String> faultyAtFirst = new HashSet<>();
        for (int round = 0; round < 30; round++) {
            SourceFile file = new SourceFile(path.toString(), "a.json", SourceFile.Owner.CHECKED, text);
            List<Finding> findings = Validator.validate(
                            Key.of(registry, Id.minecraft("a")),
                            Shapes.of(release).document(registry),
                            JsonReader.read(file, release).root().orElseThrow(),
                            new EverythingExists(),
                            Validator.Depth.FINDINGS)
                    .findings();
            if (round == 0) {
                findings.stream()
                        .filter(finding -> !finding.is(LoadRules.OUTDATED_FORMAT))
                        .forEach(finding -> faultyAtFirst.add(finding.at().pointer()));
            }
            List<Fix.Edit> edits = new ArrayList<>();
            findings.stream()
                    .filter(finding -> finding.is(LoadRules.OUTDATED_FORMAT))
                    .flatMap(hint -> hint.fixes().stream())
                    .filter(fix -> fix.edits().stream()
                            .allMatch(edit -> edits.stream().allMatch(other -> isApart(edit.at(), other.at()))))
                    .forEach(fix -> edits.addAll(fix.edits()));
            if (edits.isEmpty()) {
                assertThat(findings)
                        .filteredOn(finding -> !finding.is(LoadRules.OUTDATED_FORMAT)
                                && !finding.is(LoadRules.MISSING_FIELD)
                                && finding.severity() == Severity.ERROR)
                        .filteredOn(
                                finding -> !faultyAtFirst.contains(finding.at().pointer()))
                        .isEmpty();
                return round;
            }
            text = new Fix("all", false, edits).applyTo(file);
        }
        throw new AssertionError("The fixes of " + path + " do not settle.");
    }

    private static boolean isApart(Location one, Location other) {
        return one.end() <= other.start() || other.end() <= one.start();
    }

    private static final class EverythingExists implements Names {
        @Override
        public Presence presence(Key key) {
            return Presence.PRESENT;
        }

        @Override
        public Optional<Finding> unbound(Reference reference) {
            return Optional.empty();
        }
    }
}
