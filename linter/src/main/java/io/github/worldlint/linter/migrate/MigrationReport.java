package io.github.worldlint.linter.migrate;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.JsonReport;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says what a port did.
 *
 * @param folder where it was written; empty for a dry run, whose text also lists every change
 */
public record MigrationReport(Migration migration, Optional<String> folder) {
    private static final int VERSION = 1;

    public void write(PrintWriter out, Style style) {
        if (folder.isEmpty()) {
            migration.changes().forEach(change -> writeChange(change, out, style));
            out.print(migration.changes().isEmpty() ? "" : "\n");
        }
        // One cause often has many places, so each is said once.
        Map<List<String>, List<Location>> places = new LinkedHashMap<>();
        for (Note note : migration.notes()) {
            places.computeIfAbsent(List.of(note.problem(), note.remedy()), key -> new ArrayList<>())
                    .add(note.at());
        }
        places.forEach((words, where) -> {
            out.print(style.of(Severity.WARNING, "review") + ": "
                    + style.bold(style.prose(Printable.line(words.get(0)), "review: ".length(), "      ")) + "\n");
            where.forEach(at -> out.print(style.frame("  --> ") + Printable.line(place(at)) + "\n"));
            out.print("  " + style.prose(Printable.line(words.get(1)), 2, "  ") + "\n\n");
        });
        out.print(style.prose(Printable.line(summary()), 0, "") + (folder.isEmpty() ? "\n" : "\n\n"));
    }

    /** The report of a dry run, which has no check to go with it. */
    public void writeJson(PrintWriter out) {
        JsonOutput.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            writeMember(json);
            json.writeEndObject();
        });
    }

    /** The member that a port adds to the JSON report of its check. */
    public void writeMember(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("migration");
        json.writeStringField("from", migration.from().first());
        json.writeStringField("to", migration.to().toString());
        json.writeNumberField("copied", migration.copied());
        json.writeArrayFieldStart("changes");
        for (PortedFile change : migration.changes()) {
            json.writeStartObject();
            json.writeStringField("from", change.from().orElse(null));
            json.writeStringField("to", change.to().orElse(null));
            JsonOutput.strings(json, "edits", change.edits());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("notes");
        for (Note note : migration.notes()) {
            json.writeStartObject();
            JsonReport.place(json, note.at());
            json.writeStringField("message", note.problem() + " " + note.remedy());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeChange(PortedFile change, PrintWriter out, Style style) {
        boolean moves = change.from().isPresent()
                && change.to().isPresent()
                && !change.from().equals(change.to());
        String verb = change.from().isEmpty() ? "add" : change.to().isEmpty() ? "drop" : moves ? "move" : "edit";
        out.print(style.bold(verb) + " " + Printable.line((moves ? change.from().get() + " -> " : "") + change.path())
                + "\n");
        change.edits().forEach(edit -> out.print("    " + style.dim(Printable.line(edit)) + "\n"));
    }

    private static String place(Location at) {
        if (at.file().text().isEmpty()) {
            return at.file().name();
        }
        return at + (at.pointer().isEmpty() ? "" : " " + at.pointer());
    }

    private String summary() {
        if (migration.from() == migration.to()) {
            return migration.pack() + " is already written for " + migration.to()
                    + folder.map(name -> ", so it was copied to " + name + " as it is.")
                            .orElse(", so nothing would change.");
        }
        long added = migration.changes().stream()
                .filter(change -> change.from().isEmpty())
                .count();
        long dropped = migration.changes().stream()
                .filter(change -> change.to().isEmpty())
                .count();
        return (folder.isPresent() ? "Ported " : "Would port ") + migration.pack() + " (written for "
                + migration.from().span() + ") to " + migration.to()
                + folder.map(name -> " in " + name).orElse("") + ". Files: "
                + (migration.changes().size() - added - dropped) + " changed, " + added + " added, " + dropped
                + " dropped, " + migration.copied() + " copied. Places to review: "
                + migration.notes().size() + ".";
    }
}
