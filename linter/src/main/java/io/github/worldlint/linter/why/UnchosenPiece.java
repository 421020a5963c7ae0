package io.github.worldlint.linter.why;

import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.model.structure.TemplatePool;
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
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An element of a pool that a jigsaw structure leads to, and that none of its assemblies has. */
record UnchosenPiece(Id pool, PoolElement element, Cause cause) {
    /** The surest first. */
    enum Cause {
        /** Its template is missing or damaged. */
        NO_TEMPLATE,
        /** None of its jigsaws has a name that is asked of its pool. */
        NAME,
        /** No piece that was chosen asks for its pool. */
        POOL_UNUSED,
        /** It is rare, faces the wrong way or never fits. */
        PASSED_OVER
    }

    /** The pools that a structure leads to, with the jigsaws that ask for each, directly or as a fallback. */
    private static final class PoolWalk {
        final Map<Id, TemplatePool> pools = new LinkedHashMap<>();
        final Map<Id, Set<Id>> targets = new HashMap<>();
        final Map<Id, Set<Id>> aliases = new HashMap<>();
        final Deque<Id> pending = new ArrayDeque<>();
        final Worldgen worldgen;

        PoolWalk(Worldgen worldgen, StructureLayout.Jigsaw layout) {
            this.worldgen = worldgen;
            layout.aliases().forEach(this::bind);
            meanings(layout.startPool().id()).forEach(this::reach);
            while (!pending.isEmpty()) {
                for (Weighted<PoolElement> entry :
                        Objects.requireNonNull(pools.get(pending.remove())).elements()) {
                    for (JigsawBlock jigsaw : jigsaws(worldgen, entry.data())) {
                        meanings(jigsaw.pool()).flatMap(this::withFallback).forEach(pool -> {
                            reach(pool);
                            targets.computeIfAbsent(pool, key -> new HashSet<>())
                                    .add(jigsaw.target());
                        });
                    }
                }
            }
        }

        /** An alias may be left unbound in some starts, so it stands for itself too. */
        Stream<Id> meanings(Id name) {
            return Stream.concat(Stream.of(name), aliases.getOrDefault(name, Set.of()).stream());
        }

        Stream<Id> withFallback(Id pool) {
            return Stream.concat(
                    Stream.of(pool),
                    worldgen.find(TemplatePool.class, pool).found().stream()
                            .flatMap(found -> found.fallback() instanceof Holder.Named<TemplatePool> named
                                    ? Stream.of(named.id())
                                    : Stream.empty()));
        }

        private void reach(Id id) {
            if (!pools.containsKey(id)) {
                worldgen.find(TemplatePool.class, id).found().ifPresent(pool -> {
                    pools.put(id, pool);
                    pending.add(id);
                });
            }
        }

        private void bind(PoolAlias alias) {
            if (alias instanceof PoolAlias.Direct direct) {
                bind(direct.alias(), direct.target());
            } else if (alias instanceof PoolAlias.OneOf choice) {
                choice.targets().forEach(target -> bind(choice.alias(), target.data()));
            } else if (alias instanceof PoolAlias.OneGroup choice) {
                choice.groups().forEach(group -> group.data().forEach(this::bind));
            }
        }

        private void bind(Ref alias, Ref target) {
            aliases.computeIfAbsent(alias.id(), key -> new TreeSet<>()).add(target.id());
        }
    }

    static List<UnchosenPiece> of(
            Worldgen worldgen, StructureLayout.Jigsaw layout, List<Piece.Pooled> pieces, List<JigsawTally> jigsaws) {
        PoolWalk walk = new PoolWalk(worldgen, layout);
        Set<Id> first = walk.meanings(layout.startPool().id()).collect(Collectors.toSet());
        Set<Id> asked = jigsaws.stream()
                .map(JigsawTally::pool)
                .distinct()
                .flatMap(walk::withFallback)
                .collect(Collectors.toSet());
        // A template that several pools list counts as chosen through any of them.
        Set<String> chosen =
                pieces.stream().map(piece -> name(piece.element())).collect(Collectors.toCollection(HashSet::new));
        List<UnchosenPiece> all = new ArrayList<>();
        walk.pools.forEach((id, pool) -> {
            for (Weighted<PoolElement> entry : pool.elements()) {
                PoolElement element = entry.data();
                if (!(element instanceof PoolElement.Empty) && !chosen.contains(name(element))) {
                    boolean isNamed = first.contains(id)
                            || jigsaws(worldgen, element).stream()
                                    .anyMatch(own -> own.name() == null
                                            || walk.targets
                                                    .getOrDefault(id, Set.of())
                                                    .contains(own.name()));
                    all.add(new UnchosenPiece(
                            id,
                            element,
                            head(element) instanceof PoolElement.Single single
                                            && worldgen.findOutline(
                                                            single.template().id())
                                                    .blocked()
                                                    .isPresent()
                                    ? Cause.NO_TEMPLATE
                                    : !isNamed
                                            ? Cause.NAME
                                            : first.contains(id) || asked.contains(id)
                                                    ? Cause.PASSED_OVER
                                                    : Cause.POOL_UNUSED));
                }
            }
        });
        // Of several pools, the one that brings it nearest to being chosen tells the cause.
        all.sort(Comparator.comparing(UnchosenPiece::cause).reversed());
        return all.stream()
                .filter(piece -> chosen.add(piece.name()))
                .sorted(Comparator.comparing(UnchosenPiece::cause))
                .toList();
    }

    /** Its template or its feature. */
    String name() {
        return name(element);
    }

    private static String name(PoolElement element) {
        PoolElement head = head(element);
        return head instanceof PoolElement.Single single
                ? single.template().id().toString()
                : head instanceof PoolElement.OfFeature feature
                        ? ListedFeature.nameOf(feature.feature())
                        : "the element at " + head.at();
    }

    /** A list has the jigsaws of its first element. */
    private static PoolElement head(PoolElement element) {
        return element instanceof PoolElement.OfElements list
                        && !list.elements().isEmpty()
                ? head(list.elements().get(0))
                : element;
    }

    private static List<JigsawBlock> jigsaws(Worldgen worldgen, PoolElement element) {
        PoolElement head = head(element);
        return head instanceof PoolElement.Single single
                ? worldgen.findOutline(single.template().id())
                        .found()
                        .map(TemplateOutline::jigsaws)
                        .orElse(List.of())
                : head instanceof PoolElement.OfFeature feature ? List.of(JigsawBlock.of(feature)) : List.of();
    }
}
