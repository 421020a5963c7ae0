package io.github.worldlint.rules.blame;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.VanillaModels;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.pack.PackFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the place of a finding: where the evidence points, or else the nearest value that the checked packs changed. */
public final class Blame {
    private static final String FOUND_HERE = "The evidence was found here.";

    private final ProbeContext probe;
    private final LoadedStack stack;
    private final StackDimension dimension;
    private final Map<SourceFile, Optional<Edits>> edits = new HashMap<>();
    private @Nullable Map<SourceFile, Document> documents;
    private @Nullable Map<SourceFile, Document> allDocuments;

    public Blame(ProbeContext probe) {
        this.probe = probe;
        this.stack = probe.stack();
        this.dimension = probe.dimension();
    }

    public ProbeContext probe() {
        return probe;
    }

    /** Whether the checked packs wrote a value, rather than copied it from the file that they hide. */
    public boolean isEdited(Location at) {
        return edits(at).filter(file -> file.touch(at.path())).isPresent();
    }

    /** Whether it is edited in a file that hides another, which makes it a far better suspect. */
    public boolean isOverride(Location at) {
        return isEdited(at) && !edits(at).orElseThrow().isNewFile();
    }

    /** Whether its file hides that of another pack. */
    boolean replacesPackFile(Location at) {
        Document document = documents().get(at.file());
        return document != null
                && document.isChecked()
                && stack.packs().layers(document.key()).stream()
                                .map(PackFile::packName)
                                .distinct()
                                .count()
                        > 1;
    }

    /** What a reference stands for, if the checked packs wrote that. Otherwise the node itself. */
    public DensityFunction definition(DensityFunction node) {
        if (node instanceof DensityFunction.Reference reference) {
            DensityFunction target = stack.worldgen().densityFunction(reference.id());
            return isEdited(target.at()) ? target : node;
        }
        return node;
    }

    /** A member of an object, or the object itself if it has none of that name. */
    public Location field(Location object, String... keys) {
        Location at = object;
        for (String key : keys) {
            at = field(Optional.ofNullable(documents().get(at.file())), at, key);
        }
        return at;
    }

    /** The same, in a document that the terrain is not made from. */
    public static Location field(Optional<Document> document, Location object, String key) {
        return document.flatMap(Document::json)
                .flatMap(root -> Edits.find(root, object.path().child(key)))
                .map(Json::at)
                .orElse(object);
    }

    public Vocabulary vocabulary() {
        return Vocabulary.of(probe);
    }

    /** A node as its author wrote it, such as "the `y_clamped_gradient`". One that lowering made goes by what it was made from. */
    public String describe(DensityFunction node) {
        Json written = written(node.at()).orElse(null);
        if (node instanceof DensityFunction.Reference) {
            return "`" + node.typeName() + "`";
        } else if (written == null || node instanceof DensityFunction.Constant) {
            return "the `" + node.typeName() + "`";
        }
        return written.find("type")
                .flatMap(Json::findId)
                .map(type -> "the `" + (type.isMinecraft() ? type.path() : type) + "`")
                .orElse("`" + node.at().path().segment() + "`");
    }

    /** Whether lowering made a node for a flag, as it does for ore veins, so that the author cannot change it. */
    public boolean isMadeFromFlag(Node node) {
        return written(node.at()).orElse(null) instanceof Json.Bool;
    }

    public Suspect at(Location at, String evidence) {
        return among(new Suspect(at, evidence), List.of());
    }

    /**
     * The suspect itself if it is edited. Otherwise the first related value that is, or failing that any edit that shapes the dimension.
     *
     * @param related what bears on the suspect, nearest first
     */
    public Suspect among(Suspect suspect, List<Location> related) {
        if (isEdited(suspect.at())) {
            return pinpoint(suspect);
        }
        Optional<Location> edit = related.stream().filter(this::isEdited).findFirst();
        if (edit.isEmpty()) {
            edit = anyEdit(suspect.at());
        }
        return edit.map(at -> pinpoint(new Suspect(
                                at,
                                (suspect.evidence() + " This is the closest thing that the pack changes.").strip(),
                                suspect.notes()))
                        .withNote(FOUND_HERE, suspect.at()))
                .orElse(suspect);
    }

    /**
     * A node of a density function, or else the nearest change to it.
     *
     * @param path from the root to the node
     */
    public Suspect inDensity(List<DensityFunction> path, String evidence) {
        DensityFunction last = path.get(path.size() - 1);
        Location at = isEdited(last.at()) ? last.at() : definition(last).at();
        Optional<Location> replaced = replacesPackFile(at) || isOverride(at)
                ? Optional.empty()
                : places(nearestTo(List.of(last))).stream()
                        .filter(this::replacesPackFile)
                        .findFirst();
        return replaced.map(input -> pinpoint(
                                new Suspect(input, evidence + " It reads this file, which replaces another pack's."))
                        .withNote(FOUND_HERE, at))
                .orElseGet(() -> among(new Suspect(at, evidence), places(nearestTo(path))));
    }

    /** The places of some nodes, and of the noises that they read. */
    List<Location> places(List<DensityFunction> nodes) {
        DensityGraph graph = new DensityGraph(stack.worldgen());
        return nodes.stream()
                .flatMap(node -> Stream.<Node>concat(Stream.of(node), graph.noiseOf(node).stream()))
                .map(Node::at)
                .toList();
    }

    /** The last node of a path and what it reads, then each node above it and what that reads. */
    List<DensityFunction> nearestTo(List<DensityFunction> path) {
        DensityGraph graph = new DensityGraph(stack.worldgen());
        for (int i = path.size() - 1; i >= 0; i--) {
            graph.add(path.get(i));
        }
        return graph.nodes();
    }

    /** The settings and the dimension type bear on everything, so they come first. If the suspect is in a dependency, never blame a biome file. */
    private Optional<Location> anyEdit(Location suspect) {
        List<Registry> order = List.of(Registry.DENSITY_FUNCTION, Registry.DIMENSION_TYPE, Registry.NOISE_SETTINGS);
        List<Location> own = documents().values().stream()
                .filter(Document::isChecked)
                .filter(document -> suspect.file().owner() != SourceFile.Owner.DEPENDENCY
                        || document.key().registry() != Registry.BIOME)
                .sorted(Comparator.comparingInt(
                        document -> -order.indexOf(document.key().registry())))
                .map(document -> document.key().equals(dimension.source())
                        ? dimension.definition().at()
                        : document.at())
                .toList();
        return own.stream()
                .filter(this::isEdited)
                .findFirst()
                .or(() -> suspect.isChecked() ? Optional.empty() : own.stream().findFirst());
    }

    private Suspect pinpoint(Suspect suspect) {
        Edits file = edits(suspect.at()).orElse(null);
        if (file == null) {
            return suspect;
        }
        Suspect narrowed = new Suspect(file.narrow(suspect.at()), suspect.evidence(), suspect.notes());
        return file.numberBefore(narrowed.at().path())
                .map(before ->
                        narrowed.withNote("The file that this one replaces has " + before.literal() + " here.", null))
                .orElse(narrowed);
    }

    /** The value at a place in any of the dimension's files, vanilla's too. */
    private Optional<Json> written(Location at) {
        return Optional.ofNullable(allDocuments().get(at.file())).flatMap(document -> document.valueAt(at));
    }

    private Optional<Edits> edits(Location at) {
        return edits.computeIfAbsent(
                at.file(),
                file -> Optional.ofNullable(documents().get(file))
                        .filter(Document::isChecked)
                        .flatMap(document -> document.json()
                                .map(root ->
                                        new Edits(root, hidden(document.key()).orElse(null)))));
    }

    /** The file that the checked packs hide. Without the game's data, one of vanilla's counts as absent. */
    private Optional<Json> hidden(Key key) {
        return stack.packs().layers(key).stream()
                .filter(file -> file.owner() != SourceFile.Owner.CHECKED)
                .reduce((lower, upper) -> upper)
                .map(file -> file.json().root())
                .orElseGet(() -> new VanillaModels(stack.packs()).content(key).found());
    }

    /** The packs' documents that the dimension is made from. */
    private Map<SourceFile, Document> documents() {
        if (documents == null) {
            documents = byFile(key -> stack.packs().packFile(key).isPresent());
        }
        return documents;
    }

    private Map<SourceFile, Document> allDocuments() {
        if (allDocuments == null) {
            allDocuments = byFile(key -> true);
        }
        return allDocuments;
    }

    private Map<SourceFile, Document> byFile(Predicate<Key> wanted) {
        Map<SourceFile, Document> byFile = new LinkedHashMap<>();
        dimension.keys().stream()
                .filter(key -> !key.isTag() && wanted.test(key))
                .flatMap(key -> stack.document(key).stream())
                .forEach(document -> byFile.put(document.file(), document));
        return byFile;
    }
}
