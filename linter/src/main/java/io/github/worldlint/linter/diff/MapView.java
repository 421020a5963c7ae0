package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.Axes;
import io.github.worldlint.linter.html.Picture;
import io.github.worldlint.rules.compare.ChunkDiff;
import io.github.worldlint.rules.compare.ChunkSpot;
import io.github.worldlint.rules.compare.Measure;
import io.github.worldlint.rules.compare.TerrainMap;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Two versions of a scene in each layer, and their difference.
 *
 * @param tiles names each chunk of a sheet
 */
record MapView(
        String name,
        String caption,
        Axes axes,
        List<Layer> layers,
        Picture difference,
        int across,
        int down,
        List<Tile> tiles) {
    record Tile(int column, int row, String title) {}

    static MapView of(TerrainMap.Versions maps, Inks inks, Measure measure) {
        TerrainMap.Frame frame = maps.before().frame();
        int blocks = frame.size() * frame.step();
        Scenes scenes = Scenes.of(maps);
        return new MapView(
                "Map",
                blocks + " \u00d7 " + blocks + " blocks under seed " + frame.seed() + ", north up",
                scenes.after().axes(),
                layers(scenes, inks, measure),
                DifferenceMap.of(scenes, measure, tile -> false),
                1,
                1,
                List.of());
    }

    static MapView of(List<ChunkDiff> chunks, Inks inks, Measure measure) {
        Scenes scenes = Scenes.of(chunks);
        int across = scenes.after().across();
        return new MapView(
                "Sample chunks",
                "The " + Words.count(chunks.size(), "chunk")
                        + " that the figures rest on, side by side. Point at one in the difference for its seed and place",
                scenes.after().axes(),
                layers(scenes, inks, measure),
                DifferenceMap.of(
                        scenes, measure, tile -> chunks.get(tile).firstStage().isPresent()),
                across,
                scenes.after().down(),
                IntStream.range(0, chunks.size())
                        .mapToObj(i -> new Tile(
                                i % across, i / across, title(chunks.get(i).spot())))
                        .toList());
    }

    private static String title(ChunkSpot spot) {
        return "seed " + spot.seed() + ", x " + spot.x() * 16 + ", z " + spot.z() * 16;
    }

    /** The one that shows the change comes first. */
    private static List<Layer> layers(Scenes scenes, Inks inks, Measure measure) {
        List<Layer> layers = new ArrayList<>(List.of(
                Layer.terrain(scenes.before(), scenes.after(), inks),
                Layer.heights(scenes.groundBefore(), scenes.groundAfter())));
        layers.add(measure == Measure.BIOME ? 0 : layers.size(), Layer.biomes(scenes.before(), scenes.after(), inks));
        return layers;
    }
}
