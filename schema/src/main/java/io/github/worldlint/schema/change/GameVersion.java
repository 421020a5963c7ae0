package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V1_21_1;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.OlderVersions;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells which release a pack was written for. Packs often declare the wrong one, so their content has the last word. */
public final class GameVersion {
    private GameVersion() {}

    /**
     * The finding that stands for all the findings of a pack whose declared range lacks 26.3's format.
     *
     * @param declared where pack.mcmeta declares the format
     * @param format the highest major format that it declares
     * @return nothing if the pack's content is not outdated
     */
    public static Optional<Finding> judge(
            Location declared, int format, List<Finding> findings, Map<Key, Json> documents) {
        List<Finding> outdated = findings.stream()
                .filter(finding -> finding.is(LoadRules.OUTDATED_FORMAT) && finding.severity() == Severity.ERROR)
                .toList();
        List<Evidence> evidence = Stream.concat(
                        outdated.stream().map(Evidence::of),
                        documents.entrySet().stream().flatMap(GameVersion::lacks))
                .toList();
        if (evidence.isEmpty()) {
            return Optional.empty();
        }
        Release latest = latest(format, evidence, documents);
        Release release = source(format, evidence, documents);
        Optional<String> ancient = OlderVersions.ofFormat(format).filter(older -> release == V1_21_1);
        String versions = ancient.orElse(release.span());
        if (ancient.isEmpty()
                && Release.ofFormat(format).filter(release::equals).isEmpty()) {
            versions = (release == latest ? versions : "a release from " + release.first() + " to " + latest.last())
                    + ", to judge by its content (it declares format " + format + ")";
        }
        Finding summary = LoadRules.GAME_VERSION.error(
                declared,
                "This pack is written for " + versions
                        + ". Minecraft 26.3 does not convert it, and refuses or ignores its old forms.",
                "Port it with `worldlint migrate PACK --out DIR`, which then checks the result."
                        + (ancient.isEmpty() ? "" : " What changed before 1.21 is left to you."));
        return Optional.of(outdated.stream()
                .min(Comparator.comparing(hint -> Evidence.of(hint).before()))
                .map(oldest -> summary.withNote("For example: " + oldest.problem(), oldest.at()))
                .orElse(summary));
    }

    /** The declared release, moved as far as the content demands, and never 26.3 itself. */
    public static Release source(int format, Collection<Evidence> evidence, Map<Key, Json> documents) {
        Release release = later(V1_21_1, Release.ofFormat(format).orElse(V1_21_1));
        for (Map.Entry<Key, Json> document : documents.entrySet()) {
            release = later(release, earliest(document.getKey(), document.getValue()));
        }
        Release latest = latest(format, evidence, documents);
        return latest.isBefore(release) ? latest : release;
    }

    /** The changes that a document has missed without any old spelling to show it. */
    private static Stream<Evidence> lacks(Map.Entry<Key, Json> document) {
        List<Change> changes = document.getKey().isTag()
                ? List.of()
                : switch (document.getKey().registry()) {
                    case DIMENSION_TYPE -> DimensionTypeChanges.TYPES;
                    case TIMELINE -> DimensionTypeChanges.TIMELINES;
                    default -> List.of();
                };
        return changes.stream()
                .filter(change -> !change.hasHint())
                .flatMap(change -> change.evidence(document.getValue()).stream());
    }

    /** The last release that the content fits. Where the pack names a release, mere leftovers do not overrule it. */
    private static Release latest(int format, Collection<Evidence> evidence, Map<Key, Json> documents) {
        boolean namesRelease = format >= V1_21_1.format() && format <= Release.V26_2.format();
        return Stream.concat(
                        evidence.stream(),
                        documents.values().stream().flatMap(document -> BiomeChanges.orderEvidence(document).stream()))
                .filter(sign -> (sign.fatal() || !namesRelease) && V1_21_1.isBefore(sign.before()))
                .map(Evidence::before)
                .min(Comparator.naturalOrder())
                .orElse(V26_3)
                .previous();
    }

    private static Release later(Release one, Release other) {
        return one.isBefore(other) ? other : one;
    }

    /** The first release that could read a document, going by its outermost keys. A 26.3 form says nothing here. */
    private static Release earliest(Key key, Json document) {
        Predicate<String> has = path -> Nodes.find(document, path).isPresent();
        if (key.isTag()) {
            return V1_21_1;
        }
        if (has.test("config.below_trunk_provider") && !has.test("config.dirt_provider")) {
            return Release.V26_1;
        }
        if (has.test("has_ender_dragon_fight")
                && !has.test("bed_works")
                && has.test("attributes.minecraft:gameplay/bed_rule.explodes")) {
            return Release.V26_1;
        }
        if (has.test("attributes") && has.test("spawners") && !has.test("effects.sky_color")) {
            return Release.V1_21_11;
        }
        if (has.test("noise_router.preliminary_surface_level")
                && !has.test("noise_router.initial_density_without_jaggedness")) {
            return Release.V1_21_10;
        }
        return has.test("spawners") && document.find("carvers").orElse(document) instanceof Json.Arr
                ? Release.V1_21_3
                : V1_21_1;
    }
}
