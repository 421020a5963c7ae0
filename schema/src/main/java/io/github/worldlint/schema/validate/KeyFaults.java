package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Missing and stray keys. One that is misspelt or in the wrong object is both at once, and gets one finding. */
final class KeyFaults {
    static final String COMMENT_PATTERN = "^(_.*|//.*|\\$schema|\\$comment|comment|note)$";

    private final Shape form;
    private final Fields fields;
    private final Report report;
    private final BiPredicate<Json, String> explained;
    private final List<String> strays = new ArrayList<>();
    private final Map<String, String> misspelt = new HashMap<>();
    private final Map<String, OtherReleases.Spelling> ofOtherReleases = new HashMap<>();

    private KeyFaults(Shape form, Fields fields, Report report, BiPredicate<Json, String> explained) {
        this.form = form;
        this.fields = fields;
        this.report = report;
        this.explained = explained;
    }

    /**
     * @param explained whether a finding about an old spelling accounts for a key of an object
     * @return the needed field that each misspelt key stands for
     */
    static Map<String, String> check(Shape form, Fields fields, Report report, BiPredicate<Json, String> explained) {
        return new KeyFaults(form, fields, report, explained).check();
    }

    private Map<String, String> check() {
        Keywords rules = fields.rules();
        for (Json.Member member : fields.object().members().values()) {
            if (fields.isStray(member.key())) {
                report.skip(member.value());
                if (!explained.test(fields.object(), member.key())) {
                    strays.add(member.key());
                }
            }
        }
        List<String> absent = absent(rules.confirmed);
        if (report.isWorded() && !(strays.isEmpty() && absent.isEmpty())) {
            foreignKeys(absent);
        }
        required(rules.confirmed, absent);
        if (rules.unconfirmed != null) {
            required(rules.unconfirmed, absent(rules.unconfirmed));
        }
        if (rules.has("x-one-key")) {
            someOf(List.copyOf(rules.properties.keySet()), true);
        } else if (rules.has("x-first-of")) {
            someOf(rules.list("x-first-of"), false);
        }
        if (report.isWorded()) {
            List.copyOf(strays)
                    .forEach(stray -> nearest(stray).ifPresent(meant -> misspeltWithUnfitDefault(stray, meant)));
        }
        for (String stray : strays) {
            Fields home = home(stray);
            // Where the field is required, the object that lacks it does the reporting.
            if (home == null
                    ? !belongsInMissingObject(stray)
                    : !home.rules().required.contains(stray)) {
                report.say(() -> stray(fields.member(stray), home));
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

    /** The required fields that are absent, but for those that a finding about an old spelling accounts for. */
    private List<String> absent(Limits limits) {
        List<String> absent = new ArrayList<>();
        if (hasAll(limits.required)) {
            return absent;
        }
        for (Assertions.Violation violation : limits.check(fields.object())) {
            if (!explained.test(fields.object(), violation.key())) {
                absent.add(violation.key());
            } else if (limits.confirmed) {
                report.fault(fields.object().at());
            }
        }
        return absent;
    }

    private boolean hasAll(Collection<String> keys) {
        for (String key : keys) {
            if (fields.object().find(key).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Takes the keys of other releases off the strays, and the fields that they stand for off those that are absent. */
    private void foreignKeys(List<String> absent) {
        ForeignKeys foreign = new ForeignKeys(fields, strays, absent);
        strays.forEach(stray -> foreign.spelling(stray).ifPresent(spelling -> ofOtherReleases.put(stray, spelling)));
        if (foreign.lacking().isEmpty()) {
            return;
        }
        report.say(foreign::finding);
        strays.removeAll(foreign.blamed());
        if (absent.removeAll(foreign.lacking())) {
            report.fault(fields.object().at());
            misspelt.putAll(foreign.renamed());
        }
    }

    private void required(Limits limits, List<String> absent) {
        for (String key : absent) {
            String stray = claim(List.of(key), absent.size() == 1);
            report.breach(limits, fields.object().at(), () -> missing(key, stray));
        }
    }

    /** Reports a misspelt optional key as an error if its default clashes with the other fields. */
    private void misspeltWithUnfitDefault(String stray, String meant) {
        Json.Obj object = fields.object();
        Json.Member member = fields.member(stray);

        if (!form.accepts(object) && form.accepts(MemberEdits.renamed(object, member, meant))) {
            strays.remove(stray);
            misspelt.put(stray, meant);
            String problem = Wording.capital(fields.noun()) + " lacks `" + meant
                    + "`, whose default does not fit the other fields.";
            report.refuse(object.at(), () -> renamed(problem, stray, meant).withSubject(meant));
        }
    }

    private void someOf(List<String> keys, boolean onlyOne) {
        List<String> given = new ArrayList<>(keys);
        given.removeIf(key -> fields.object().find(key).isEmpty());
        if (given.isEmpty()) {
            String stray = strays.stream()
                    .filter(ofOtherReleases::containsKey)
                    .findFirst()
                    .orElseGet(() -> claim(keys, true));
            strays.remove(stray);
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
                && !ofOtherReleases.containsKey(strays.get(0))
                && nearest(strays.get(0)).isEmpty()
                && home(strays.get(0)) == null
                && couldFill(strays.get(0), absent)) {
            return strays.remove(0);
        }
        return null;
    }

    private boolean couldFill(String stray, List<String> absent) {
        Json value = fields.member(stray).value();
        return absent.stream()
                .anyMatch(
                        key -> Objects.requireNonNull(fields.rules().properties.get(key))
                                .accepts(value));
    }

    private Optional<String> nearest(String stray) {
        List<String> open = new ArrayList<>(fields.rules().properties.keySet());
        open.removeIf(key -> !fields.awaits(key) || misspelt.containsValue(key));
        return ofOtherReleases.containsKey(stray) ? Optional.empty() : Nearest.word(stray, open);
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

    private boolean isGone(String key, Release release) {
        return OtherReleases.keywordsIn(release, fields)
                .filter(rules -> !rules.properties.containsKey(key))
                .isPresent();
    }

    private Finding missing(String key, @Nullable String stray) {
        String problem = Wording.capital(fields.noun()) + " lacks the required field `" + key + "`.";
        if (stray != null) {
            return renamed(problem, stray, key).withSubject(key);
        }
        boolean isGoneInPreview = !fields.rules().shape.release().isPreview()
                && isGone(key, Release.latest())
                && !isGone(key, Release.newest());
        Finding finding = LoadRules.MISSING_FIELD
                .error(
                        fields.object().at(),
                        problem + (isGoneInPreview ? " Only " + Release.latest() + " does without it." : ""),
                        "")
                .withSubject(key);
        for (Fields neighbour : neighbours()) {
            if (neighbour.isStray(key)) {
                return finding.withRemedy("Move it here from "
                                + Wording.place(neighbour.object().at()) + ".")
                        .withNote(
                                "the game does not read it here",
                                neighbour.member(key).keyAt());
            }
        }
        Shape shape = Objects.requireNonNull(fields.rules().properties.get(key));
        if (key.equals(fields.rules().wrapper)
                && shape.keywords().required.isEmpty()
                && !fields.object().members().containsKey(key)) {
            Location object = fields.object().at();
            Json.Member last = fields.object().members().values().stream()
                    .max(Comparator.comparingInt(each -> each.keyAt().start()))
                    .orElseThrow();
            String before = object.file()
                    .line(last.keyAt().line())
                    .substring(0, last.keyAt().column() - 1);
            int end = last.value().at().end();
            String member = Fixes.quoted(key) + ": {}";
            return finding.withRemedy("Add `" + member + "`.")
                    .withFix(Fix.replacing(
                            new Location(object.file(), object.path(), end, end),
                            (before.isBlank() ? ",\n" + before : ", ") + member,
                            "Add `" + member + "`",
                            true));
        }
        String verb = fields.object().members().containsKey(key)
                ? "The game reads `null` as absent. Write "
                : "Add it, with ";
        return finding.withRemedy(verb + Wording.brief(shape) + ".")
                .withNote("`" + key + "`: " + shape.keywords().text("description"));
    }

    private Finding noneOf(List<String> keys, @Nullable String stray) {
        String problem = Wording.capital(fields.noun()) + " needs " + Wording.either(keys) + ".";
        if (stray == null) {
            return LoadRules.MISSING_FIELD.error(fields.object().at(), problem, "Add one of them.");
        }
        OtherReleases.Spelling spelling = ofOtherReleases.get(stray);
        if (spelling != null) {
            return misspeltKey(
                            fields.object(),
                            fields.member(stray),
                            problem + " The game reads `" + stray + "` only " + Words.period(spelling.releases()) + ".",
                            "")
                    .withRemedy("Use one of them.");
        }
        String meant = misspelt.get(stray);
        return meant == null
                ? misspeltKey(fields.object(), fields.member(stray), problem, "one of them")
                : renamed(problem, stray, meant);
    }

    private Finding renamed(String problem, String stray, String meant) {
        Json.Member member = fields.member(stray);
        Finding finding = misspeltKey(fields.object(), member, problem, "`" + meant + "`");
        // The faults inside any other value are reported already, since it is read under the key that is meant.
        return member.value() instanceof Json.Null
                        || (member.value() instanceof Json.Str && !couldFill(stray, List.of(meant)))
                ? finding
                : withRename(finding, member, meant);
    }

    private Finding withRename(Finding finding, Json.Member member, String meant) {
        return Fixes.word(
                finding,
                member.keyAt(),
                meant,
                Fixes.isSlip(member.key(), meant, fields.rules().properties.keySet()));
    }

    /** A missing field belongs to its object, but the key to edit is what gets underlined. */
    static Finding misspeltKey(Json.Obj object, Json.Member stray, String problem, String meant) {
        Location key = stray.keyAt();
        return LoadRules.MISSING_FIELD.error(
                new Location(key.file(), object.at().path(), key.start(), key.end()),
                problem,
                "Rename " + Wording.code(stray.key()) + " to " + meant + ".");
    }

    @SuppressWarnings("ReferenceEquality")
    private Finding stray(Json.Member member, @Nullable Fields home) {
        String key = member.key();
        String problem =
                Wording.capital(fields.noun()) + " has no field " + Wording.code(key) + ", so the game ignores it.";
        Finding finding = LoadRules.UNKNOWN_FIELD.warning(member.keyAt(), problem, "");
        if (home != null) {
            return finding.withRemedy((home == fields.outer() ? "Move it out to " : "Move it into ")
                    + Wording.place(home.object().at()) + ".");
        }
        OtherReleases.Spelling spelling = ofOtherReleases.get(key);
        if (spelling != null) {
            return finding.withProblem(problem + " It is read only " + Words.period(spelling.releases()) + ".")
                    .withRemedy(
                            spelling.instead().isEmpty()
                                    ? "Remove it, unless this file also serves those releases."
                                    : spelling.instead());
        }
        String meant = nearest(key).orElse(null);
        if (meant == null) {
            return finding.withRemedy(strayRemedy(key));
        }
        Finding asked = finding.withRemedy("Did you mean `" + meant + "`?");
        boolean fits = couldFill(key, List.of(meant))
                && (form.accepts(MemberEdits.renamed(fields.object(), member, meant))
                        || !form.accepts(fields.object()));
        return fits ? withRename(asked, member, meant) : asked;
    }

    private String strayRemedy(String key) {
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
