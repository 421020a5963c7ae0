package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import java.util.Set;

/**
 * The jigsaws of vanilla's own templates that nothing joins, or by which nothing joins their piece. Packs copy those
 * templates under any name, so they are known by their template's size, their position and the path of their target.
 */
final class VanillaLooseEnds {
    private static final Set<String> ALL = Set.of(
            // abandoned_camp/camp/old_growth_birch_forest/campsite_old_growth_birch_forest_4
            "14x10x14 (12, 0, 11) down",
            // abandoned_camp/camp/pale_garden/campsite_pale_garden_2
            "10x10x11 (6, 1, 4) down",
            // bastion/units/pathways/pathway_wall_0
            "3x2x2 (1, 1, 1) wall_entry",
            // trail_ruins/buildings/group_upper_1
            "5x12x5 (0, 2, 2) empty",
            // trial_chambers/chamber/chamber_8
            "19x24x14 (13, 12, 12) disposal",
            // trial_chambers/chamber/eruption/center_1
            "5x12x5 (3, 1, 2) reward_connector",
            // trial_chambers/corridor/straight_1
            "19x19x5 (7, 13, 1) addon_upper",
            // village/plains/zombie/town_centers/plains_meeting_point_2
            "8x5x15 (2, 0, 5) bottom",
            "8x5x15 (2, 0, 9) bottom",
            // village/snowy/houses/snowy_shepherds_house_1
            "9x5x10 (0, 0, 6) buidling_entrance",
            // village/taiga/streets/crossroad_01
            "16x2x16 (9, 1, 3) building_entrance",
            "16x2x16 (9, 1, 4) building_entrance",
            // village/taiga/streets/turn_01
            "18x2x8 (7, 1, 6) building_entrance");

    /** {@code village/taiga/town_centers/taiga_meeting_point_1} is too low for its houses, cats and golem, at many places. */
    private static final Coordinates TAIGA_CENTRE = new Coordinates(22, 3, 18);

    private VanillaLooseEnds() {}

    static boolean has(PoolPiece piece, JigsawBlock jigsaw) {
        return (piece.size.equals(TAIGA_CENTRE) && jigsaw.target().path().matches("bottom|building_entrance"))
                || ALL.contains(piece.size.x() + "x" + piece.size.y() + "x" + piece.size.z() + " "
                        + CheckedTemplate.position(jigsaw.position()) + " "
                        + jigsaw.target().path());
    }
}
