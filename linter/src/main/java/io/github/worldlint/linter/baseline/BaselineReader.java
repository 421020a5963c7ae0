package io.github.worldlint.linter.baseline;

import io.github.worldlint.rules.compare.Census;
import io.github.worldlint.rules.compare.ChunkRecord;
import io.github.worldlint.rules.compare.ChunkSpot;
import io.github.worldlint.rules.compare.DimensionName;
import io.github.worldlint.rules.compare.DimensionRecord;
import io.github.worldlint.rules.compare.Place;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.compare.Sketch;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.schema.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads what {@link BaselineWriter} wrote. A line that makes no sense is an unchecked exception of any kind. */
final class BaselineReader {
    /** The words of a line after its first. */
    private record Line(List<String> words) {
        String text(String key) {
            return words.stream()
                    .filter(word -> word.startsWith(key + "="))
                    .findFirst()
                    .orElseThrow()
                    .substring(key.length() + 1);
        }

        int number(String key) {
            return Integer.parseInt(text(key));
        }

        long count(String key) {
            return Long.parseLong(text(key));
        }

        Id id() {
            return Id.of(words.get(0));
        }

        <T extends Enum<T>> T constant(int index, Class<T> type) {
            return Enum.valueOf(type, words.get(index).toUpperCase(Locale.ROOT));
        }
    }

    private final List<String> lines;
    private final Map<String, String> files = new TreeMap<>();
    private int next;

    /** @param lines without blank ones and comments, each with single spaces between its words */
    BaselineReader(List<String> lines) {
        this.lines = lines;
    }

    /** The line that was read last. */
    String position() {
        return lines.get(Math.max(0, Math.min(next, lines.size()) - 1));
    }

    String game() {
        return take("game").words().get(0);
    }

    Snapshot snapshot() {
        Sampling sampling = new Sampling(
                take("seeds").words().stream().map(Long::valueOf).toList(),
                Integer.parseInt(take("chunks").words().get(0)),
                List.of(),
                each("preset", Line::id).stream().findFirst());
        List<Place> places = each("place", BaselineReader::place);
        List<Snapshot.Entry> dimensions = each("dimension", this::dimension);
        take("other-files");
        folders();
        take("checksum");
        return new Snapshot(
                new Sampling(sampling.seeds(), sampling.chunks(), places, sampling.preset()), dimensions, files);
    }

    private static Place place(Line line) {
        return new Place(
                line.words().get(0).equals(BaselineFile.ANY) ? Optional.empty() : Optional.of(line.id()),
                line.text("seed").equals(BaselineFile.ANY) ? OptionalLong.empty() : OptionalLong.of(line.count("seed")),
                line.number("x"),
                line.number("z"),
                line.number("radius"));
    }

    private Snapshot.Entry dimension(Line line) {
        DimensionName name = new DimensionName(
                line.id(), line.words().stream().skip(2).map(Id::of).toList());
        Snapshot.State state = line.constant(1, Snapshot.State.class);
        if (state != Snapshot.State.SAMPLED) {
            return new Snapshot.Entry(name, state, Optional.empty(), Set.of());
        }
        Line level = take("level");
        Census census = census();
        Set<String> reads = folders();
        // A dimension without chunks would pass for identical.
        List<ChunkRecord> chunks = new ArrayList<>(List.of(chunk(take("chunk"))));
        chunks.addAll(each("chunk", this::chunk));
        Optional<TerrainMap> map = each("map", this::map).stream().findFirst();
        DimensionRecord terrain = new DimensionRecord(
                new DimensionRecord.Level(level.number("min_y"), level.number("height")), census, chunks, map);
        return new Snapshot.Entry(name, state, Optional.of(terrain), reads);
    }

    private Census census() {
        List<Line> biomes = each("biome", Function.identity());
        return new Census(
                biomes.stream()
                        .filter(line -> line.count("surface") > 0)
                        .collect(Collectors.toMap(Line::id, line -> line.count("surface"))),
                biomes.stream().collect(Collectors.toMap(Line::id, line -> line.count("cells"))),
                each("block", Function.identity()).stream()
                        .collect(Collectors.toMap(
                                Line::id, line -> Long.valueOf(line.words().get(1)))));
    }

    private Set<String> folders() {
        Map<String, String> listed = new TreeMap<>();
        while (isAt("folder")) {
            String folder = take("folder").words().get(0);
            each("file", Line::words).forEach(file -> listed.put(folder + "/" + file.get(0), file.get(1)));
        }
        files.putAll(listed);
        return listed.keySet();
    }

    private ChunkRecord chunk(Line line) {
        return new ChunkRecord(
                new ChunkSpot(
                        line.count("seed"),
                        line.number("x"),
                        line.number("z"),
                        line.constant(0, ChunkSpot.Purpose.class)),
                BaselineFile.STAGES.stream().collect(Collectors.toMap(stage -> stage, line::text)),
                new Sketch(Arrays.stream(DeltaCodec.decode(line.text("sketch"), Sketch.SIZE))
                        .boxed()
                        .toList()),
                relief(take("surface")));
    }

    private TerrainMap map(Line line) {
        TerrainMap.Frame frame = new TerrainMap.Frame(
                line.count("seed"), line.number("x"), line.number("z"), line.number("step"), line.number("side"));
        return new TerrainMap(frame, each("surface", this::relief));
    }

    private Relief relief(Line surface) {
        return ReliefText.read(surface.words(), take("columns").words());
    }

    private <T> List<T> each(String kind, Function<Line, T> reader) {
        List<T> read = new ArrayList<>();
        while (isAt(kind)) {
            read.add(reader.apply(take(kind)));
        }
        return read;
    }

    private boolean isAt(String kind) {
        return (lines.get(next) + " ").startsWith(kind + " ");
    }

    private Line take(String kind) {
        List<String> words = List.of(lines.get(next++).split(" ", -1));
        if (!words.get(0).equals(kind)) {
            throw new IllegalArgumentException("no " + kind);
        }
        return new Line(words.subList(1, words.size()));
    }
}
