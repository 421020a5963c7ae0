package io.github.worldlint.schema;

import java.util.Locale;

/** What a JSON value stands for. A schema names its kind with {@code x-kind}. */
public enum NodeKind {
    ATTRIBUTES,
    BANDLANDS,
    BIOME,
    BIOME_INJECTOR,
    BIOME_MODIFIER,
    BIOME_SOURCE,
    BLOCK_ENTITY_MODIFIER,
    BLOCK_PREDICATE,
    BLOCK_STATE,
    BLOCK_STATE_PROVIDER,
    CARVER,
    DENSITY_FUNCTION,
    DIMENSION,
    DIMENSION_TYPE,
    FEATURE,
    FEATURE_SIZE,
    FLAT_LEVEL_GENERATOR_PRESET,
    FLAT_SETTINGS,
    FLOAT_PROVIDER,
    FLUID_STATE,
    FOLIAGE_PLACER,
    GENERATOR,
    HEIGHT_PROVIDER,
    INT_PROVIDER,
    MATERIAL_CONDITION,
    MATERIAL_RULE,
    MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST,
    NOISE,
    NOISE_SETTINGS,
    PARTICLE,
    PLACED_FEATURE,
    PLACEMENT_MODIFIER,
    POOL_ALIAS,
    POOL_ELEMENT,
    POSITION_TEST,
    PROCESSOR,
    PROCESSOR_LIST,
    ROOT_PLACER,
    RULE_TEST,
    SPAWN,
    SPLINE,
    STRUCTURE,
    STRUCTURE_PLACEMENT,
    STRUCTURE_SET,
    TEMPLATE_POOL,
    TIMELINE,
    TREE_DECORATOR,
    TRUNK_PLACER,
    VERTICAL_ANCHOR,
    WORLD_CLOCK,
    WORLD_PRESET,
    WORLDGEN_MODIFIER;

    private final String id = name().toLowerCase(Locale.ROOT);

    /** Its stable name, such as {@code density_function}. */
    public String id() {
        return id;
    }

    /** What a message calls it, such as "density function". */
    public String noun() {
        return id.replace('_', ' ');
    }
}
