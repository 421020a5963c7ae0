package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.html.HistogramChart;
import io.github.worldlint.linter.html.Picture;
import io.github.worldlint.linter.html.Prose;
import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Legend;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.rules.compare.ColumnChange;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.DimensionRecord;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.LiveDimension;
import io.github.worldlint.rules.compare.Measure;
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
import java.util.function.Function;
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
        List<PartView> parts,
        List<String> omissions,
        List<String> basis,
        @Nullable Picture portrait) {
    /** Whether it has nothing but its verdict to show. */
    public boolean isPlain() {
        return changes == null && parts.isEmpty();
    }

    record Tile(String label, String value, String detail, String tone) {}

    record Chart(String title, String caption, HistogramChart histogram) {}

    record Line(String phrase, String extent) {}

    record Changes(
            List<Line> effects,
            List<Tile> tiles,
            Prose sample,
            List<MapView> views,
            String ranking,
            List<PlaceView> places,
            List<Chart> charts,
            List<ShiftTable> shifts,
            List<Fact> swaps) {}

    /** @param withMaps whether to generate the chunks of maps */
    record Studio(BlockColors before, BlockColors after, long seed, boolean withMaps, Workers workers) {
        <T> Optional<T> map(Optional<LiveDimension> dimension, Function<LiveDimension, T> draw) {
            try {
                return dimension.filter(any -> withMaps).map(draw);
            } catch (LiveDimension.Unavailable besideTheSamples) {
                return Optional.empty();
            }
        }
    }

    static DimensionView of(DimensionDiff dimension, Studio studio) {
        Optional<TerrainDiff> changed = dimension.changedTerrain();
        String tone = dimension.verdict().isFinding()
                ? "error"
                : dimension.verdict() == DimensionDiff.Verdict.IDENTICAL ? "good" : "warning";
        return new DimensionView(
                dimension.name().toString(),
                dimension.verdict().toString(),
                tone,
                StringUtils.capitalize(dimension.headline()),
                dimension.excesses(),
                dimension.files(),
                changed.map(terrain -> changes(dimension, terrain, studio)).orElse(null),
                dimension.notableParts().stream()
                        .map(part -> PartView.of(part, dimension, studio))
                        .toList(),
                dimension.omissions(),
                dimension.basis(),
                dimension.lead().isPresent()
                        ? null
                        : portrait(dimension, studio).orElse(null));
    }

    private static Optional<Picture> portrait(DimensionDiff dimension, Studio studio) {
        if (dimension.verdict() == DimensionDiff.Verdict.SKIPPED
                || dimension.verdict() == DimensionDiff.Verdict.UNKNOWN) {
            return Optional.empty();
        }
        DimensionDiff.Sources sources = dimension.sources();
        BlockColors colors = sources.after().isPresent() ? studio.after() : studio.before();
        return sources.recorded()
                .flatMap(DimensionRecord::map)
                .or(() -> studio.map(
                        sources.after().or(sources::before),
                        live -> live.map(TerrainMap.Frame.around(studio.seed(), 0, 0, 2), studio.workers())))
                .map(map -> {
                    Scene scene = Scene.of(map);
                    Legend legend = new Legend();
                    String image =
                            scene.draw(survey -> legend.add(survey, Maps.terrain(survey, colors), Column::topName));
                    return new Picture(
                            "Terrain under seed " + map.frame().seed() + ", north up",
                            image,
                            scene.axes(),
                            ColorKey.of(legend.entries()));
                });
    }

    private static Changes changes(DimensionDiff dimension, TerrainDiff terrain, Studio studio) {
        Set<Id> biomes = new HashSet<>(terrain.before().census().cells().keySet());
        biomes.addAll(terrain.after().census().cells().keySet());
        Inks inks = new Inks(studio.before(), studio.after(), new BiomeColors(biomes));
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
                terrain.effects().stream()
                        .map(effect -> new Line(StringUtils.capitalize(effect.phrase()), effect.extent()))
                        .toList(),
                tiles(terrain),
                Prose.of(StringUtils.capitalize(Fact.sample(terrain)) + ".", ""),
                views(dimension.sources(), terrain, inks, studio),
                terrain.measure().phrase(),
                terrain.worstPlaces().stream()
                        .map(place -> PlaceView.of(place, dimension, inks, job))
                        .toList(),
                charts(terrain),
                ShiftTable.of(terrain.shifts(), inks.biomes()),
                swaps);
    }

    private static List<Tile> tiles(TerrainDiff terrain) {
        String seam = switch (terrain.seamRisk()) {
            case NONE, LOW -> "good";
            case MEDIUM -> "warning";
            case HIGH -> "error";
        };
        List<Tile> tiles = new ArrayList<>();
        tiles.add(new Tile(
                "Seam risk",
                terrain.seamRisk().toString(),
                terrain.worstCliff() == 0
                        ? "old and new chunks meet level"
                        : "the highest cliff is " + Fact.worstCliff(terrain),
                seam));
        if (shows(terrain, Measure.GROUND)) {
            tiles.add(new Tile(
                    "Ground, at worst",
                    Words.signed(terrain.worstRise()),
                    terrain.worstRise() == terrain.rises().worst()
                            ? "blocks in the samples"
                            : "blocks in the search, "
                                    + Words.signed(terrain.rises().worst()) + " in the samples",
                    ""));
        }
        tiles.add(new Tile(
                "Chunks changed",
                Words.percent(terrain.chunkShare()),
                terrain.changedChunks() + " of " + terrain.chunks().size() + " sampled",
                ""));
        tiles.add(new Tile(
                "Blocks changed",
                Fact.blocks(terrain).replace("about ", "\u2248"),
                terrain.isExact()
                        ? Words.count(terrain.changedBlocks(), "block") + " of those chunks"
                        : "estimated, \u00b1" + Words.percent(terrain.blockShareMargin()),
                ""));
        tiles.add(new Tile(
                "First stage",
                terrain.firstStage().map(Words::name).orElse("none"),
                terrain.firstStages().entrySet().stream()
                        .map(stage -> Words.name(stage.getKey()) + " in " + stage.getValue())
                        .collect(Collectors.joining(", ")),
                ""));
        return tiles;
    }

    /** Whether a measure is part of the story, and not a stray column or two. */
    private static boolean shows(TerrainDiff terrain, Measure measure) {
        return terrain.measure() == measure
                || terrain.effects().stream().anyMatch(effect -> effect.measure() == measure);
    }

    /** The map comes first if it shows any of the change. */
    private static List<MapView> views(DimensionDiff.Sources sources, TerrainDiff terrain, Inks inks, Studio studio) {
        Measure measure = terrain.measure();
        List<MapView> views = new ArrayList<>(List.of(MapView.of(terrain.chunks(), inks, measure)));
        sources.recorded()
                .flatMap(DimensionRecord::map)
                .flatMap(old -> studio.map(sources.after(), live -> live.mapSince(old, studio.workers())))
                .or(() -> terrain.worstPlaces().stream()
                        .findFirst()
                        .map(worst -> TerrainMap.Frame.around(
                                worst.seed(), worst.at().x(), worst.at().z(), 1))
                        .flatMap(frame -> sources.before()
                                .flatMap(old -> studio.map(
                                        sources.after(), live -> live.mapSince(old, frame, studio.workers())))))
                .ifPresent(maps -> views.add(
                        measure == Measure.BLOCKS || maps.before().equals(maps.after()) ? 1 : 0,
                        MapView.of(maps, inks, measure)));
        return views;
    }

    private static List<Chart> charts(TerrainDiff terrain) {
        List<Chart> charts = new ArrayList<>();
        if (shows(terrain, Measure.FLUID)) {
            Tally rises = terrain.fluidRises();
            charts.add(moved(
                    "Change in the level of water or lava",
                    "columns where it moved",
                    rises,
                    (double) rises.total() / terrain.columns().count()));
        }
        if (shows(terrain, Measure.GROUND)) {
            charts.add(moved(
                    "Change in the ground's height",
                    "columns where it moved",
                    terrain.rises(),
                    (double) terrain.columns()
                                    .filter(column -> column.rise() != 0)
                                    .count()
                            / terrain.columns().count()));
            charts.add(new Chart(
                    "Height of the ground",
                    "Shares of the sampled columns.",
                    HistogramChart.of(
                            "y",
                            List.of(
                                    new HistogramChart.Series("Before", heights(terrain, ColumnChange::was)),
                                    new HistogramChart.Series("After", heights(terrain, ColumnChange::is))))));
        }
        if (terrain.cliffs().worst() != 0) {
            charts.add(moved(
                    "Cliffs at chunk borders",
                    "border that has one",
                    terrain.cliffs(),
                    terrain.cliffs().shareFrom(1)));
        }
        return charts;
    }

    private static Chart moved(String title, String noun, Tally tally, double share) {
        Map<Integer, Long> counts = new TreeMap<>(tally.counts());
        counts.remove(0);
        return new Chart(
                title,
                "Shares of the " + Words.percent(share) + " of the sampled " + noun + ".",
                HistogramChart.of("blocks", List.of(new HistogramChart.Series(title, counts))));
    }

    private static Map<Integer, Long> heights(TerrainDiff terrain, Function<ColumnChange, SurfaceColumn> version) {
        return Tally.of(terrain.columns()
                        .map(version)
                        .filter(column -> column.cover().hasGround())
                        .mapToInt(SurfaceColumn::ground))
                .counts();
    }
}
