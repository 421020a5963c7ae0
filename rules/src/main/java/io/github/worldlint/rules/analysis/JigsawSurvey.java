package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every way in which the stack's pools and templates can be put together. It is empty if no pack has a template. */
final class JigsawSurvey {
    private record Question(PoolPiece piece, JigsawBlock jigsaw, Id pool, boolean mayExpand) {}

    /** What the offers of an id follow from: its pool and that pool's fallback, or the verdict on its absence. */
    private record Supply(
            PoolOffer.Verdict without,
            @Nullable PiecePool pool,
            @Nullable PiecePool fallback) {
        boolean isSame(Supply other) {
            return without == other.without
                    && Queries.areSame(Arrays.asList(pool, fallback), Arrays.asList(other.pool, other.fallback));
        }
    }

    private record Walked(PieceWalk walk, Map<Id, Supply> supplies) {}

    private static final Queries.Query<Queries.Derived<PiecePool>> POOL = new Queries.Query<>(1);
    private static final Queries.Query<Walked> WALK = new Queries.Query<>(1);

    private final StackContext context;
    private final Map<Id, Supply> supplies = new HashMap<>();
    private final PackStack packs;
    private final Map<Id, Optional<PiecePool>> pools = new HashMap<>();
    private final Map<Question, PoolOffer> offers = new HashMap<>();
    private final List<PieceWalk> walks = new ArrayList<>();
    private final Set<Id> aliases = new HashSet<>();

    JigsawSurvey(StackContext context) {
        this.context = context;
        packs = context.stack().packs();
        if (packs.keys().stream().noneMatch(CheckedTemplate::isTemplate)) {
            return;
        }
        context.stack().documents(Registry.STRUCTURE).forEach(this::walk);
        walkChangedVanilla();
        Set<Id> named = new HashSet<>();
        for (PieceWalk walk : walks) {
            walk.startPools.forEach(pool -> named.add(pool.id()));
            for (Id asked : walk.pools) {
                named.add(asked);
                pool(asked).flatMap(PiecePool::fallback).ifPresent(named::add);
            }
        }
        walks.add(new PieceWalk(
                this,
                null,
                null,
                PossibleAliases.NONE,
                checkedPools().stream()
                        .filter(pool -> !named.contains(pool.id()))
                        .toList()));
    }

    /** One from each structure, and last one from the checked pools that none leads to. */
    List<PieceWalk> walks() {
        return walks;
    }

    /** Whether any structure has the name among its aliases. */
    boolean isAlias(Id name) {
        return aliases.contains(name);
    }

    List<PiecePool> checkedPools() {
        return context.stack().documents(Registry.TEMPLATE_POOL).stream()
                .filter(Document::isChecked)
                .flatMap(document -> pool(document.key().id()).stream())
                .toList();
    }

    Optional<PiecePool> pool(Id id) {
        return pools.computeIfAbsent(id, first -> {
            Lookup<TemplatePool> found = context.worldgen().find(TemplatePool.class, id);
            return context.get(found)
                    .map(model -> pool(id, model, found.sound().found().isPresent()));
        });
    }

    private PiecePool pool(Id id, TemplatePool model, boolean isSound) {
        List<Object> sources = new ArrayList<>(List.of(model, isSound));
        model.elements().forEach(element -> addOutlines(element.data(), sources));
        return packs.derived(POOL, id, sources, () -> PiecePool.of(context, id, model, isSound));
    }

    private void addOutlines(PoolElement element, List<Object> outlines) {
        if (element instanceof PoolElement.Single single) {
            outlines.add(context.outline(single.template().id())
                    .map(Object.class::cast)
                    .orElse(element));
        } else if (element instanceof PoolElement.OfElements list) {
            list.elements().forEach(part -> addOutlines(part, outlines));
        }
    }

    /** The file of a template, if it is a checked pack's. */
    Optional<Location> checkedFile(@Nullable Id template) {
        return Optional.ofNullable(template)
                .flatMap(id -> packs.packFile(Key.of(Registry.TEMPLATE, id)))
                .map(file -> Location.of(file.source()))
                .filter(Location::isChecked);
    }

    PoolOffer offer(PoolPiece piece, JigsawBlock jigsaw, Id id, boolean mayExpand) {
        return offers.computeIfAbsent(new Question(piece, jigsaw, id, mayExpand), first -> {
            Supply supply = supply(id);
            return supply.pool() == null
                    ? PoolOffer.nothing(supply.without())
                    : PoolOffer.of(piece, jigsaw, supply.pool(), supply.fallback(), mayExpand);
        });
    }

    private Supply supply(Id id) {
        return supplies.computeIfAbsent(id, first -> {
            Key key = Key.of(Registry.TEMPLATE_POOL, id);
            if (!packs.contains(key)) {
                return new Supply(
                        context.isSuppliedByMod(key) ? PoolOffer.Verdict.SOUND : PoolOffer.Verdict.NO_POOL, null, null);
            }
            return new Supply(
                    PoolOffer.Verdict.SOUND,
                    pool(id).orElse(null),
                    pool(id).flatMap(PiecePool::fallback).flatMap(this::pool).orElse(null));
        });
    }

    /** Follows a structure under some of its aliases. */
    PieceWalk walk(Id structure, StructureLayout.Jigsaw layout, PossibleAliases bound) {
        return new PieceWalk(this, structure, layout, bound, startPools(layout, bound));
    }

    private List<PiecePool> startPools(StructureLayout.Jigsaw layout, PossibleAliases bound) {
        Id start = layout.startPool().id();
        return bound.pools(start).stream()
                .flatMap(id -> pool(id).or(() -> pool(start)).stream())
                .distinct()
                .toList();
    }

    private void add(Id structure, StructureLayout.Jigsaw layout) {
        PossibleAliases bound = PossibleAliases.of(layout.aliases());
        aliases.addAll(bound.targets().keySet());
        Walked walked = packs.queries()
                .part(
                        WALK,
                        List.of(packs.game().release(), structure),
                        earlier -> Queries.areSame(Arrays.asList(earlier.walk().layout), List.of(layout))
                                && Queries.areSame(earlier.walk().startPools, startPools(layout, bound))
                                && earlier.supplies().entrySet().stream()
                                        .allMatch(asked -> asked.getValue().isSame(supply(asked.getKey()))),
                        () -> {
                            PieceWalk walk = walk(structure, layout, bound);
                            // In the walk's order, so that a pool which is no longer reached is never asked for.
                            Map<Id, Supply> asked = new LinkedHashMap<>();
                            walk.pools.forEach(pool -> asked.put(pool, supply(pool)));
                            return new Walked(walk, asked);
                        });
        walks.add(walked.walk());
    }

    /** What follows from the walk of a structure alone. */
    <V> V ofWalk(Queries.Query<Queries.Derived<V>> query, PieceWalk walk, Supplier<V> work) {
        return walk.structure == null ? work.get() : packs.derived(query, walk.structure, List.of(walk), work);
    }

    /** Mods' structures mostly keep the game's {@code start_pool} and {@code pool_aliases}, whatever else they change. */
    private void walk(Document structure) {
        Id id = structure.key().id();
        if (layout(id) instanceof StructureLayout.Jigsaw layout) {
            add(id, layout);
        } else {
            aliases.addAll(structure.idsUnder("alias"));
            List<PiecePool> startPools = structure.idsUnder("start_pool").stream()
                    .flatMap(start -> pool(start).stream())
                    .toList();
            walks.add(new PieceWalk(this, id, null, PossibleAliases.NONE, startPools));
        }
    }

    private @Nullable StructureLayout layout(Id structure) {
        return context.find(Structure.class, structure).map(Structure::layout).orElse(null);
    }

    /** Vanilla keeps the pools and templates of a structure in one folder, and its name starts with that folder's. */
    private void walkChangedVanilla() {
        Set<String> folders = packs.keys().stream()
                .filter(key -> (key.registry() == Registry.TEMPLATE || key.registry() == Registry.TEMPLATE_POOL)
                        && context.catalogue().contains(key))
                .map(key -> key.id().path().split("/", 2)[0])
                .collect(Collectors.toSet());
        for (Id id : folders.isEmpty() ? List.<Id>of() : packs.ids(Registry.STRUCTURE)) {
            if (packs.packFile(Key.of(Registry.STRUCTURE, id)).isEmpty()
                    && folders.stream().anyMatch(id.path()::startsWith)
                    && layout(id) instanceof StructureLayout.Jigsaw layout) {
                add(id, layout);
            }
        }
    }
}
