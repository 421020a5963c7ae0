package io.github.worldlint.linter.output;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.support.Version;
import io.github.worldlint.rules.RulePage;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** SARIF 2.1.0, for code scanning and editors. */
final class SarifReport {
    private final JsonGenerator json;
    private final RepositoryPaths paths;

    private SarifReport(JsonGenerator json, RepositoryPaths paths) {
        this.json = json;
        this.paths = paths;
    }

    static void write(CheckResult result, PrintWriter out, RepositoryPaths paths) {
        JsonOutput.print(out, json -> new SarifReport(json, paths).log(result));
    }

    private void log(CheckResult result) throws IOException {
        json.writeStartObject();
        json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        tool();
        invocation(result);
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        Fingerprints fingerprints = new Fingerprints();
        for (Finding finding : result.findings()) {
            result(finding, fingerprints.next(finding));
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
    }

    private void tool() throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "worldlint");
        json.writeStringField("version", Version.current());
        json.writeArrayFieldStart("rules");
        for (Rule rule : Rules.ALL) {
            rule(rule);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private void rule(Rule rule) throws IOException {
        RulePage page = RulePage.of(rule);
        json.writeStartObject();
        json.writeStringField("id", rule.id());
        text("shortDescription", page.summary());
        text("fullDescription", page.summary());
        json.writeObjectFieldStart("help");
        json.writeStringField("text", page.summary() + " Run `worldlint explain " + rule.id() + "` for more.");
        json.writeStringField("markdown", page.summary() + "\n\n" + page.explanation());
        json.writeEndObject();
        json.writeObjectFieldStart("defaultConfiguration");
        json.writeStringField("level", level(rule.severity()));
        json.writeEndObject();
        json.writeEndObject();
    }

    private void invocation(CheckResult result) throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField("executionSuccessful", result.notChecked().isEmpty());
        json.writeArrayFieldStart("toolExecutionNotifications");
        for (String reason : result.notChecked()) {
            json.writeStartObject();
            json.writeStringField("level", "error");
            message(reason);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void result(Finding finding, String fingerprint) throws IOException {
        json.writeStartObject();
        json.writeStringField("ruleId", finding.rule());
        json.writeNumberField("ruleIndex", Rules.ids().indexOf(finding.rule()));
        json.writeStringField("level", level(finding.severity()));
        message(Summary.withNotes(finding));
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        location(finding.at());
        json.writeEndObject();
        json.writeEndArray();
        json.writeArrayFieldStart("relatedLocations");
        int id = 0;
        for (Finding.Note note : finding.notes()) {
            if (note.at() != null && note.at().file().owner() != SourceFile.Owner.VANILLA) {
                json.writeStartObject();
                json.writeNumberField("id", ++id);
                message(note.text());
                location(note.at());
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeObjectFieldStart("partialFingerprints");
        json.writeStringField("worldlint/v1", fingerprint);
        json.writeEndObject();
        json.writeEndObject();
    }

    private void location(Location at) throws IOException {
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", uri(paths.of(at.file())));
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", at.line());
        json.writeNumberField("startColumn", at.column());
        json.writeNumberField("endLine", at.endLine());
        json.writeNumberField("endColumn", at.endColumn());
        json.writeEndObject();
        json.writeEndObject();
        if (!at.pointer().isEmpty()) {
            json.writeArrayFieldStart("logicalLocations");
            json.writeStartObject();
            json.writeStringField("fullyQualifiedName", at.pointer());
            json.writeStringField("kind", "value");
            json.writeEndObject();
            json.writeEndArray();
        }
    }

    private void text(String name, String text) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("text", text);
        json.writeEndObject();
    }

    /** Even a plain message reads {@code {0}} as a placeholder, and {@code [text](target)} as a link. */
    private void message(String text) throws IOException {
        String withoutLinks = text.contains("](")
                ? text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
                : text;
        text("message", withoutLinks.replace("{", "{{").replace("}", "}}"));
    }

    private static String uri(String path) {
        String encoded = URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        if (path.matches("[A-Za-z]:/.*")) {
            return "file:///" + encoded.replaceFirst("%3A", ":");
        }
        return path.startsWith("/") ? "file://" + encoded : encoded;
    }

    private static String level(Severity severity) {
        return severity == Severity.INFO ? "note" : severity.toString();
    }
}
