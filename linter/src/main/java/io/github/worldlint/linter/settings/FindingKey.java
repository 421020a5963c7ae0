package io.github.worldlint.linter.settings;

import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import java.util.regex.Pattern;

/**
 * What makes a finding the same one in a later run. It holds no line, list index, wording or measured figure, so it
 * survives reformatting, insertions and new releases of the tool.
 *
 * @param pointer with {@code *} for each list index
 * @param value the offending value if it is a single one, so that another fault at the same place is another finding
 */
public record FindingKey(String file, String pointer, String rule, String subject, String value)
        implements Comparable<FindingKey> {
    private static final Pattern INDEX = Pattern.compile("/\\d+(?=/|$)");
    private static final int LONGEST_VALUE = 200;

    /** @param file the path by which to know the finding's file */
    public static FindingKey of(Finding finding, String file) {
        boolean isMeasured = Rules.byId(finding.rule())
                .filter(rule -> rule.stage() == Rule.Stage.PROBE)
                .isPresent();
        if (isMeasured && !finding.subject().isEmpty()) {
            // The value that a probe blames is a best guess, which may move while the fault stays.
            return new FindingKey(file, "", finding.rule(), finding.subject(), "");
        }
        String pointer = INDEX.matcher(finding.at().pointer()).replaceAll("/*");
        return new FindingKey(file, pointer, finding.rule(), finding.subject(), valueAt(finding.at()));
    }

    private static String valueAt(Location at) {
        String text = at.file().text();
        if (at.end() - at.start() > LONGEST_VALUE || at.end() > text.length()) {
            return "";
        }
        String value = text.substring(at.start(), at.end()).replace("\"", "").strip();
        return value.startsWith("{") || value.startsWith("[") ? "" : value;
    }

    /** All of it in one string. */
    public String text() {
        return String.join("\0", file, pointer, rule, subject, value);
    }

    @Override
    public int compareTo(FindingKey other) {
        return text().compareTo(other.text());
    }
}
