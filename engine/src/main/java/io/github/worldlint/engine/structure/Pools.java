package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.model.structure.TemplatePool;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The template pools in the form that assembly asks for, each worked out once. Safe to share between threads. */
final class Pools {
    /** @param entries each element as often as its weight says */
    record Pool(List<Entry> entries, Holder<TemplatePool> fallback) {}

    /** An element, whose templates are read when it is first tried. */
    final class Entry {
        final PoolElement element;
        private volatile @Nullable List<Turned> turned;

        Entry(PoolElement element) {
            this.element = element;
        }

        boolean isEmpty() {
            return element instanceof PoolElement.Empty;
        }

        /** For an element that is not the empty one. */
        Turned turned(Rotation rotation) {
            List<Turned> known = turned;
            if (known == null) {
                List<JigsawBlock> written = jigsaws(element);
                known = Rotation.ALL.stream()
                        .map(each -> new Turned(
                                box(element, new Pose(BlockPos.ZERO, each)),
                                written.stream()
                                        .map(jigsaw ->
                                                new Socket(jigsaw, isFeature(element) ? jigsaw : jigsaw.turned(each)))
                                        .toList()))
                        .toList();
                turned = known;
            }
            return known.get(rotation.quarters());
        }
    }

    record Socket(JigsawBlock written, JigsawBlock turned) {}

    /** An element in one rotation, with its corner at the origin. */
    record Turned(BlockBox box, List<Socket> sockets) {
        /** Each request for the jigsaws draws anew, as in the game. */
        List<Socket> shuffled(RandomSource random) {
            List<Socket> order = random.shuffled(sockets);
            order.sort(HIGHEST_FIRST);
            return order;
        }
    }

    private static final Comparator<Socket> HIGHEST_FIRST = (a, b) ->
            Integer.compare(b.written().selectionPriority(), a.written().selectionPriority());

    private final Worldgen worldgen;
    private final Map<Id, Optional<Pool>> pools = new ConcurrentHashMap<>();

    Pools(Worldgen worldgen) {
        this.worldgen = worldgen;
    }

    /** @throws UnusableException if it is faulty or a mod's */
    Optional<Pool> find(Id id) {
        return pools.computeIfAbsent(id, same -> {
            Lookup<TemplatePool> found = worldgen.find(TemplatePool.class, id);
            return found.blocked()
                            .filter(obstacle -> obstacle.cause() == Obstacle.Cause.MISSING)
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of(pool(found.orElseThrow()));
        });
    }

    private Pool pool(TemplatePool written) {
        return new Pool(
                written.elements().stream()
                        .flatMap(entry -> Collections.nCopies(entry.weight(), new Entry(entry.data())).stream())
                        .toList(),
                written.fallback());
    }

    /** A pool's fallback is an id in every document that loads. */
    List<Entry> fallbackOf(Pool pool) {
        return pool.fallback() instanceof Holder.Named<TemplatePool> named
                ? find(named.id()).map(Pool::entries).orElse(List.of())
                : List.of();
    }

    /** A missing or damaged template is empty, as in the game. */
    TemplateOutline outline(Id template) {
        Lookup<TemplateOutline> found = worldgen.findOutline(template);
        return found.blocked().isPresent() && found.missingGameData().isEmpty()
                ? TemplateOutline.EMPTY
                : found.orElseThrow();
    }

    private BlockBox box(PoolElement element, Pose pose) {
        if (element instanceof PoolElement.Single single) {
            return pose.box(outline(single.template().id()).size());
        } else if (element instanceof PoolElement.OfElements list) {
            return list.elements().stream()
                    .filter(each -> !(each instanceof PoolElement.Empty))
                    .map(each -> box(each, pose))
                    .reduce(BlockBox::with)
                    .orElseThrow(() -> new GenerationException(
                            list.at(), "The game cannot find the box of a list that holds only empty elements."));
        } else if (element instanceof PoolElement.Unknown) {
            throw GenerationException.unknown(element);
        }
        return new BlockBox(pose.position(), pose.position());
    }

    /** The jigsaw of a feature does not turn with it. */
    private static boolean isFeature(PoolElement element) {
        return element instanceof PoolElement.OfElements list
                ? !list.elements().isEmpty() && isFeature(list.elements().get(0))
                : element instanceof PoolElement.OfFeature;
    }

    private List<JigsawBlock> jigsaws(PoolElement element) {
        if (element instanceof PoolElement.Single single) {
            return outline(single.template().id()).jigsaws();
        } else if (element instanceof PoolElement.OfElements list
                && !list.elements().isEmpty()) {
            return jigsaws(list.elements().get(0));
        }
        return element instanceof PoolElement.OfFeature feature ? List.of(JigsawBlock.of(feature)) : List.of();
    }
}
