package io.github.worldlint.linter.lsp;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.PackMetadata;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.jspecify.annotations.Nullable;

/**
 * What an editor shows of one check.
 *
 * @param shown by file
 * @param trouble why some or all of the check could not be done, if so
 */
record Verdict(Map<Path, List<Shown>> shown, List<String> trouble) {
    static final Verdict NONE = new Verdict(Map.of(), List.of());
    static final String NOT_CHECKED = "not-checked";

    private static final String SOURCE = "worldlint";
    private static final Pattern SETTINGS_LINE = Pattern.compile("(?m)^(.+?\\.toml):(\\d{1,9})(?::\\d+)?: (.*)");

    /** @param span all that the finding is about, where its fixes are offered */
    record Shown(Diagnostic diagnostic, Range span, List<CodeAction> fixes) {}

    static Verdict of(List<Finding> findings, List<String> notChecked, EditorPlaces places) {
        Map<Path, List<Shown>> shown = new LinkedHashMap<>();
        for (Finding finding : findings) {
            SourceFile file = finding.at().file();
            Optional<Path> path = places.path(file);
            Shown each = path.isPresent()
                    ? shown(finding, places.open().get(path.get()), places)
                    : new Shown(
                            diagnostic(
                                    onLine(0),
                                    finding.severity(),
                                    finding.rule(),
                                    finding.at() + ": " + finding.message()),
                            onLine(0),
                            List.of());
            add(
                    shown,
                    path.orElseGet(() -> file.owner() == SourceFile.Owner.VANILLA
                            ? metadataOf(places.workspace().targets().get(0).top())
                            : places.container(file)),
                    each);
        }
        List<Target> targets = places.workspace().checked();
        for (String reason : notChecked) {
            Target target = targets.stream()
                    .filter(each -> reason.contains(each.name()))
                    .max(Comparator.comparingInt(each -> each.name().length()))
                    .orElse(targets.get(0));
            add(shown, metadataOf(target.top()), notChecked(0, Severity.WARNING, "Not checked: " + reason));
        }
        return new Verdict(
                shown,
                notChecked.stream().map(reason -> "Not checked: " + reason).toList());
    }

    /** Marks every open file of the packs, so that none passes for clean, and the lines of the settings that the reason names. */
    static Verdict ofFailure(String reason, Path directory, List<Path> packs, Collection<Path> open) {
        Map<Path, List<Shown>> shown = new LinkedHashMap<>();
        SETTINGS_LINE
                .matcher(reason)
                .results()
                .forEach(line -> add(
                        shown,
                        directory.resolve(line.group(1)).normalize(),
                        notChecked(Integer.parseInt(line.group(2)) - 1, Severity.ERROR, line.group(3))));
        String message = "Nothing was checked. " + reason;
        Stream.concat(
                        packs.stream().map(Verdict::metadataOf),
                        open.stream().filter(file -> packs.stream().anyMatch(file::startsWith)))
                .forEach(file -> shown.putIfAbsent(file, List.of(notChecked(0, Severity.ERROR, message))));
        return new Verdict(shown, List.of(message));
    }

    private static Path metadataOf(Path pack) {
        return PackFinder.isArchive(pack) ? pack : pack.resolve(PackMetadata.FILE);
    }

    private static void add(Map<Path, List<Shown>> shown, Path file, Shown each) {
        shown.computeIfAbsent(file, first -> new ArrayList<>()).add(each);
    }

    private static Shown notChecked(int line, Severity severity, String message) {
        return new Shown(diagnostic(onLine(line), severity, NOT_CHECKED, message), onLine(line), List.of());
    }

    private static Range onLine(int line) {
        return new Range(new Position(line, 0), new Position(line, 1));
    }

    private static Shown shown(Finding finding, @Nullable OpenFile open, EditorPlaces places) {
        Location at = finding.at();
        // To underline a whole object would hide the findings inside it.
        int lineEnd = at.start() - at.column() + 1 + at.file().line(at.line()).length();
        Range range = EditorPlaces.range(
                new Location(at.file(), at.path(), at.start(), Math.max(at.start(), Math.min(at.end(), lineEnd))),
                open);
        StringBuilder message = new StringBuilder(finding.message());
        List<DiagnosticRelatedInformation> related = new ArrayList<>();
        for (Finding.Note note : finding.notes()) {
            Location place = note.at();
            if (place == null || place.file().text().isEmpty()) {
                message.append('\n')
                        .append(note.text())
                        .append(place == null ? "" : ": " + place.file().name());
            } else {
                Release release = finding.releases().stream()
                        .max(Comparator.naturalOrder())
                        .orElse(Release.newest());
                related.add(new DiagnosticRelatedInformation(places.of(place, release), note.text()));
            }
        }
        Diagnostic diagnostic = diagnostic(range, finding.severity(), finding.rule(), message.toString());
        diagnostic.setRelatedInformation(related.isEmpty() ? null : related);
        return new Shown(
                diagnostic,
                EditorPlaces.range(at, open),
                finding.fixes().stream()
                        .flatMap(fix -> action(fix, diagnostic, places).stream())
                        .toList());
    }

    /** Empty for a fix that would change a file which is not the author's. */
    private static Optional<CodeAction> action(Fix fix, Diagnostic diagnostic, EditorPlaces places) {
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Fix.Edit edit : fix.edits()) {
            Path path = places.path(edit.at().file())
                    .filter(any -> edit.at().isChecked())
                    .orElse(null);
            if (path == null) {
                return Optional.empty();
            }
            edits.computeIfAbsent(EditorPlaces.uri(path, places.open()), first -> new ArrayList<>())
                    .add(new TextEdit(
                            EditorPlaces.range(edit.at(), places.open().get(path)), edit.text()));
        }
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setIsPreferred(fix.isSafe());
        action.setDiagnostics(List.of(diagnostic));
        action.setEdit(new WorkspaceEdit(edits));
        return Optional.of(action);
    }

    private static Diagnostic diagnostic(Range range, Severity severity, String code, String message) {
        DiagnosticSeverity level = switch (severity) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        return new Diagnostic(range, message, level, SOURCE, code);
    }
}
