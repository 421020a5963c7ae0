package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** One run of the static rules: what they share, what they find, and what they could not check. */
final class Analysis {
    private final LoadedStack stack;
    private final List<StackDimension> dimensions;
    private final List<Document> checked;
    private final DensityBounds bounds;
    private final Map<NodeKind, List<DocumentNode>> nodes = new EnumMap<>(NodeKind.class);
    private final Map<Key, List<DensityFunction>> densityFunctions = new HashMap<>();
    private final Map<Rule, List<NoiseGenerator>> noiseGenerators = new LinkedHashMap<>();
    private final Map<List<?>, Finding> findings = new LinkedHashMap<>();
    private final Map<Rule, Set<Key>> lacking = new LinkedHashMap<>();

    Analysis(LoadedStack stack, List<StackDimension> dimensions) {
        this.stack = stack;
        this.dimensions = dimensions;
        checked = stack.documents().stream().filter(Document::isChecked).toList();
        bounds = new DensityBounds(stack.worldgen());
        for (Document document : checked) {
            for (DocumentNode node : document.nodes()) {
                if (node.isSound()) {
                    nodes.computeIfAbsent(node.kind(), kind -> new ArrayList<>())
                            .add(node);
                }
            }
        }
    }

    LoadedStack stack() {
        return stack;
    }

    Worldgen worldgen() {
        return stack.worldgen();
    }

    /** The dimensions that the packs can have a bearing on. */
    List<StackDimension> dimensions() {
        return dimensions;
    }

    /** The documents of the checked packs. */
    List<Document> checked() {
        return checked;
    }

    /** The sound nodes of a kind in the checked packs. */
    List<DocumentNode> nodes(NodeKind kind) {
        return nodes.getOrDefault(kind, List.of());
    }

    DensityBounds bounds() {
        return bounds;
    }

    /** The sound density functions of a document that lie inside no other sound one. */
    List<DensityFunction> densityFunctions(Document document) {
        return densityFunctions.computeIfAbsent(
                document.key(),
                key -> key.registry() == Registry.DENSITY_FUNCTION && document.isSound()
                        ? attempt(
                                        SharedRules.DEAD_BRANCH,
                                        () -> Optional.of(List.of(worldgen().densityFunction(key.id()))))
                                .orElse(List.of())
                        : outermost(document, NodeKind.DENSITY_FUNCTION).stream()
                                .map(node -> DensityDecoder.function(node.json()))
                                .toList());
    }

    static List<DocumentNode> outermost(Document document, NodeKind kind) {
        return document.nodes(kind).stream()
                .filter(node -> !isInsideSound(node, kind))
                .toList();
    }

    private static boolean isInsideSound(DocumentNode node, NodeKind kind) {
        return node.parent()
                .filter(parent -> parent.isSound() && (parent.kind() == kind || isInsideSound(parent, kind)))
                .isPresent();
    }

    /** Those of the dimensions that have a noise generator. */
    List<NoiseGenerator> noiseGenerators(Rule rule) {
        return noiseGenerators.computeIfAbsent(
                rule,
                asking -> dimensions.stream()
                        .flatMap(dimension -> NoiseGenerator.of(this, asking, dimension).stream())
                        .toList());
    }

    /** Those of {@link #noiseGenerators} whose heights are sound. */
    List<NoiseDimension> noiseDimensions(Rule rule) {
        return noiseGenerators(rule).stream()
                .flatMap(generator -> NoiseDimension.of(generator).stream())
                .toList();
    }

    /** Whether a dimension uses a place in a document, for its terrain, its features or its structures. */
    boolean uses(Rule rule, StackDimension dimension, Key document, Location place) {
        return dimension.isMadeFrom(document, place)
                || attempt(rule, () -> Optional.of(dimension.leadsTo(document))).orElse(false);
    }

    /** The winning document if it is a pack's, which takes no game data to tell. */
    Optional<Document> packDocument(Key key) {
        return stack.packs().packFile(key).flatMap(file -> stack.document(key));
    }

    /** The winning document, vanilla's too. */
    Optional<Document> document(Rule rule, Key key) {
        Optional<Document> document = stack.document(key);
        if (document.isEmpty() && stack.packs().contains(key)) {
            lacks(rule, key);
        }
        return document;
    }

    /** The winning file's content, not validated. */
    Optional<Json> written(Rule rule, Key key) {
        return stack.packs().packFile(key).isPresent() || !stack.packs().contains(key)
                ? stack.packs().packFile(key).flatMap(file -> file.json().root())
                : vanilla(rule, key);
    }

    /** The content of vanilla's own file, even where a pack overrides it. */
    Optional<Json> vanilla(Rule rule, Key key) {
        try {
            return stack.packs().vanillaFile(key).flatMap(file -> file.json().root());
        } catch (MissingGameDataException missing) {
            lacks(rule, key);
            return Optional.empty();
        }
    }

    /**
     * Runs a part of a rule that may meet a document which cannot be used. A faulty one has its own finding; one that
     * is missing with the game's data leaves the rule marked as not checked.
     */
    <T> Optional<T> attempt(Rule rule, Supplier<Optional<T>> work) {
        try {
            return work.get();
        } catch (UnusableException unusable) {
            if (unusable.cause() == Obstacle.Cause.NO_GAME_DATA) {
                lacks(rule, unusable.key());
            }
            return Optional.empty();
        }
    }

    private void lacks(Rule rule, Key key) {
        lacking.computeIfAbsent(rule, first -> new TreeSet<>()).add(key);
    }

    /** Keeps the first finding of a rule at a place, so that a fault that several dimensions share is told once. */
    void report(Finding finding) {
        reportOnce(finding.at(), finding);
    }

    void reportOnce(Location cause, Finding finding) {
        findings.putIfAbsent(List.of(finding.rule(), cause, finding.subject()), finding);
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    List<String> notChecked() {
        return lacking.entrySet().stream()
                .map(entry -> entry.getKey() + ", where it needs "
                        + Words.list(
                                entry.getValue().stream()
                                        .map(key -> key.registry().noun() + " " + key)
                                        .toList(),
                                2))
                .toList();
    }
}
