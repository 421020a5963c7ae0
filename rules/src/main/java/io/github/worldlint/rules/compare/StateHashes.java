package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.model.BlockState;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** The hashes of block states by their numbers, which differ between releases. One thread at a time may use it. */
final class StateHashes {
    private final Map<Integer, Long> known = new HashMap<>();

    long of(int state, IntFunction<BlockState> states) {
        return known.computeIfAbsent(state, first -> Hash.of(states.apply(state).toString()));
    }
}
