package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Declaration;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.pack.IgnoredFile;
import io.github.worldlint.schema.pack.PackInputs;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.PackView;
import io.github.worldlint.schema.pack.TagEntry;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link LoadedStack}. Its tags and documents are queries, which an earlier stack may have answered. */
final class Stack implements LoadedStack {
    /** How many other places a finding shows. */
    static final int MOST_NOTES = 8;

    private final PackStack packs;
    private final Tags tags;
    private final StackNames names;
    private final Inputs inputs;
    private final Documents documents;
    private final List<Finding> otherReleases = new ArrayList<>();
    private final Map<Registry, List<Document>> byRegistry = new EnumMap<>(Registry.class);
    private final Map<Key, List<Reference>> referrers = new HashMap<>();
    private final Map<Location, Key> lateReferrers = new HashMap<>();
    private final StackModifiers modifiers;
    private final Obstacles obstacles;
    private final Worldgen worldgen;
    private final List<Finding> findings;
    private final List<String> notChecked = new ArrayList<>();
    private final List<Approximation> approximations = new ArrayList<>();
    private final List<StandInUse> standIns = new ArrayList<>();
    private final ModBlocks modBlocks;
    private final Supplier<Stack> written;
    private @Nullable Stack asWritten;

    Stack(PackStack packs, Predicate<Key> suppliedByMod, int threads, boolean substitutes) {
        written = () -> new Stack(packs, suppliedByMod, threads, false);
        this.packs = packs;
        tags = Tags.resolve(packs, suppliedByMod);
        names = new StackNames(packs, tags, substitutes);
        inputs = new StackInputs(
                packs, tags, this::findDocument, this::obstacleOf, this::digestOfBlocks, this::modifiers);
        documents = new Documents(packs, names, inputs, threads);
        for (Document document : documents.ofPacks()) {
            byRegistry
                    .computeIfAbsent(document.key().registry(), registry -> new ArrayList<>())
                    .add(document);
            index(document.references());
            approximations.addAll(document.approximations());
            standIns.addAll(document.standIns());
        }
        for (Key key : packs.keys()) {
            if (key.isTag()) {
                index(references(key, tags.packEntries(key)));
            }
        }
        modifiers = new StackModifiers(packs, tags, documents, this::referencesTo);
        approximations.addAll(modifiers.approximations());
        Cycles cycles = new Cycles(packs, tags, modifiers, documents, this::referencesTo);
        LostKeys lost = new LostKeys(packs, tags, documents);
        obstacles = new Obstacles(tags, names, documents, cycles, modifiers);
        modBlocks = new ModBlocks(packs, referrers);
        worldgen = new Models(packs, tags, documents, obstacles, modBlocks);

        List<Finding> all = new ArrayList<>(packs.findings(referrers::containsKey));
        all.addAll(tags.findings(key -> lost.isNeeded(key) || isNeededByDocument(key)));
        documents.findings().forEach(finding -> all.add(withoutIdleCrash(finding)));
        all.addAll(modifiers.findings());
        all.addAll(cycles.findings());
        all.addAll(lost.findings());
        for (PackView pack : packs.packs()) {
            if (pack.owner() == SourceFile.Owner.CHECKED) {
                judgeClaim(pack, all);
            }
        }
        findings = List.copyOf(all);
        StaleRules.check(packs.game(), threads);
        notChecked.addAll(tags.notChecked());
        notChecked.addAll(modifiers.notChecked());
        notChecked.addAll(cycles.notChecked());
        notChecked.addAll(lost.notChecked());
    }

    /** A pack for another release gets one finding in place of all of its own. */
    private void judgeClaim(PackView pack, List<Finding> all) {
        Declaration declared = pack.pack().declaration();
        // The release of a preview may have a format that is not known here.
        if (declared.side() == Declaration.Side.NEWER
                && declared.formats()
                        .filter(range -> range.includes(FormatRange.Format.of(packs.game())))
                        .isPresent()) {
            return;
        }
        Predicate<Finding> isOwn = finding -> pack.holds(finding.at().file());
        Claim.of(pack.pack(), packs.queries())
                .judge(packs.game().release(), all.stream().filter(isOwn).toList())
                .ifPresent(verdict -> {
                    if (verdict.is(LoadRules.GAME_VERSION)) {
                        all.removeIf(isOwn);
                        otherReleases.add(verdict);
                    }
                    all.add(verdict);
                });
    }

    /** A missing id that the game looks up only as it generates does no harm in a file that nothing runs. */
    private Finding withoutIdleCrash(Finding finding) {
        Key document = lateReferrers.get(finding.at());
        return document != null
                        && finding.is(LoadRules.UNBOUND_REFERENCE)
                        && !new Usage(packs, this::referencesTo).isRun(document)
                ? StackNames.inUnusedFile(finding)
                : finding;
    }

    private Optional<Document> findDocument(Key key) {
        return documents.find(key);
    }

    private Optional<Obstacle> obstacleOf(Key key) {
        return obstacles.of(key, null);
    }

    private String digestOfBlocks() {
        return modBlocks.digest();
    }

    private void index(List<Reference> references) {
        for (Reference reference : references) {
            referrers
                    .computeIfAbsent(reference.target(), key -> new ArrayList<>())
                    .add(reference);
            if (reference.ifMissing() == Reference.IfMissing.CRASHES) {
                lateReferrers.put(reference.at(), reference.from());
            }
        }
    }

    private boolean isNeededByDocument(Key key) {
        return referencesTo(key).stream()
                .anyMatch(
                        reference -> !reference.from().isTag() && reference.ifMissing() != Reference.IfMissing.GOES_ON);
    }

    static List<Reference> references(Key tag, List<TagEntry> entries) {
        List<Reference> references = new ArrayList<>(entries.size());
        for (TagEntry entry : entries) {
            references.add(new Reference(
                    tag,
                    entry.at(),
                    entry.target(),
                    entry.required() ? Reference.IfMissing.REFUSES : Reference.IfMissing.GOES_ON,
                    true));
        }
        return references;
    }

    Names names() {
        return names;
    }

    @Override
    public PackStack packs() {
        return packs;
    }

    @Override
    public Tags tags() {
        return tags;
    }

    @Override
    public List<Finding> findings() {
        Reads.note(PackInputs.PACKS, "");
        return findings;
    }

    @Override
    public List<Finding> otherReleases() {
        Reads.note(PackInputs.PACKS, "");
        return Collections.unmodifiableList(otherReleases);
    }

    @Override
    public Set<Location> passedOver() {
        Reads.note(PackInputs.PACKS, "");
        Set<Location> places = new HashSet<>(documents.passedOver());
        packs.packs()
                .forEach(pack -> pack.ignoredFiles().stream()
                        .filter(file -> file.cause() != IgnoredFile.Cause.MISPLACED)
                        .forEach(file -> places.add(file.finding().at())));
        return places;
    }

    @Override
    public Inputs inputs() {
        return inputs;
    }

    @Override
    public List<String> notChecked() {
        return Collections.unmodifiableList(notChecked);
    }

    @Override
    public List<Document> documents() {
        Reads.note(PackInputs.PACKS, "");
        return documents.ofPacks();
    }

    @Override
    public List<Document> documents(Registry registry) {
        List<Document> found = byRegistry.getOrDefault(registry, List.of());
        Reads.note(PackInputs.KEYS, "");
        found.forEach(document -> Reads.note(StackInputs.DOCUMENT, document.key()));
        return Collections.unmodifiableList(found);
    }

    @Override
    public Optional<Document> document(Key key) {
        try {
            return documents.find(key);
        } catch (MissingGameDataException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Reference> referencesFrom(Key key) {
        try {
            return key.isTag() ? references(key, tags.entries(key)) : modifiers.references(key);
        } catch (MissingGameDataException e) {
            return key.isTag() ? references(key, tags.packEntries(key)) : List.of();
        }
    }

    @Override
    public List<Reference> referencesTo(Key key) {
        Reads.note(PackInputs.PACKS, "");
        return Collections.unmodifiableList(referrers.getOrDefault(key, List.of()));
    }

    @Override
    public Reach reach(Collection<Key> roots, Reach.Scope scope) {
        Search search = new Search(scope);
        roots.forEach(root -> search.visit(root, null));
        return search.finish();
    }

    @Override
    public Reach reachFrom(Collection<Reference> references, Reach.Scope scope) {
        Search search = new Search(scope);
        references.forEach(search::follow);
        return search.finish();
    }

    @Override
    public List<Approximation> approximations() {
        Reads.note(PackInputs.PACKS, "");
        return Collections.unmodifiableList(approximations);
    }

    @Override
    public List<StandInUse> standIns() {
        Reads.note(PackInputs.PACKS, "");
        return Collections.unmodifiableList(standIns);
    }

    @Override
    public synchronized LoadedStack asWritten() {
        if (asWritten == null) {
            asWritten = standIns.isEmpty() || !names.substitutes() ? this : written.get();
        }
        return asWritten;
    }

    @Override
    public StackModifiers modifiers() {
        return modifiers;
    }

    @Override
    public Worldgen worldgen() {
        return worldgen;
    }

    /** Breadth first and without recursion, since chains of references can be very long. */
    private final class Search {
        private final Reach.Scope scope;
        private final Set<Key> keys = new LinkedHashSet<>();
        private final Deque<Key> pending = new ArrayDeque<>();
        private final List<Obstacle> found = new ArrayList<>();

        Search(Reach.Scope scope) {
            this.scope = scope;
        }

        void follow(Reference reference) {
            Key target = reference.target();
            boolean inScope = switch (scope) {
                case TERRAIN -> reference.shapesTerrain();
                case FEATURES -> target.registry() != Registry.BIOME;
                case EVERYTHING -> true;
            };
            boolean isCode = target.registry().kind() == Registry.Kind.BUILT_IN && !target.isTag();
            if (inScope && !isCode && (reference.ifMissing() != Reference.IfMissing.GOES_ON || tags.exists(target))) {
                visit(target, reference.at());
            }
        }

        void visit(Key key, @Nullable Location namedAt) {
            if (keys.add(key)) {
                read(key, () -> obstacles.of(key, namedAt)).ifPresent(found::add);
                // A tag of blocks leads to no document, so vanilla's file for it need not be read.
                if (key.registry().kind() == Registry.Kind.DOCUMENT && tags.exists(key)) {
                    pending.add(key);
                }
            }
        }

        /** The terrain does not depend on the rest of a document, such as a biome's features. */
        private <T> T read(Key key, Supplier<T> lookUp) {
            if (scope != Reach.Scope.TERRAIN || !Documents.isDocument(key)) {
                return lookUp.get();
            }
            Reads.note(StackInputs.MODEL, key);
            return Reads.unrecorded(lookUp);
        }

        Reach finish() {
            while (!pending.isEmpty()) {
                Key next = pending.remove();
                read(next, () -> referencesFrom(next)).forEach(this::follow);
            }
            return new Reach(Collections.unmodifiableSet(keys), List.copyOf(found));
        }
    }
}
