package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the game's code knows of a block, and no data file holds.
 *
 * @param properties in key order. Its states count through their values, the last property fastest.
 * @param shapes one for all states, or one for each
 * @param support the tag of the blocks or fluids that it survives on, if its rule takes one
 * @param blockEntity the path of its block entity's type, or an empty text
 */
public record BlockType(
        Id id,
        List<Property> properties,
        Set<Trait> traits,
        List<Form> shapes,
        SurvivalRule survival,
        @Nullable Id support,
        UpdateRule update,
        String blockEntity) {
    public BlockType withId(Id other) {
        return new BlockType(other, properties, traits, shapes, survival, support, update, blockEntity);
    }

    public record Property(String name, List<String> values, String defaultValue) {}

    public enum Trait {
        AIR,
        LIQUID,
        REPLACEABLE,
        HOLDS_WATER
    }

    /**
     * The shape of one state. A set of faces has a bit for each, in the order down, up, north, south, west, east.
     *
     * @param isOpaque whether it is a full cube that hides its neighbours
     * @param collision 0 for no shape, 1 for some, 2 for one that reaches the top, 3 for a full cube
     */
    public record Form(
            boolean isSolid,
            boolean isOpaque,
            boolean burns,
            int sturdyFaces,
            int sturdyCentres,
            int collisionFaces,
            int occludingFaces,
            int collision) {}

    /** What a block needs around it to stay. */
    public enum SurvivalRule {
        NONE,
        ON_TAG,
        ON_FLUID,
        DOUBLE_PLANT,
        SEAGRASS,
        TALL_SEAGRASS,
        SMALL_DRIPLEAF,
        MUSHROOM,
        CROP,
        PROPAGULE,
        CACTUS,
        CACTUS_FLOWER,
        SUGAR_CANE,
        SEA_PICKLE,
        SNOW,
        FLOOR,
        CEILING,
        FLOOR_CENTRE,
        SPORE_BLOSSOM,
        BEHIND,
        NOT_ON_AIR,
        MOSSY_CARPET,
        HANGING_MOSS,
        COCOA,
        GROWING,
        MULTIFACE,
        VINE,
        BIG_DRIPLEAF,
        DRIPLEAF_STEM,
        SPELEOTHEM,
        FIRE,
        CHORUS_PLANT,
        CHORUS_FLOWER,
        UNCOVERED,
        FLOOR_SOLID,
        BEHIND_SOLID,
        LANTERN,
        FACE_ATTACHED,
        DOOR
    }

    /** How a block reacts to a new neighbour. */
    public enum UpdateRule {
        NONE,
        BREAK,
        ATTACHED,
        PROPAGULE,
        SEAGRASS,
        DOUBLE_PLANT,
        LEAVES,
        LIQUID,
        SNOWY,
        TICK,
        TICK_UNSUPPORTED,
        PATH,
        CHORUS_FLOWER,
        DRIPLEAF_STEM,
        BAMBOO,
        BAMBOO_SAPLING,
        HANGING_MOSS,
        MUSHROOM_BLOCK,
        VINE,
        MULTIFACE,
        MOSSY_CARPET,
        BIG_DRIPLEAF,
        GROWING,
        SPELEOTHEM,
        POTENT_SULFUR,
        CHORUS_PLANT,
        CORAL_BLOCK
    }
}
