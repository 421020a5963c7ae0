package io.github.worldlint.linter.output;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import java.io.IOException;
import java.io.PrintWriter;

/** GitLab's Code Quality report. */
final class GitlabReport {
    private static final Rule NOT_CHECKED = new Rule("not-checked", Rule.Stage.LOAD, Severity.ERROR);

    private GitlabReport() {}

    static void write(CheckResult result, PrintWriter out, RepositoryPaths paths) {
        JsonOutput.print(out, json -> {
            Fingerprints fingerprints = new Fingerprints();
            json.writeStartArray();
            for (Finding finding : result.findings()) {
                issue(json, finding, paths.of(finding.at().file()), fingerprints.next(finding));
            }
            // An empty list would read as a clean result.
            for (String reason : result.notChecked()) {
                Location nowhere = Location.of(new SourceFile(".", "", SourceFile.Owner.CHECKED, ""));
                Finding finding = NOT_CHECKED.at(nowhere, reason, "");
                issue(json, finding, ".", fingerprints.next(finding));
            }
            json.writeEndArray();
        });
    }

    private static void issue(JsonGenerator json, Finding finding, String path, String fingerprint) throws IOException {
        json.writeStartObject();
        json.writeStringField("check_name", finding.rule());
        json.writeStringField("description", finding.message());
        json.writeStringField("fingerprint", fingerprint);
        json.writeStringField(
                "severity",
                switch (finding.severity()) {
                    case ERROR -> "critical";
                    case WARNING -> "minor";
                    case INFO -> "info";
                });
        json.writeObjectFieldStart("location");
        json.writeStringField("path", path);
        json.writeObjectFieldStart("lines");
        json.writeNumberField("begin", finding.at().line());
        json.writeNumberField("end", finding.at().endLine());
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
    }
}
