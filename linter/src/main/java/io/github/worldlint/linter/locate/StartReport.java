package io.github.worldlint.linter.locate;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.SortedMap;

/** What {@code locate} prints of the starts of one world. */
public record StartReport(World world, Id dimension, StructureChoice choice, Style style) {
    public String text(NearestStart nearest, int x, int z) {
        String place = " in " + dimension + ", seed " + world.seed();
        if (nearest.start().isEmpty()) {
            return "No start of " + choice.name()
                    + (nearest.isExhaustive()
                            ? " anywhere"
                            : " within " + Words.grouped(nearest.reach()) + " blocks of " + x + "," + z)
                    + place + ".\n"
                    + (choice.ids().isEmpty()
                            ? ""
                            : "  `worldlint why --structure "
                                    + choice.ids().iterator().next()
                                    + "` with the same packs says which test rejects it.\n");
        }
        StructureStart start = nearest.start().get();
        String spread = nearest.isExhaustive()
                ? "The whole world has " + Words.count(nearest.count(), "start") + " of " + choice.name() + "."
                : nearest.meanDistance().stream()
                                .mapToObj(mean -> "Starts of " + choice.name() + " lie about " + rough(mean)
                                        + " blocks apart: " + Words.grouped(nearest.count()))
                                .findFirst()
                                .orElse("It is the only one")
                        + " in a square " + Words.grouped(2L * nearest.reach() + 16) + " blocks wide.";
        return style.bold(start.id().toString()) + " starts " + Words.count(nearest.distance(), "block") + " from " + x
                + "," + z + place + ".\n"
                + "  Chunk " + start.chunk().x() + "," + start.chunk().z() + ": " + extent(start) + ".\n  " + spread
                + "\n\n"
                + Footing.of(world, start).directions(dimension, world.seed()) + "\n";
    }

    /** One line of a list. */
    public String text(StructureStart start) {
        return style.bold(start.id().toString()) + "  chunk " + start.chunk().x() + ","
                + start.chunk().z() + "  " + extent(start) + "  "
                + Footing.of(world, start).teleport(dimension) + "\n";
    }

    /** Such as "3 pieces, x 0 to 9, y 60 to 70, z 0 to 9". A height that is only a placeholder is left out. */
    public static String extent(StructureStart start) {
        BlockBox box = start.box();
        return Words.count(start.pieces().size(), "piece") + ", x " + box.min().x() + " to "
                + box.max().x()
                + (Footing.isUnsettled(start.pieces().get(0))
                        ? ""
                        : ", y " + box.min().y() + " to " + box.max().y()) + ", z "
                + box.min().z() + " to " + box.max().z();
    }

    public String json(NearestStart nearest) {
        return JsonOutput.line(json -> {
            json.writeStartObject();
            if (nearest.start().isPresent()) {
                members(json, nearest.start().get());
                json.writeNumberField("distance", nearest.distance());
                json.writeStringField(
                        "teleport", Footing.of(world, nearest.start().get()).teleport(dimension));
            } else {
                json.writeNullField("structure");
            }
            json.writeNumberField("searched", nearest.reach());
            json.writeNumberField("starts", nearest.count());
            if (nearest.meanDistance().isPresent()) {
                json.writeNumberField("meanDistance", nearest.meanDistance().getAsLong());
            }
            json.writeEndObject();
        });
    }

    public String json(StructureStart start) {
        return JsonOutput.line(json -> {
            json.writeStartObject();
            members(json, start);
            json.writeEndObject();
        });
    }

    /** Writes {@code structure}, {@code chunk} and {@code pieces}. */
    public static void members(JsonGenerator json, StructureStart start) throws IOException {
        json.writeStringField("structure", start.id().toString());
        JsonOutput.numbers(json, "chunk", start.chunk().x(), start.chunk().z());
        json.writeArrayFieldStart("pieces");
        for (Piece piece : start.pieces()) {
            BlockBox box = piece.box();
            json.writeStartObject();
            json.writeStringField("template", piece.template().map(Id::toString).orElse(null));
            JsonOutput.numbers(
                    json,
                    "box",
                    box.min().x(),
                    box.min().y(),
                    box.min().z(),
                    box.max().x(),
                    box.max().y(),
                    box.max().z());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** What to tell the user of structures that could not be tried. */
    public static Optional<String> warning(SortedMap<String, String> unbuilt) {
        return unbuilt.values().stream()
                .findFirst()
                .map(first -> first
                        + (unbuilt.size() == 1
                                ? ""
                                : " Left out with it: "
                                        + Words.list(
                                                unbuilt.keySet().stream()
                                                        .skip(1)
                                                        .toList(),
                                                2) + "."));
    }

    /** A distance that rests on a sample, to two digits. */
    public static String rough(long blocks) {
        return Words.grouped(
                BigDecimal.valueOf(blocks).round(new MathContext(2)).longValue());
    }
}
