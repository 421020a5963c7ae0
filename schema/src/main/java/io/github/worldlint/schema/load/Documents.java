package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validated;
import io.github.worldlint.schema.validate.Validator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The winning documents of a stack. The packs' are read at once, and vanilla's when they are asked for. */
final class Documents {
    private static final int BATCH = 32;

    /** Their old keys that load and are lost concern the sky, sounds, mobs and decoration. */
    private static final Set<Registry> LOSES_NO_TERRAIN =
            EnumSet.of(Registry.BIOME, Registry.DIMENSION_TYPE, Registry.FEATURE);

    record Read(Document document, List<Finding> findings, Set<Location> passedOver) {}

    static final Queries.Query<Read> READ = new Queries.Query<>(1);

    private final PackStack stack;
    private final StackNames names;
    private final Inputs inputs;
    private final Set<Location> passedOver = new HashSet<>();
    private final int threads;
    private final Map<Key, Document> known = new ConcurrentHashMap<>();
    private final List<Document> ofPacks = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    Documents(PackStack stack, StackNames names, Inputs inputs, int threads) {
        this.inputs = inputs;
        this.stack = stack;
        this.names = names;
        this.threads = threads;
        List<Key> keys = new ArrayList<>();
        for (Key key : stack.keys()) {
            if (isDocument(key)) {
                keys.add(key);
            }
        }
        for (Read read : map(keys, this::read)) {
            known.put(read.document().key(), read.document());
            ofPacks.add(read.document());
            if (read.document().isChecked()) {
                findings.addAll(read.findings());
                passedOver.addAll(read.passedOver());
            }
        }
    }

    static boolean isDocument(Key key) {
        return !key.isTag() && key.registry().kind() == Registry.Kind.DOCUMENT;
    }

    List<Document> ofPacks() {
        return Collections.unmodifiableList(ofPacks);
    }

    Set<Location> passedOver() {
        return passedOver;
    }

    List<Finding> findings() {
        return findings;
    }

    /** @throws MissingGameDataException if it is vanilla's and the game's data cannot be had */
    Optional<Document> find(Key key) {
        Reads.note(StackInputs.DOCUMENT, key);
        Document document = known.get(key);
        if (document != null || !isDocument(key)) {
            return Optional.ofNullable(document);
        }
        return Reads.unrecorded(() -> stack.file(key)
                .map(file -> known.computeIfAbsent(key, same -> read(key).document())));
    }

    /** The document, among those read so far, in whose file a place lies. */
    Optional<Document> holding(Location place) {
        return known.values().stream()
                .filter(document -> document.file().equals(place.file()))
                .findFirst();
    }

    /** Every document of vanilla's that no pack hides. */
    List<Document> ofVanilla() {
        List<Key> keys = Arrays.stream(Registry.values())
                .flatMap(registry -> stack.ids(registry).stream().map(id -> Key.of(registry, id)))
                .filter(key -> isDocument(key) && stack.packFile(key).isEmpty())
                .toList();
        return map(keys, key -> find(key).orElseThrow());
    }

    /** In batches, since handing one small file to a thread costs as much as reading it. */
    private <T> List<T> map(List<Key> keys, Function<Key, T> work) {
        List<T> results = new ArrayList<>();
        Threads.inOrder(
                (keys.size() + BATCH - 1) / BATCH,
                threads,
                batch -> keys.subList(batch * BATCH, Math.min(keys.size(), (batch + 1) * BATCH)).stream()
                        .map(work)
                        .toList(),
                results::addAll);
        return results;
    }

    /** Most documents have no stand-in, and are read once for both kinds of stack. */
    private Read read(Key key) {
        Read substituted = read(key, names.substituting());
        return names.substitutes() || substituted.document().standIns().isEmpty() ? substituted : read(key, names);
    }

    private Read read(Key key, Names against) {
        return stack.queries()
                .get(
                        READ,
                        List.of(stack.game().release(), key, against.substitutes()),
                        inputs,
                        () -> validate(stack.file(key).orElseThrow(), against));
    }

    private Read validate(PackFile file, Names against) {
        Key key = file.key();
        JsonReader.Result text = file.json();
        if (text.root().isEmpty()) {
            Obstacle flaw = faulty(file, text.findings().get(0).at(), text.findings());
            return new Read(
                    new Document(
                            key,
                            file.source(),
                            Optional.empty(),
                            Optional.of(flaw),
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of(),
                            mentionsIn(file.source().text()),
                            List.of(),
                            List.of()),
                    text.findings(),
                    Set.of());
        }
        Validator.Depth depth =
                file.owner() == SourceFile.Owner.VANILLA ? Validator.Depth.OUTLINE : Validator.Depth.FINDINGS;
        Validated result = Validator.validate(
                key,
                Shapes.of(stack.game().release()).document(key.registry()),
                text.root().get(),
                against,
                depth);
        List<Finding> all = new ArrayList<>(text.findings());
        all.addAll(result.findings());
        return new Read(
                new Document(
                        key,
                        file.source(),
                        Optional.of(result.json()),
                        flaw(file, result),
                        result.faults(),
                        result.mods(),
                        result.nodes(),
                        result.references(),
                        result.mentions(),
                        result.approximations(),
                        result.standIns()),
                all,
                result.passedOver());
    }

    private static Optional<Obstacle> flaw(PackFile file, Validated result) {
        if (result.fault().isPresent()) {
            return Optional.of(faulty(file, result.fault().get(), result.findings()));
        }
        for (Finding finding :
                LOSES_NO_TERRAIN.contains(file.key().registry()) ? List.<Finding>of() : result.findings()) {
            // An old spelling may load and lose behaviour. Whatever a probe then saw would merely follow from it.
            if (finding.is(LoadRules.OUTDATED_FORMAT)
                    && finding.severity() == Severity.ERROR
                    && finding.at().isChecked()) {
                return Optional.of(faulty(file, finding.at(), List.of(finding)));
            }
        }
        if (result.modContent().isEmpty()) {
            return Optional.empty();
        }
        Location at = result.modContent().get();
        String id = at.file().text().substring(at.start() + 1, at.end() - 1);
        return Optional.of(new Obstacle(
                file.key(),
                Obstacle.Cause.MOD_CONTENT,
                at,
                "The " + StackNames.describe(file.key()) + " uses `" + id + "`, which only a mod provides.",
                false));
    }

    private static Obstacle faulty(PackFile file, Location at, List<Finding> findings) {
        Optional<Finding> error = findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst();
        Location place = error.map(Finding::at).orElse(at);
        String explanation = "The " + StackNames.describe(file.key()) + " has an error at " + place + "."
                + error.map(finding -> " " + finding.problem()).orElse("");
        return new Obstacle(
                file.key(), Obstacle.Cause.FAULTY, place, explanation, file.owner() == SourceFile.Owner.CHECKED);
    }

    /** Whatever looks like an id in a file that is not JSON. */
    private static Set<Id> mentionsIn(String text) {
        return Arrays.stream(text.split("[\"'#]"))
                .flatMap(piece -> Id.parse(piece).stream())
                .collect(Collectors.toUnmodifiableSet());
    }
}
