package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.modifier.Marker;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jspecify.annotations.Nullable;

/** Finds documents that lead back to themselves. The game's loader does not, and overflows its stack later. */
final class Cycles {
    /** In characters. */
    private static final int LONGEST_ROUTE = 1000;

    private final PackStack stack;
    private final Tags tags;
    private final StackModifiers modifiers;
    private final Documents documents;
    private final Map<Key, List<Reference>> edges = new LinkedHashMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Key, Obstacle> obstacles = new HashMap<>();
    private final Set<String> notChecked = new TreeSet<>();

    /** @param referrers the references to a key in the packs */
    Cycles(
            PackStack stack,
            Tags tags,
            StackModifiers modifiers,
            Documents documents,
            Function<Key, List<Reference>> referrers) {
        this.stack = stack;
        this.tags = tags;
        this.modifiers = modifiers;
        this.documents = documents;
        gather();
        // Most references lead to a file that names no other, and so lie on no cycle.
        List<Reference> onward = edges.values().stream()
                .flatMap(List::stream)
                .filter(reference ->
                        !edges.getOrDefault(reference.target(), List.of()).isEmpty())
                .toList();
        for (List<Reference> knot : onward.isEmpty() ? List.<List<Reference>>of() : knots(onward)) {
            List<List<Reference>> endless =
                    knots(knot.stream().filter(this::isAlwaysFollowed).toList());
            if (endless.isEmpty()) {
                report(knot, false, referrers);
            }
            endless.forEach(part -> report(part, true, referrers));
        }
    }

    /** The references that lie on cycles, in groups that are tied together. */
    private static List<List<Reference>> knots(List<Reference> references) {
        Map<Key, List<Reference>> from = references.stream().collect(Collectors.groupingBy(Reference::from));
        return new KosarajuStrongConnectivityInspector<>(graph(references))
                .stronglyConnectedSets().stream()
                        // A knot of nothing but tags is a fault of the tags, and reported with them.
                        .filter(keys -> !keys.stream().allMatch(Key::isTag))
                        .map(keys -> keys.stream()
                                .sorted()
                                .flatMap(key -> from.getOrDefault(key, List.of()).stream())
                                .filter(reference -> keys.contains(reference.target()))
                                .toList())
                        .filter(knot -> !knot.isEmpty())
                        .toList();
    }

    private static Graph<Key, DefaultEdge> graph(List<Reference> references) {
        Graph<Key, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        references.forEach(reference -> Graphs.addEdgeWithVertices(graph, reference.from(), reference.target()));
        return graph;
    }

    /** Features and state providers are followed only as they are placed, and may stop short of a reference. */
    private static boolean runsWhenPlaced(Key key) {
        return family(key) == Registry.FEATURE || family(key) == Registry.BLOCK_STATE_PROVIDER;
    }

    private boolean isAlwaysFollowed(Reference reference) {
        return !runsWhenPlaced(reference.from())
                || documents
                        .find(reference.from())
                        .filter(document -> Recursion.mayStopBefore(
                                document, reference, stack.game().catalogue()))
                        .isEmpty();
    }

    List<Finding> findings() {
        return findings;
    }

    Set<String> notChecked() {
        return notChecked;
    }

    Optional<Obstacle> obstacle(Key key) {
        return Optional.ofNullable(obstacles.get(key));
    }

    /** The registries within which a cycle does harm, with features and placed features as one. */
    private static @Nullable Registry family(Key key) {
        return switch (key.registry()) {
            case FEATURE, PLACED_FEATURE -> Registry.FEATURE;
            case DENSITY_FUNCTION, MATERIAL_RULE, MATERIAL_CONDITION, BLOCK_STATE_PROVIDER, STRUCTURE_SET ->
                key.registry();
            default -> null;
        };
    }

    /** Vanilla names only its own ids, so its files can be on a cycle only behind a file that overrides one of them. */
    private void gather() {
        Deque<Key> pending = new ArrayDeque<>();
        for (Key key : stack.keys()) {
            if (family(key) != null) {
                edges.put(
                        key,
                        within(
                                key,
                                key.isTag()
                                        ? Stack.references(key, tags.packEntries(key))
                                        : modifiers.references(key)));
                if (stack.game().catalogue().contains(key)) {
                    pending.add(key);
                }
            }
        }
        modifiers.changed().stream()
                .filter(key -> family(key) != null && !edges.containsKey(key))
                .forEach(pending::add);
        Set<Key> seen = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            Key key = pending.remove();
            try {
                if (!edges.containsKey(key)) {
                    edges.put(key, within(key, modifiers.references(key)));
                }
                for (Reference reference : edges.getOrDefault(key, List.of())) {
                    if (seen.add(reference.target())) {
                        pending.add(reference.target());
                    }
                }
            } catch (MissingGameDataException e) {
                notChecked.add("reference cycles through vanilla's "
                        + Objects.requireNonNull(family(key)).noun() + "s");
            }
        }
    }

    private static List<Reference> within(Key from, List<Reference> references) {
        List<Reference> kept = new ArrayList<>();
        for (Reference reference : references) {
            if (family(reference.target()) == family(from)) {
                kept.add(reference);
            }
        }
        return kept;
    }

    private void report(List<Reference> inside, boolean certain, Function<Key, List<Reference>> referrers) {
        Map<Key, List<Reference>> from = inside.stream().collect(Collectors.groupingBy(Reference::from));
        Set<Key> knot = from.keySet();
        // An override is what ties vanilla's files into a knot, so it is the likeliest place to edit.
        Reference blamed = inside.stream()
                .min(Comparator.comparing((Reference each) -> each.at().file().owner())
                        .thenComparing(each -> modifiers.holding(each.at()).isEmpty())
                        .thenComparing(each -> !stack.game().catalogue().contains(each.from())))
                .orElseThrow();
        List<Key> path = new ArrayList<>(List.of(blamed.from()));
        path.addAll(BFSShortestPath.findPathBetween(graph(inside), blamed.target(), blamed.from())
                .getVertexList());
        List<Reference> steps = new ArrayList<>(List.of(blamed));
        for (int i = 1; i + 1 < path.size(); i++) {
            Key next = path.get(i + 1);
            steps.add(from.getOrDefault(path.get(i), List.of()).stream()
                    .filter(each -> each.target().equals(next))
                    .findFirst()
                    .orElseThrow());
        }
        boolean used = !runsWhenPlaced(blamed.from()) || new Usage(stack, referrers).isRun(blamed.from());
        Finding finding = describe(steps, path, knot.size(), certain)
                .withSeverity(certain ? (used ? Severity.ERROR : Severity.WARNING) : Severity.INFO);
        if (blamed.at().isChecked()) {
            findings.add(finding);
        }
        if (certain && used) {
            knot.forEach(key -> obstacles.put(
                    key,
                    new Obstacle(
                            key,
                            Obstacle.Cause.CYCLE,
                            blamed.at(),
                            finding.problem(),
                            blamed.at().isChecked())));
        }
    }

    private Finding describe(List<Reference> steps, List<Key> path, int knotSize, boolean certain) {
        Key start = path.get(0);
        List<String> names = path.stream().map(Key::toString).toList();
        List<String> shown = Words.leading(names, " -> ", LONGEST_ROUTE);
        String route = String.join(" -> ", shown);
        if (shown.size() < names.size()) {
            route += " -> ... -> " + start + " (" + steps.size() + " steps)";
        }
        String remedy = "Remove one of the references on this path.";
        if (modifiers.holding(steps.get(0).at()).isPresent()) {
            remedy = "That id stands for the modifier's result. "
                    + (start.registry() == Registry.DENSITY_FUNCTION
                            ? "To read the function that is wrapped, write `{\"type\": \"" + Marker.WRAPPED.type()
                                    + "\"}` in place of its id."
                            : "Name something that does not lead back to it.");
        } else if (steps.size() == 1 && stack.game().catalogue().contains(start)) {
            remedy =
                    "An override cannot reach the file that it replaces. Copy vanilla's to an id of your own, and name that.";
        } else if (steps.size() == 1) {
            remedy = "Name something else here.";
        }
        Finding finding = LoadRules.REFERENCE_CYCLE.error(
                steps.get(0).at(),
                "The " + StackNames.describe(start) + " leads back to itself: " + route
                        + (certain
                                ? ". Using it overflows the game's stack."
                                : ". A chance or a test on the way must end the recursion, or the game's stack overflows."),
                certain
                        ? remedy
                        : "Keep the chance of another round well below one, or remove a reference on this path.");
        for (Reference step : steps.subList(1, Math.min(steps.size(), Stack.MOST_NOTES + 1))) {
            finding = finding.withNote("`" + step.from() + "` names `" + step.target() + "`", step.at());
        }
        int others = knotSize - steps.size();
        return others == 0
                ? finding
                : finding.withNote(
                        "other cycles tie " + others + " more " + (others == 1 ? "file" : "files") + " to this one");
    }
}
