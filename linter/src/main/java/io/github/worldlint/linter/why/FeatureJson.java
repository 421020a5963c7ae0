package io.github.worldlint.linter.why;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.rules.measure.FeatureFigures;
import io.github.worldlint.rules.measure.Funnel;
import io.github.worldlint.rules.measure.Rejection;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A feature's story for programs. */
record FeatureJson(FeatureStory story, JsonGenerator json, int depth) {
    private static final int VERSION = 1;
    private static final int MOST_REJECTIONS = 8;

    void write() throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeStringField("dimension", story.dimension.toString());
        json.writeNumberField("seed", story.seed);
        json.writeStringField("feature", story.feature.toString());
        JsonOutput.strings(json, "biomes", story.biomes);
        sample("sample", story.figures);
        if (story.lucky.isPresent()) {
            sample("withLuck", story.lucky.get());
        }
        if (story.failure.isPresent()) {
            json.writeStringField("failure", story.failure.get());
        }
        if (story.example.isPresent()) {
            json.writeObjectFieldStart("example");
            WhyJson.position(json, story.example.get());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void sample(String name, FeatureFigures figures) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("chunks", figures.chunks());
        json.writeNumberField(
                "placements", figures.funnel().map(Funnel::placements).orElse(0L));
        json.writeNumberField("droppedWrites", figures.dropped());
        counts("blocks", figures.blocks());
        counts("heights", figures.heights());
        json.writeFieldName("steps");
        steps(figures.funnel().orElse(null), 1);
        json.writeEndObject();
    }

    private void counts(String name, Map<?, Long> counts) throws IOException {
        json.writeObjectFieldStart(name);
        for (Map.Entry<?, Long> count : counts.entrySet()) {
            json.writeNumberField(count.getKey().toString(), count.getValue());
        }
        json.writeEndObject();
    }

    private void steps(@Nullable Funnel funnel, int level) throws IOException {
        json.writeStartArray();
        for (Funnel.Gate gate : funnel == null ? List.<Funnel.Gate>of() : funnel.gates()) {
            json.writeStartObject();
            json.writeStringField("type", story.briefs.type(gate.node().at()).orElse(""));
            JsonReport.place(json, gate.node().at());
            json.writeNumberField("in", gate.attempts());
            json.writeNumberField("out", gate.results());
            json.writeArrayFieldStart("met");
            for (Map.Entry<Rejection, Long> met :
                    gate.rejections().stream().limit(MOST_REJECTIONS).toList()) {
                json.writeStartObject();
                json.writeStringField("at", Words.name(met.getKey().sight()));
                json.writeStringField("id", met.getKey().found().toString());
                json.writeNumberField("count", met.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
            if (funnel != null && gate.node() instanceof Feature && level < depth) {
                json.writeArrayFieldStart("nested");
                for (Funnel nested : funnel.nested()) {
                    steps(nested, level + 1);
                }
                json.writeEndArray();
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
