package io.github.worldlint.linter.html;

import io.github.worldlint.linter.output.Excerpt;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding for the partial {@code {{> finding}}}. */
public record FindingCard(
        Severity severity,
        String rule,
        Prose problem,
        String place,
        String pointer,
        List<Excerpt.Line> lines,
        List<Note> notes,
        Prose remedy) {
    public record Note(Prose text, String place) {}

    public static FindingCard of(Finding finding) {
        List<Note> notes = finding.notes().stream()
                .map(note -> new Note(Prose.of(note.text()), place(note.at())))
                .toList();
        return new FindingCard(
                finding.severity(),
                finding.rule(),
                Prose.of(finding.problem()),
                place(finding.at()),
                finding.at().pointer(),
                Excerpt.of(finding.at(), 2).lines(),
                notes,
                Prose.of(finding.remedy()));
    }

    public boolean hasExcerpt() {
        return !lines.isEmpty();
    }

    private static String place(@Nullable Location at) {
        return at == null ? "" : at.end() == 0 ? at.file().name() : at.toString();
    }
}
