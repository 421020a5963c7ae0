package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code generation-crash} from a {@code biome} modifier in a placed feature that no biome lists directly. It is a
 * warning, since the crash is unconfirmed for 26.3.
 */
public final class NestedBiomeFilter implements Check<StackContext> {
    private static final String EFFECT =
            "A biome modifier works only in a placed feature that a biome runs itself; here the game throws as soon as a position reaches it.";

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (DocumentContext document : context.checked()) {
            for (PlacedFeature placed : document.nodes()
                    .holding(
                            PlacementModifier.BiomeFilter.class,
                            PlacedFeature.class,
                            NodeKind.FEATURE,
                            NodeKind.POOL_ELEMENT)) {
                filterIn(placed)
                        .map(filter -> finding(
                                filter, EFFECT, "Remove the modifier. The outer placed feature's own covers this one."))
                        .ifPresent(finding -> document.ifRun(reporter).report(withRemoval(finding, placed)));
            }
        }
        for (Document document : runners(context)) {
            for (Reference reference : document.references()) {
                if (reference.target().registry() == Registry.PLACED_FEATURE && isRunByFeature(document, reference)) {
                    members(context, reference.target())
                            .forEach(placed -> checkNamed(context, reference, placed)
                                    .filter(finding -> context.isRun(document.key()))
                                    .ifPresent(reporter::report));
                }
            }
        }
    }

    /** Vanilla's features and pools matter only if the packs put a biome modifier into one of vanilla's placed features. */
    private static List<Document> runners(StackContext context) {
        List<Document> runners = new ArrayList<>(context.stack().documents());
        if (context.checked().stream()
                .map(DocumentContext::key)
                .anyMatch(key -> key.registry() == Registry.PLACED_FEATURE
                        && context.catalogue().contains(key)
                        && gainedFilter(context, key.id()))) {
            for (Registry registry : List.of(Registry.FEATURE, Registry.TEMPLATE_POOL)) {
                context.catalogue().ids(registry).stream()
                        .map(id -> Key.of(registry, id))
                        .filter(key -> context.packDocument(key).isEmpty())
                        .forEach(key -> context.document(key).ifPresent(runners::add));
            }
        }
        return runners;
    }

    private static boolean gainedFilter(StackContext context, Id placed) {
        return context.find(PlacedFeature.class, placed)
                        .flatMap(NestedBiomeFilter::filterIn)
                        .isPresent()
                && context.vanilla(PlacedFeature.class, placed)
                        .flatMap(NestedBiomeFilter::filterIn)
                        .isEmpty();
    }

    /** A biome itself runs only its steps and their entries, which lie at most three levels into its file, and two into a modifier's. */
    private static boolean isRunByFeature(Document document, Reference reference) {
        int depth = 0;
        for (Pointer outer = reference.at().path().parent(); outer != null; outer = outer.parent()) {
            depth++;
        }
        Registry registry = document.key().registry();
        return registry.isModifier() ? depth > 2 : registry != Registry.BIOME || depth > 3;
    }

    private static List<Id> members(StackContext context, Key target) {
        return target.isTag()
                ? context.get(context.worldgen().findTag(Registry.PLACED_FEATURE, target.id()))
                        .orElse(List.of())
                : List.of(target.id());
    }

    private static Optional<Finding> checkNamed(StackContext context, Reference reference, Id placed) {
        if (reference.at().isChecked()) {
            return context.find(PlacedFeature.class, placed)
                    .flatMap(NestedBiomeFilter::filterIn)
                    .map(filter -> finding(
                                    reference.at(),
                                    placed + " has a biome modifier. " + EFFECT,
                                    "Name a placed feature without one, or write one inline.")
                            .withNote("The modifier", filter));
        }
        String runner = reference.from().registry().noun() + " " + reference.from();
        return context.packDocument(Key.of(Registry.PLACED_FEATURE, placed))
                .filter(Document::isChecked)
                .flatMap(document -> context.find(PlacedFeature.class, placed))
                .flatMap(NestedBiomeFilter::filterIn)
                .map(filter -> finding(
                                filter,
                                "The " + runner + " runs this placed feature. " + EFFECT,
                                "Remove the modifier.")
                        .withNote("Run from here", reference.at()));
    }

    private static Optional<Location> filterIn(PlacedFeature placed) {
        return filtersIn(placed.placement()).findFirst();
    }

    private static Stream<Location> filtersIn(List<PlacementModifier> modifiers) {
        return modifiers.stream()
                .flatMap(modifier -> modifier instanceof PlacementModifier.RandomlySelected choice
                        ? filtersIn(choice.placements())
                        : Stream.of(modifier)
                                .filter(PlacementModifier.BiomeFilter.class::isInstance)
                                .map(Node::at));
    }

    /** One that is a choice of {@code randomly_selected} cannot go without changing the odds. */
    private static Finding withRemoval(Finding finding, PlacedFeature placed) {
        int index = placed.placement().stream().map(Node::at).toList().indexOf(finding.at());
        return index < 0
                ? finding
                : finding.withFix(TextFixes.remove(placed.placement(), index, "Remove the biome modifier"));
    }

    private static Finding finding(Location at, String problem, String remedy) {
        return SharedRules.GENERATION_CRASH.warning(at, problem, remedy);
    }
}
