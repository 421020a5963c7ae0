package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * {@code generation-crash} from a {@code biome} modifier in a placed feature that no biome lists directly. It is a
 * warning, since the crash is known from earlier releases only.
 */
final class NestedBiomeFilter {
    private static final String EFFECT =
            "A biome modifier works only in a placed feature that a biome runs itself; here the game throws as soon as a position reaches it.";

    private NestedBiomeFilter() {}

    static void check(Analysis analysis) {
        for (DocumentNode placed : analysis.nodes(NodeKind.PLACED_FEATURE)) {
            if (placed.parent()
                    .filter(parent -> parent.kind() == NodeKind.FEATURE || parent.kind() == NodeKind.POOL_ELEMENT)
                    .isPresent()) {
                filterIn(placed.json())
                        .ifPresent(filter -> analysis.report(finding(
                                filter,
                                EFFECT,
                                "Remove the modifier. The outer placed feature's own covers this one.")));
            }
        }
        for (Document document : runners(analysis)) {
            for (Reference reference : document.references()) {
                if (reference.target().registry() == Registry.PLACED_FEATURE && isRunByFeature(document, reference)) {
                    members(analysis, reference.target()).forEach(placed -> checkNamed(analysis, reference, placed));
                }
            }
        }
    }

    /** Vanilla's features and pools matter only if the packs put a biome modifier into one of vanilla's placed features. */
    private static List<Document> runners(Analysis analysis) {
        List<Document> runners = new ArrayList<>(analysis.stack().documents());
        if (analysis.checked().stream()
                .anyMatch(document -> document.key().registry() == Registry.PLACED_FEATURE
                        && Catalogue.of(Release.newest()).contains(document.key())
                        && filterIn(document).isPresent()
                        && !hadFilter(analysis, document.key()))) {
            for (Registry registry : List.of(Registry.FEATURE, Registry.TEMPLATE_POOL)) {
                Catalogue.of(Release.newest()).ids(registry).stream()
                        .map(id -> Key.of(registry, id))
                        .filter(key -> analysis.packDocument(key).isEmpty())
                        .forEach(key -> analysis.document(SharedRules.GENERATION_CRASH, key)
                                .ifPresent(runners::add));
            }
        }
        return runners;
    }

    private static boolean hadFilter(Analysis analysis, Key placed) {
        return analysis.vanilla(SharedRules.GENERATION_CRASH, placed)
                .flatMap(NestedBiomeFilter::filterIn)
                .isPresent();
    }

    /** A biome itself runs only its steps and their entries, which lie at most three levels into its file. */
    private static boolean isRunByFeature(Document document, Reference reference) {
        int depth = 0;
        for (Pointer outer = reference.at().path().parent(); outer != null; outer = outer.parent()) {
            depth++;
        }
        return document.key().registry() != Registry.BIOME || depth > 3;
    }

    private static List<Key> members(Analysis analysis, Key target) {
        return !target.isTag()
                ? List.of(target)
                : analysis
                        .attempt(
                                SharedRules.GENERATION_CRASH,
                                () -> Optional.of(analysis.worldgen().tag(Registry.PLACED_FEATURE, target.id())))
                        .orElse(List.of())
                        .stream()
                        .map(id -> Key.of(Registry.PLACED_FEATURE, id))
                        .toList();
    }

    private static void checkNamed(Analysis analysis, Reference reference, Key placed) {
        Optional<Document> target = reference.at().isChecked()
                ? analysis.document(SharedRules.GENERATION_CRASH, placed)
                : analysis.packDocument(placed).filter(Document::isChecked);
        target.flatMap(NestedBiomeFilter::filterIn)
                .ifPresent(filter -> analysis.report(
                        reference.at().isChecked()
                                ? finding(
                                                reference.at(),
                                                placed + " has a biome modifier. " + EFFECT,
                                                "Name a placed feature without one, or write one inline.")
                                        .withNote("The modifier", filter)
                                : finding(
                                                filter,
                                                "The "
                                                        + reference
                                                                .from()
                                                                .registry()
                                                                .noun() + " " + reference.from()
                                                        + " runs this placed feature. " + EFFECT,
                                                "Remove the modifier.")
                                        .withNote("Run from here", reference.at())));
    }

    private static Optional<Location> filterIn(Document placed) {
        return placed.json().flatMap(NestedBiomeFilter::filterIn);
    }

    private static Optional<Location> filterIn(Json placed) {
        Json modifiers =
                placed.find("placement").or(() -> placed.find("placements")).orElse(placed);
        for (Json modifier : modifiers instanceof Json.Arr list ? list.items() : List.<Json>of()) {
            boolean isFilter = modifier.find("type").orElse(null) instanceof Json.Str type
                    && Id.parse(type.value()).equals(Optional.of(Id.minecraft("biome")));
            Optional<Location> filter = isFilter ? Optional.of(modifier.at()) : filterIn(modifier);
            if (filter.isPresent()) {
                return filter;
            }
        }
        return Optional.empty();
    }

    private static Finding finding(Location at, String problem, String remedy) {
        return SharedRules.GENERATION_CRASH.at(at, problem, remedy).withSeverity(Severity.WARNING);
    }
}
