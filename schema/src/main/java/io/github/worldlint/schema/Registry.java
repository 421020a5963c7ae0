package io.github.worldlint.schema;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A set of things that worldgen documents name by id. */
public enum Registry {
    DIMENSION("dimension", Kind.DOCUMENT),
    DIMENSION_TYPE("dimension_type", Kind.DOCUMENT),
    TIMELINE("timeline", Kind.DOCUMENT),
    WORLD_CLOCK("world_clock", Kind.DOCUMENT),
    BIOME("worldgen/biome", Kind.DOCUMENT),
    BLOCK_STATE_PROVIDER("worldgen/block_state_provider", Kind.DOCUMENT),
    CARVER("worldgen/carver", Kind.DOCUMENT),
    DENSITY_FUNCTION("worldgen/density_function", Kind.DOCUMENT),
    FEATURE("worldgen/feature", Kind.DOCUMENT),
    FLAT_LEVEL_GENERATOR_PRESET("worldgen/flat_level_generator_preset", Kind.DOCUMENT),
    MATERIAL_CONDITION("worldgen/material_condition", Kind.DOCUMENT),
    MATERIAL_RULE("worldgen/material_rule", Kind.DOCUMENT),
    MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST("worldgen/multi_noise_biome_source_parameter_list", Kind.DOCUMENT),
    NOISE("worldgen/noise", Kind.DOCUMENT),
    NOISE_SETTINGS("worldgen/noise_settings", Kind.DOCUMENT),
    PLACED_FEATURE("worldgen/placed_feature", Kind.DOCUMENT),
    PROCESSOR_LIST("worldgen/processor_list", Kind.DOCUMENT),
    STRUCTURE("worldgen/structure", Kind.DOCUMENT),
    STRUCTURE_SET("worldgen/structure_set", Kind.DOCUMENT),
    TEMPLATE_POOL("worldgen/template_pool", Kind.DOCUMENT),
    WORLD_PRESET("worldgen/world_preset", Kind.DOCUMENT),
    BIOME_MODIFIER("neoforge/biome_modifier", Kind.DOCUMENT),
    WORLDGEN_MODIFIER("lithostitched/worldgen_modifier", Kind.DOCUMENT),
    BIOME_INJECTOR("lithostitched/biome_injector", Kind.DOCUMENT),
    BANDLANDS("lithostitched/bandlands", Kind.DOCUMENT),
    TEMPLATE("structure", Kind.TEMPLATE),
    BLOCK("block", Kind.BUILT_IN),
    FLUID("fluid", Kind.BUILT_IN),
    ITEM("item", Kind.BUILT_IN),
    ENTITY_TYPE("entity_type", Kind.BUILT_IN),
    SOUND_EVENT("sound_event", Kind.BUILT_IN),
    PARTICLE_TYPE("particle_type", Kind.BUILT_IN),
    ACTIVITY("activity", Kind.BUILT_IN);

    /** Where a registry's entries come from. */
    public enum Kind {
        /** JSON files in packs. */
        DOCUMENT,
        /** NBT files in packs, which the game reads only as it generates. */
        TEMPLATE,
        /** The game's code; only a mod can add one. */
        BUILT_IN
    }

    private final String folder;
    private final String tagFolder;
    private final Kind kind;

    Registry(String folder, Kind kind) {
        this.folder = folder;
        tagFolder = "tags/" + folder;
        this.kind = kind;
    }

    public static Optional<Registry> byFolder(String folder) {
        return Arrays.stream(values())
                .filter(registry -> registry.folder.equals(folder))
                .findFirst();
    }

    /** The path below {@code data/<namespace>/}, and below its {@code tags/}. */
    public String folder() {
        return folder;
    }

    public String tagFolder() {
        return tagFolder;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether only a loader or a library reads its files. */
    public boolean isOfMod() {
        return mod().isPresent();
    }

    /** The id of the only mod that reads its files, which names their folder. */
    public Optional<String> mod() {
        return Optional.of(folder)
                .filter(path -> path.contains("/") && !path.startsWith("worldgen/"))
                .map(path -> path.substring(0, path.indexOf('/')));
    }

    /** Whether its files change other documents. */
    public boolean isModifier() {
        return this == BIOME_MODIFIER || this == WORLDGEN_MODIFIER;
    }

    /** What a message calls one entry, such as "density function". */
    public String noun() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
