package io.github.worldlint.linter.migrate;

import static io.github.worldlint.schema.Release.V1_21_1;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Evidence;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells which release a pack was written for. Packs often declare the wrong one, so their content has the last word. */
final class SourceRelease {
    private SourceRelease() {}

    /** The declared release, moved as far as the content demands, and never 26.3 itself. */
    static Release of(int format, Collection<Evidence> evidence, Map<Key, Json> documents) {
        Release release = later(V1_21_1, Release.ofFormat(format).orElse(V1_21_1));
        for (Map.Entry<Key, Json> document : documents.entrySet()) {
            release = later(release, earliest(document.getKey(), document.getValue()));
        }
        Release latest = latest(format, evidence, documents);
        return latest.isBefore(release) ? latest : release;
    }

    /** The last release that the content fits. Where the pack names a release, mere leftovers do not overrule it. */
    private static Release latest(int format, Collection<Evidence> evidence, Map<Key, Json> documents) {
        boolean namesRelease = format >= V1_21_1.format() && format <= Release.V26_2.format();
        return Stream.concat(
                        evidence.stream(),
                        documents.values().stream().flatMap(document -> orderEvidence(document).stream()))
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

    /** What a biome of before the attributes tells of its age by the order of its plants. */
    private static Optional<Evidence> orderEvidence(Json biome) {
        boolean isOld = Nodes.find(biome, "effects.sky_color").isPresent()
                && Nodes.items(biome, "features").stream()
                        .anyMatch(step -> FeatureOrderPort.hasCaneFirst(Nodes.holders(step).stream()
                                .map(FeatureOrderPort::name)
                                .toList()));
        return isOld ? Optional.of(new Evidence(Release.V1_21_5, false)) : Optional.empty();
    }
}
