package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code feature-order-cycle}: the biomes of a dimension list a step's features in orders that cannot be merged. */
public final class FeatureOrderCycle implements Check<StackContext> {
    public static final Rule RULE = new Rule("feature-order-cycle", Rule.Stage.ANALYSIS, Severity.ERROR);

    private static final int MOST_CYCLES_TOLD = 5;
    private static final int MOST_NOTES = 8;
    private static final String ALSO = ". Also, ";

    /** The characters for the cycles, and again for the moves. */
    private static final int ROOM = 500;

    private static final Queries.Query<Knots> KNOTS = new Queries.Query<>(1);
    private static final Queries.Query<Queries.Derived<String>> CONTENT = new Queries.Query<>(1);

    private record Knots(List<FeatureStep> steps, List<FeatureKnot> found) {}

    /** A knot, and the dimensions that have it. */
    private static final class Case {
        final Set<StackDimension> dimensions = new LinkedHashSet<>();
        final boolean needsMerging;
        FeatureKnot knot;

        Case(FeatureKnot knot, boolean needsMerging) {
            this.knot = knot;
            this.needsMerging = needsMerging;
        }
    }

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        Search search = new Search(context);
        context.dimensions().forEach(search::search);
        search.cases.forEach(found -> search.report(found, reporter));
    }

    /** Gathers the knots of all dimensions, so that one which several have is told once. */
    private static final class Search {
        private final StackContext context;
        private final Set<Case> cases = new LinkedHashSet<>();
        private final Map<List<?>, Case> caseOfLink = new HashMap<>();
        private final Map<String, String> contents = new HashMap<>();
        private final Map<Id, List<FeatureStep>> stepsOfBiome = new HashMap<>();

        Search(StackContext context) {
            this.context = context;
        }

        void search(StackDimension dimension) {
            Map<Integer, List<FeatureStep>> byIndex = new TreeMap<>();
            List<Id> biomes = decoratedBiomes(dimension);
            for (Id biome : biomes) {
                for (FeatureStep step : stepsOfBiome.computeIfAbsent(biome, id -> FeatureStep.of(context, id))) {
                    byIndex.computeIfAbsent(step.index(), index -> new ArrayList<>())
                            .add(step);
                }
            }
            for (List<FeatureStep> steps : byIndex.values()) {
                if (search(dimension, steps)) {
                    biomes.forEach(biome -> context.markAtFault(RULE, Key.of(Registry.BIOME, biome)));
                }
            }
        }

        /** A flat generator runs its biome's features only if it is told to. */
        private List<Id> decoratedBiomes(StackDimension dimension) {
            Generator generator = context.get(dimension.findDefinition())
                    .map(Dimension::generator)
                    .orElse(null);
            if (generator instanceof Generator.Noise noise) {
                return noise.biomeSource() instanceof BiomeSource.Unknown faulty
                        ? namedBiomes(dimension, faulty)
                        : context.get(dimension.findBiomes()).orElse(List.of());
            }
            return generator instanceof Generator.Flat flat && flat.features() ? dimension.biomes() : List.of();
        }

        /** What a faulty biome source still tells. */
        private List<Id> namedBiomes(StackDimension dimension, BiomeSource.Unknown source) {
            return context.stack().document(dimension.source()).orElseThrow().referencesWithin(source.at()).stream()
                    .map(Reference::target)
                    .filter(key -> key.registry() == Registry.BIOME && !key.isTag())
                    .map(Key::id)
                    .distinct()
                    .toList();
        }

        /** Whether the step has a cycle. */
        private boolean search(StackDimension dimension, List<FeatureStep> steps) {
            List<FeatureKnot> knots = knots(dimension, steps, false);
            boolean needsMerging = knots.isEmpty();
            if (needsMerging) {
                List<FeatureStep> merged = withTwinsMerged(steps);
                knots = merged.equals(steps) ? knots : knots(dimension, merged, true);
            }

            for (FeatureKnot knot : knots) {
                List<List<?>> links = new ArrayList<>();
                knot.stretches()
                        .forEach(stretch -> FeatureKnot.pairs(stretch)
                                .forEach(pair ->
                                        links.add(List.of(stretch.biome(), stretch.index(), pair, needsMerging))));
                Optional<Case> earlier = links.stream()
                        .map(caseOfLink::get)
                        .filter(Objects::nonNull)
                        .findFirst();
                earlier.ifPresent(same -> same.knot = same.knot.with(knot));
                Case found = earlier.orElseGet(() -> new Case(knot, needsMerging));
                found.dimensions.add(dimension);
                cases.add(found);
                links.forEach(link -> caseOfLink.putIfAbsent(link, found));
            }
            return !knots.isEmpty();
        }

        private List<FeatureKnot> knots(StackDimension dimension, List<FeatureStep> steps, boolean isMerged) {
            List<?> key = List.of(
                    context.catalogue().release(),
                    dimension.toString(),
                    steps.get(0).index(),
                    isMerged);
            return context.stack()
                    .packs()
                    .queries()
                    .part(
                            KNOTS,
                            key,
                            earlier -> earlier.steps().equals(steps),
                            () -> new Knots(steps, FeatureKnot.find(steps)))
                    .found();
        }

        /** Gives the packs' placed features that have equal content one name. */
        private List<FeatureStep> withTwinsMerged(List<FeatureStep> steps) {
            Map<String, Set<String>> twins = new HashMap<>();
            steps.forEach(step -> step.entries()
                    .forEach(entry -> twins.computeIfAbsent(content(entry), content -> new LinkedHashSet<>())
                            .add(entry.name())));
            return steps.stream()
                    .map(step -> step.withEntries(step.entries().stream()
                            .map(entry -> {
                                Set<String> names = twins.getOrDefault(content(entry), Set.of());
                                return names.size() < 2
                                        ? entry
                                        : new FeatureStep.Entry(
                                                names.stream().limit(3).collect(Collectors.joining(" = ")),
                                                entry.at(),
                                                entry.inlineIn(),
                                                entry.addedBy());
                            })
                            .toList()))
                    .toList();
        }

        private String content(FeatureStep.Entry entry) {
            return contents.computeIfAbsent(
                    entry.name(),
                    name -> (entry.inlineIn().isPresent()
                                    ? context.stack()
                                            .modifiers()
                                            .holding(entry.at())
                                            .or(() -> context.stack()
                                                    .document(Key.of(
                                                            Registry.BIOME,
                                                            entry.inlineIn().get())))
                                            .flatMap(biome -> biome.valueAt(entry.at()))
                                    : context.packDocument(Key.of(Registry.PLACED_FEATURE, Id.of(name)))
                                            .flatMap(Document::json))
                            .map(json -> context.stack()
                                    .packs()
                                    .derived(CONTENT, name, List.of(json), () -> JsonContent.of(json)))
                            .orElse(name));
        }

        void report(Case found, Reporter reporter) {
            List<FeatureMove> moves = new ArrayList<>(found.knot.moves());
            moves.sort(Comparator.comparing(move -> !move.at().isChecked()));
            Stream<Location> listed = found.knot.stretches().stream()
                    .flatMap(stretch -> stretch.entries().stream())
                    .map(FeatureStep.Entry::at);
            Stream<Location> broughtTogether = found.dimensions.stream()
                    .flatMap(dimension -> dimension
                            .biomeSource()
                            .map(BiomeSource::at)
                            .or(() -> dimension.findDefinition().found().map(Dimension::at))
                            .stream());
            Stream.concat(Stream.of(moves.get(0).at()), Stream.concat(listed, broughtTogether))
                    .filter(Location::isChecked)
                    .findFirst()
                    .ifPresent(at -> reporter.report(finding(found, moves, at)));
        }
    }

    private static Finding finding(Case found, List<FeatureMove> moves, Location at) {
        List<List<FeatureKnot.Link>> cycles =
                moves.stream().limit(MOST_CYCLES_TOLD).map(found.knot::cycleOf).toList();
        Map<Set<FeatureKnot.Link>, String> told = new LinkedHashMap<>();
        cycles.forEach(cycle -> told.putIfAbsent(new HashSet<>(cycle), tell(cycle)));
        FeatureStep step = moves.get(0).step();
        String where = step.title() + " of "
                + Words.list(
                        found.dimensions.stream()
                                .map(StackDimension::id)
                                .distinct()
                                .toList(),
                        3);
        String problem =
                (found.needsMerging ? "If the game takes placed features with equal content for one, no" : "No")
                        + " order of features fits " + where + ": "
                        + String.join(ALSO, Words.leading(List.copyOf(told.values()), ALSO, ROOM))
                        + ". The game crashes when it decorates any chunk there.";
        String remedy = FeatureMove.instructions(moves, ROOM);
        Finding finding = RULE.at(at, problem, remedy)
                .withSubject(step.index() + " " + new TreeSet<>(moves.get(0).undonePair()));
        for (FeatureKnot.Link link :
                cycles.stream().flatMap(List::stream).distinct().toList()) {
            FeatureStep biome = link.biomes().get(0);
            Location place =
                    biome.entries().get(biome.features().indexOf(link.first())).at();
            if (finding.notes().size() < MOST_NOTES
                    && (!place.file().equals(at.file()) || link.first().equals(link.second()))) {
                finding = finding.withNote(
                        tell(new FeatureKnot.Link(link.first(), link.second(), List.of(biome))), place);
            }
        }
        finding = FeatureMove.fix(moves).map(finding::withFix).orElse(finding);
        return found.needsMerging ? finding.withSeverity(Severity.WARNING) : finding;
    }

    private static String tell(List<FeatureKnot.Link> cycle) {
        List<String> shown =
                Words.leading(cycle.stream().map(FeatureOrderCycle::tell).toList(), "; ", ROOM);
        int rest = cycle.size() - shown.size();
        return String.join("; ", shown)
                + (rest == 0
                        ? ""
                        : "; and so on back to " + cycle.get(0).first() + ", over " + Words.count(rest, "more link"));
    }

    private static String tell(FeatureKnot.Link link) {
        return Words.list(link.biomes().stream().map(FeatureStep::biome).toList(), 3)
                + (link.biomes().size() == 1 ? " lists " : " list ")
                + link.first()
                + (link.first().equals(link.second()) ? " twice" : " before " + link.second());
    }
}
