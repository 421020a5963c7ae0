package io.github.worldlint.engine.block;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Every block state of a release, numbered from the catalogue alone, so that a number means the same in every chunk. The
 * three kinds of air come first, and mods' blocks last. Safe to share between threads.
 */
public final class BlockStates {
    public static final int AIR = 0;
    public static final int CAVE_AIR = 1;
    public static final int VOID_AIR = 2;

    /** What a look-up gives for a block that the release lacks, and a provider where it gives nothing. */
    public static final int NONE = -1;

    /** A block, with the range of its states. */
    private static final class Block {
        final BlockType type;
        final String name;
        final int hash;
        final int number;
        final int first;
        final String[] properties;

        /** How far apart two states are that differ by one step of a property. */
        final int[] strides;

        final int count;
        final int defaultState;

        /** @param name the path of the game's block that it is, or behaves as */
        Block(BlockType type, String name, int number, int first) {
            this.type = type;
            this.name = name.intern();
            this.hash = name.hashCode();
            this.number = number;
            this.first = first;
            properties = new String[type.properties().size()];
            strides = new int[properties.length];
            int states = 1;
            int chosen = first;
            for (int i = strides.length - 1; i >= 0; i--) {
                BlockType.Property property = type.properties().get(i);
                properties[i] = property.name().intern();
                strides[i] = states;
                chosen += states * property.values().indexOf(property.defaultValue());
                states *= property.values().size();
            }
            count = states;
            defaultState = chosen;
        }

        int indexOf(String property) {
            for (int i = 0; i < properties.length; i++) {
                if (properties[i].equals(property)) {
                    return i;
                }
            }
            return -1;
        }

        List<String> values(int property) {
            return type.properties().get(property).values();
        }

        int step(int state, int property) {
            return (state - first) / strides[property] % values(property).size();
        }
    }

    private final Map<String, Block> byName = new HashMap<>();
    private final Map<Id, Block> ofMods = new HashMap<>();
    private final Block[] blocks;
    private final Fluid[] fluids;
    private final @Nullable BlockState[] models;

    private BlockStates(List<BlockType> types, Map<Id, Id> modBlocks) {
        List<BlockType> ordered = new ArrayList<>(types);
        ordered.sort(Comparator.comparing(type -> !type.traits().contains(BlockType.Trait.AIR)));
        List<Block> ofState = new ArrayList<>();
        for (BlockType type : ordered) {
            Block block = new Block(type, type.id().path(), byName.size(), ofState.size());
            byName.put(block.name, block);
            ofState.addAll(Collections.nCopies(block.count, block));
        }
        modBlocks.forEach((id, standIn) -> {
            Block like = Objects.requireNonNull(byName.get(standIn.path()));
            // Air is told by its number.
            Block block = isAir(like.first)
                    ? like
                    : new Block(like.type.withId(id), like.name, byName.size() + ofMods.size(), ofState.size());
            ofMods.put(id, block);
            ofState.addAll(Collections.nCopies(isAir(like.first) ? 0 : block.count, block));
        });
        blocks = ofState.toArray(new Block[0]);
        models = new BlockState[blocks.length];
        fluids = new Fluid[blocks.length];
        byName.values().forEach(this::addFluids);
        ofMods.values().forEach(this::addFluids);
    }

    public static BlockStates of(Worldgen worldgen) {
        List<BlockType> types = worldgen.blockTypes();
        Map<Id, Id> modBlocks = worldgen.modBlocks();
        return worldgen.shared(BlockStates.class, () -> new BlockStates(types, modBlocks));
    }

    private void addFluids(Block block) {
        int end = block.first + block.count;
        int waterlogged = block.indexOf("waterlogged");
        if (block.name.equals("water") || block.name.equals("lava")) {
            Arrays.fill(
                    fluids, block.first, end, block.name.equals("water") ? Fluid.FLOWING_WATER : Fluid.FLOWING_LAVA);
            fluids[block.first] = block.name.equals("water") ? Fluid.WATER : Fluid.LAVA;
            return;
        }
        Arrays.fill(
                fluids,
                block.first,
                end,
                block.type.traits().contains(BlockType.Trait.HOLDS_WATER) ? Fluid.WATER : Fluid.EMPTY);
        // A flag's values are true and then false.
        for (int from = block.first; waterlogged >= 0 && from < end; from += 2 * block.strides[waterlogged]) {
            Arrays.fill(fluids, from, from + block.strides[waterlogged], Fluid.WATER);
        }
    }

    public int size() {
        return blocks.length;
    }

    /** The default state of one of vanilla's blocks that the release has. */
    public int named(String name) {
        return Objects.requireNonNull(byName.get(name), name).defaultState;
    }

    /** A block's default state, or {@link #NONE}. */
    public int find(Id id) {
        Block block = id.isMinecraft() ? byName.get(id.path()) : ofMods.get(id);
        return block == null ? NONE : block.defaultState;
    }

    /** @throws GenerationException for a block that neither the release nor the packs have */
    public int of(BlockState model) {
        int state = find(model.block());
        if (state == NONE) {
            throw new GenerationException(null, "Only a mod knows the block " + model.block() + ".");
        }
        return with(state, model.properties());
    }

    public BlockState model(int state) {
        BlockState model = models[state];
        if (model == null) {
            SortedMap<String, String> values = new TreeMap<>();
            // The properties of a mod's block are not known.
            for (String property : type(state).id().isMinecraft() ? blocks[state].properties : new String[0]) {
                values.put(property, value(state, property));
            }
            // Threads may race, but they write equal values.
            model = new BlockState(type(state).id(), Collections.unmodifiableSortedMap(values));
            models[state] = model;
        }
        return model;
    }

    public BlockType type(int state) {
        return blocks[state].type;
    }

    /** The path of its block's id. For a mod's block, that of the one that it behaves as. */
    public String name(int state) {
        return blocks[state].name;
    }

    public boolean is(int state, String name) {
        // A text keeps its hash, so most names are told apart without a look at them.
        return blocks[state].hash == name.hashCode() && blocks[state].name.equals(name);
    }

    public boolean isSameBlock(int a, int b) {
        return blocks[a].number == blocks[b].number;
    }

    /** The states of a tag's members, and of the mods' blocks that behave as one of them. */
    public BitSet statesOfTag(Collection<Id> members) {
        BitSet states = statesOf(members);
        for (Block block : ofMods.values()) {
            if (states.get(named(block.name))) {
                states.set(block.first, block.first + block.count);
            }
        }
        return states;
    }

    /** The states of some blocks. */
    public BitSet statesOf(Collection<Id> ids) {
        BitSet states = new BitSet(size());
        for (Id id : ids) {
            int state = find(id);
            if (state != NONE) {
                states.set(blocks[state].first, blocks[state].first + blocks[state].count);
            }
        }
        return states;
    }

    /** The values of a property; none if the block lacks it. */
    public List<String> values(int state, String property) {
        int index = blocks[state].indexOf(property);
        return index < 0 ? List.of() : blocks[state].values(index);
    }

    public boolean has(int state, String property) {
        return blocks[state].indexOf(property) >= 0;
    }

    /** Empty if the block lacks the property. */
    public String value(int state, String property) {
        Block block = blocks[state];
        int index = block.indexOf(property);
        return index < 0 ? "" : block.values(index).get(block.step(state, index));
    }

    public boolean flag(int state, String property) {
        return value(state, property).equals("true");
    }

    /** For a block that has the property. */
    public Direction direction(int state, String property) {
        return Direction.of(value(state, property));
    }

    /** Unchanged if the block lacks the property, or the property the value. */
    public int with(int state, String property, String value) {
        Block block = blocks[state];
        int index = block.indexOf(property);
        int step = index < 0 ? -1 : block.values(index).indexOf(value);
        return step < 0 ? state : state + (step - block.step(state, index)) * block.strides[index];
    }

    public int with(int state, String property, boolean value) {
        return with(state, property, Boolean.toString(value));
    }

    public int with(int state, String property, int value) {
        return with(state, property, Integer.toString(value));
    }

    public int with(int state, Map<String, String> properties) {
        int changed = state;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            changed = with(changed, property.getKey(), property.getValue());
        }
        return changed;
    }

    /** A state with every property of another that has the same name and values. */
    public int like(int state, int other) {
        int changed = state;
        for (String property : blocks[other].properties) {
            if (values(state, property).equals(values(other, property))) {
                changed = with(changed, property, value(other, property));
            }
        }
        return changed;
    }

    public BlockType.Form form(int state) {
        List<BlockType.Form> shapes = blocks[state].type.shapes();
        return shapes.get(shapes.size() == 1 ? 0 : state - blocks[state].first);
    }

    public static boolean isAir(int state) {
        return state <= VOID_AIR;
    }

    public boolean isReplaceable(int state) {
        return type(state).traits().contains(BlockType.Trait.REPLACEABLE);
    }

    public boolean isLiquid(int state) {
        return type(state).traits().contains(BlockType.Trait.LIQUID);
    }

    public boolean isSturdy(int state, Direction face) {
        return hasFace(form(state).sturdyFaces(), face);
    }

    /** Whether a face is sturdy or collides over its whole area, as that of leaves does. */
    public boolean holds(int state, Direction face) {
        return hasFace(form(state).sturdyFaces() | form(state).collisionFaces(), face);
    }

    @SuppressWarnings("EnumOrdinal") // The catalogue's bits are in the order of the constants.
    public static boolean hasFace(int faces, Direction face) {
        return (faces >> face.ordinal() & 1) != 0;
    }

    public Fluid fluid(int state) {
        return fluids[state];
    }

    /** From 0 for no fluid to 8 for a full block. */
    public int fluidAmount(int state) {
        Fluid fluid = fluids[state];
        if (fluid == Fluid.EMPTY) {
            return 0;
        }
        int level = fluid.isSource() ? 0 : state - blocks[state].first;
        return level >= 8 ? 8 : 8 - level;
    }
}
