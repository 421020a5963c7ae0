package io.github.worldlint.linter.baseline;

import io.github.worldlint.linter.baseline.BaselineLines.Line;
import io.github.worldlint.rules.compare.Census;
import io.github.worldlint.rules.compare.ChunkRecord;
import io.github.worldlint.rules.compare.ChunkSpot;
import io.github.worldlint.rules.compare.ContentRecord;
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
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads what {@link BaselineWriter} wrote. A line that makes no sense is an unchecked exception of any kind. */
final class BaselineReader {

    private final BaselineLines lines;
    private final boolean isTerrainOnly;
    private final Map<String, String> files = new TreeMap<>();

    /** @param isTerrainOnly whether it is of format 1 */
    BaselineReader(BaselineLines lines, boolean isTerrainOnly) {
        this.lines = lines;
        this.isTerrainOnly = isTerrainOnly;
    }

    String game() {
        return lines.take("game").words().get(0);
    }

    List<String> mods() {
        return lines.isAt("mods") ? lines.take("mods").words() : List.of();
    }

    String standIns() {
        return lines.isAt("stand-ins") ? lines.take("stand-ins").words().get(0) : "";
    }

    Snapshot snapshot() {
        Sampling sampling = new Sampling(
                lines.take("seeds").words().stream().map(Long::valueOf).toList(),
                Integer.parseInt(lines.take("chunks").words().get(0)),
                List.of(),
                lines.each("preset", Line::id).stream().findFirst());
        List<Place> places = lines.each("place", BaselineReader::place);
        List<Snapshot.Entry> dimensions = lines.each("dimension", this::dimension);
        lines.take("other-files");
        folders();
        lines.take("checksum");
        return new Snapshot(
                new Sampling(sampling.seeds(), sampling.chunks(), places, sampling.preset()),
                dimensions,
                files,
                isTerrainOnly);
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
            return new Snapshot.Entry(
                    name,
                    isTerrainOnly && state == Snapshot.State.UNTOUCHED ? Snapshot.State.TERRAIN_UNTOUCHED : state,
                    Set.of());
        }
        Line level = lines.take("level");
        Census census = census();
        Set<String> reads = folders();
        // A dimension without chunks would pass for identical.
        List<ChunkRecord> chunks = new ArrayList<>(List.of(chunk(lines.take("chunk"))));
        chunks.addAll(lines.each("chunk", this::chunk));
        Optional<ContentRecord> contents = isTerrainOnly ? Optional.empty() : Optional.of(ContentText.read(lines));
        Optional<TerrainMap> map = lines.each("map", this::map).stream().findFirst();
        DimensionRecord terrain = new DimensionRecord(
                new DimensionRecord.Level(level.number("min_y"), level.number("height")), census, chunks, map);
        return new Snapshot.Entry(name, state, Optional.of(terrain), contents, reads);
    }

    private Census census() {
        List<Line> biomes = lines.each("biome", Function.identity());
        return new Census(
                biomes.stream()
                        .filter(line -> line.count("surface") > 0)
                        .collect(Collectors.toMap(Line::id, line -> line.count("surface"))),
                biomes.stream().collect(Collectors.toMap(Line::id, line -> line.count("cells"))),
                lines.each("block", Function.identity()).stream()
                        .collect(Collectors.toMap(
                                Line::id, line -> Long.valueOf(line.words().get(1)))));
    }

    private Set<String> folders() {
        Map<String, String> listed = new TreeMap<>();
        while (lines.isAt("folder")) {
            String folder = lines.take("folder").words().get(0);
            lines.each("file", Line::words).forEach(file -> listed.put(folder + "/" + file.get(0), file.get(1)));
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
                relief(lines.take("surface")));
    }

    private TerrainMap map(Line line) {
        TerrainMap.Frame frame = new TerrainMap.Frame(
                line.count("seed"), line.number("x"), line.number("z"), line.number("step"), line.number("side"));
        return new TerrainMap(frame, lines.each("surface", this::relief));
    }

    private Relief relief(Line surface) {
        return ReliefText.read(surface.words(), lines.take("columns").words());
    }
}
