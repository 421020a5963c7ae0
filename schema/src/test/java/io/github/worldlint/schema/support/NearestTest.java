package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class NearestTest {
    private static final List<Id> IDS = Stream.of(
                    "continentalness",
                    "erosion",
                    "overworld/depth",
                    "overworld/ridges",
                    "oak_log",
                    "red_sand",
                    "red_sandstone",
                    "demo:hills",
                    "demo:obsidian_floor",
                    "demo:terrain/peaks")
            .map(Id::of)
            .toList();

    @ParameterizedTest
    @CsvSource({
        "continentalnes, minecraft:continentalness",
        "erosoin, minecraft:erosion",
        "red_sandd, minecraft:red_sand",
        "hills, demo:hills",
        "demo:erosion, minecraft:erosion",
        "demo:overworld/obsidian_floor, demo:obsidian_floor",
        "demo:peaks, demo:terrain/peaks",
        "overworld_depth, minecraft:overworld/depth",
        "log_oak, minecraft:oak_log",
        "continental, minecraft:continentalness",
        "overworld/caves,",
        "demo:moor,"
    })
    void ids(String wanted, String expected) {
        assertThat(Nearest.id(Id.of(wanted), IDS).map(Id::toString)).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void words() {
        List<String> keys = List.of("min_y", "max_y", "sea_level", "OCEAN_FLOOR");
        assertThat(Nearest.word("seaLevel", keys)).contains("sea_level");
        assertThat(Nearest.word("ocean_floor", keys)).contains("OCEAN_FLOOR");
        assertThat(Nearest.word("sea_level_y", keys)).contains("sea_level");
        assertThat(Nearest.word("height", keys)).isEmpty();
        assertThat(Nearest.misspelling("sea_level_offset", keys)).isEmpty();
    }

    @Test
    void findsNeighboursAndNamesakesAmongVeryMany() {
        Nearest nearest = Nearest.among(IntStream.range(0, 20_000)
                .mapToObj(i -> new Id("demo", "a/part_" + i + "_top"))
                .toList());
        assertThat(nearest.to(Id.of("demo:a/part_12345_tpo"))).contains(Id.of("demo:a/part_12345_top"));
        assertThat(nearest.to(Id.of("part_777_top"))).contains(Id.of("demo:a/part_777_top"));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/nearest-ids.csv")
    void amongRealIds(
            Release release, Registry registry, @Nullable String added, String wanted, @Nullable String offered) {
        List<Id> ids = new ArrayList<>(Catalogue.of(release).ids(registry));
        Stream.ofNullable(added)
                .flatMap(list -> Stream.of(list.split(" ")))
                .map(Id::of)
                .forEach(ids::add);
        assertThat(ids).doesNotContain(Id.of(wanted));
        assertThat(Nearest.id(Id.of(wanted), ids))
                .isEqualTo(Optional.ofNullable(offered).map(Id::of));
    }

    @Test
    void aShortWordWithAnotherFirstLetterIsAnotherWord() {
        assertThat(Nearest.word("sin", List.of("min", "max"))).isEmpty();
        assertThat(Nearest.word("imn", List.of("min", "max"))).contains("min");
    }
}
