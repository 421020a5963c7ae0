package io.github.worldlint.linter.diff;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.engine.Stage;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.PartDiff;
import io.github.worldlint.rules.compare.SampledStart;
import io.github.worldlint.rules.compare.SeamRisk;
import io.github.worldlint.rules.compare.Sighting;
import io.github.worldlint.rules.compare.TerrainDiff;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** The report for scripts: a check's, with {@code comparisons} added. Shares run from 0 to 1. */
public final class DiffJson {
    /** Writes the members of one item's object. */
    private interface Members<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    private DiffJson(JsonGenerator json) {
        this.json = json;
    }

    public static String render(CheckResult result, List<StackDiff> stacks) {
        StringWriter text = new StringWriter();
        JsonReport.write(result, new PrintWriter(text), json -> {
            DiffJson report = new DiffJson(json);
            report.objects("comparisons", stacks, report::stack);
        });
        return text.toString();
    }

    private void stack(StackDiff stack) throws IOException {
        json.writeStringField("pack", stack.pack());
        json.writeStringField("against", stack.old());
        objects("dimensions", stack.comparison().dimensions(), this::dimension);
        JsonOutput.strings(json, "leftOut", stack.comparison().leftOut());
        objects("notCompared", stack.comparison().notCompared(), file -> {
            file(file);
            json.writeBooleanField("featureOrStructure", file.isPlaced());
        });
    }

    private void dimension(DimensionDiff dimension) throws IOException {
        json.writeStringField("id", dimension.name().id().toString());
        JsonOutput.strings(json, "presets", dimension.name().presets());
        json.writeStringField("status", dimension.verdict().toString());
        json.writeStringField("summary", dimension.headline());
        JsonOutput.strings(json, "reasons", dimension.reasons());
        if (!dimension.basis().isEmpty()) {
            JsonOutput.strings(json, "restsOn", dimension.basis());
        }
        objects("files", dimension.files(), this::file);
        if (dimension.terrain().isPresent()) {
            objects("effects", dimension.terrain().get().effects(), effect -> {
                json.writeStringField("measure", effect.measure().toString());
                json.writeStringField("summary", effect.phrase());
                json.writeStringField("text", effect.toString());
            });
            extent(dimension.terrain().get());
            heights(dimension.terrain().get());
            details(dimension.terrain().get(), dimension.name().id());
        }
        for (PartDiff part : dimension.parts()) {
            part(part, dimension.name().id());
        }
    }

    private void part(PartDiff part, Id dimension) throws IOException {
        json.writeObjectFieldStart(part.part().toString());
        json.writeStringField("status", part.status().toString());
        json.writeNumberField("compared", part.compared());
        JsonOutput.strings(json, "effects", part.effects());
        objects("amounts", part.amounts(), amount -> {
            json.writeStringField("id", amount.id().toString());
            number("before", amount.before());
            number("after", amount.after());
        });
        objects("changes", part.changes(), change -> {
            json.writeStringField("name", change.name());
            json.writeStringField("change", change.kind().toString());
            json.writeStringField("summary", change.text());
            number("share", change.share());
            if (change.place().isPresent()) {
                place(change.place().get(), dimension);
            }
            if (change.starts().isPresent()) {
                json.writeNumberField("kept", change.starts().get().kept().size());
                objects("went", change.starts().get().went(), start -> start(start, dimension));
                objects("came", change.starts().get().came(), start -> start(start, dimension));
            }
        });
        JsonOutput.strings(json, "remarks", part.remarks());
        objects("leftOut", List.copyOf(part.leftOut().entrySet()), entry -> {
            json.writeStringField("name", entry.getKey());
            json.writeStringField("cause", entry.getValue().toString());
        });
        json.writeEndObject();
    }

    private void start(SampledStart start, Id dimension) throws IOException {
        json.writeStringField("structure", start.structure().toString());
        place(start.place(), dimension);
    }

    private void place(Sighting place, Id dimension) throws IOException {
        // As text, since many readers keep only 53 bits of a number.
        json.writeStringField("seed", String.valueOf(place.seed()));
        json.writeNumberField("x", place.at().x());
        json.writeNumberField("y", place.at().y());
        json.writeNumberField("z", place.at().z());
        json.writeStringField("command", place.teleport(dimension));
    }

    private void extent(TerrainDiff terrain) throws IOException {
        json.writeObjectFieldStart("chunks");
        json.writeNumberField("sampled", terrain.chunks().size());
        json.writeNumberField("changed", terrain.changedChunks());
        number("share", terrain.chunkShare());
        json.writeEndObject();
        json.writeObjectFieldStart("blocks");
        json.writeNumberField("sampled", terrain.blocks());
        json.writeNumberField("changed", terrain.changedBlocks());
        number("share", terrain.blockShare());
        json.writeBooleanField("exact", terrain.isExact());
        number("margin", terrain.blockShareMargin());
        json.writeEndObject();
        json.writeStringField(
                "firstStage", terrain.firstStage().map(Words::name).orElse(null));
        json.writeObjectFieldStart("firstStages");
        for (Stage stage : Stage.values()) {
            json.writeNumberField(Words.name(stage), terrain.firstStages().getOrDefault(stage, 0L));
        }
        json.writeEndObject();
        json.writeBooleanField("resized", terrain.isResized());
        number("biomeShare", terrain.biomeShare());
    }

    private void heights(TerrainDiff terrain) throws IOException {
        json.writeObjectFieldStart("height");
        number("mean", terrain.rises().meanSize());
        number("net", terrain.rises().mean());
        json.writeNumberField("worst", terrain.rises().worst());
        json.writeEndObject();
        json.writeObjectFieldStart("seam");
        json.writeStringField("risk", terrain.seamRisk().toString());
        number("mean", terrain.cliffs().meanSize());
        json.writeNumberField("worst", terrain.cliffs().worst());
        number("wallShare", terrain.cliffs().shareFrom(SeamRisk.WALL));
        json.writeEndObject();
        json.writeObjectFieldStart("search");
        json.writeNumberField("chunks", terrain.searched().size());
        json.writeNumberField("height", terrain.worstRise());
        json.writeNumberField("seam", terrain.worstCliff());
        json.writeEndObject();
    }

    private void details(TerrainDiff terrain, Id dimension) throws IOException {
        objects("shifts", terrain.shifts(), shift -> {
            json.writeStringField("kind", shift.kind().toString());
            json.writeStringField("id", shift.id().toString());
            number("before", shift.before());
            number("after", shift.after());
        });
        objects("topBlocks", terrain.swaps(), swap -> {
            json.writeStringField("before", swap.before().toString());
            json.writeStringField("after", swap.after().toString());
            json.writeNumberField("columns", swap.columns());
        });
        json.writeStringField("rankedBy", terrain.measure().toString());
        objects("worstPlaces", terrain.worstPlaces(), place -> {
            place(new Sighting(place.seed(), place.at()), dimension);
            json.writeNumberField("rise", place.column().rise());
            json.writeNumberField("fluidRise", place.column().fluidRise());
            json.writeStringField("summary", place.what());
        });
    }

    private void file(FileChange file) throws IOException {
        json.writeStringField("file", file.path());
        json.writeStringField("change", file.kind().toString());
    }

    /** Rounded, because JDKs differ in the last digits that they print of a double. */
    private void number(String name, double value) throws IOException {
        json.writeFieldName(name);
        json.writeNumber(new BigDecimal(value)
                .round(new MathContext(8))
                .stripTrailingZeros()
                .toPlainString());
    }

    private <T> void objects(String name, List<T> items, Members<T> members) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            members.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
