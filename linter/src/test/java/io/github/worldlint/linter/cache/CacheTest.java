package io.github.worldlint.linter.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.Input;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.support.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    @TempDir
    Path folder;

    private final AtomicInteger runs = new AtomicInteger();
    private String state = "first";
    private final Inputs inputs = new Inputs() {
        @Override
        public boolean covers(String kind) {
            return true;
        }

        @Override
        public String digest(Input input) {
            return input.name() instanceof Key key && key.isTag() ? state : "same";
        }
    };

    @Test
    void anOutcomeIsUsedOnlyWhileWhatItReadIsTheSame() {
        for (String each : List.of("first", "second", "first", "second")) {
            state = each;
            get(Cache.in(folder), "a");
        }
        assertThat(runs).hasValue(2);
    }

    @Test
    void aStoredOutcomeIsTheSameInEveryDetail() {
        Outcome fresh = get(Cache.in(folder), "a");
        Outcome stored = get(Cache.in(folder), "a");
        assertThat(runs).hasValue(1);
        assertThat(stored)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*lineStarts")
                .isEqualTo(fresh);
    }

    @Test
    void anyDamageOnlyCostsTime() throws IOException {
        Cache cache = Cache.in(folder);
        get(cache, "a");
        Path entry = entries().get(0);
        Random random = new Random(5);
        for (int round = 1; round <= 60; round++) {
            byte[] bytes = Files.readAllBytes(entry);
            if (random.nextBoolean()) {
                bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            } else {
                bytes = Arrays.copyOf(bytes, random.nextInt(bytes.length));
            }
            Files.write(entry, bytes);
            assertThat(nameIn(get(cache, "a"))).isEqualTo("a");
            assertThat(runs).hasValue(1 + round);
        }
    }

    @Test
    void anEntryUnderAnothersNameIsNotBelieved() throws IOException {
        get(Cache.in(folder), "a");
        Path first = entries().get(0);
        get(Cache.in(folder), "b");
        for (Path entry : entries()) {
            Files.copy(first, entry, StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(nameIn(get(Cache.in(folder), "b"))).isEqualTo("b");
    }

    @Test
    void aFolderThatCannotBeWrittenIsDoneWithout() throws IOException {
        Path inTheWay = Files.writeString(folder.resolve("file"), "");
        assertThat(nameIn(get(Cache.in(inTheWay.resolve("cache")), "a"))).isEqualTo("a");
    }

    @Test
    void whatCouldNotBeCheckedIsNotStored() throws IOException {
        Cache.in(folder).get("a", inputs, () -> Outcome.notChecked(List.of("The network is down.")));
        assertThat(entries()).isEmpty();
    }

    @Test
    void staysWithinItsSizeAndLeavesOtherFilesAlone() throws IOException {
        Path stranger = Files.writeString(folder.resolve("notes.txt"), "mine");
        Cache cache = new Cache(folder, 80 << 10);
        IntStream.range(0, 20).forEach(i -> get(cache, "n" + i));
        assertThat(entries()).hasSize(6).contains(stranger);
    }

    @Test
    void writersThatEvictEachOtherStillGetTheirOwnOutcomes() {
        List<String> names = IntStream.range(0, 200).mapToObj(i -> "n" + i % 9).toList();
        assertThat(Threads.list(names.size(), 4, i -> nameIn(get(new Cache(folder, 80 << 10), names.get(i)))))
                .isEqualTo(names);
    }

    private Outcome get(Cache cache, String name) {
        return cache.get(name, inputs, () -> {
                    runs.incrementAndGet();
                    Reads.note("text", "é");
                    Reads.note("text", Key.tag(Registry.BIOME, Id.of("demo:hot")));
                    Json json = JsonReader.parse("é/" + name, "{\n\"a/b\": [1, \"\ud800\"]}");
                    Finding finding = Rules.byId("flat-terrain")
                            .orElseThrow()
                            .warning(json.get("a/b").asList().get(1).at(), "Flat.", "Bend it.")
                            .withSubject("demo:realm")
                            .withNote("Here.", json.at())
                            .withNote("Nowhere.")
                            .withLookAt(new WorldPosition(Id.of("demo:realm"), 7, 1, 2, 3))
                            .withFix(Fix.replacing(json.at(), "1", "Write 1", true));
                    Id realm = Id.of("demo:realm");
                    DimensionSummary summary =
                            new DimensionSummary(name, realm, List.of(Id.minecraft("normal")), 16, "Hills.");
                    return new Outcome(List.of(finding), List.of(summary), List.of(realm), List.of())
                            .under(Release.V1_21_4);
                })
                .value();
    }

    private static String nameIn(Outcome outcome) {
        return outcome.dimensions().get(0).pack();
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
