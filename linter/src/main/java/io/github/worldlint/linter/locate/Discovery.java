package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Optional;

/**
 * What a search for a biome, a feature or a block gave.
 *
 * @param isHidden whether the place lies under the ground
 * @param searched how many blocks from the middle to a side the searched square has
 * @param frequency the share of columns for a biome, and otherwise how many there are per chunk around the place
 * @param remark whole sentences on how common it is, or on what was searched
 */
public record Discovery(
        Quarry.Kind kind,
        Id id,
        Optional<BlockPos> place,
        boolean isHidden,
        int searched,
        double frequency,
        String remark) {
    public Optional<String> teleport(Id dimension) {
        return place.map(pos -> new Footing(pos, isHidden).teleport(dimension));
    }

    private long distance(BlockPos pos, BlockPos from) {
        return Math.round(Math.hypot(pos.x() - from.x(), pos.z() - from.z()));
    }

    /** Whole sentences, without the command that goes there. */
    public String summary(BlockPos from, Id dimension, long seed) {
        String where = from.x() + "," + from.z() + " in " + dimension + ", seed " + seed + ".\n  ";
        return place.map(pos -> id + " is at " + pos.x() + "," + pos.y() + "," + pos.z() + ", "
                                + Words.count(distance(pos, from), "block") + " from ")
                        .orElse("No " + id + " was found around ")
                + where
                + remark;
    }

    public String text(BlockPos from, Id dimension, long seed) {
        return summary(from, dimension, seed) + "\n"
                + place.map(pos -> "\n" + new Footing(pos, isHidden).directions(dimension, seed) + "\n")
                        .orElse("");
    }

    /** One line of a list. */
    public static String json(Quarry.Kind kind, Id id, BlockPos pos) {
        return JsonOutput.line(json -> {
            json.writeStartObject();
            json.writeStringField(kind.toString(), id.toString());
            JsonOutput.numbers(json, "position", pos.x(), pos.y(), pos.z());
            json.writeEndObject();
        });
    }

    public String json(BlockPos from, Id dimension) {
        return JsonOutput.line(json -> {
            json.writeStartObject();
            json.writeStringField(kind.toString(), place.isPresent() ? id.toString() : null);
            if (place.isPresent()) {
                JsonOutput.numbers(
                        json,
                        "position",
                        place.get().x(),
                        place.get().y(),
                        place.get().z());
                json.writeNumberField("distance", distance(place.get(), from));
                json.writeStringField("teleport", teleport(dimension).orElseThrow());
                json.writeNumberField(kind == Quarry.Kind.BIOME ? "share" : "perChunk", frequency);
            }
            json.writeNumberField("searched", searched);
            json.writeEndObject();
        });
    }
}
