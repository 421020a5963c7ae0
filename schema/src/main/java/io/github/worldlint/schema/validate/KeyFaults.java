package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Missing and stray keys. One that is misspelt or in the wrong object is both at once, and gets one finding. */
final class KeyFaults {
    static final String COMMENT_PATTERN = "^(_.*|\\$schema|comment|note)$";

    private final Fields fields;
    private final Report report;
    private final BiPredicate<Json, String> explained;
    private final List<String> strays = new ArrayList<>();
    private final Map<String, String> misspelt = new HashMap<>();

    private KeyFaults(Fields fields, Report report, BiPredicate<Json, String> explained) {
        this.fields = fields;
        this.report = report;
        this.explained = explained;
    }

    /**
     * @param explained whether a finding about an old spelling accounts for a key of an object
     * @return the needed field that each misspelt key stands for
     */
    static Map<String, String> check(Shape form, Fields fields, Report report, BiPredicate<Json, String> explained) {
        return new KeyFaults(fields, report, explained).check(form);
    }

    private Map<String, String> check(Shape form) {
        Keywords rules = fields.rules();
        for (Json.Member member : fields.object().members().values()) {
            if (fields.isStray(member.key())) {
                report.skip(member.value());
                if (!explained.test(fields.object(), member.key())) {
                    strays.add(member.key());
                }
            }
        }
        required(rules.confirmed);
        if (rules.unconfirmed != null) {
            required(rules.unconfirmed);
        }
        if (rules.has("x-one-key")) {
            someOf(List.copyOf(rules.properties.keySet()), true);
        } else if (rules.has("x-first-of")) {
            someOf(rules.list("x-first-of"), false);
        }
        if (report.isWorded()) {
            List.copyOf(strays).forEach(stray -> nearest(stray).ifPresent(meant -> neededAfterAll(form, stray, meant)));
        }
        for (String stray : strays) {
            Fields home = home(stray);
            // Where the field is required, the object that lacks it does the reporting.
            if (home == null
                    ? !belongsInMissingObject(stray)
                    : !home.rules().required.contains(stray)) {
                report.say(() -> stray(member(fields, stray), home));
            }
        }
        return misspelt;
    }

    private boolean belongsInMissingObject(String stray) {
        return fields.rules().required.stream()
                .filter(fields::awaits)
                .map(fields.rules().properties::get)
                .anyMatch(inner -> inner != null && inner.keywords().required.contains(stray));
    }

    private void required(Limits limits) {
        List<Assertions.Violation> absent = limits.assertions().check(fields.object());
        for (Assertions.Violation violation : absent) {
            String key = violation.key();
            if (explained.test(fields.object(), key)) {
                report.fault(fields.object().at());
            } else {
                String stray = claim(List.of(key), absent.size() == 1);
                report.breach(limits, fields.object().at(), () -> missing(key, stray));
            }
        }
    }

    /** The default of a misspelt optional field may clash with the other fields, and then the game needs it. */
    private void neededAfterAll(Shape form, String stray, String meant) {
        Json.Obj object = fields.object();
        Json.Member member = member(fields, stray);
        Map<String, Json.Member> mended = new LinkedHashMap<>(object.members());
        mended.remove(stray);
        mended.put(meant, new Json.Member(meant, member.keyAt(), member.value()));
        if (!form.accepts(object) && form.accepts(new Json.Obj(object.at(), mended))) {
            strays.remove(stray);
            misspelt.put(stray, meant);
            String problem = Wording.capital(fields.noun()) + " lacks `" + meant
                    + "`, whose default does not fit the other fields.";
            report.refuse(
                    object.at(),
                    () -> renamed(problem, stray, "`" + meant + "`").withSubject(meant));
        }
    }

    private void someOf(List<String> keys, boolean onlyOne) {
        List<String> given = new ArrayList<>(keys);
        given.removeIf(key -> fields.object().find(key).isEmpty());
        if (given.isEmpty()) {
            String stray = claim(keys, true);
            report.refuse(fields.object().at(), () -> noneOf(keys, stray));
        } else if (onlyOne && given.size() > 1) {
            report.refuse(
                    fields.object().at(),
                    () -> LoadRules.INVALID_VALUE.error(
                            fields.object().at(),
                            Wording.capital(fields.noun()) + " has " + Wording.all(given)
                                    + ", but may have only one of them.",
                            "Keep the one that you mean."));
        }
    }

    /**
     * Takes the stray key that is meant as one of some absent keys off the list of strays.
     *
     * @param alone whether nothing else is absent, so that a lone stray with a fitting value is taken to be meant
     */
    private @Nullable String claim(List<String> absent, boolean alone) {
        for (String stray : strays) {
            String meant = nearest(stray).orElse("");
            if (absent.contains(meant)) {
                strays.remove(stray);
                misspelt.put(stray, meant);
                return stray;
            }
        }
        if (alone
                && strays.size() == 1
                && nearest(strays.get(0)).isEmpty()
                && home(strays.get(0)) == null
                && couldFill(strays.get(0), absent)) {
            return strays.remove(0);
        }
        return null;
    }

    private boolean couldFill(String stray, List<String> absent) {
        Json value = member(fields, stray).value();
        return absent.stream()
                .anyMatch(
                        key -> Objects.requireNonNull(fields.rules().properties.get(key))
                                .accepts(value));
    }

    private Optional<String> nearest(String stray) {
        List<String> open = new ArrayList<>(fields.rules().properties.keySet());
        open.removeIf(key -> !fields.awaits(key) || misspelt.containsValue(key));
        return Nearest.word(stray, open);
    }

    /** The object one level out or in that has a stray key as an unfilled field. */
    private @Nullable Fields home(String stray) {
        for (Fields neighbour : neighbours()) {
            if (neighbour.awaits(stray)) {
                return neighbour;
            }
        }
        return null;
    }

    private List<Fields> neighbours() {
        List<Fields> neighbours = new ArrayList<>();
        for (String key : fields.rules().properties.keySet()) {
            Fields inner = fields.inner(key);
            if (inner != null) {
                neighbours.add(inner);
            }
        }
        if (fields.outer() != null) {
            neighbours.add(fields.outer());
        }
        return neighbours;
    }

    private Finding missing(String key, @Nullable String stray) {
        String problem = Wording.capital(fields.noun()) + " lacks the required field `" + key + "`.";
        if (stray != null) {
            return renamed(problem, stray, "`" + key + "`").withSubject(key);
        }
        Finding finding =
                LoadRules.MISSING_FIELD.error(fields.object().at(), problem, "").withSubject(key);
        for (Fields neighbour : neighbours()) {
            if (neighbour.isStray(key)) {
                return finding.withRemedy("Move it here from "
                                + Wording.place(neighbour.object().at()) + ".")
                        .withNote(
                                "the game does not read it here",
                                member(neighbour, key).keyAt());
            }
        }
        Shape shape = Objects.requireNonNull(fields.rules().properties.get(key));
        String verb = fields.object().members().containsKey(key)
                ? "The game reads `null` as absent. Write "
                : "Add it, with ";
        return finding.withRemedy(verb + Wording.brief(shape) + ".")
                .withNote("`" + key + "`: " + shape.keywords().text("description"));
    }

    private Finding noneOf(List<String> keys, @Nullable String stray) {
        String problem = Wording.capital(fields.noun()) + " needs " + Wording.either(keys) + ".";
        return stray == null
                ? LoadRules.MISSING_FIELD.error(fields.object().at(), problem, "Add one of them.")
                : renamed(
                        problem, stray, misspelt.containsKey(stray) ? "`" + misspelt.get(stray) + "`" : "one of them");
    }

    private Finding renamed(String problem, String stray, String meant) {
        return misspeltKey(fields.object(), member(fields, stray), problem, meant);
    }

    /** A missing field belongs to its object, but the key to edit is what gets underlined. */
    static Finding misspeltKey(Json.Obj object, Json.Member stray, String problem, String meant) {
        Location key = stray.keyAt();
        return LoadRules.MISSING_FIELD.error(
                new Location(key.file(), object.at().path(), key.start(), key.end()),
                problem,
                "Rename " + Wording.code(stray.key()) + " to " + meant + ".");
    }

    private Finding stray(Json.Member member, @Nullable Fields home) {
        String key = member.key();
        String problem =
                Wording.capital(fields.noun()) + " has no field " + Wording.code(key) + ", so the game ignores it.";
        return LoadRules.UNKNOWN_FIELD.warning(member.keyAt(), problem, strayRemedy(key, home));
    }

    @SuppressWarnings("ReferenceEquality")
    private String strayRemedy(String key, @Nullable Fields home) {
        if (home != null) {
            return (home == fields.outer() ? "Move it out to " : "Move it into ")
                    + Wording.place(home.object().at()) + ".";
        }
        Optional<String> meant = nearest(key);
        if (meant.isPresent()) {
            return "Did you mean `" + meant.get() + "`?";
        }
        for (Map.Entry<String, Shape> field : fields.rules().properties.entrySet()) {
            Keywords inner = field.getValue().keywords();
            if (inner.kind == NodeKind.ATTRIBUTES
                    ? field.getValue().member(key) != null
                    : inner.properties.containsKey(key) && fields.awaits(field.getKey())) {
                return "Move it into `" + field.getKey() + "`.";
            }
        }
        List<String> types = Shape.typesWith(fields.family(), key);
        if (!types.isEmpty() && types.size() <= Wording.LONGEST_LIST) {
            return "Remove it, or use a type that has it: " + Wording.either(types) + ".";
        }
        List<String> open = fields.rules().properties.keySet().stream()
                .filter(fields::awaits)
                .toList();
        return "Remove it, or start its name with `_` if it is a comment."
                + (open.isEmpty() || open.size() > Wording.LONGEST_LIST
                        ? ""
                        : " It may also have " + Wording.all(open) + ".");
    }

    private static Json.Member member(Fields owner, String key) {
        return Objects.requireNonNull(owner.object().members().get(key));
    }

    static Finding overshadowed(Json.Member member, String winner) {
        return LoadRules.IGNORED_VALUE.warning(
                member.value().at(),
                "The game ignores `" + member.key() + "` beside a valid `" + winner + "`.",
                "Remove one of the two.");
    }

    static Finding commentInMap(Json.Member member) {
        return LoadRules.INVALID_VALUE.error(
                member.keyAt(),
                "The game reads every key of this object as data, and refuses " + Wording.code(member.key()) + ".",
                "Move the comment to the enclosing object.");
    }

    static Finding sameId(Json.Member member, Json.Member earlier) {
        return LoadRules.INVALID_VALUE
                .error(
                        member.keyAt(),
                        "The keys " + Wording.code(earlier.key()) + " and " + Wording.code(member.key())
                                + " are the same id.",
                        "Remove one of them.")
                .withNote("first given here", earlier.keyAt());
    }
}
