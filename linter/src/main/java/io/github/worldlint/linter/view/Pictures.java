package io.github.worldlint.linter.view;

import io.github.worldlint.engine.ColumnSketch;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Ramp;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Section;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.StagedDrawing;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Draws the tiles of the map and its cross-sections. */
record Pictures(ViewedWorld viewed, Parameters asked) {
    private static final int WIDEST_SCALE = 1 << 13;
    private static final int SECTION_COLUMNS = 1024;
    private static final int ROCK = 0x77777c;

    /** At one block a sample it is exact, and otherwise an estimate. */
    Reply tile() {
        int size = asked.number("size", 1, ViewedWorld.TILE);
        int scale = asked.number("scale", 1, WIDEST_SCALE);
        int margin = scale == 1 ? ViewedWorld.MARGIN : size > 16 ? 3 : 1;
        // A sample stands for the square around it.
        int shift = scale / 2 - margin * scale;
        Area area = new Area(
                asked.coordinate("x") + shift,
                asked.coordinate("z") + shift,
                size + 2 * margin,
                size + 2 * margin,
                scale);
        MapLayer layer = asked.word("layer", MapLayer.class);
        if (layer == MapLayer.FUNCTION) {
            return Reply.picture(viewed.plots(asked)
                    .level(
                            area,
                            viewed.height(asked),
                            viewed.functionRamp(asked).orElse(null)));
        } else if (scale > 1) {
            return Reply.picture(
                    layer == MapLayer.SLICE
                            ? roughSlice(area)
                            : draw(layer, Survey.estimated(viewed.world, area, viewed.overhead(), viewed.job), false));
        }
        Viewpoint view = viewed.viewpoint(asked);
        boolean isFull = layer == MapLayer.TERRAIN || layer == MapLayer.SLICE;
        return Reply.picture(StagedDrawing.of(
                viewed.target, viewed.world, isFull ? ChunkStage.FULL : ChunkStage.TERRAIN, true, chunks -> {
                    Survey survey = Survey.of(chunks, area, view, viewed.job);
                    if (isFull && size == ViewedWorld.TILE) {
                        viewed.surveys.put(List.of(asked.coordinate("x"), asked.coordinate("z"), view), survey);
                    }
                    return draw(layer, survey, true);
                }));
    }

    private BufferedImage draw(MapLayer layer, Survey survey, boolean isExact) {
        return switch (layer) {
            case BIOMES -> Maps.biomes(survey, viewed.biomes);
            case HEIGHTS -> Maps.heights(survey, viewed.heightRamp());
            case SLICE -> Maps.slice(survey, viewed.height(asked), viewed.blocks);
            default -> isExact ? Maps.terrain(survey, viewed.blocks) : Maps.sketch(survey, viewed.biomes);
        };
    }

    /** Light where the density is solid and dark where it is open, each tinted by its biome. */
    private BufferedImage roughSlice(Area area) {
        int y = viewed.height(asked);
        List<int[]> rows = Threads.list(
                area.height(),
                viewed.job.threads(),
                row -> IntStream.range(0, area.width())
                        .map(i -> {
                            ColumnSketch sketch = viewed.world.sketch(area.x(i), area.z(row));
                            return Rgb.mix(
                                    viewed.biomes.of(sketch.biome(y)), sketch.isSolid(y) ? ROCK : Maps.VOID, 0.65);
                        })
                        .toArray());
        return Images.draw(area.width(), area.height(), (x, z) -> rows.get(z)[x]);
    }

    Reply section() {
        BlockPos from = new BlockPos(asked.coordinate("x"), 0, asked.coordinate("z"));
        int dx = asked.coordinate("toX") - from.x();
        int dz = asked.coordinate("toZ") - from.z();
        int length = Math.max(Math.abs(dx), Math.abs(dz));
        double steps = Math.max(1, Math.min(length, SECTION_COLUMNS));
        List<BlockPos> line = IntStream.rangeClosed(0, (int) steps)
                .mapToObj(i -> from.offset((int) Math.round(i / steps * dx), 0, (int) Math.round(i / steps * dz)))
                .toList();
        boolean isLong = length > SECTION_COLUMNS;
        Reply reply = Reply.picture(StagedDrawing.of(
                viewed.target,
                viewed.world,
                isLong ? ChunkStage.TERRAIN : ChunkStage.FULL,
                true,
                chunks -> Section.along(chunks, line, viewed.blocks, viewed.job)));
        return isLong
                ? reply.with(Optional.of(
                        "Bare terrain, since the line is over " + Words.grouped(SECTION_COLUMNS) + " blocks long."))
                : reply;
    }

    /** What the colours of a layer mean. */
    Reply key() {
        MapLayer layer = asked.word("layer", MapLayer.class);
        Optional<Ramp> ramp = layer == MapLayer.FUNCTION
                ? viewed.functionRamp(asked)
                : Optional.of(viewed.heightRamp()).filter(heights -> layer == MapLayer.HEIGHTS);
        return Reply.object(json -> {
            json.writeStringField(
                    "caption",
                    switch (layer) {
                        case TERRAIN -> "Close up, each column's top block. From afar, land has its biome's colour:";
                        case BIOMES -> "The biome at the surface:";
                        case HEIGHTS -> "The y of the ground, under water too:";
                        case SLICE -> "The blocks at this y, with open space dark. From afar, tinted by biome:";
                        case FUNCTION -> "Its value at this y. Magenta is NaN or infinite.";
                    });
            json.writeArrayFieldStart("stops");
            for (Ramp.Stop stop : ramp.map(Ramp::stops).orElse(List.of())) {
                json.writeStartObject();
                json.writeNumberField("value", stop.value());
                json.writeStringField("color", Rgb.hex(stop.color()));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("swatches");
            for (Id biome : layer == MapLayer.HEIGHTS || layer == MapLayer.FUNCTION
                    ? List.<Id>of()
                    : new TreeSet<>(viewed.world.possibleBiomes())) {
                json.writeStartObject();
                json.writeStringField("name", Words.name(biome));
                json.writeStringField("color", Rgb.hex(viewed.biomes.of(biome)));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
