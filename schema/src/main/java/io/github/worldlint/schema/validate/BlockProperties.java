package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonEdits;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;

/** The properties of a block or fluid state. The game passes over a wrong one without a word. */
final class BlockProperties {
    private BlockProperties() {}

    /** The state without the properties that the game ignores. */
    static Json.Obj check(Keywords rules, Json.Obj state, Report report, BiPredicate<Json, String> explained) {
        // Releases name a state's two fields differently, but all list the id first.
        List<String> fields = List.copyOf(rules.properties.keySet());
        Json.Member given = state.members().get(fields.get(1));
        if (given == null
                || !(given.value() instanceof Json.Obj properties)
                || state.find(fields.get(0)).isEmpty()) {
            return state;
        }
        Id id = state.get(fields.get(0)).asId();
        Catalogue catalogue = Catalogue.of(rules.shape.release());
        boolean isFluid = rules.text("x-state").equals(Registry.FLUID.folder());
        Map<String, Catalogue.Property> known = isFluid ? catalogue.fluidProperties(id) : catalogue.properties(id);
        MemberEdits kept = new MemberEdits(properties);
        for (Json.Member member : properties.members().values()) {
            Catalogue.Property property = known.get(member.key());
            if (property != null && member.value() instanceof Json.Str value && allows(property, value.value())) {
                continue;
            }
            kept.put(member, null);
            if (property == null) {
                report.passOver(member.keyAt());
            }
            if (!Json.isCommentKey(member.key()) && !explained.test(properties, member.key())) {
                report.say(() -> {
                    Finding finding =
                            property == null ? unknown(id, state, given, member, known) : ignored(id, member, property);
                    return isPartlyKnown(id, isFluid, catalogue)
                            ? finding.withNote("the list of its properties may be incomplete")
                            : finding;
                });
            }
        }
        MemberEdits edited = new MemberEdits(state);
        edited.put(given, kept.result());
        return edited.result();
    }

    /** Whether a preview brought or changed its properties. */
    private static boolean isPartlyKnown(Id id, boolean isFluid, Catalogue catalogue) {
        Catalogue before = Catalogue.of(Release.newest());
        return catalogue.release().isPreview()
                && (isFluid
                        || !before.ids(Registry.BLOCK).contains(id)
                        || !before.properties(id).equals(catalogue.properties(id)));
    }

    private static boolean allows(Catalogue.Property property, String value) {
        try {
            return property.values().contains(value)
                    || property.values().contains(Integer.toString(Integer.parseInt(value)));
        } catch (NumberFormatException notAnInt) {
            return false;
        }
    }

    private static Finding unknown(
            Id block,
            Json.Obj state,
            Json.Member field,
            Json.Member member,
            Map<String, Catalogue.Property> properties) {
        Map<String, Json.Member> given = field.value().asMap();
        Set<String> known = properties.keySet();
        Finding finding = LoadRules.IGNORED_VALUE.warning(
                member.keyAt(),
                "`" + block + "` has no property " + Wording.code(member.key()) + ", so the game ignores it.",
                known.isEmpty() ? "Remove it." : "Remove it, or use " + Wording.either(known) + ".");
        String meant = Nearest.word(member.key(), known).orElse(null);
        if (meant == null) {
            // The last property takes its braces along.
            Json owner = given.size() == 1 ? state : field.value();
            Json without = Draft.of(owner)
                    .remove(given.size() == 1 ? field.key() : member.key())
                    .json();
            // If the block has a property that is not given, that one may be meant.
            return finding.withFix(new Fix(
                    "Remove " + Wording.code(member.key()),
                    given.keySet().containsAll(known),
                    JsonEdits.between(owner, without)));
        }
        Finding asked = finding.withRemedy("Did you mean `" + meant + "`?");
        boolean fits = member.value() instanceof Json.Str value
                && allows(Objects.requireNonNull(properties.get(meant)), value.value());
        return given.containsKey(meant)
                ? asked
                : Fixes.word(asked, member.keyAt(), meant, fits && Fixes.isSlip(member.key(), meant, known));
    }

    private static Finding ignored(Id block, Json.Member member, Catalogue.Property property) {
        Json value = member.value();
        String bare = Wording.source(value);
        boolean unquoted = !(value instanceof Json.Str) && allows(property, bare);
        Finding finding = LoadRules.IGNORED_VALUE.warning(
                value.at(),
                "The property `" + member.key() + "` of `" + block + "` "
                        + (unquoted ? "must be a string, not " : "cannot be ") + Wording.quote(value)
                        + ", so the game keeps its default, `" + property.defaultValue() + "`.",
                unquoted ? "Put the value in quotes." : "Use " + Wording.either(property.values()) + ".");
        return unquoted ? Fixes.word(finding, value.at(), bare, true) : finding;
    }
}
