package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Usage;
import io.github.worldlint.schema.load.VanillaModels;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the static checks of one run look at. A look-up that finds nothing is empty: a fault has a finding of its own,
 * and the lack of game data is noted against the check that is running.
 */
public final class StackContext {
    private static final Queries.Query<Queries.Derived<Boolean>> JUDGED = new Queries.Query<>(1);

    private final LoadedStack stack;
    private final Map<Id, Optional<TemplateOutline>> outlines = new HashMap<>();
    private final List<StackDimension> dimensions;
    private final List<DocumentContext> checked = new ArrayList<>();
    private final DensityBounds bounds;
    private final Map<Rule, Set<Key>> atFault = new HashMap<>();
    private final Set<Key> lacking = new TreeSet<>();
    private final PlacedFeatures placedFeatures = new PlacedFeatures(this);
    private @Nullable Mentions mentions;
    private @Nullable List<PackFile> templateFiles;
    private @Nullable List<CheckedTemplate> templates;
    private @Nullable JigsawSurvey jigsaws;

    StackContext(LoadedStack stack, List<StackDimension> dimensions) {
        this.stack = stack;
        this.dimensions = dimensions;
        bounds = new DensityBounds(stack.worldgen(), this::note);
        for (Document document : stack.documents()) {
            if (document.isChecked()) {
                checked.add(new DocumentContext(this, document));
            }
        }
    }

    LoadedStack stack() {
        return stack;
    }

    Worldgen worldgen() {
        return stack.worldgen();
    }

    Catalogue catalogue() {
        return stack.catalogue();
    }

    /** The dimensions that the packs can have a bearing on. */
    List<StackDimension> dimensions() {
        return dimensions;
    }

    /** The documents of the checked packs. */
    List<DocumentContext> checked() {
        return checked;
    }

    DensityBounds bounds() {
        return bounds;
    }

    PlacedFeatures placedFeatures() {
        return placedFeatures;
    }

    Mentions mentions() {
        if (mentions == null) {
            mentions = new Mentions(stack);
        }
        return mentions;
    }

    /** The winning templates of the checked packs. */
    List<PackFile> templateFiles() {
        if (templateFiles == null) {
            templateFiles = CheckedTemplate.files(stack.packs());
        }
        return templateFiles;
    }

    /** Those of {@link #templateFiles} whose content {@link InvalidTemplate#canBeJudged can be judged}. */
    List<CheckedTemplate> templates() {
        if (templates == null) {
            templates = templateFiles().stream()
                    .flatMap(file -> outline(file.key().id())
                            .map(outline -> new CheckedTemplate(file.key().id(), Location.of(file.source()), outline))
                            .stream())
                    .toList();
        }
        return templates;
    }

    /** That of the winning template, vanilla's too, if its content can be judged. */
    Optional<TemplateOutline> outline(Id template) {
        Optional<TemplateOutline> known = outlines.getOrDefault(template, Optional.empty());
        // One that is not found is looked for again, so that each check notes the lack of game data.
        return known.isPresent() ? known : outlines.compute(template, (same, none) -> readOutline(template));
    }

    private Optional<TemplateOutline> readOutline(Id template) {
        return get(worldgen().findOutline(template))
                .filter(outline -> stack.packs()
                        .derived(
                                JUDGED,
                                template,
                                List.of(outline),
                                () -> InvalidTemplate.canBeJudged(
                                        outline, catalogue().release())));
    }

    JigsawSurvey jigsaws() {
        if (jigsaws == null) {
            jigsaws = new JigsawSurvey(this);
        }
        return jigsaws;
    }

    /** Whether the settings say that a mod supplies an id. */
    boolean isSuppliedByMod(Key key) {
        return stack.tags().inputs().isSuppliedByMod(key);
    }

    /** Whether generation or a command can come to a document. */
    boolean isRun(Key document) {
        Usage usage = new Usage(stack.packs(), stack::referencesTo);
        return usage.isRun(document) || usage.users(document).stream().anyMatch(mentions()::mayName);
    }

    /** Those of the dimensions that have a noise generator. */
    List<NoiseGenerator> noiseGenerators() {
        return dimensions.stream()
                .flatMap(dimension -> NoiseGenerator.of(this, dimension).stream())
                .toList();
    }

    /** Those of {@link #noiseGenerators} whose heights are sound. */
    List<NoiseDimension> noiseDimensions() {
        return noiseGenerators().stream()
                .flatMap(generator -> NoiseDimension.of(generator).stream())
                .toList();
    }

    /** The winning document if it is a pack's, which takes no game data to tell. */
    Optional<Document> packDocument(Key key) {
        return stack.packs().packFile(key).flatMap(file -> stack.document(key));
    }

    /** The winning document, vanilla's too. */
    Optional<Document> document(Key key) {
        Optional<Document> document = stack.document(key);
        if (document.isEmpty() && stack.packs().contains(key)) {
            lacking.add(key);
        }
        return document;
    }

    /** The model of the winning document, which may be faulty. */
    <T> Optional<T> find(Class<T> type, Id id) {
        return get(worldgen().find(type, id));
    }

    <T> Optional<T> find(Class<T> type, Holder<T> holder) {
        return holder.find(id -> find(type, id));
    }

    /** The model of vanilla's own file, even where a pack overrides it. */
    <T> Optional<T> vanilla(Class<T> type, Id id) {
        return get(new VanillaModels(stack.packs()).find(type, id));
    }

    /** The members of a set that are given by id. */
    Optional<List<Id>> ids(HolderSet<?> set, Registry registry) {
        return get(set.findRefs(worldgen(), registry))
                .map(refs -> refs.stream().map(Ref::id).toList());
    }

    <T> Optional<T> get(Lookup<T> lookup) {
        lookup.blocked().ifPresent(this::note);
        return lookup.found();
    }

    private void note(Obstacle obstacle) {
        if (obstacle.cause() == Obstacle.Cause.NO_GAME_DATA) {
            lacking.add(obstacle.key());
        }
    }

    /** The documents and tags that were needed and not at hand since the last call. */
    Set<Key> takeLacking() {
        Set<Key> taken = new TreeSet<>(lacking);
        lacking.clear();
        return taken;
    }

    /** Marks a document as part of a fault, for the rules that this one silences. */
    void markAtFault(Rule rule, Key document) {
        atFault.computeIfAbsent(rule, first -> new HashSet<>()).add(document);
    }

    boolean isSilenced(Rule rule, Key document) {
        return rule.silencedBy().stream()
                .anyMatch(cause -> atFault.getOrDefault(cause, Set.of()).contains(document));
    }
}
