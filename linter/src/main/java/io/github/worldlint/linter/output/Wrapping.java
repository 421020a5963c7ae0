package io.github.worldlint.linter.output;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Breaks prose between words. Text in backticks, a line of settings and a closing game command stay whole, so that they can be copied. */
final class Wrapping {
    private static final Pattern WORD = Pattern.compile("( *+)((?:`[^`]*+`|^\"[^ ]*+ = .*+|/execute .*+|[^ ])++)");
    private static final Pattern INDENT = Pattern.compile("^ *+(?:- )?");
    private static final Pattern COLOR = Pattern.compile("\u001b\\[[0-9;]*m");

    private Wrapping() {}

    static String wrap(String text, int columns, int start, String margin) {
        int marginWidth = Printable.width(COLOR.matcher(margin).replaceAll(""));
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().map(Printable::line).toList()) {
            Matcher indent = INDENT.matcher(paragraph);
            String hanging = " ".repeat(indent.lookingAt() ? indent.end() : 0);
            int used = lines.isEmpty() ? start : marginWidth;
            StringBuilder line = new StringBuilder();
            for (Matcher word = WORD.matcher(paragraph.stripTrailing()); word.find(); ) {
                String next = word.group();
                if (line.length() > hanging.length() && used + Printable.width(next) > columns) {
                    lines.add(line.toString());
                    line.setLength(0);
                    used = marginWidth;
                    next = Printable.line(hanging + word.group(2));
                }
                line.append(next);
                used += Printable.width(next);
            }
            lines.add(line.toString());
        }
        return String.join("\n" + margin, lines);
    }
}
