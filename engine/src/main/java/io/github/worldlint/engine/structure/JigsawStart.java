package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.model.structure.StructureLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sets down the first piece of a jigsaw structure. */
final class JigsawStart {
    private JigsawStart() {}

    static Plan plan(Attempt attempt, StructureLayout.Jigsaw layout) {
        Ground ground = attempt.ground();
        RandomSource random = attempt.random();
        BlockPos corner = attempt.at(0, Providers.sample(layout.startHeight(), ground.heights(), random), 0);
        Map<Id, Id> aliases = new HashMap<>();
        bind(
                layout.aliases(),
                new LegacyRandom(ground.seed()).forkPositional().at(corner.x(), corner.y(), corner.z()),
                aliases);
        Rotation rotation = attempt.rotation();
        Id written = layout.startPool().id();
        List<Pools.Entry> entries = attempt.pools()
                .find(aliases.getOrDefault(written, written))
                .or(() -> attempt.pools().find(written))
                .map(Pools.Pool::entries)
                .orElse(List.of());
        Pools.Entry entry = entries.isEmpty() ? null : random.pick(entries);
        if (entry == null || entry.isEmpty()) {
            return Plan.refused(corner, Refusal.EMPTY_START);
        }
        Pools.Turned turned = entry.turned(rotation);
        Ref name = layout.startJigsaw();
        Coordinates anchor = name == null
                ? new Coordinates(0, 0, 0)
                : turned.shuffled(random).stream()
                        .map(Pools.Socket::turned)
                        .filter(jigsaw -> name.id().equals(jigsaw.name()))
                        .map(JigsawBlock::position)
                        .findFirst()
                        .orElse(null);
        if (anchor == null) {
            return Plan.refused(corner, Refusal.NO_START_JIGSAW);
        }
        BlockPos position = corner.offset(-anchor.x(), 0, -anchor.z());
        int middleX =
                (2 * position.x() + turned.box().min().x() + turned.box().max().x()) / 2;
        int middleZ =
                (2 * position.z() + turned.box().min().z() + turned.box().max().z()) / 2;
        int floor = corner.y()
                + (layout.projection() == null
                        ? -anchor.y()
                        : ground.baseHeight(
                                middleX, middleZ, layout.projection().get()));
        position = position.atY(floor - 1 - turned.box().min().y());
        BlockBox box = turned.box().moved(position.x(), position.y(), position.z());
        BlockPos testPoint = new BlockPos(middleX, floor + anchor.y(), middleZ);
        StructureLayout.Padding padding = layout.padding() == null
                ? new StructureLayout.Padding(0, 0)
                : layout.padding().get();
        long lowest = (long) ground.heights().levelMin() + padding.bottom();
        long highest = ground.heights().levelEnd() - 1L - padding.top();
        Piece.Pooled first = new Piece.Pooled(
                entry.element, new Pose(position, rotation), box, 1, 0, new ArrayList<>(), new ArrayList<>());
        Refusal refusal =
                layout.padding() != null && (box.min().y() < lowest || box.max().y() > highest)
                        ? Refusal.PADDING
                        : layout.size().get() == 0 ? Refusal.SIZE_ZERO : null;
        return new Plan(
                testPoint,
                refusal,
                first,
                () -> null,
                () -> new Assembly(attempt, layout, aliases)
                        .grow(
                                first,
                                entry,
                                bounds(testPoint, layout.maxDistance().get(), lowest, highest)));
    }

    /** If the heights are reversed, the game keeps the layers between them. */
    private static BlockBox bounds(BlockPos centre, StructureLayout.MaxDistance distance, long lowest, long highest) {
        int bottom = (int) Math.min(Math.max((long) centre.y() - distance.vertical(), lowest), Integer.MAX_VALUE);
        int top = (int) Math.max(Math.min((long) centre.y() + distance.vertical(), highest), Integer.MIN_VALUE);
        BlockBox square = BlockBox.around(centre, distance.horizontal(), 0, distance.horizontal());
        return new BlockBox(
                square.min().atY(bottom <= top ? bottom : top + 1), square.max().atY(bottom <= top ? top : bottom - 1));
    }

    private static void bind(List<PoolAlias> entries, RandomSource random, Map<Id, Id> bound) {
        for (PoolAlias entry : entries) {
            if (entry instanceof PoolAlias.Direct direct) {
                bind(direct.alias(), direct.target(), bound);
            } else if (entry instanceof PoolAlias.OneOf choice) {
                bind(choice.alias(), pick(choice, choice.targets(), random), bound);
            } else if (entry instanceof PoolAlias.OneGroup choice) {
                bind(pick(choice, choice.groups(), random), random, bound);
            }
        }
    }

    private static <T> T pick(PoolAlias alias, List<Weighted<T>> choices, RandomSource random) {
        if (choices.stream().allMatch(choice -> choice.weight() == 0)) {
            throw new GenerationException(alias.at(), "The game cannot draw from weights that are all 0.");
        }
        return random.pickWeighted(choices);
    }

    private static void bind(Ref alias, Ref target, Map<Id, Id> bound) {
        if (bound.put(alias.id(), target.id()) != null) {
            throw new GenerationException(
                    alias.at(), "The alias " + alias.id() + " is bound twice, on which the game throws.");
        }
    }
}
