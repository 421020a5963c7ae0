package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.Decoded;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MutationTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int ROUNDS = Integer.getInteger("worldlint.mutations", 2000);

    private static List<Registry> registries(Release release) {
        return Stream.of(Registry.values())
                .filter(registry -> registry.kind() == Registry.Kind.DOCUMENT
                        && Folders.of(release).has(registry))
                .toList();
    }

    /** Asserts that each has its models, and that each faulty one is reported. Returns how many were sound. */
    private static long areReportedAndDecode(Release release, Registry registry, List<String> texts) {
        Decoded.assertAll(release, registry, texts);
        return texts.stream()
                .filter(text -> isSoundOrReported(release, registry, text))
                .count();
    }

    private static boolean isSoundOrReported(Release release, Registry registry, String text) {
        Validated result = ValidatorTest.validate(Shapes.of(release).document(registry), text);
        assertThat(result.findings())
                .as(text)
                .allSatisfy(finding -> assertThat(finding.remedy()).isNotBlank());
        if (result.fault().isPresent()) {
            assertThat(result.findings()).as(text).anyMatch(finding -> finding.severity() == Severity.ERROR);
        }
        return result.fault().isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Release.class)
    void everyDocumentDecodesAndABrokenOneIsReported(Release release) {
        RandomDocuments documents = new RandomDocuments(new Random(release.format()), release);
        int each = (release == Release.newest() ? ROUNDS : ROUNDS / 5)
                / registries(release).size();
        long soundAsMade = 0;
        long soundAfterwards = 0;
        for (Registry registry : registries(release)) {
            List<String> made = new ArrayList<>();
            List<String> mutants = new ArrayList<>();
            for (int round = 0; round < each; round++) {
                JsonNode document = documents.make(Shapes.of(release).document(registry), 0);
                made.add(document.toString());
                for (int changes = 0; changes <= round % 2; changes++) {
                    documents.mutate(document);
                }
                mutants.add(document.toString());
            }
            soundAsMade += areReportedAndDecode(release, registry, made);
            soundAfterwards += areReportedAndDecode(release, registry, mutants);
        }
        long all = (long) each * registries(release).size();
        assertThat(soundAsMade).isGreaterThan(all / 2);
        assertThat(soundAfterwards).isBetween(all / 10, all / 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"V1_21_1", "V26_3"})
    void aValueOfAnySortDecodesAsAnyDocument(Release release) {
        for (Registry registry : registries(release)) {
            Decoded.assertAll(release, registry, RandomDocuments.ODD_VALUES);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "V1_21_1, V26_3",
        "V26_2, V26_3",
        "V26_3, V1_21_1",
        "V26_3, V26_2",
        "V1_21_3, V1_21_1",
        "V1_21_1, V26_1",
        "V26_2, V1_21_1"
    })
    void aDocumentOfAnotherReleaseDecodes(Release written, Release checked) {
        RandomDocuments documents = new RandomDocuments(new Random(written.format()), written);
        for (Registry registry : registries(written)) {
            if (Folders.of(checked).has(registry)) {
                Decoded.assertAll(
                        checked,
                        registry,
                        Stream.generate(() -> documents
                                        .make(Shapes.of(written).document(registry), 0)
                                        .toString())
                                .limit(ROUNDS / 200)
                                .toList());
            }
        }
    }

    @Test
    void oneSlipInVanillaGivesAtMostOneError() throws IOException {
        RandomDocuments documents = new RandomDocuments(new Random(7), Release.newest());
        List<String> noisy = new ArrayList<>();
        for (PackFile file : vanilla(Release.newest())) {
            JsonNode document = MAPPER.readTree(file.source().text());
            documents.slip(document);
            List<Finding> findings = ValidatorTest.validate(
                            Shapes.of(Release.newest()).document(file.key().registry()), document.toString())
                    .findings();
            assertThat(findings)
                    .as("%s", file)
                    .filteredOn(finding -> finding.severity() == Severity.ERROR)
                    .hasSizeLessThan(2);
            if (findings.size() > 1) {
                noisy.add(file + " " + findings.stream().map(Finding::message).toList());
            }
        }
        // A misspelt optional key is a warning, and the default that then applies may break a limit.
        assertThat(noisy).hasSizeLessThan(6);
    }

    private static List<PackFile> vanilla(Release release) {
        List<Registry> registries = registries(release);
        return Pack.open(Shared.path("game/" + release), SourceFile.Owner.CHECKED, Path.of(""))
                .under(release)
                .files()
                .values()
                .stream()
                .filter(file ->
                        !file.key().isTag() && registries.contains(file.key().registry()))
                .sorted(Comparator.comparing(PackFile::key))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"V1_21_1", "V1_21_11", "V26_2", "V26_3"})
    void vanillasDocumentsDecodeOnceBroken(Release release) throws IOException {
        RandomDocuments documents = new RandomDocuments(new Random(121), release);
        Map<Registry, List<String>> mutants = new EnumMap<>(Registry.class);
        for (PackFile file : vanilla(release)) {
            for (int round = 0; round < Math.max(1, ROUNDS / 4000); round++) {
                JsonNode document = MAPPER.readTree(file.source().text());
                documents.mutate(document);
                mutants.computeIfAbsent(file.key().registry(), first -> new ArrayList<>())
                        .add(document.toString());
            }
        }
        long broken = mutants.entrySet().stream()
                .mapToLong(entry ->
                        entry.getValue().size() - areReportedAndDecode(release, entry.getKey(), entry.getValue()))
                .sum();
        assertThat(broken).isGreaterThan(400);
    }
}
