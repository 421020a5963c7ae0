package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The findings about a single value. */
final class ValueFaults {
    private ValueFaults() {}

    static Finding wrongType(Shape place, Json value) {
        if (value.at().path().parent() == null
                && value instanceof Json.Str
                && place.keywords().kind != null
                && !place.keywords().has("x-state")) {
            return invalid(
                    value,
                    "This file holds only the id " + Wording.quote(value) + ", but the game has no aliases.",
                    "Write the " + place.keywords().kind.noun() + " out here, or name that id where this one is used.");
        }
        return TypeRemedies.finding(
                mustBe(value, Wording.expected(place)) + OtherReleases.taking(place, value), place, value);
    }

    static Finding outside(Limits limits, Shape place, Json value) {
        Keywords rules = limits.owner;
        String problem = mustBe(value, Wording.expected(limits));
        if (value instanceof Json.Str text) {
            if (place.keywords().forms.size() > 1 && !rules.has("title") && rules.idForm == IdForm.NONE) {
                problem = mustBe(value, Wording.expected(place));
            } else if (isKey(text)) {
                problem = "The key " + Wording.code(text.value()) + " must be " + Wording.expected(limits) + ".";
            }
            String bare = rules.idForm == IdForm.NONE ? text.value().replaceFirst("^minecraft:", "") : text.value();
            Optional<String> meant =
                    rules.list("enum").contains(bare) ? Optional.of(bare) : Nearest.word(bare, rules.list("enum"));
            if (meant.isEmpty()) {
                return TypeRemedies.finding(problem, place, value);
            }
            // A mended key may repeat another, and so replace its value.
            boolean isSafe = !isKey(text) && Fixes.isSameWord(bare, meant.get());
            return Fixes.word(
                    invalid(value, problem, "Did you mean `" + meant.get() + "`?"), value.at(), meant.get(), isSafe);
        }
        if (!(value instanceof Json.Num number)) {
            return invalid(value, problem, "Add or remove entries.");
        }
        if (!rules.type.isWhole()
                && Numbers.isNegativeZero(rules.type == ValueType.FLOAT ? value.asFloat() : value.asDouble())
                && limits.find("exclusiveMinimum") == null) {
            return invalid(value, problem + " The game puts -0 below 0.", "Write `0`.")
                    .withFix(Fix.replacing(value.at(), "0", "Write `0`", true));
        }
        if (rules.type.isWhole() && Numbers.isCut(number, rules.type)) {
            problem += " The game reads it as " + Numbers.read(number, rules.type) + ".";
        }
        return invalid(value, problem, numberRemedy(limits, number));
    }

    /** A key is checked as a string that spans the key. */
    private static boolean isKey(Json.Str text) {
        String source = text.at().file().text();
        int next = text.at().end();
        while (next < source.length() && Character.isWhitespace(source.charAt(next))) {
            next++;
        }
        return source.startsWith(":", next);
    }

    private static String numberRemedy(Limits limits, Json.Num number) {
        Json least = limits.find("minimum");
        Json most = limits.find("maximum");
        Json step = limits.find("multipleOf");
        double value = limits.owner.type.isWhole() ? number.asInt() : number.asDouble();
        if (most != null && value > most.asDouble()) {
            return "Lower it.";
        }
        if (step == null || (least != null && value < least.asDouble())) {
            return "Raise it.";
        }
        int below = number.asInt() - Math.floorMod(number.asInt(), step.asInt());
        return "Use " + below + " or " + (below + step.asInt()) + ".";
    }

    static Finding ambiguous(Json object) {
        return invalid(
                object,
                "This object reads both as a block state and as a typed provider, which the game refuses.",
                "Remove `id`, or `type` and its fields.");
    }

    static Finding unreadable(Json.Num number) {
        return invalid(
                number,
                "The game cannot read " + Wording.quote(number) + " as a whole number, because of its exponent.",
                "Write the number in plain digits.");
    }

    static Finding cut(Json.Num number, ValueType type) {
        String read = Long.toString(Numbers.read(number, type));
        String bits = type == ValueType.LONG ? "64" : "32";
        return LoadRules.IGNORED_VALUE
                .warning(
                        number.at(),
                        Wording.capital(Wording.place(number.at())) + " is a whole number"
                                + (Numbers.hasFraction(number) ? "" : " of " + bits + " bits") + ", so the game reads "
                                + Wording.quote(number) + " as " + read + ".",
                        "Write the whole number that you mean.")
                .withFix(Fix.replacing(number.at(), read, "Write `" + read + "`", false));
    }

    /** @param exists whether a well-formed text names something that is there */
    static Finding malformedId(Keywords rules, Shape place, Json.Str text, Predicate<String> exists) {
        String written = text.value();
        boolean hash = written.startsWith("#");
        if (rules.idForm == IdForm.TAG && !hash) {
            Finding finding = wrongType(place, text);
            return Id.parse(written).isPresent() && exists.test("#" + written)
                    ? Fixes.word(
                            finding.withRemedy("Write " + Wording.code("#" + written) + "."),
                            text.at(),
                            "#" + written,
                            false)
                    : finding;
        }
        if (hash && Id.parse(written.substring(1)).isPresent()) {
            if (rules.idForm == IdForm.TAG_KEY) {
                Finding finding = invalid(
                        text,
                        "This field takes a tag without its `#`, not " + Wording.code(written) + ".",
                        "Write " + Wording.code(written.substring(1)) + ".");
                return Fixes.word(finding, text.at(), written.substring(1), true);
            }
            return Wording.place(text.at()).startsWith("this entry")
                    ? invalid(
                            text,
                            "The tag " + Wording.code(written) + " cannot stand inside a list.",
                            "List its members, or give one tag in place of the whole list.")
                    : invalid(
                            text,
                            Wording.capital(Wording.place(text.at())) + " takes one entry, not the tag "
                                    + Wording.code(written) + ".",
                            "Name one of its members.");
        }
        String problem = Wording.code(written) + " is not a valid id.";
        if (written.contains("[") && written.endsWith("]") && place.keywords().kind != null) {
            return invalid(text, problem, "Write a state as `{\"id\": ..., \"properties\": {...}}`.");
        }
        String tidy = written.strip().toLowerCase(Locale.ROOT).replace(' ', '_').replace('\\', '/');
        if (rules.idForm.parse(tidy) == null) {
            return invalid(
                    text,
                    problem,
                    "Use only a-z, 0-9, `_`, `.` and `-`, with `/` in the path and one `:` after the namespace.");
        }
        Finding asked = invalid(text, problem, "Did you mean " + Wording.code(tidy) + "?");
        // An id that names nothing may be a seed, as `random_name` is, so any spelling of it is a choice.
        return exists.test(tidy) ? Fixes.word(asked, text.at(), tidy, rules.registry != null && !isKey(text)) : asked;
    }

    private static String mustBe(Json value, String expected) {
        return Wording.capital(Wording.place(value.at())) + " must be " + expected + ", not " + Wording.quote(value)
                + ".";
    }

    static Finding invalid(Json value, String problem, String remedy) {
        return LoadRules.INVALID_VALUE.error(value.at(), problem, remedy);
    }
}
