package io.github.worldlint.engine.chunk;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Worldgen;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The block states that one dimension can place, numbered, with what generation asks about each. */
public final class Palette {
    public static final int AIR = 0;
    public static final int WATER = 1;
    public static final int LAVA = 2;

    private static final Set<String> AIRS = Set.of("air", "cave_air", "void_air");
    private static final Set<String> FLUIDS =
            Set.of("water", "lava", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass");

    private static final int IS_AIR = 1;
    private static final int HOLDS_FLUID = 2;
    private static final int IS_WATER = 4;
    private static final int IS_LAVA = 8;
    private static final int IS_GRASS = 16;
    private static final int IS_DIRT = 32;
    private static final int BLOCKS_MOTION = 64;
    private static final int BLOCKS_MOTION_NO_LEAVES = 128;
    private static final int UNCARVABLE = 256;
    private static final int IS_THIN = 512;

    private final List<BlockState> states;
    private final Map<String, Integer> indices = new HashMap<>();
    private final Worldgen worldgen;
    private final Set<Id> blocksMotion;
    private final Set<Id> blocksMotionNoLeaves;
    private final Set<Id> uncarvable;
    private int[] traits = new int[16];

    public Palette(Worldgen worldgen) {
        this(worldgen, new ArrayList<>());
        add("air");
        add("water");
        add("lava");
    }

    private Palette(Worldgen worldgen, List<BlockState> states) {
        this.states = states;
        this.worldgen = worldgen;
        blocksMotion = tag(worldgen, "blocks_motion_in_heightmap");
        blocksMotionNoLeaves = tag(worldgen, "blocks_motion_in_heightmap_no_leaves");
        uncarvable = tag(worldgen, "uncarvable");
    }

    /** The palette of decorated chunks: every state of the release, under its own number. Of the constants, only {@link #AIR} holds in it. */
    public static Palette ofEveryState(Worldgen worldgen, BlockStates blocks) {
        Palette palette = new Palette(worldgen, new AbstractList<>() {
            @Override
            public BlockState get(int index) {
                return blocks.model(index);
            }

            @Override
            public int size() {
                return blocks.size();
            }
        });
        palette.traits = new int[blocks.size()];
        int ofBlock = 0;
        for (int state = 0; state < blocks.size(); state++) {
            if (state == 0 || !blocks.isSameBlock(state, state - 1)) {
                ofBlock = palette.traitsOf(blocks.type(state).id());
            }
            boolean isThin = !blocks.form(state).isSolid() && !blocks.isLiquid(state) && !BlockStates.isAir(state);
            palette.traits[state] =
                    ofBlock | (blocks.fluid(state) == Fluid.EMPTY ? 0 : HOLDS_FLUID) | (isThin ? IS_THIN : 0);
        }
        return palette;
    }

    private static Set<Id> tag(Worldgen worldgen, String path) {
        return new HashSet<>(worldgen.tag(Registry.BLOCK, Id.minecraft(path)));
    }

    /** The index of a vanilla block's default state. Only for setting a world up, before any chunk is made. */
    public int add(String block) {
        return add(worldgen.defaultState(Id.minecraft(block)).orElseThrow());
    }

    /** The index of a state. Only for setting a world up, before any chunk is made. */
    public int add(BlockState state) {
        return indices.computeIfAbsent(state.toString(), name -> {
            if (states.size() == traits.length) {
                traits = Arrays.copyOf(traits, 2 * traits.length);
            }
            traits[states.size()] =
                    traitsOf(state.block()) | ("true".equals(state.properties().get("waterlogged")) ? HOLDS_FLUID : 0);
            states.add(state);
            return states.size() - 1;
        });
    }

    /** An index for ground that has no block yet. It shows as a state, but is not that state's index. */
    public int addStandIn(BlockState shown) {
        int model = add(shown);
        traits = Arrays.copyOf(traits, Math.max(traits.length, states.size() + 1));
        traits[states.size()] = traits[model] | BLOCKS_MOTION | BLOCKS_MOTION_NO_LEAVES;
        states.add(shown);
        return states.size() - 1;
    }

    private int traitsOf(Id block) {
        Id like = worldgen.behavesAs(block);
        String name = like.path();
        return (AIRS.contains(name) ? IS_AIR : 0)
                | (FLUIDS.contains(name) ? HOLDS_FLUID : 0)
                | (name.equals("water") ? IS_WATER : 0)
                | (name.equals("lava") ? IS_LAVA : 0)
                | (name.equals("grass_block") || name.equals("mycelium") ? IS_GRASS : 0)
                | (name.equals("dirt") ? IS_DIRT : 0)
                | (blocksMotion.contains(block) || blocksMotion.contains(like) ? BLOCKS_MOTION : 0)
                | (blocksMotionNoLeaves.contains(block) || blocksMotionNoLeaves.contains(like)
                        ? BLOCKS_MOTION_NO_LEAVES
                        : 0)
                | (uncarvable.contains(block) || uncarvable.contains(like) ? UNCARVABLE : 0);
    }

    public int size() {
        return states.size();
    }

    public BlockState state(int index) {
        return states.get(index);
    }

    /** Air, cave air or void air. */
    public boolean isAir(int index) {
        return has(index, IS_AIR);
    }

    /** A fluid, a water plant or a waterlogged block. */
    public boolean holdsFluid(int index) {
        return has(index, HOLDS_FLUID);
    }

    /** Neither air nor holding fluid: what the material pass calls ground. */
    public boolean isSolid(int index) {
        return !has(index, IS_AIR | HOLDS_FLUID);
    }

    /** A plant, a layer of snow or another block that the game does not call solid. Only decorated chunks tell. */
    public boolean isThin(int index) {
        return has(index, IS_THIN);
    }

    public boolean isWater(int index) {
        return has(index, IS_WATER);
    }

    public boolean isLava(int index) {
        return has(index, IS_LAVA);
    }

    /** A grass block or mycelium. */
    public boolean isGrass(int index) {
        return has(index, IS_GRASS);
    }

    public boolean isDirt(int index) {
        return has(index, IS_DIRT);
    }

    public boolean isUncarvable(int index) {
        return has(index, UNCARVABLE);
    }

    public boolean counts(Heightmap heightmap, int index) {
        return switch (heightmap) {
            case WORLD_SURFACE_WG, WORLD_SURFACE -> !isAir(index);
            case OCEAN_FLOOR_WG, OCEAN_FLOOR -> has(index, BLOCKS_MOTION);
            case MOTION_BLOCKING -> has(index, BLOCKS_MOTION | HOLDS_FLUID);
            case MOTION_BLOCKING_NO_LEAVES -> has(index, BLOCKS_MOTION_NO_LEAVES | HOLDS_FLUID);
        };
    }

    private boolean has(int index, int anyOf) {
        return (traits[index] & anyOf) != 0;
    }
}
