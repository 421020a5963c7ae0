package io.github.worldlint.schema.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.github.worldlint.schema.Location;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a ported document in the style of its source. What the port did not touch keeps its very text. */
public final class JsonPrinter {
    private static final Pattern INDENT = Pattern.compile("[\\r\\n]([ \\t]+)\\S");
    private static final int WIDEST_LINE = 100;

    private final String text;
    private final Set<Json> untouched = Collections.newSetFromMap(new IdentityHashMap<>());
    private final String indent;
    private final String newline;
    private final String space;
    private final boolean isOneLine;

    private JsonPrinter(String text, boolean isOneLine) {
        Matcher indentation = INDENT.matcher(text);
        this.text = text;
        this.indent = indentation.find() ? indentation.group(1) : "  ";
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
        this.space = text.contains("\":") && !text.contains("\": ") && !text.contains("\" :") ? "" : " ";
        this.isOneLine = isOneLine;
    }

    /** The text of a source file, with its root value replaced. */
    public static String edit(Json source, Json ported) {
        String text = source.at().file().text();
        JsonPrinter printer = new JsonPrinter(text, source instanceof Json.Obj && isOnOneLine(source));
        printer.remember(source);
        StringBuilder out = new StringBuilder(text.substring(0, source.at().start()));
        printer.print(ported, "", printer.isOneLine, out);
        return out.append(text, source.at().end(), text.length()).toString();
    }

    /** The text of a new file, indented like another. */
    public static String create(Json content, String model) {
        JsonPrinter printer = new JsonPrinter(model, false);
        StringBuilder out = new StringBuilder();
        printer.print(content, "", false, out);
        return out.append(printer.newline).toString();
    }

    /** The text for a value that is to stand at a place, in which the parts of the old value keep their text. */
    static String inPlace(Json value, Json old, Location at, boolean inline) {
        JsonPrinter printer = new JsonPrinter(at.file().text(), inline);
        printer.remember(old);
        StringBuilder out = new StringBuilder();
        printer.print(value, inline ? "" : printer.margin(at), inline, out);
        return out.toString();
    }

    /** The text for some members of an object, from the first key to the last value. */
    static String inPlace(List<Json.Member> members, Json owner, Location at) {
        JsonPrinter printer = new JsonPrinter(at.file().text(), isOnOneLine(owner));
        printer.remember(owner);
        String margin = printer.isOneLine ? "" : printer.margin(at);
        StringBuilder out = new StringBuilder();
        for (Json.Member member : members) {
            out.append(out.isEmpty() ? "" : "," + (printer.isOneLine ? printer.space : printer.newline + margin));
            printer.printKey(member, out);
            printer.print(member.value(), margin, printer.isOneLine, out);
        }
        return out.toString();
    }

    private void printKey(Json.Member member, StringBuilder out) {
        out.append(member.keyAt().isChecked() ? written(member.keyAt()) : quoted(member.key()))
                .append(':')
                .append(space);
    }

    private void remember(Json node) {
        untouched.add(node);
        children(node).forEach(this::remember);
    }

    private void print(Json node, String margin, boolean inline, StringBuilder out) {
        if (untouched.contains(node) && (!inline || isOnOneLine(node))) {
            out.append(reindented(node.at(), margin));
        } else if (node instanceof Json.Obj || node instanceof Json.Arr) {
            printContainer(node, margin, inline || staysInline(node), out);
        } else if (node instanceof Json.Str string) {
            out.append(node.at().isChecked() ? written(node.at()) : quoted(string.value()));
        } else if (node instanceof Json.Num number) {
            out.append(number.literal());
        } else {
            out.append(node instanceof Json.Bool flag ? String.valueOf(flag.value()) : "null");
        }
    }

    private void printContainer(Json node, String margin, boolean inline, StringBuilder out) {
        List<Json> children = children(node);
        List<Json.Member> members =
                node instanceof Json.Obj object ? List.copyOf(object.members().values()) : List.of();
        String inner = margin + indent;
        out.append(node instanceof Json.Obj ? '{' : '[');
        for (int i = 0; i < children.size(); i++) {
            out.append(i == 0 ? "" : ",").append(inline ? (i == 0 ? "" : space) : newline + inner);
            if (!members.isEmpty()) {
                printKey(members.get(i), out);
            }
            print(children.get(i), inner, inline, out);
        }
        out.append(inline || children.isEmpty() ? "" : newline + margin).append(node instanceof Json.Obj ? '}' : ']');
    }

    /** What its author kept on one line stays there, unless the port made it too long. */
    private boolean staysInline(Json node) {
        if (!node.at().isChecked() || !isOnOneLine(node)) {
            return false;
        }
        StringBuilder line = new StringBuilder();
        printContainer(node, "", true, line);
        return line.length()
                <= Math.max(WIDEST_LINE, node.at().end() - node.at().start());
    }

    /** A value's own text, its later lines moved as far as its first. */
    private String reindented(Location at, String margin) {
        String written = written(at);
        return written.indexOf('\n') < 0 ? written : written.replace("\n" + margin(at), "\n" + margin);
    }

    /** The indentation of the line on which a place starts. */
    private String margin(Location at) {
        int lineStart = text.lastIndexOf('\n', at.start()) + 1;
        int content = lineStart;
        while (text.charAt(content) == ' ' || text.charAt(content) == '\t') {
            content++;
        }
        return text.substring(lineStart, content);
    }

    static boolean isOnOneLine(Json node) {
        return written(node.at()).indexOf('\n') < 0;
    }

    private static String written(Location at) {
        return at.file().text().substring(at.start(), at.end());
    }

    static String quoted(String value) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
    }

    private static List<Json> children(Json node) {
        if (node instanceof Json.Obj object) {
            return object.members().values().stream().map(Json.Member::value).toList();
        }
        return node instanceof Json.Arr list ? list.items() : List.of();
    }
}
