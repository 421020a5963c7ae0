package io.github.worldlint.schema.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.nbt.Template.Extent;
import io.github.worldlint.schema.nbt.Template.PaletteEntry;
import io.github.worldlint.schema.nbt.Template.PlacedBlock;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private static final Map<String, ?> OLD_LOG = Map.of("Name", "oak_log", "Properties", Map.of("axis", "x"));
    private static final Map<String, ?> NEW_LOG = Map.of("id", "oak_log", "properties", Map.of("axis", "x", "age", 1));

    private static Template read(Map<String, ?> root) throws IOException, InvalidNbtException {
        return Template.read(TestNbt.gzip(TestNbt.plain(root)));
    }

    @Test
    void readsSizeVersionPaletteAndBlocks() throws Exception {
        Template template = read(Map.of(
                "DataVersion", 5023,
                "size", List.of(3, 2, 1),
                "palette", List.of(NEW_LOG, OLD_LOG),
                "blocks",
                        List.of(
                                Map.of("pos", List.of(2, 1, 0), "state", (byte) 1),
                                Map.of("pos", List.of(0, 0, 0), "state", 0, "nbt", Map.of("pool", "demo:houses")))));

        assertThat(template.dataVersion()).isEqualTo(5023);
        assertThat(template.size()).isEqualTo(new Extent(3, 2, 1));
        assertThat(template.palettes(new PaletteReader()))
                .containsExactly(List.of(
                        new PaletteEntry("oak_log", Map.of("axis", "x"), false),
                        new PaletteEntry("oak_log", Map.of("axis", "x"), true)));
        assertThat(template.blocks().get(0)).isEqualTo(new PlacedBlock(new Extent(2, 1, 0), 1, Optional.empty()));
        assertThat(template.blocks()
                        .get(1)
                        .nbt()
                        .flatMap(nbt -> nbt.find("pool"))
                        .flatMap(Nbt::text))
                .contains("demo:houses");
    }

    @ParameterizedTest
    @CsvSource({"5005, old", "5006, new"})
    void theDataVersionDecidesBetweenBothKeys(int dataVersion, String block) throws Exception {
        Template template =
                read(Map.of("DataVersion", dataVersion, "palette", List.of(Map.of("Name", "old", "id", "new"))));

        assertThat(template.palettes(new PaletteReader()).get(0).get(0).block()).isEqualTo(block);
    }

    @Test
    void severalPalettesHideTheSingleOne() throws Exception {
        Template template =
                read(Map.of("palette", List.of(NEW_LOG), "palettes", List.of(List.of(OLD_LOG, OLD_LOG), List.of())));

        assertThat(template.palettes(new PaletteReader())).map(List::size).containsExactly(2, 0);
    }

    @Test
    void whatIsMissingOrOfAnotherTypeGetsTheGamesDefault() throws Exception {
        Template template = read(Map.of(
                "size",
                new int[] {1, 2, 3},
                "palettes",
                1,
                "blocks",
                List.of(Map.of("pos", List.of(4), "nbt", "text"))));

        assertThat(template.dataVersion()).isEqualTo(500);
        assertThat(template.size()).isEqualTo(new Extent(0, 0, 0));
        assertThat(template.palettes(new PaletteReader())).containsExactly(List.of());
        assertThat(template.blocks()).containsExactly(new PlacedBlock(new Extent(4, 0, 0), 0, Optional.empty()));
    }

    @Test
    void palettesThatWouldFillTheMemoryAreRefused() {
        List<Map<String, ?>> palette = Collections.nCopies(1 << 17, Map.of());

        assertThatThrownBy(() -> read(Map.of("palettes", Collections.nCopies(3, palette))))
                .hasMessageContaining("palettes hold more than");
    }

    @Test
    void aTemplateMustBeGzipped() {
        assertThatThrownBy(() -> Template.read(TestNbt.plain(Map.of()))).hasMessageContaining("not gzipped");
    }

    @ParameterizedTest
    @CsvSource({"V1_21_1, 3955", "V26_3, 5023"})
    void vanillasTemplatesNameOnlyBlocksOfTheirRelease(Release release, int worldVersion) throws Exception {
        Catalogue catalogue = Catalogue.of(release);
        Path game = Shared.path("game/" + release);
        for (Id id : catalogue.ids(Registry.TEMPLATE)) {
            Template template = Template.read(Files.readAllBytes(
                    game.resolve(Key.of(Registry.TEMPLATE, id).path())));
            int states = template.blocks().stream()
                    .mapToInt(block -> block.state() + 1)
                    .max()
                    .orElse(0);

            assertThat(template.dataVersion()).as("%s", id).isBetween(3955, worldVersion);
            for (List<PaletteEntry> palette : template.palettes(new PaletteReader())) {
                assertThat(palette)
                        .as("%s", id)
                        .hasSizeGreaterThanOrEqualTo(states)
                        .allMatch(entry -> catalogue.ids(Registry.BLOCK).contains(Id.of(entry.block()))
                                && entry.hasOldKeys() == (template.dataVersion() < Template.NEW_KEYS_SINCE));
            }
        }
    }

    @Test
    void oneReaderSharesEntriesThatMeanTheSame() throws Exception {
        PaletteReader reader = new PaletteReader();
        List<Map<String, ?>> palette = List.of(Map.of("Name", "old", "id", "new"));
        List<PaletteEntry> entries = new ArrayList<>();
        for (int dataVersion : List.of(5004, 5005, 5006)) {
            entries.addAll(read(Map.of("DataVersion", dataVersion, "palette", palette))
                    .palettes(reader)
                    .get(0));
        }

        assertThat(entries).map(PaletteEntry::block).containsExactly("old", "old", "new");
        assertThat(entries.get(1)).isSameAs(entries.get(0));
    }
}
