package io.github.worldlint.engine.library.fable;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.tree.GrowingTree;
import io.github.worldlint.engine.feature.tree.LibraryTrunks;
import io.github.worldlint.engine.random.SineTable;
import io.github.worldlint.schema.model.feature.TrunkPlacer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The trunk placer {@code advanced_trunk_placer}: layers of branches that bend as they grow. */
public final class FableTrunks implements LibraryTrunks {
    /** @param layer as the pack writes it, like the bend */
    private record Branch(Map<?, ?> layer, @Nullable Map<?, ?> bend, Heading start, Heading direction) {}

    private record Log(BlockPos pos, String axis) {}

    @Override
    public void place(GrowingTree tree, TrunkPlacer.Extension placer, BlockPos base) {
        Map<?, ?> trunk = Objects.requireNonNull(part(placer.fields(), "trunk"));
        section(base.below(), thickness(trunk)).forEach(tree::soil);
        Branch seed = new Branch(
                Map.of(),
                part(placer.fields(), "bending"),
                new Heading(base.x() + 0.5f, base.y() - 0.5f, base.z() + 0.5f),
                Heading.UP);
        Deque<Branch> pending = new ArrayDeque<>(fan(tree, trunk, seed, seed.start(), Heading.UP));
        pending.addAll(fan(tree, part(placer.fields(), "roots"), seed, seed.start(), Heading.UP.times(-1)));
        while (!pending.isEmpty()) {
            pending.addAll(grow(tree, pending.remove()));
        }
    }

    /** Gives the branch's children. */
    private static List<Branch> grow(GrowingTree tree, Branch branch) {
        float length = sample(tree, part(branch.layer(), "length"));
        Map<?, ?> side = part(branch.layer(), "side");
        Map<?, ?> sideLayer = part(side, "branches");
        List<Float> marks = new ArrayList<>();
        for (int left = sideLayer == null ? 0 : count(tree, sideLayer); left > 0; left--) {
            float first = number(side, "start_padding");
            marks.add(first
                    + tree.level.random().nextFloat() * Math.max(0, length - number(side, "end_padding") - first));
        }
        List<Branch> children = new ArrayList<>();
        List<Log> logs = new ArrayList<>();
        Heading at = branch.start();
        Heading direction = branch.direction();
        for (int moves = 0; moves < length; moves++) {
            tree.level.charge(8 + marks.size());
            at = at.plus(direction, Math.min(1, length - moves));
            if (branch.bend() != null) {
                direction = tilted(tree, direction, part(branch.bend(), "sideways"))
                        .raised(sample(tree, part(branch.bend(), "upwards")));
            }
            String axis = direction.mainAxis();
            section(at.block(), thickness(branch.layer())).forEach(pos -> logs.add(new Log(pos, axis)));
            // The mod never looks at the first mark.
            for (int i = marks.size() - 1; i > 0 && sideLayer != null; i--) {
                if (marks.get(i) <= Math.min(moves + 1, length)) {
                    marks.remove(i);
                    children.add(child(sideLayer, branch, at, tilted(tree, direction, part(sideLayer, "angle"))));
                }
            }
        }
        Map<?, ?> tip = part(branch.layer(), "tip");
        children.addAll(fan(tree, part(tip, "branches"), branch, at, direction));
        for (Log log : logs) {
            if (!tree.isFree(tree.level.get(log.pos()))) {
                return List.of();
            }
            tree.log(log.pos(), log.axis());
        }
        if (part(tip, "foliage") != null) {
            tree.crown(at.block(), (int) number(part(tip, "foliage"), "radius"), thickness(branch.layer()) % 2 == 0);
        }
        return children;
    }

    private static List<Branch> fan(
            GrowingTree tree, @Nullable Map<?, ?> layer, Branch parent, Heading at, Heading direction) {
        if (layer == null) {
            return List.of();
        }
        int count = count(tree, layer);
        if (count <= 1) {
            return List.of(child(layer, parent, at, direction));
        }
        float first = tree.level.random().nextFloat() * SineTable.TAU;
        List<Branch> branches = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            branches.add(child(
                    layer,
                    parent,
                    at,
                    direction.tilted(sample(tree, part(layer, "angle")), first + SineTable.TAU * i / count)));
        }
        return branches;
    }

    private static Branch child(Map<?, ?> layer, Branch parent, Heading at, Heading direction) {
        return new Branch(layer, layer.containsKey("bending") ? part(layer, "bending") : parent.bend(), at, direction);
    }

    private static Heading tilted(GrowingTree tree, Heading direction, @Nullable Map<?, ?> angle) {
        return direction.tilted(sample(tree, angle), tree.level.random().nextFloat() * SineTable.TAU);
    }

    /** The blocks across a branch, which are level whichever way it runs. */
    private static List<BlockPos> section(BlockPos pos, int thickness) {
        int[] offsets = switch (thickness) {
            case 2 -> new int[] {0, 0, 1, 0, 0, 1, 1, 1};
            case 3 -> new int[] {0, 0, 1, 0, 0, 1, 0, -1, -1, 0};
            case 4 -> new int[] {0, -1, 1, -1, 2, 0, 2, 1, 0, 2, 1, 2, -1, 0, -1, 1};
            default -> new int[] {0, 0};
        };
        List<BlockPos> blocks = new ArrayList<>();
        for (int i = 0; i < offsets.length; i += 2) {
            blocks.add(pos.offset(offsets[i], 0, offsets[i + 1]));
        }
        return blocks;
    }

    private static int thickness(Map<?, ?> layer) {
        return layer.containsKey("thickness") ? (int) number(layer, "thickness") : 1;
    }

    private static int count(GrowingTree tree, Map<?, ?> layer) {
        if (!(layer.get("count_choices") instanceof List<?> choices)) {
            return 1;
        } else if (choices.isEmpty()) {
            throw new GenerationException(
                    tree.feature.at(),
                    "A layer of this tree has an empty `count_choices`, so there is nothing to draw.");
        }
        int count = ((Double) choices.get(tree.level.random().nextInt(choices.size()))).intValue();
        tree.level.charge(Math.max(count, 0));
        return count;
    }

    /** 0 for absent bounds, with no draw. */
    private static float sample(GrowingTree tree, @Nullable Map<?, ?> bounds) {
        return bounds == null
                ? 0
                : number(bounds, "min")
                        + tree.level.random().nextFloat() * (number(bounds, "max") - number(bounds, "min"));
    }

    private static float number(@Nullable Map<?, ?> owner, String key) {
        return owner != null && owner.get(key) instanceof Double number ? number.floatValue() : 0;
    }

    private static @Nullable Map<?, ?> part(@Nullable Map<?, ?> owner, String key) {
        return owner != null && owner.get(key) instanceof Map<?, ?> part ? part : null;
    }
}
