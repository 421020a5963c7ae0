package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.pack.PackStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every way in which the stack's pools and templates can be put together. It is empty if no pack has a template. */
final class JigsawSurvey {
    private record Question(PoolPiece piece, JigsawBlock jigsaw, Id pool, boolean mayExpand) {}

    private final StackContext context;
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
            for (PieceWalk.Joint joint : walk.joints) {
                named.add(joint.pool());
                pool(joint.pool()).flatMap(PiecePool::fallback).ifPresent(named::add);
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
                    .map(model -> PiecePool.of(
                            context, id, model, found.sound().found().isPresent()));
        });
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
            Key key = Key.of(Registry.TEMPLATE_POOL, id);
            if (!packs.contains(key)) {
                return PoolOffer.nothing(
                        context.isSuppliedByMod(key) ? PoolOffer.Verdict.SOUND : PoolOffer.Verdict.NO_POOL);
            }
            return pool(id).map(pool -> PoolOffer.of(
                            piece,
                            jigsaw,
                            pool,
                            pool.fallback().flatMap(this::pool).orElse(null),
                            mayExpand))
                    .orElse(PoolOffer.nothing(PoolOffer.Verdict.SOUND));
        });
    }

    /** Follows a structure under some of its aliases. */
    PieceWalk walk(Id structure, StructureLayout.Jigsaw layout, PossibleAliases bound) {
        Id start = layout.startPool().id();
        List<PiecePool> startPools = bound.pools(start).stream()
                .flatMap(id -> pool(id).or(() -> pool(start)).stream())
                .distinct()
                .toList();
        return new PieceWalk(this, structure, layout, bound, startPools);
    }

    private void add(Id structure, StructureLayout.Jigsaw layout) {
        PossibleAliases bound = PossibleAliases.of(layout.aliases());
        aliases.addAll(bound.targets().keySet());
        walks.add(walk(structure, layout, bound));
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
                .map(key -> key.id().path().replaceFirst("/.*", ""))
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
