package io.github.worldlint.linter.output;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Findings of one cause, which a report for people shows as one entry.
 *
 * @param findings one or more
 */
public record Fold(List<Finding> findings) {
    /** Fewer findings than this are shown one by one. */
    private static final int FEWEST = 3;

    /** How many errors or warnings that differ in their names are each worth an entry, since each has its own remedy. */
    private static final int MOST_APART = 5;

    private static final int LISTED = 5;
    private static final int LISTED_CHARACTERS = 900;
    private static final int LONGEST_NAMES = 80;

    /** Quoted text and ids. */
    private static final Pattern NAME = Pattern.compile("`[^`]*+`|\"[^\"]*+\"|(?<![\\w.-])#?[\\w.-]++:[\\w./-]*[\\w/]");

    /** What varies between findings of one cause. */
    private static final Pattern NAME_OR_NUMBER = Pattern.compile(NAME + "|-?\\d(?:[\\d.,]*\\d)?");

    public Fold {
        findings = List.copyOf(findings);
    }

    /** Every finding in exactly one fold: errors first, and within a severity in the order given. */
    public static List<Fold> of(List<Finding> findings) {
        List<Fold> folds = new ArrayList<>();
        for (List<Finding> alike : groups(findings, Fold::pattern)) {
            Collection<List<Finding>> same = groups(alike, Finding::message);
            int mostApart = alike.get(0).severity() == Severity.INFO ? FEWEST - 1 : MOST_APART;
            for (List<Finding> group : same.size() > mostApart ? List.of(firstsFirst(same)) : same) {
                if (group.size() < FEWEST) {
                    group.forEach(finding -> folds.add(new Fold(List.of(finding))));
                } else {
                    folds.add(new Fold(group));
                }
            }
        }
        Map<Finding, Integer> order = new HashMap<>();
        findings.forEach(finding -> order.putIfAbsent(finding, order.size()));
        folds.sort(Comparator.comparing((Fold fold) -> fold.first().severity())
                .reversed()
                .thenComparing(fold -> order.get(fold.first())));
        return folds;
    }

    public Finding first() {
        return findings.get(0);
    }

    /** The first finding, {@link Brief cut} so that the whole entry fits a screen. */
    public Finding shown() {
        return Brief.of(first(), findings.size() > 1 ? Brief.FOLDED_ROWS : Brief.ROWS);
    }

    /** The few further findings whose places are listed. Long paths leave room for fewer. */
    public List<Finding> listed() {
        int end = 1;
        for (int left = LISTED_CHARACTERS; end < findings.size() && end <= LISTED; end++) {
            left -= Brief.place(findings.get(end).at()).length()
                    + difference(findings.get(end)).length();
            if (left < 0) {
                break;
            }
        }
        return findings.subList(1, end);
    }

    /** Such as "113 more like it", or empty for a finding on its own. */
    public String more() {
        return findings.size() == 1 ? "" : Words.grouped(findings.size() - 1) + " more like it";
    }

    /** How many are neither shown nor listed. */
    public int unlisted() {
        return findings.size() - 1 - listed().size();
    }

    /**
     * What another finding names and the first does not, unless its path says so already. Printable, and may be empty.
     * Numbers are left out, since they mean nothing without their sentence.
     */
    public String difference(Finding other) {
        Set<String> known = names(first()).collect(Collectors.toSet());
        String file = other.at().file().name();
        return Brief.line(
                names(other)
                        .filter(name -> !known.contains(name)
                                && !file.endsWith("/" + name.substring(name.indexOf(':') + 1) + ".json"))
                        .distinct()
                        .collect(Collectors.joining(", ")),
                LONGEST_NAMES);
    }

    /** The first of each group, and then the others, so that a short list shows as many different ones as it can. */
    static List<Finding> firstsFirst(Collection<List<Finding>> groups) {
        return Stream.concat(
                        groups.stream().map(group -> group.get(0)),
                        groups.stream().flatMap(group -> group.stream().skip(1)))
                .toList();
    }

    private static Stream<String> names(Finding finding) {
        return NAME.matcher(finding.problem()).results().map(MatchResult::group);
    }

    private static String pattern(Finding finding) {
        return finding.severity() + " " + finding.rule() + " "
                + NAME_OR_NUMBER.matcher(finding.problem()).replaceAll("_");
    }

    private static Collection<List<Finding>> groups(List<Finding> findings, Function<Finding, String> key) {
        return findings.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
