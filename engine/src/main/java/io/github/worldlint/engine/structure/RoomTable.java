package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.Weighted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The kinds of piece that a stronghold or a fortress draws from. A kind leaves the table when it reaches its limit. */
final class RoomTable {
    private static final int ROUNDS = 5;

    /** @param limit 0 for none */
    record Kind(String type, int weight, int limit, Exit.Form form) {
        Kind(String type, int weight, int limit, int across, int up, int width, int height, int length) {
            this(type, weight, limit, new Exit.Form(across, up, width, height, length));
        }
    }

    private final List<Kind> kinds;
    private final Map<String, Integer> counts = new HashMap<>();

    RoomTable(List<Kind> kinds) {
        this.kinds = new ArrayList<>(kinds);
    }

    boolean hasLimitedKinds() {
        return kinds.stream().anyMatch(kind -> kind.limit() > 0);
    }

    /** Each round draws a kind and goes down the table from it, until one can be made or one is barred. */
    Optional<Piece.Coded> draw(
            RandomSource random, Predicate<String> isBarred, Function<Kind, Optional<Piece.Coded>> make) {
        for (int round = 0; round < ROUNDS; round++) {
            int first = kinds.indexOf(random.pickWeighted(kinds.stream()
                    .map(kind -> new Weighted<>(kind, kind.weight()))
                    .toList()));
            for (int i = first; i < kinds.size() && !isBarred.test(kinds.get(i).type()); i++) {
                Kind kind = kinds.get(i);
                Optional<Piece.Coded> made = make.apply(kind);
                if (made.isPresent()) {
                    if (counts.merge(kind.type(), 1, Integer::sum) == kind.limit()) {
                        kinds.remove(kind);
                    }
                    return made;
                }
            }
        }
        return Optional.empty();
    }
}
