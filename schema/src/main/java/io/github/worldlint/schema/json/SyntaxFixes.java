package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A reader stops at the first syntax error, whose plain remedy may be wrong: a comma also seems to be missing where a bracket is.
 * So a fix is certain only if, with those for the errors after it, it makes the whole file JSON.
 */
final class SyntaxFixes {
    /** The file is read again after each edit, up to this many characters in all. */
    private static final long MOST_READ = 20_000_000;

    private SyntaxFixes() {}

    /** The error with one fix for the whole file, or with none. */
    static Finding completed(Finding error, Function<SourceFile, JsonReader.Result> reader) {
        SourceFile file = error.at().file();
        List<Fix.Edit> edits = new ArrayList<>();
        Set<String> titles = new LinkedHashSet<>();
        Finding next = error;
        for (long read = 0;
                !next.fixes().isEmpty() && read < MOST_READ;
                read += file.text().length()) {
            Fix fix = next.fixes().get(0);
            Location at = fix.edits().get(0).at();
            int growth = at.file().text().length() - file.text().length();
            if (!edits.isEmpty()
                    && at.start() - growth < edits.get(edits.size() - 1).at().end()) {
                break;
            }
            edits.add(new Fix.Edit(
                    new Location(file, at.path(), at.start() - growth, at.end() - growth),
                    fix.edits().get(0).text()));
            titles.add(fix.title());
            JsonReader.Result result =
                    reader.apply(new SourceFile(file.name(), file.pathInPack(), file.owner(), fix.applyTo(at.file())));
            if (result.root().isPresent()) {
                return error.withFixes(List.of(new Fix(
                        titles.size() == 1 ? fix.title() : "Mend " + edits.size() + " syntax errors", true, edits)));
            }
            next = result.findings().get(0);
        }
        return error.withFixes(List.of());
    }

    /** The JSON number that a word in lower case spells in another language. */
    static Optional<String> number(String word) {
        String digits = word.replace('\u2212', '-').replace("_", "");
        if (digits.matches("0x\\p{XDigit}{1,15}")) {
            return Optional.of(Long.toString(Long.parseLong(digits.substring(2), 16)));
        }
        return Optional.of(digits)
                .filter(any -> digits.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)[bdfls]?"))
                .map(any -> new BigDecimal(digits.replaceAll("[bdfls]", "")).toPlainString());
    }

    static Finding rewritten(Finding fault, String replacement, String title) {
        return fault.withFix(Fix.replacing(fault.at(), replacement, title, true));
    }

    /** @param fault at an opening quote */
    static Finding withDoubleQuotes(Finding fault) {
        Location at = fault.at();
        Matcher string = Pattern.compile("'([^'\"\\\\\\r\\n]*+)'")
                .matcher(at.file().text())
                .region(at.start(), at.file().text().length());
        return string.lookingAt()
                ? fault.withFix(Fix.replacing(
                        new Location(at.file(), at.path(), at.start(), string.end()),
                        '"' + string.group(1) + '"',
                        "Write double quotes",
                        true))
                : fault;
    }
}
