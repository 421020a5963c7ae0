package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.decode.NodeDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The models of the nodes that are written out in one document, at any depth. Each is decoded on its own, so a fault
 * around it does not hide it, and what lowering adds around it is no part of it. Unknown ones are left out.
 */
public final class WrittenNodes {
    /** @param typePrefix what every release's spelling of the type starts with, so that the others need not be decoded */
    private record Source(NodeKind kind, String typePrefix) {
        boolean matches(DocumentNode node) {
            return node.kind() == kind
                    && !(node.json() instanceof Json.Num)
                    && node.type().startsWith(typePrefix);
        }
    }

    private static final Map<Class<?>, Source> SOURCES = Map.ofEntries(
            Map.entry(BiomeSource.Checkerboard.class, new Source(NodeKind.BIOME_SOURCE, "checkerboard")),
            Map.entry(BiomeSpawns.Spawn.class, new Source(NodeKind.SPAWN, "")),
            Map.entry(BlockPredicate.HeightRange.class, new Source(NodeKind.BLOCK_PREDICATE, "height_range")),
            Map.entry(DensityFunction.class, new Source(NodeKind.DENSITY_FUNCTION, "")),
            Map.entry(Feature.class, new Source(NodeKind.FEATURE, "")),
            Map.entry(CaveFeature.Pointed.class, new Source(NodeKind.FEATURE, "speleothem")),
            Map.entry(HeightProvider.class, new Source(NodeKind.HEIGHT_PROVIDER, "")),
            Map.entry(IntProvider.class, new Source(NodeKind.INT_PROVIDER, "")),
            Map.entry(MaterialCondition.class, new Source(NodeKind.MATERIAL_CONDITION, "")),
            Map.entry(MaterialRule.class, new Source(NodeKind.MATERIAL_RULE, "")),
            Map.entry(NoiseParameters.class, new Source(NodeKind.NOISE, "")),
            Map.entry(PlacedFeature.class, new Source(NodeKind.PLACED_FEATURE, "")),
            Map.entry(
                    PlacementModifier.SurfaceRelativeThresholdFilter.class,
                    new Source(NodeKind.PLACEMENT_MODIFIER, "surface_relative")),
            Map.entry(PlacementModifier.BiomeFilter.class, new Source(NodeKind.PLACEMENT_MODIFIER, "biome")),
            Map.entry(Processor.Replacing.class, new Source(NodeKind.PROCESSOR, "rule")),
            Map.entry(RuleTest.HeightMatch.class, new Source(NodeKind.RULE_TEST, "height_match")),
            Map.entry(StateProvider.class, new Source(NodeKind.BLOCK_STATE_PROVIDER, "")),
            Map.entry(StateProvider.RandomizedInt.class, new Source(NodeKind.BLOCK_STATE_PROVIDER, "randomized_int")));

    private static final Queries.Query<Queries.Derived<WrittenNodes>> NODES = new Queries.Query<>(1);

    private final @Nullable Map<Object, List<?>> kept;
    private final Document document;
    private final Catalogue catalogue;
    private final FaultMask mask;

    /** Where the stack is checked at every edit, each list of models is decoded once for a document. */
    public static WrittenNodes of(Document document, PackStack packs) {
        Catalogue catalogue = packs.game().catalogue();
        return packs.derived(
                NODES,
                document.key(),
                List.of(document, catalogue),
                () -> new WrittenNodes(document, catalogue, packs.queries().keepsParts()));
    }

    public WrittenNodes(Document document, Catalogue catalogue) {
        this(document, catalogue, false);
    }

    private WrittenNodes(Document document, Catalogue catalogue, boolean keeps) {
        kept = keeps ? new ConcurrentHashMap<>() : null;
        this.document = document;
        this.catalogue = catalogue;
        mask = new FaultMask(document, catalogue.release());
    }

    /** In written order. Bare numbers are left out. */
    public <T> List<T> all(Class<T> type) {
        return once(type, () -> decode(type, node -> true));
    }

    /** Those that are written directly in a node of one of these kinds. */
    public <T> List<T> inside(Class<T> type, NodeKind... parents) {
        return once(List.of(type, List.of(parents)), () -> decode(type, node -> isInside(node, parents)));
    }

    /** Those of {@link #inside} that are the nearest of their kind around a part. The others are not decoded. */
    public <T> List<T> holding(Class<?> part, Class<T> type, NodeKind... parents) {
        return once(List.of(part, type, List.of(parents)), () -> decodeHolders(part, type, parents));
    }

    private <T> List<T> decodeHolders(Class<?> part, Class<T> type, NodeKind... parents) {
        Source wanted = source(part);
        Set<DocumentNode> holders = new HashSet<>();
        for (DocumentNode node : document.nodes()) {
            if (wanted.matches(node)) {
                enclosing(node, source(type).kind()).ifPresent(holders::add);
            }
        }
        return holders.isEmpty() ? List.of() : decode(type, node -> holders.contains(node) && isInside(node, parents));
    }

    /** Those that lie inside no other of their kind. */
    public <T> List<T> outermost(Class<T> type) {
        return once(
                List.of(type),
                () -> decode(type, node -> enclosing(node, node.kind()).isEmpty()));
    }

    /** Those that are, or lie around, a place. */
    public <T> List<T> around(Class<T> type, Location place) {
        return decode(
                type,
                node -> node.at().start() <= place.start()
                        && place.end() <= node.at().end());
    }

    /**
     * Where the author wrote a field of a node. The last segment of its pointer is the author's spelling of the key.
     *
     * @param key as 26.3 spells it
     * @return the node's own place, if the field is left out
     */
    public Location placeOf(Node owner, String key) {
        return document.nodes().stream()
                .filter(node -> node.at().equals(owner.at()))
                .findFirst()
                .map(mask::node)
                .or(() -> document.valueAt(owner.at()))
                .flatMap(json -> json.find(key))
                .map(Json::at)
                .orElse(owner.at());
    }

    private <T> List<T> decode(Class<T> type, Predicate<DocumentNode> wanted) {
        Source source = source(type);
        List<T> models = new ArrayList<>();
        for (DocumentNode node : document.nodes()) {
            if (source.matches(node) && wanted.test(node)) {
                NodeDecoder.decode(node.kind(), mask.node(node), catalogue)
                        .filter(type::isInstance)
                        .map(type::cast)
                        .ifPresent(models::add);
            }
        }
        return models;
    }

    @SuppressWarnings("unchecked") // A question holds the type of its answer.
    private <T> List<T> once(Object question, Supplier<List<T>> work) {
        if (kept == null) {
            return work.get();
        }
        List<?> known = kept.get(question);
        return (List<T>) (known != null ? known : kept.computeIfAbsent(question, first -> List.copyOf(work.get())));
    }

    private static Source source(Class<?> type) {
        return Objects.requireNonNull(SOURCES.get(type));
    }

    private static boolean isInside(DocumentNode node, NodeKind... parents) {
        return node.parent()
                .filter(parent -> List.of(parents).contains(parent.kind()))
                .isPresent();
    }

    private static Optional<DocumentNode> enclosing(DocumentNode node, NodeKind kind) {
        Optional<DocumentNode> outer = node.parent();
        while (outer.isPresent() && outer.get().kind() != kind) {
            outer = outer.get().parent();
        }
        return outer;
    }
}
