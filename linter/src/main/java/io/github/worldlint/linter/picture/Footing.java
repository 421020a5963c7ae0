package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import java.util.Set;

/**
 * How a start sits in its terrain.
 *
 * @param spot where to stand to see it: over its first piece, or inside it if that is buried
 * @param isBuried whether its first piece lies under the ground, or under a dimension's roof
 */
public record Footing(BlockPos spot, boolean isBuried) {
    private static final Set<String> UNSETTLED = Set.of("btp", "tedp", "tejp", "tesh", "iglu", "shipwreck", "orp");

    public static Footing of(Ground ground, StructureStart start) {
        Piece first = start.pieces().get(0);
        BlockPos middle = first.box().middle();
        int floor =
                isUnsettled(first) ? start.testPoint().y() : first.box().min().y();
        int above = floor + first.box().sizeY();
        return !isUnsettled(first) && above < ground.baseHeight(middle.x(), middle.z(), Heightmap.OCEAN_FLOOR_WG) - 2
                ? new Footing(middle, true)
                : new Footing(
                        middle.atY(
                                Math.max(above, ground.baseHeight(middle.x(), middle.z(), Heightmap.WORLD_SURFACE_WG))),
                        false);
    }

    /** Whether its box has a placeholder for a height, since the game moves it to the ground only as it writes it. */
    public static boolean isUnsettled(Piece piece) {
        return UNSETTLED.contains(piece.type());
    }

    /** The game's command that goes there. */
    public String teleport(Id dimension) {
        return "/execute in " + dimension + " run tp @s " + spot.x() + " " + spot.y() + " " + spot.z();
    }

    /** A sentence with that command. */
    public String directions(Id dimension, long seed) {
        return "To see it, use seed " + seed + (isBuried ? ", spectator mode" : "") + " and `" + teleport(dimension)
                + "`.";
    }
}
