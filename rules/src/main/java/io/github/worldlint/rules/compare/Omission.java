package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Why a feature or a structure is left out of a record. */
public enum Omission {
    GAME_DATA("for lack of the game's data"),
    MOD("for a mod's content"),
    FAULT("for a fault in the files"),
    CRASH("for a crash or too much work");

    /** In place of a name, for all that a dimension has. */
    public static final String ALL = "*";

    private final String phrase;

    Omission(String phrase) {
        this.phrase = phrase;
    }

    static Omission of(Obstacle obstacle) {
        return switch (obstacle.cause()) {
            case NO_GAME_DATA -> GAME_DATA;
            case MOD_CONTENT -> MOD;
            case FAULTY, MISSING, CYCLE -> FAULT;
        };
    }

    static Omission of(WorldlintException failure) {
        return failure instanceof UnusableException unusable ? of(unusable.obstacle()) : CRASH;
    }

    /** A phrase for each cause, such as "2 features, for a mod's content: demo:a and demo:b". */
    public static List<String> describe(Part part, Map<String, Omission> leftOut) {
        Map<Omission, List<String>> names = new TreeMap<>();
        new TreeMap<>(leftOut)
                .forEach((name, cause) ->
                        names.computeIfAbsent(cause, first -> new ArrayList<>()).add(name));
        return names.entrySet().stream()
                .map(each -> each.getValue().contains(ALL)
                        ? "all " + part + ", " + each.getKey().phrase
                        : part.count(each.getValue().size()) + ", " + each.getKey().phrase + ": "
                                + Words.list(each.getValue(), 3))
                .toList();
    }

    String phrase() {
        return phrase;
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
