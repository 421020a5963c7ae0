package io.github.worldlint.rules.blame;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the stage that made a block, where that is not the density. */
public final class BlockCause {
    private BlockCause() {}

    /** The carver, material rule or default block that keeps a block of positive density from being solid. */
    public static Optional<Suspect> ofLostGround(Blame blame, Spot spot) {
        ProbeContext probe = blame.probe();
        World world = probe.world(spot);
        BlockTrace trace = world.explain(spot.pos());
        if (trace.fill() == null || !(trace.fill().density() > 0) || isSolid(world, trace.result())) {
            return Optional.empty();
        }
        String where = " at y " + spot.pos().y();
        if (isUndecided(world, trace)) {
            return Optional.of(undecided(blame));
        } else if (!isSolid(world, trace.afterFill())) {
            return Optional.of(blame.at(
                    blame.field(probe.settings().at(), "default_block"),
                    "The default block is " + trace.afterFill().block() + "."));
        } else if (!isSolid(world, trace.afterMaterials())
                && !trace.materialPath().isEmpty()) {
            List<Location> path =
                    new ArrayList<>(trace.materialPath().stream().map(Node::at).toList());
            Collections.reverse(path);
            Suspect rule = new Suspect(
                    path.get(0),
                    "The density makes ground" + where + ", and a "
                            + blame.vocabulary().rule() + " turns it into "
                            + trace.afterMaterials().block() + ".");
            return Optional.of(blame.among(
                    path.size() > 1 ? rule.withNote("It runs because this condition holds.", path.get(1)) : rule,
                    path));
        }
        return Optional.ofNullable(trace.carver())
                .map(carver -> blame.at(carver.at(), "A carver cuts the ground" + where + "."));
    }

    /** As {@link #ofLostGround}, for the highest block of positive density in a column, from a height upward. */
    public static Optional<Suspect> inColumn(Blame blame, Spot column, int fromY) {
        ProbeContext probe = blame.probe();
        float[] densities = probe.column(probe.finalDensity(), column);
        int bottom = probe.heights().fillMin();
        for (int i = densities.length - 1; i >= Math.max(0, fromY - bottom); i--) {
            if (densities[i] > 0) {
                return ofLostGround(blame, column.atY(bottom + i));
            }
        }
        return Optional.empty();
    }

    /** Whether a block became air because the material rule gave it nothing. */
    public static boolean isUndecided(World world, BlockTrace trace) {
        return trace.materialPath().isEmpty()
                && isSolid(world, trace.afterFill())
                && !isSolid(world, trace.afterMaterials());
    }

    public static Suspect undecided(Blame blame) {
        MaterialRule root = blame.probe().settings().materialRule();
        Location definition = root instanceof MaterialRule.Reference named
                ? blame.probe().worldgen().materialRule(named.id()).at()
                : root.at();
        return blame.at(
                blame.isEdited(definition) ? definition : root.at(),
                "The material rule gives no block for some of the ground, and the game leaves air there.");
    }

    /** The remedy for {@link #undecided} ground, or else the usual one. */
    public static String remedy(Blame blame, Suspect suspect, String usual) {
        return blame.probe().worldgen().mechanics().isOnePass() && suspect.equals(undecided(blame))
                ? "End the material rule in a `block` with no condition, such as stone. There is no `default_block` any more."
                : usual;
    }

    public static boolean isSolid(World world, BlockState state) {
        Palette palette = world.palette();
        return IntStream.range(0, palette.size())
                .anyMatch(
                        index -> palette.isSolid(index) && palette.state(index).equals(state));
    }
}
