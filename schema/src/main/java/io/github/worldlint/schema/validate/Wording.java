package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.json.Json;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The phrases that findings about values are made of. */
final class Wording {
    /** A longer list of choices is left out where something else can be said. */
    static final int LONGEST_LIST = 12;

    private static final int LONGEST_QUOTE = 80;

    private Wording() {}

    static String code(String text) {
        return "`" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "`";
    }

    /** A scalar as it was written, or the kind of anything larger. */
    static String quote(Json value) {
        if (value instanceof Json.Obj) {
            return "an object";
        }
        if (value instanceof Json.Arr list) {
            return list.items().isEmpty()
                    ? "an empty list"
                    : "a list of " + list.items().size();
        }
        return code(source(value));
    }

    /** A value as it was written. */
    static String source(Json value) {
        Location at = value.at();
        return at.file().text().substring(at.start(), at.end());
    }

    /** A value by its place, such as "`height`" or "this entry of `layers`". */
    static String place(Location at) {
        Pointer path = at.path();
        Pointer parent = path.parent();
        if (parent == null) {
            return "the top level";
        }
        if (!isIndex(path)) {
            return code(path.segment());
        }
        while (isIndex(parent) && parent.parent() != null) {
            parent = parent.parent();
        }
        return parent.parent() == null ? "this entry" : "this entry of " + code(parent.segment());
    }

    private static boolean isIndex(Pointer path) {
        return !path.segment().isEmpty() && path.segment().chars().allMatch(Character::isDigit);
    }

    static String capital(String phrase) {
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
    }

    static String either(Collection<String> words) {
        return join(words.stream().map(Wording::code).toList(), " or ");
    }

    static String all(Collection<String> words) {
        return join(words.stream().map(Wording::code).toList(), " and ");
    }

    private static String join(List<String> phrases, String lastly) {
        int last = phrases.size() - 1;
        return last == 0 ? phrases.get(0) : String.join(", ", phrases.subList(0, last)) + lastly + phrases.get(last);
    }

    static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    /** What would be right at a place, such as "a number from 0 to 1 or an object with a `type`". */
    static String expected(Shape shape) {
        Set<String> phrases = new LinkedHashSet<>();
        gather(shape, phrases);
        return join(List.copyOf(phrases), " or ");
    }

    /** As {@link #expected}, but just the name of a kind that has many forms. */
    static String brief(Shape shape) {
        NodeKind kind = shape.keywords().kind;
        Set<String> phrases = new LinkedHashSet<>();
        gather(shape, phrases);
        return kind != null && phrases.size() > 2 ? withArticle(kind.noun()) : expected(shape);
    }

    private static void gather(Shape shape, Set<String> phrases) {
        Keywords rules = shape.keywords();
        if (rules.forms.isEmpty()) {
            phrases.add(expected(rules.confirmed));
        }
        rules.forms.forEach(form -> gather(form, phrases));
    }

    static String expected(Limits limits) {
        Keywords rules = limits.owner;
        if (rules.has("title")) {
            return rules.text("title");
        }
        if (rules.has("enum")) {
            return either(rules.list("enum"));
        }
        return switch (rules.type) {
            case STRING -> string(rules);
            case OBJECT -> object(rules);
            case ARRAY -> list(limits);
            case ANY, BOOLEAN -> rules.type.phrase();
            case INT, LONG, FLOAT, DOUBLE -> number(limits);
        };
    }

    private static String string(Keywords rules) {
        String noun = rules.registry == null ? "" : rules.registry.noun() + " ";
        return switch (rules.idForm) {
            case NONE -> "a string";
            case ID, LATE, UNCHECKED -> withArticle(noun + "id");
            case ID_OR_TAG -> withArticle(noun + "id or #tag");
            case TAG -> "a #tag";
            case TAG_KEY -> "the id of " + withArticle(noun + "tag");
        };
    }

    private static String object(Keywords rules) {
        if (rules.discriminator != null) {
            return "an object with `" + rules.discriminator + "`";
        }
        if (rules.has("x-one-key")) {
            return "an object such as `{\""
                    + rules.properties.keySet().iterator().next() + "\": 0}`";
        }
        return rules.required.isEmpty() || rules.required.size() > 3
                ? "an object"
                : "an object with " + all(rules.required);
    }

    private static String list(Limits limits) {
        String least = literal(limits.find("minItems"));
        String most = literal(limits.find("maxItems"));
        if (least.isEmpty()) {
            return "a list";
        }
        if (most.isEmpty()) {
            return least.equals("1") ? "a list that is not empty" : "a list of at least " + least;
        }
        return "a list of " + (least.equals(most) ? least : least + " to " + most) + " numbers";
    }

    private static String number(Limits limits) {
        String step = literal(limits.find("multipleOf"));
        String above = literal(limits.find("exclusiveMinimum"));
        String noun = step.isEmpty() ? limits.owner.type.phrase() : "a multiple of " + step;
        return noun + (above.isEmpty() ? range(limits.find("minimum"), limits.find("maximum")) : " above " + above);
    }

    /** Such as " from 0 to 16"; empty if neither end is given. */
    static String range(@Nullable Json minimum, @Nullable Json maximum) {
        if (maximum == null) {
            return minimum == null ? "" : " of at least " + literal(minimum);
        }
        return (minimum == null ? " of at most " : " from " + literal(minimum) + " to ") + literal(maximum);
    }

    private static String literal(@Nullable Json number) {
        if (!(number instanceof Json.Num written)) {
            return "";
        }
        // A limit that is a float widened to a double reads better as the float.
        boolean widened = written.literal().contains("e");
        return widened
                ? new BigDecimal(Float.toString(number.asFloat()))
                        .stripTrailingZeros()
                        .toPlainString()
                : written.literal();
    }
}
