package io.github.worldlint.linter.why;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;

/** An explanation for programs. */
final class WhyJson {
    private static final int VERSION = 1;

    private WhyJson() {}

    static void write(Why why, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeStringField("dimension", why.dimension.toString());
        json.writeNumberField("seed", why.world.seed());
        position(json, why.trace.pos());
        json.writeStringField("block", why.trace.result().toString());
        json.writeStringField("biome", why.trace.biome().toString());
        climate(json, why.biome);
        BlockTrace.Fill fill = why.trace.fill();
        if (fill != null) {
            json.writeNumberField("density", fill.density());
        }
        if (why.density != null) {
            json.writeFieldName("tree");
            node(json, why.density);
        }
        step(json, "fill", why.fill);
        step(json, "material", why.material);
        step(json, "carver", why.carver);
        step(json, "feature", why.feature.step());
        if (why.structure.isPresent()) {
            step(json, "structure", why.structure.get());
        }
        if (why.feature.feature().isPresent()) {
            json.writeStringField("placedFeature", why.feature.feature().get());
        }
        json.writeEndObject();
    }

    private static void climate(JsonGenerator json, BiomeChoice choice) throws IOException {
        json.writeObjectFieldStart("climate");
        json.writeStringField("biome", choice.biome().toString());
        JsonReport.place(json, choice.at());
        json.writeObjectFieldStart("axes");
        for (BiomeChoice.Axis axis : choice.axes()) {
            json.writeObjectFieldStart(axis.name());
            json.writeNumberField("value", axis.value());
            ClimateRange range = axis.range();
            if (range != null) {
                json.writeNumberField("min", BiomeChoice.real(range.min()));
                json.writeNumberField("max", BiomeChoice.real(range.max()));
            }
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void node(JsonGenerator json, DensityNode node) throws IOException {
        json.writeStartObject();
        json.writeStringField("field", node.field());
        if (node.id() != null) {
            json.writeStringField("id", node.id().toString());
        }
        json.writeStringField("type", node.type());
        json.writeNumberField("value", node.value());
        json.writeBooleanField("taken", node.taken());
        position(json, node.pos());
        JsonReport.place(json, node.at());
        json.writeStringField("shown", Words.name(node.shown()));
        json.writeArrayFieldStart("inputs");
        for (DensityNode input : node.inputs()) {
            node(json, input);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void step(JsonGenerator json, String name, Step step) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("outcome", step.outcome());
        json.writeStringField("block", step.state().toString());
        json.writeStringField("message", step.text());
        json.writeArrayFieldStart("sources");
        for (Step.Source source : step.sources()) {
            json.writeStartObject();
            json.writeStringField("role", source.role());
            json.writeStringField("text", source.brief());
            JsonReport.place(json, source.at());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    static void position(JsonGenerator json, BlockPos pos) throws IOException {
        json.writeNumberField("x", pos.x());
        json.writeNumberField("y", pos.y());
        json.writeNumberField("z", pos.z());
    }
}
