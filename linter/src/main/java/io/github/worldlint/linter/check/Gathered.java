package io.github.worldlint.linter.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A value that several runs gave.
 *
 * @param value as the first run words it
 * @param runs the releases or loaders that have it, in the order given
 */
record Gathered<T, R>(T value, List<R> runs) {
    /** Values of one run are never merged with each other: the second of an identity meets the other runs' second. */
    static <T, R> List<Gathered<T, R>> from(List<R> runs, Function<R, List<T>> values, Function<T, Object> identity) {
        Map<Object, Gathered<T, R>> gathered = new LinkedHashMap<>();
        for (R run : runs) {
            Map<Object, Integer> seen = new HashMap<>();
            for (T value : values.apply(run)) {
                Object key = identity.apply(value);
                gathered.computeIfAbsent(
                                List.of(key, seen.merge(key, 1, Integer::sum)),
                                first -> new Gathered<>(value, new ArrayList<>()))
                        .runs()
                        .add(run);
            }
        }
        return List.copyOf(gathered.values());
    }
}
