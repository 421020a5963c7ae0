package io.github.worldlint.engine.block;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.mob.StateFacts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What light and mobs know of each of the {@link BlockStates}. Safe to share between threads. */
public final class StateTable {
    private final StateFacts[] facts;
    private final byte[] emissions;
    private final byte[] dampenings;
    private final BitSet fullCubes = new BitSet();

    /** Six for each state, in the order of {@link StateFacts#faces}. Face 0 is open. */
    private final byte[] faces;

    private final boolean[][] seals;

    private StateTable(BlockStates blocks, Map<Id, List<StateFacts>> byBlock) {
        facts = new StateFacts[blocks.size()];
        emissions = new byte[facts.length];
        dampenings = new byte[facts.length];
        faces = new byte[6 * facts.length];
        List<BigInteger> masks = new ArrayList<>(List.of(BigInteger.ZERO));
        IdentityHashMap<StateFacts, Integer> firstStates = new IdentityHashMap<>();
        for (int state = 0, first = 0; state < facts.length; state++) {
            first = blocks.isSameBlock(first, state) ? first : state;
            List<StateFacts> own = Objects.requireNonNull(byBlock.get(Id.minecraft(blocks.name(state))));
            facts[state] = own.get(own.size() == 1 ? 0 : state - first);
            emissions[state] = (byte) facts[state].emission();
            dampenings[state] = (byte) facts[state].dampening();
            Integer alike = firstStates.putIfAbsent(facts[state], state);
            if (alike == null) {
                addShape(state, masks);
            } else {
                System.arraycopy(faces, 6 * alike, faces, 6 * state, 6);
                fullCubes.set(state, fullCubes.get(alike));
            }
        }
        seals = new boolean[masks.size()][masks.size()];
        for (int a = 0; a < masks.size(); a++) {
            for (int b = 0; b < masks.size(); b++) {
                seals[a][b] = masks.get(a).or(masks.get(b)).bitCount() == 256;
            }
        }
    }

    public static StateTable of(Worldgen worldgen) {
        BlockStates blocks = BlockStates.of(worldgen);
        Map<Id, List<StateFacts>> byBlock = worldgen.stateFacts();
        return worldgen.shared(StateTable.class, () -> new StateTable(blocks, byBlock));
    }

    private void addShape(int state, List<BigInteger> masks) {
        fullCubes.set(state, facts[state].isFullCube());
        for (int side = 0; side < 6; side++) {
            BigInteger mask = facts[state].faces().get(side);
            if (!masks.contains(mask)) {
                masks.add(mask);
            }
            faces[6 * state + side] = (byte) masks.indexOf(mask);
        }
    }

    public StateFacts facts(int state) {
        return facts[state];
    }

    public int emission(int state) {
        return emissions[state];
    }

    public int dampening(int state) {
        return dampenings[state];
    }

    /** Whether it collides as one. */
    public boolean isFullCube(int state) {
        return fullCubes.get(state);
    }

    /**
     * Whether two neighbours together close the face between them to light.
     *
     * @param side from the first to the second: 0 to 5 for down, up, north, south, west and east
     */
    public boolean isSealed(int from, int side, int to) {
        return seals[faces[6 * from + side]][faces[6 * to + (side ^ 1)]];
    }
}
