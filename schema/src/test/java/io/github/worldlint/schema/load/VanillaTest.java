package io.github.worldlint.schema.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class VanillaTest {
    @Test
    void asAPackItHasNoFinding() {
        Pack vanilla = Pack.open(Shared.gameData(), SourceFile.Owner.CHECKED, Path.of(""));
        LoadedStack stack = StackLoader.load(PackStack.of(List.of(vanilla), GameData.none(Release.newest())));

        assertThat(stack.findings()).isEmpty();
        assertThat(stack.documents()).hasSizeGreaterThan(1100).allMatch(Document::isSound);
    }

    @Test
    void everyRecordedVerdictAgrees() throws IOException {
        List<String> lines = Files.readAllLines(Shared.path("captures/calcite/verdicts.jsonl"));
        try (GameData game = GameData.at(Release.newest(), Shared.gameData())) {
            Fragments fragments = Fragments.of(StackLoader.load(PackStack.of(List.of(), game)));
            for (String line : lines) {
                Json verdict = JsonReader.parse("verdict", line);
                Location value = verdict.get("json").at();
                String text = line.substring(value.start(), value.end());
                Fragments.Parsed<?> parsed = switch (verdict.get("codec").asString()) {
                    case "rule" -> fragments.materialRule(text);
                    case "source" -> fragments.biomeSource(text);
                    case "carvers" -> fragments.carvers(text);
                    default -> fragments.densityFunction(text);
                };
                String expected = verdict.get("verdict").asString();
                String id = verdict.get("id").asString();
                assertThat(parsed.model().isEmpty()).as(id).isEqualTo(expected.equals("rejected"));
                if (!expected.equals("loads_then_throws")) {
                    assertThat(parsed.findings().stream().anyMatch(finding -> finding.severity() == Severity.ERROR))
                            .as(id)
                            .isEqualTo(expected.equals("rejected"));
                }
            }
        }
        assertThat(lines).hasSize(131);
    }

    @Test
    void aRealPackGetsItsUnboundIdWithTheRightSuggestion() {
        Pack pack = Pack.open(Shared.path("packs/content-lock-26.3-excerpt"), SourceFile.Owner.CHECKED, Path.of(""));
        try (GameData game = GameData.at(Release.newest(), Shared.gameData())) {
            assertThat(StackLoader.load(PackStack.of(List.of(pack), game)).findings())
                    .map(Finding::remedy)
                    .containsExactly("Did you mean `minecraft:obsidian_floor`?");
        }
    }
}
