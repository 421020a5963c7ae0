package io.github.worldlint.schema.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.decode.CarverDecoder;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.decode.MaterialDecoder;
import io.github.worldlint.schema.decode.ModelDecoder;
import io.github.worldlint.schema.decode.StructureDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MutationTest {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int ROUNDS = Integer.getInteger("worldlint.mutations", 4000);
    private static final List<Registry> DOCUMENTS = Stream.of(Registry.values())
            .filter(registry -> registry.kind() == Registry.Kind.DOCUMENT)
            .toList();
    private static final Map<Registry, Function<Json, Object>> DECODERS = Map.ofEntries(
            Map.entry(Registry.BIOME, ModelDecoder::biome),
            Map.entry(Registry.CARVER, CarverDecoder::carver),
            Map.entry(Registry.DENSITY_FUNCTION, DensityDecoder::function),
            Map.entry(Registry.DIMENSION, json -> ModelDecoder.dimension(json, Catalogue.of(Release.newest()))),
            Map.entry(Registry.DIMENSION_TYPE, ModelDecoder::dimensionType),
            Map.entry(Registry.MATERIAL_CONDITION, MaterialDecoder::condition),
            Map.entry(Registry.MATERIAL_RULE, json -> MaterialDecoder.rule(json, Catalogue.of(Release.newest()))),
            Map.entry(Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST, ModelDecoder::parameterList),
            Map.entry(Registry.NOISE, DensityDecoder::noise),
            Map.entry(
                    Registry.NOISE_SETTINGS, json -> ModelDecoder.noiseSettings(json, Catalogue.of(Release.newest()))),
            Map.entry(Registry.STRUCTURE, StructureDecoder::structure),
            Map.entry(Registry.STRUCTURE_SET, StructureDecoder::structureSet),
            Map.entry(Registry.WORLD_PRESET, json -> ModelDecoder.worldPreset(json, Catalogue.of(Release.newest()))));

    /** Whether the document was sound. */
    private static boolean isReportedOrDecodes(Registry registry, JsonNode document) {
        String text = document.toString();
        try {
            Validated result =
                    ValidatorTest.validate(Shapes.of(Release.newest()).document(registry), text);
            assertThat(result.findings())
                    .allSatisfy(finding -> assertThat(finding.remedy()).isNotBlank());
            if (result.fault().isPresent()) {
                assertThat(result.findings()).anyMatch(finding -> finding.severity() == Severity.ERROR);
                return false;
            }
            if (result.modContent().isEmpty() && DECODERS.containsKey(registry)) {
                assertThat(DECODERS.get(registry).apply(result.json())).isNotNull();
            }
            return true;
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(registry + " " + text, e);
        }
    }

    @Test
    void aBrokenDocumentIsReportedAndASoundOneDecodes() {
        RandomDocuments documents = new RandomDocuments(new Random(26_3));
        int soundAsMade = 0;
        int soundAfterwards = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Registry registry = DOCUMENTS.get(round % DOCUMENTS.size());
            JsonNode document = documents.make(Shapes.of(Release.newest()).document(registry), 0);
            soundAsMade += isReportedOrDecodes(registry, document) ? 1 : 0;
            for (int changes = 0; changes <= round % 2; changes++) {
                documents.mutate(document);
            }
            soundAfterwards += isReportedOrDecodes(registry, document) ? 1 : 0;
        }
        assertThat(soundAsMade).isGreaterThan(ROUNDS / 2);
        assertThat(soundAfterwards).isBetween(ROUNDS / 10, ROUNDS / 2);
    }

    @Test
    void oneSlipInVanillaGivesAtMostOneError() throws IOException {
        RandomDocuments documents = new RandomDocuments(new Random(7));
        List<String> noisy = new ArrayList<>();
        for (PackFile file : vanilla()) {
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

    private static List<PackFile> vanilla() {
        return Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Path.of(""))
                .under(Release.newest())
                .files()
                .values()
                .stream()
                .filter(file ->
                        !file.key().isTag() && DOCUMENTS.contains(file.key().registry()))
                .sorted(Comparator.comparing(PackFile::key))
                .toList();
    }

    @Test
    void vanillasDocumentsAreReportedOrDecodeOnceBroken() throws IOException {
        RandomDocuments documents = new RandomDocuments(new Random(121));

        int broken = 0;
        for (PackFile file : vanilla()) {
            Registry registry = file.key().registry();
            for (int round = 0; round < ROUNDS / 2000; round++) {
                JsonNode document = MAPPER.readTree(file.source().text());
                documents.mutate(document);
                broken += isReportedOrDecodes(registry, document) ? 0 : 1;
            }
        }
        assertThat(broken).isGreaterThan(1000);
    }
}
