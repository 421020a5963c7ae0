package io.github.worldlint.linter.baseline;

import io.github.worldlint.rules.compare.Census;
import io.github.worldlint.rules.compare.ChunkRecord;
import io.github.worldlint.rules.compare.ChunkSpot;
import io.github.worldlint.rules.compare.Cover;
import io.github.worldlint.rules.compare.Place;
import io.github.worldlint.rules.compare.Relief;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the lines of a baseline between its header and its checksum. docs/baselines.md describes them. */
final class BaselineWriter {
    /** What a dimension may take before its map gives way. It leaves room for the files that no dimension reads. */
    private static final int DIMENSION_BYTES = 170_000;

    private final StringBuilder text = new StringBuilder();

    /** With more chunks than the defaults give, the size is the author's choice. */
    private final boolean hasBudget;

    private BaselineWriter(Sampling sampling) {
        hasBudget = sampling.places().isEmpty()
                && sampling.seeds().size() * sampling.chunks()
                        <= Sampling.DEFAULT_SEEDS.size() * Sampling.DEFAULT_CHUNKS;
    }

    static String write(BaselineFile.Content baseline) {
        Snapshot snapshot = baseline.snapshot();
        BaselineWriter writer = new BaselineWriter(snapshot.sampling());
        writer.line("game", baseline.release());
        if (!baseline.mods().isEmpty()) {
            writer.line("mods", String.join(" ", baseline.mods()));
        }
        if (!baseline.standIns().isEmpty()) {
            writer.line("stand-ins", baseline.standIns());
        }
        writer.sampling(snapshot.sampling());
        Map<String, String> others = new HashMap<>(snapshot.files());
        for (Snapshot.Entry entry : snapshot.dimensions()) {
            writer.dimension(entry, snapshot.files());
            others.keySet().removeAll(entry.reads());
        }
        writer.line("\nother-files");
        writer.files(others.keySet(), others);
        return writer.text.toString();
    }

    private void sampling(Sampling sampling) {
        line("seeds", words(sampling.seeds()));
        line("chunks", sampling.chunks());
        sampling.preset().ifPresent(preset -> line("preset", preset));
        for (Place place : sampling.places()) {
            line(
                    "place",
                    place.dimension().map(Id::toString).orElse(BaselineFile.ANY),
                    "seed=" + (place.seed().isPresent() ? place.seed().getAsLong() : BaselineFile.ANY),
                    "x=" + place.x(),
                    "z=" + place.z(),
                    "radius=" + place.radius());
        }
    }

    private void dimension(Snapshot.Entry entry, Map<String, String> files) {
        int start = text.length();
        line("\ndimension", entry.name().id(), entry.state(), words(entry.name().presets()));
        entry.terrain().ifPresent(terrain -> {
            line(
                    " level",
                    "min_y=" + terrain.level().minY(),
                    "height=" + terrain.level().height());
            census(terrain.census());
            files(entry.reads(), files);
            terrain.chunks().forEach(this::chunk);
            ContentText.write(entry.contents().orElseThrow()).forEach(this::line);
            terrain.map().ifPresent(map -> map(map, start + DIMENSION_BYTES));
        });
    }

    private void census(Census census) {
        census.cells()
                .forEach((biome, cells) -> line(
                        " biome",
                        Words.name(biome),
                        "surface=" + census.surface().getOrDefault(biome, 0L),
                        "cells=" + cells));
        census.blocks().forEach((block, count) -> line(" block", Words.name(block), count));
    }

    private void files(Set<String> names, Map<String, String> digests) {
        Map<String, Set<String>> folders = names.stream()
                .collect(Collectors.groupingBy(
                        name -> name.substring(0, name.lastIndexOf('/')),
                        TreeMap::new,
                        Collectors.toCollection(TreeSet::new)));
        folders.forEach((folder, inside) -> {
            line(" folder", folder);
            inside.forEach(name ->
                    line("  file", name.substring(folder.length() + 1), Objects.requireNonNull(digests.get(name))));
        });
    }

    private void chunk(ChunkRecord chunk) {
        ChunkSpot spot = chunk.spot();
        IntSummaryStatistics ground = chunk.relief().columns().stream()
                .mapToInt(SurfaceColumn::ground)
                .summaryStatistics();
        line(
                " chunk",
                spot.purpose(),
                "seed=" + spot.seed(),
                "x=" + spot.x(),
                "z=" + spot.z(),
                "ground=" + ground.getMin() + ".." + ground.getMax(),
                words(BaselineFile.STAGES.stream()
                        .map(stage -> stage + "=" + chunk.digest(stage))
                        .toList()),
                "sketch="
                        + DeltaCodec.encode(chunk.sketch().counters().stream()
                                .mapToInt(Integer::intValue)
                                .toArray()));
        relief(chunk.relief());
    }

    /** Very rugged terrain gets a coarser map, or none, sooner than a large file. */
    private void map(TerrainMap map, int limit) {
        int start = text.length();
        TerrainMap.Frame frame = map.frame();
        line(
                " map",
                "seed=" + frame.seed(),
                "x=" + frame.chunkX(),
                "z=" + frame.chunkZ(),
                "step=" + frame.step(),
                "side=" + frame.side());
        map.tiles().forEach(this::relief);
        if (hasBudget && text.length() > limit) {
            text.setLength(start);
            if (frame.side() % 2 == 0) {
                map(map.halved(), limit);
            }
        }
    }

    private void relief(Relief relief) {
        List<Cover> covers = ReliefText.covers(relief);
        line("  surface", ReliefText.surface(covers));
        line("  columns", ReliefText.columns(relief, covers));
    }

    private void line(Object... words) {
        text.append(words(List.of(words))).append('\n');
    }

    private static String words(List<?> words) {
        return words.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
