package io.github.worldlint.linter.why;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A structure's story for programs. */
record StructureJson(StructureStory story, JsonGenerator json) {
    private static final int VERSION = 1;

    void write() throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeStringField("dimension", story.dimension.toString());
        json.writeNumberField("seed", story.world.seed());
        json.writeStringField("structure", story.id.toString());
        if (story.meanDistance().isPresent()) {
            json.writeNumberField("meanDistance", story.meanDistance().getAsLong());
        }
        json.writeArrayFieldStart("sets");
        for (SetFunnel funnel : story.funnels) {
            set(funnel);
        }
        json.writeEndArray();
        JsonOutput.numbers(
                json,
                "pieceCounts",
                story.sizes.stream().mapToInt(Integer::intValue).toArray());
        json.writeNumberField("assembledWithoutStart", story.supposed);
        json.writeArrayFieldStart("jigsaws");
        for (JigsawTally tally : story.jigsaws) {
            jigsaw(tally);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("neverChosen");
        for (UnchosenPiece piece : story.unchosen) {
            json.writeStartObject();
            json.writeStringField("piece", piece.name());
            json.writeStringField("pool", piece.pool().toString());
            json.writeStringField("cause", Words.name(piece.cause()));
            JsonReport.place(json, piece.element().at());
            json.writeEndObject();
        }
        json.writeEndArray();
        JsonOutput.strings(json, "warnings", story.warnings);
        if (story.failure.isPresent()) {
            json.writeStringField("failure", story.failure.get());
        }
        if (story.example.isPresent()) {
            json.writeObjectFieldStart("example");
            StartReport.members(json, story.example.get());
            json.writeBooleanField("lacksBlocks", story.example.get().lacksBlocks());
            json.writeStringField(
                    "teleport", Footing.of(story.world, story.example.get()).teleport(story.dimension));
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void set(SetFunnel funnel) throws IOException {
        json.writeStartObject();
        json.writeStringField("set", funnel.set().id().map(Id::toString).orElse(null));
        json.writeNumberField("candidates", funnel.candidates());
        json.writeObjectFieldStart("rejected");
        json.writeNumberField("frequency", funnel.candidates() - funnel.kept());
        json.writeNumberField("exclusion-zone", funnel.kept() - funnel.allowed());
        for (Refusal refusal : Refusal.values()) {
            json.writeNumberField(Words.name(refusal), funnel.refusals().getOrDefault(refusal, 0L));
        }
        json.writeNumberField(
                "rival",
                funnel.rivals().values().stream().mapToLong(Long::longValue).sum());
        json.writeEndObject();
        json.writeNumberField("starts", funnel.starts().size());
        counts("otherBiomes", funnel.biomes(), Id::toString);
        counts("rivals", funnel.rivals(), Id::toString);
        json.writeEndObject();
    }

    private void jigsaw(JigsawTally tally) throws IOException {
        Coordinates at = tally.jigsaw().position();
        json.writeStartObject();
        json.writeStringField("template", Objects.toString(tally.template(), null));
        JsonOutput.numbers(json, "position", at.x(), at.y(), at.z());
        json.writeStringField("facing", Words.name(tally.jigsaw().front()));
        json.writeStringField("target", tally.jigsaw().target().toString());
        json.writeStringField("pool", tally.pool().toString());
        counts("outcomes", tally.outcomes(), Words::name);
        json.writeEndObject();
    }

    private <K> void counts(String name, Map<K, Long> counts, Function<K, String> key) throws IOException {
        json.writeObjectFieldStart(name);
        for (Map.Entry<K, Long> count : counts.entrySet()) {
            json.writeNumberField(key.apply(count.getKey()), count.getValue());
        }
        json.writeEndObject();
    }
}
