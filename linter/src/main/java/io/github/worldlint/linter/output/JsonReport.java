package io.github.worldlint.linter.output;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.FixResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import java.io.IOException;
import java.io.PrintWriter;

/** The report for scripts. Later releases may add members, and change the version if they do more. */
public final class JsonReport {
    private static final int VERSION = 1;

    private JsonReport() {}

    /** @param more further members of the report's object */
    public static void write(CheckResult result, PrintWriter out, JsonOutput.Content more) {
        JsonOutput.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("status", result.status().toString());
            json.writeArrayFieldStart("findings");
            Fingerprints fingerprints = new Fingerprints();
            for (Finding finding : result.findings()) {
                finding(json, finding, fingerprints.next(finding));
            }
            json.writeEndArray();
            json.writeArrayFieldStart("dimensions");
            for (DimensionSummary dimension : result.dimensions()) {
                dimension(json, dimension);
            }
            json.writeEndArray();
            JsonOutput.strings(json, "notChecked", result.notChecked());
            JsonOutput.strings(json, "packs", result.totals().packs());
            JsonOutput.strings(json, "releases", result.totals().releases());
            JsonOutput.strings(json, "releasesLeftOut", result.totals().leftOut());
            if (!result.caveats().isEmpty()) {
                JsonOutput.strings(json, "caveats", result.caveats());
            }
            json.writeNumberField("files", result.totals().files());
            json.writeNumberField("suppressed", result.totals().suppressed());
            json.writeNumberField("accepted", result.totals().accepted());
            if (result.fixing().isPresent()) {
                fixing(json, result.fixing().get());
            }
            more.writeTo(json);
            json.writeEndObject();
        });
    }

    private static void fixing(JsonGenerator json, FixResult fixes) throws IOException {
        json.writeArrayFieldStart("fixed");
        Fingerprints fingerprints = new Fingerprints();
        for (Finding finding : fixes.fixed()) {
            finding(json, finding, fingerprints.next(finding));
        }
        json.writeEndArray();
        JsonOutput.strings(json, "notFixed", fixes.notFixed());
    }

    private static void finding(JsonGenerator json, Finding finding, String fingerprint) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule());
        json.writeStringField("severity", finding.severity().toString());
        place(json, finding.at());
        JsonOutput.strings(json, "releases", finding.releases());
        if (!finding.loaders().isEmpty()) {
            JsonOutput.strings(json, "loaders", finding.loaders());
        }
        json.writeStringField("message", finding.message());
        if (finding.certainFix().isPresent()) {
            json.writeStringField("fix", finding.certainFix().get().title());
        }
        json.writeArrayFieldStart("notes");
        for (Finding.Note note : finding.notes()) {
            json.writeStartObject();
            json.writeStringField("message", note.text());
            if (note.at() != null) {
                place(json, note.at());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("fingerprint", fingerprint);
        json.writeEndObject();
    }

    /** The members that say where something is. */
    public static void place(JsonGenerator json, Location at) throws IOException {
        json.writeStringField("file", at.file().name());
        json.writeNumberField("line", at.line());
        json.writeNumberField("column", at.column());
        json.writeNumberField("endLine", at.endLine());
        json.writeNumberField("endColumn", at.endColumn());
        json.writeStringField("pointer", at.pointer());
    }

    private static void dimension(JsonGenerator json, DimensionSummary dimension) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", dimension.id().toString());
        json.writeStringField("pack", dimension.pack());
        JsonOutput.strings(json, "presets", dimension.presets());
        JsonOutput.strings(json, "releases", dimension.releases());
        json.writeNumberField("chunks", dimension.chunks());
        json.writeStringField("summary", dimension.text());
        if (!dimension.approximate().isEmpty()) {
            JsonOutput.strings(json, "approximate", dimension.approximate());
        }
        json.writeEndObject();
    }
}
