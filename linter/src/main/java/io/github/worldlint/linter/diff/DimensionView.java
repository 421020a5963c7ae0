package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.HistogramChart;
import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.rules.compare.ChunkDiff;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.DimensionRecord;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.LiveDimension;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.rules.compare.Tally;
import io.github.worldlint.rules.compare.TerrainDiff;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.rules.compare.Workers;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One dimension's part of the page.
 *
 * @param portrait a lone map, for a dimension that has no two versions to tell apart
 */
record DimensionView(
        String name,
        String verdict,
        String tone,
        String headline,
        List<String> reasons,
        List<FileChange> files,
        @Nullable Changes changes,
        String portrait) {
    record Tile(String label, String value, String detail, String tone) {}

    record Chart(String title, String caption, HistogramChart histogram) {}

    record Changes(
            List<Tile> tiles,
            List<MapView> views,
            List<PlaceView> places,
            List<Chart> charts,
            List<ShiftTable> shifts,
            List<Fact> swaps) {}

    /** @param withMaps whether to generate the chunks of maps */
    record Studio(BlockColors before, BlockColors after, long seed, boolean withMaps, Workers workers) {
        Optional<TerrainMap> map(Optional<LiveDimension> dimension, TerrainMap.Frame frame) {
            try {
                return dimension.filter(any -> withMaps).map(live -> live.map(frame, workers));
            } catch (LiveDimension.Unavailable besideTheSamples) {
                return Optional.empty();
            }
        }
    }

    static DimensionView of(DimensionDiff dimension, Studio studio) {
        Optional<TerrainDiff> changed = dimension.terrain().filter(terrain -> !terrain.isIdentical());
        String tone = dimension.verdict().isFinding()
                ? "error"
                : dimension.verdict() == DimensionDiff.Verdict.IDENTICAL ? "good" : "warning";
        return new DimensionView(
                dimension.name().toString(),
                dimension.verdict().toString(),
                tone,
                StringUtils.capitalize(dimension.headline()),
                dimension.reasons(),
                dimension.files(),
                changed.map(terrain -> changes(dimension, terrain, studio)).orElse(null),
                changed.isPresent() ? "" : portrait(dimension, studio));
    }

    private static String portrait(DimensionDiff dimension, Studio studio) {
        if (dimension.verdict() == DimensionDiff.Verdict.SKIPPED
                || dimension.verdict() == DimensionDiff.Verdict.UNKNOWN) {
            return "";
        }
        DimensionDiff.Sources sources = dimension.sources();
        BlockColors colors = sources.after().isPresent() ? studio.after() : studio.before();
        return sources.recorded()
                .flatMap(DimensionRecord::map)
                .or(() -> studio.map(
                        sources.after().or(sources::before), TerrainMap.Frame.around(studio.seed(), 0, 0, 2)))
                .map(map -> Scene.of(map).draw((tile, survey) -> Maps.terrain(survey, colors)))
                .orElse("");
    }

    private static Changes changes(DimensionDiff dimension, TerrainDiff terrain, Studio studio) {
        Set<Id> biomes = new HashSet<>(terrain.before().census().cells().keySet());
        biomes.addAll(terrain.after().census().cells().keySet());
        MapView.Inks inks = new MapView.Inks(studio.before(), studio.after(), new BiomeColors(biomes));
        Job job = new Job(
                "Drawing " + dimension.name(),
                studio.workers().threads(),
                studio.workers().listener()::update);
        List<Fact> swaps = terrain.swaps().stream()
                .limit(8)
                .map(swap -> new Fact(
                        Fact.withArrows(Words.name(swap.before()) + " -> " + Words.name(swap.after())),
                        Words.count(swap.columns(), "column")))
                .toList();
        return new Changes(
                tiles(terrain),
                views(dimension.sources(), terrain, inks, studio),
                terrain.worstPlaces().stream()
                        .map(place -> PlaceView.of(place, dimension, inks, job))
                        .toList(),
                charts(terrain),
                ShiftTable.of(terrain.shifts(), inks.biomes()),
                swaps);
    }

    private static List<Tile> tiles(TerrainDiff terrain) {
        Tally rises = terrain.rises();
        String seam = switch (terrain.seamRisk()) {
            case NONE, LOW -> "good";
            case MEDIUM -> "warning";
            case HIGH -> "error";
        };
        List<Tile> tiles = new ArrayList<>(List.of(
                new Tile(
                        "Chunks changed",
                        Words.percent(terrain.chunkShare()),
                        terrain.changedChunks() + " of " + terrain.chunks().size() + " sampled",
                        ""),
                new Tile(
                        "Blocks changed",
                        Fact.blocks(terrain).replace("about ", "\u2248"),
                        terrain.isExact()
                                ? Words.count(terrain.changedBlocks(), "block") + ", counted"
                                : "estimated, \u00b1" + Words.percent(terrain.blockShareMargin()),
                        ""),
                new Tile(
                        "First stage",
                        terrain.firstStage().map(Words::name).orElse("none"),
                        terrain.firstStages().entrySet().stream()
                                .map(stage -> Words.name(stage.getKey()) + " in " + stage.getValue())
                                .collect(Collectors.joining(", ")),
                        ""),
                new Tile(
                        "Height change",
                        Words.decimal(rises.meanSize()),
                        rises.worst() == 0
                                ? "the ground has not moved"
                                : "blocks on average, " + Words.signed(rises.worst()) + " at worst",
                        ""),
                new Tile(
                        "Seam risk",
                        terrain.seamRisk().toString(),
                        terrain.cliffs().worst() == 0
                                ? "old and new chunks meet level"
                                : "cliffs of up to "
                                        + Words.count(terrain.cliffs().worst(), "block"),
                        seam)));
        if (terrain.isResized()) {
            tiles.add(new Tile(
                    "Level",
                    terrain.after().level().toString(),
                    "was " + terrain.before().level(),
                    "error"));
        }
        return tiles;
    }

    /** The map comes first if it shows any of the change. */
    private static List<MapView> views(
            DimensionDiff.Sources sources, TerrainDiff terrain, MapView.Inks inks, Studio studio) {
        List<ChunkDiff> chunks = terrain.chunks();
        List<MapView> views = new ArrayList<>(List.of(MapView.of(
                "Sample chunks",
                "The " + Words.count(chunks.size(), "chunk") + " that the figures rest on, side by side.",
                Scene.of(chunks.stream().map(ChunkDiff::before)),
                Scene.of(chunks.stream().map(ChunkDiff::after)),
                inks,
                tile -> chunks.get(tile).firstStage().isPresent())));
        Optional<TerrainMap> old = sources.recorded()
                .flatMap(DimensionRecord::map)
                .or(() -> terrain.worstPlaces().stream()
                        .findFirst()
                        .flatMap(worst -> studio.map(
                                sources.before(),
                                TerrainMap.Frame.around(
                                        worst.seed(), worst.at().x(), worst.at().z(), 1))));
        old.ifPresent(before -> studio.map(sources.after(), before.frame()).ifPresent(after -> {
            TerrainMap.Frame frame = before.frame();
            int blocks = frame.size() * frame.step();
            String caption = blocks + " \u00d7 " + blocks + " blocks around x " + (frame.chunkX() * 16 + blocks / 2)
                    + ", z " + (frame.chunkZ() * 16 + blocks / 2) + " under seed " + frame.seed() + ", north up.";
            views.add(
                    before.equals(after) ? 1 : 0,
                    MapView.of("Map", caption, Scene.of(before), Scene.of(after), inks, tile -> false));
        }));
        return views;
    }

    private static List<Chart> charts(TerrainDiff terrain) {
        List<Chart> charts = new ArrayList<>(List.of(new Chart(
                "Height of the ground",
                "y of each sampled column",
                HistogramChart.of(
                        "y",
                        List.of(
                                new HistogramChart.Series("Before", heights(terrain.before())),
                                new HistogramChart.Series("After", heights(terrain.after())))))));
        if (terrain.rises().worst() != 0) {
            charts.add(moved("Change in height", "columns", terrain.rises()));
        }
        if (terrain.cliffs().worst() != 0) {
            charts.add(moved("Cliffs at chunk borders", "border", terrain.cliffs()));
        }
        return charts;
    }

    private static Chart moved(String title, String noun, Tally tally) {
        Map<Integer, Long> counts = new TreeMap<>(tally.counts());
        counts.remove(0);
        return new Chart(
                title,
                "in blocks, over the " + Words.percent(tally.shareFrom(1)) + " of the " + noun + " that moved",
                HistogramChart.of("blocks", List.of(new HistogramChart.Series(title, counts))));
    }

    private static Map<Integer, Long> heights(DimensionRecord terrain) {
        return Tally.of(terrain.chunks().stream()
                        .flatMap(chunk -> chunk.relief().columns().stream())
                        .filter(column -> column.cover().hasGround())
                        .mapToInt(SurfaceColumn::ground))
                .counts();
    }
}
