package io.github.worldlint.engine.carver;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which blocks a carver cuts in one dimension, and what it leaves there.
 *
 * @param cuts by palette index
 * @param lavaLevel the highest y at which it leaves lava
 * @param aboveLava a palette index, or {@link #AQUIFER}
 */
record Cutter(BitSet cuts, int lavaLevel, int aboveLava) {
    /** Stands for the aquifer's answer, with grass regrown below. */
    static final int AQUIFER = -1;

    /** The palette must hold every state that the earlier stages place. */
    static Cutter of(Carver.@Nullable Replacement replacement, Worldgen worldgen, Heights heights, Palette palette) {
        Set<Id> replaceable = replacement == null ? null : blocks(replacement.replaceable(), worldgen);
        BitSet cuts = new BitSet();
        boolean isTag = replacement != null && replacement.replaceable() instanceof HolderSet.Tag;
        for (int state = 0; state < palette.size(); state++) {
            Id block = palette.state(state).block();
            cuts.set(
                    state,
                    replaceable == null
                            ? !palette.isUncarvable(state)
                            : replaceable.contains(block)
                                    || (isTag && replaceable.contains(worldgen.behavesAs(block))));
        }
        return replacement == null
                ? new Cutter(cuts, Integer.MIN_VALUE, AQUIFER)
                : new Cutter(
                        cuts,
                        heights.resolve(replacement.lavaLevel()),
                        replacement.caveAir() ? palette.add("cave_air") : AQUIFER);
    }

    /** A release that loads a carver with a missing tag reads it as empty. */
    private static Set<Id> blocks(HolderSet<BlockState> set, Worldgen worldgen) {
        boolean isMissing = set instanceof HolderSet.Tag<BlockState> tag
                && worldgen.findTag(Registry.BLOCK, tag.id())
                        .blocked()
                        .filter(obstacle -> obstacle.cause() == Obstacle.Cause.MISSING)
                        .isPresent();
        return isMissing
                ? Set.of()
                : set.refs(worldgen, Registry.BLOCK).stream().map(Ref::id).collect(Collectors.toSet());
    }

    /** As {@code equals}, which for a record is linked at first use and slows the start. */
    boolean sameAs(Cutter other) {
        return cuts.equals(other.cuts) && lavaLevel == other.lavaLevel && aboveLava == other.aboveLava;
    }
}
