package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Objects whose type is absent, unknown or a mod's. */
final class TypeFaults {
    private static final int MOST_TYPES_LISTED = 20;

    private TypeFaults() {}

    /**
     * Reports why no type of a family applies to an object.
     *
     * @return the shape to check its fields against all the same, if there is no doubt which one is meant
     */
    static @Nullable Shape resolve(Shape family, Json.Obj object, Ids ids) {
        Report report = ids.report();
        Keywords rules = family.keywords();
        String key = Objects.requireNonNull(rules.discriminator);
        Json type = object.find(key).orElse(null);
        if (type == null) {
            report.refuse(object.at(), () -> absent(rules, key, object));
            return null;
        }
        Shape listedElsewhere = rules.properties.get(key);
        Id id = type instanceof Json.Str text ? Id.parse(text.value()).orElse(null) : null;
        boolean slip = id != null && rules.types.containsKey(id.path()) && Nearest.isSlipForMinecraft(id);
        Optional<String> listed = id == null ? Optional.empty() : nearestListed(rules, id);
        if (listed.isPresent()) {
            // A later version of the mod may have it.
            report.modContent(type.at());
            report.sayOfMod(
                    Objects.requireNonNull(id),
                    () -> Fixes.word(
                            LoadRules.UNKNOWN_TYPE.warning(
                                    type.at(),
                                    "`" + id + "` is not a type that `" + id.namespace() + "` is known to have here.",
                                    "Did you mean `" + listed.get() + "`?"),
                            type.at(),
                            listed.get(),
                            false));
            return null;
        }
        if (id != null
                && !id.isMinecraft()
                && !slip
                && !rules.has("x-plain-types")
                && !isListedInAnotherRelease(family, id)) {
            if (!ids.names().mayBeModType(id, ids.document())) {
                report.refuse(type.at(), () -> inOwnNamespace(rules, id, type.at(), object));
                return null;
            }
            report.modContent(type.at());
            report.sayOfMod(id, () -> ofMod(rules, id, type.at()));
            return null;
        }
        if (listedElsewhere != null && id != null && !slip) {
            // The schema lists only the types with fields, and the catalogue has the rest.
            return listedElsewhere
                            .target(type)
                            .filter(Catalogue.of(family.release())::contains)
                            .isPresent()
                    ? family
                    : null;
        }
        if (!(type instanceof Json.Str text)) {
            report.refuse(type.at(), () -> notAString(rules, type, object));
            return null;
        }
        OtherReleases.Spelling spelling =
                report.isWorded() ? OtherReleases.ofType(rules, object).orElse(null) : null;
        if (spelling != null) {
            report.refuse(type.at(), () -> ofOtherReleases(rules, text, spelling, object));
            return null;
        }
        String name = text.value().substring(text.value().indexOf(':') + 1);
        Optional<String> meant =
                rules.types.containsKey(name) ? Optional.of(name) : Nearest.word(name, rules.types.keySet());
        report.refuse(type.at(), () -> unknown(rules, text, meant, object));
        return meant.filter(fitting(rules, object)::contains)
                .map(rules.types::get)
                .orElse(null);
    }

    /** For a family that lists a mod's types, the one within two edits of another in that namespace. */
    private static Optional<String> nearestListed(Keywords rules, Id type) {
        return rules.types.keySet().stream()
                .filter(name -> name.startsWith(type.namespace() + ":")
                        && new LevenshteinDistance(2).apply(name, type.toString()) >= 0)
                .min(Comparator.comparingInt(
                        name -> LevenshteinDistance.getDefaultInstance().apply(name, type.toString())));
    }

    private static boolean isListedInAnotherRelease(Shape family, Id type) {
        return family.source()
                .find("x-types")
                .flatMap(types -> types.find(type.toString()))
                .isPresent();
    }

    private static Finding notAString(Keywords rules, Json type, Json.Obj object) {
        Finding finding = ValueFaults.invalid(
                type,
                "`" + rules.discriminator + "` must be a string, not " + Wording.quote(type) + ".",
                choices(rules, object));
        String bare = Wording.source(type);
        return rules.types.containsKey(bare)
                ? Fixes.word(finding.withRemedy("Put it in quotes."), type.at(), bare, true)
                : finding;
    }

    private static Finding ofOtherReleases(
            Keywords rules, Json.Str type, OtherReleases.Spelling spelling, Json.Obj object) {
        boolean plain = rules.has("x-plain-types");
        String problem = (plain ? "The " + rules.discriminator + " " : "The " + noun(rules) + "type ")
                + Wording.code(type.value()) + " exists only " + Words.period(spelling.releases()) + ".";
        String here = spelling.here().orElse(null);
        if (here == null) {
            return (plain ? LoadRules.INVALID_VALUE : LoadRules.UNKNOWN_TYPE)
                    .error(
                            type.at(),
                            problem,
                            spelling.instead().isEmpty()
                                    ? "Do without it, or keep this file in an overlay for those releases."
                                    : spelling.instead());
        }
        String meant = prefix(rules, type) + here;
        Finding finding = LoadRules.OUTDATED_FORMAT
                .error(type.at(), problem, "This release calls it `" + meant + "`.")
                .withSubject(type.value());
        return takes(rules, object, here) ? Fixes.word(finding, type.at(), meant, false) : finding;
    }

    /** Whether an object is valid once it has another type. */
    private static boolean takes(Keywords rules, Json.Obj object, String type) {
        Json.Member member = Objects.requireNonNull(object.members().get(rules.discriminator));
        MemberEdits mended = new MemberEdits(object);
        mended.put(member, new Json.Str(member.value().at(), type));
        return rules.shape.accepts(mended.result());
    }

    private static String prefix(Keywords rules, Json.Str type) {
        return !rules.has("x-plain-types")
                        && type.value().contains(":")
                        && rules.types.keySet().stream().noneMatch(name -> name.contains(":"))
                ? "minecraft:"
                : "";
    }

    private static Finding absent(Keywords rules, String key, Json.Obj object) {
        String problem = Wording.capital(rules.kind == null ? Wording.place(object.at()) : "this " + rules.kind.noun())
                + " lacks the required field `" + key + "`.";
        for (Json.Member member : object.members().values()) {
            boolean resembles = member.key().endsWith("type")
                    || Nearest.word(member.key(), List.of(key)).isPresent();
            if (resembles
                    && member.value() instanceof Json.Str
                    && Shape.typesWith(rules, member.key()).isEmpty()) {
                Finding finding = KeyFaults.misspeltKey(object, member, problem, "`" + key + "`")
                        .withSubject(key);
                return rules.shape.accepts(MemberEdits.renamed(object, member, key))
                        ? Fixes.word(finding, member.keyAt(), key, true)
                        : finding;
            }
        }
        return LoadRules.MISSING_FIELD
                .error(object.at(), problem + OtherReleases.taking(rules.shape, object), choices(rules, object))
                .withSubject(key);
    }

    private static Finding unknown(Keywords rules, Json.Str type, Optional<String> meant, Json.Obj object) {
        boolean plain = rules.has("x-plain-types");
        String what = plain
                ? "a `" + rules.discriminator + "` that this value takes"
                : "a type of " + noun(rules) + "in this release";
        Finding finding = (plain ? LoadRules.INVALID_VALUE : LoadRules.UNKNOWN_TYPE)
                .error(type.at(), Wording.code(type.value()) + " is not " + what + ".", "");
        if (meant.isEmpty()) {
            return finding.withRemedy(choices(rules, object));
        }
        String name = prefix(rules, type) + meant.get();
        Finding asked = finding.withRemedy("Did you mean `" + name + "`?");
        String written = type.value().substring(type.value().indexOf(':') + 1);
        return fitting(rules, object).contains(meant.get())
                ? Fixes.word(
                        asked,
                        type.at(),
                        name,
                        fieldsOf(rules, object).isEmpty()
                                ? Fixes.isSameWord(written, meant.get())
                                : Fixes.isSlip(written, meant.get(), rules.types.keySet()))
                : asked;
    }

    private static String noun(Keywords rules) {
        return (rules.kind == null ? "value" : rules.kind.noun()) + " ";
    }

    private static String choices(Keywords rules, Json.Obj object) {
        List<String> fitting = fitting(rules, object);
        // An object with no fields fits every type that takes none, which tells nothing.
        if (!fieldsOf(rules, object).isEmpty()
                && !fitting.isEmpty()
                && fitting.size() < rules.types.size()
                && fitting.size() <= Wording.LONGEST_LIST) {
            return "Its fields fit " + Wording.either(fitting) + ".";
        }
        return rules.types.size() > MOST_TYPES_LISTED
                ? "Use one of the " + rules.types.size()
                        + " types that this release has; `worldlint schema` lets an editor list them."
                : "Use " + Wording.either(rules.types.keySet()) + ".";
    }

    /** The types that have every key of an object and need no other. */
    private static List<String> fitting(Keywords family, Json.Obj object) {
        Set<String> keys = fieldsOf(family, object);
        List<String> fitting = new ArrayList<>();
        family.types.forEach((name, type) -> {
            if (keys.containsAll(type.keywords().unwrapped().required)
                    && type.keywords().unwrapped().properties.keySet().containsAll(keys)) {
                fitting.add(name);
            }
        });
        return fitting;
    }

    /** The keys of an object that would be its type's fields. */
    private static Set<String> fieldsOf(Keywords family, Json.Obj object) {
        Json.Obj owner = family.has("x-wrapper")
                        && object.find(family.text("x-wrapper")).orElse(null) instanceof Json.Obj wrapped
                ? wrapped
                : object;
        Set<String> keys = new HashSet<>(owner.members().keySet());
        keys.removeIf(key -> key.equals(family.discriminator) || Json.isCommentKey(key));
        return keys;
    }

    private static Finding inOwnNamespace(Keywords rules, Id type, Location at, Json.Obj object) {
        String problem =
                "`" + type + "` is not a type of " + noun(rules) + "that the game has, and a data pack cannot add one.";
        String otherwise = " If a mod adds it, list it under `[mods]` in worldlint.toml.";
        String meant = rules.types.containsKey(type.path())
                ? type.path()
                : Nearest.misspelling(type.path(), rules.types.keySet()).orElse(null);
        if (meant == null) {
            return LoadRules.UNKNOWN_TYPE.error(at, problem, "Use one of the game's types." + otherwise);
        }
        Finding asked =
                LoadRules.UNKNOWN_TYPE.error(at, problem, "Did you mean `minecraft:" + meant + "`?" + otherwise);
        return takes(rules, object, meant) ? Fixes.word(asked, at, "minecraft:" + meant, false) : asked;
    }

    private static Finding ofMod(Keywords rules, Id type, Location at) {
        return LoadRules.MOD_CONTENT
                .info(
                        at,
                        "The " + noun(rules) + "type `" + type
                                + "` can only come from a mod, so its fields are not checked.",
                        rules.types.containsKey(type.path())
                                ? "If you mean the game's own, write `minecraft:" + type.path() + "`."
                                : "Without that mod the game refuses the pack.")
                .withSubject(type.toString());
    }

    static Finding withStandIn(NodeKind kind, Id type, Location at) {
        return LoadRules.MOD_CONTENT
                .info(
                        at,
                        "The " + kind.noun() + " type `" + type
                                + "` has a stand-in, and only the fields that it takes are checked.",
                        "Without its mod the game refuses the pack.")
                .withSubject(type.toString());
    }

    static void unknownAttribute(Keywords attributes, Json.Obj map, Json.Member member, Id id, Report report) {
        if (!id.isMinecraft()) {
            report.modContent(member.keyAt());
            report.sayOfMod(
                    id,
                    () -> LoadRules.MOD_CONTENT.info(
                            member.keyAt(),
                            "The attribute `" + id + "` can only come from a mod, so its value is not checked.",
                            "Without that mod the game refuses the pack."));
            return;
        }
        if (attributes.shape.release().isPreview()
                && OtherReleases.ofAttribute(attributes, id).isEmpty()) {
            report.say(() -> noSuchAttribute(attributes, map, member, id)
                    .withSeverity(Severity.WARNING)
                    .withNote("the list of attributes may be incomplete"));
            return;
        }
        report.refuse(member.keyAt(), () -> noSuchAttribute(attributes, map, member, id));
    }

    private static Finding noSuchAttribute(Keywords attributes, Json.Obj map, Json.Member member, Id id) {
        Finding finding = LoadRules.INVALID_VALUE.error(
                member.keyAt(),
                "`" + id + "` is not an environment attribute in this release.",
                "Remove it; the game refuses a key here that it does not know.");
        OtherReleases.Spelling spelling =
                OtherReleases.ofAttribute(attributes, id).orElse(null);
        if (spelling != null) {
            return finding.withProblem("The environment attribute `" + id + "` exists only "
                            + Words.period(spelling.releases()) + ".")
                    .withRemedy(spelling.instead().isEmpty() ? finding.remedy() : spelling.instead());
        }
        Set<String> known = attributes.properties.keySet();
        Id meant = Nearest.id(id, known.stream().map(Id::of).toList()).orElse(null);
        if (meant == null) {
            return finding;
        }
        Finding asked = finding.withRemedy("Did you mean `" + meant + "`?");
        boolean isGiven =
                map.members().containsKey(meant.path()) || map.members().containsKey(meant.toString());
        return !isGiven
                        && Objects.requireNonNull(attributes.properties.get(meant.toString()))
                                .accepts(member.value())
                ? Fixes.word(
                        asked, member.keyAt(), meant.toString(), Fixes.isSlip(id.toString(), meant.toString(), known))
                : asked;
    }
}
