package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialCondition.InBiome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is known of a block from the material conditions that it has passed or failed so far. */
final class MaterialFacts {
    /** Why a condition's answer is known. {@code since} is the condition that settled it; null if none did. */
    record Answer(boolean holds, @Nullable Location since) {}

    private record Span(
            double min,
            double max,
            @Nullable Location minSince,
            @Nullable Location maxSince) {
        static final Span ANY = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, null, null);
    }

    private record Among(Set<Id> biomes, Location since) {}

    /** A condition without its references and {@code not}s. */
    record Plain(MaterialCondition test, boolean inverted) {}

    private final StackContext context;
    private final Map<Id, Optional<Plain>> named = new HashMap<>();
    private final Map<List<?>, Span> spans = new HashMap<>();
    private final Map<List<?>, Map<ConditionRange, Location>> failed = new HashMap<>();
    private final Map<Id, Location> notBiome = new HashMap<>();
    private final Deque<Among> among = new ArrayDeque<>();
    private final Deque<Runnable> undo = new ArrayDeque<>();

    MaterialFacts(StackContext context) {
        this.context = context;
    }

    /** Empty if it is unknown, if what it names cannot be read, or if its references form a cycle. */
    Optional<Plain> plain(MaterialCondition condition) {
        Map<Id, Boolean> path = new HashMap<>();
        Optional<Plain> end = follow(condition, path);
        path.forEach((id, inverted) -> named.put(id, invert(end, inverted)));
        return end;
    }

    /** @param path takes each id on the way, with whether an odd number of {@code not}s came before it */
    private Optional<Plain> follow(MaterialCondition condition, Map<Id, Boolean> path) {
        MaterialCondition test = condition;
        boolean inverted = false;
        while (test != null) {
            if (test instanceof MaterialCondition.Not not) {
                inverted = !inverted;
                test = not.invert();
            } else if (!(test instanceof MaterialCondition.Reference reference)) {
                return isKnown(test) ? Optional.of(new Plain(test, inverted)) : Optional.empty();
            } else if (named.containsKey(reference.id()) || path.put(reference.id(), inverted) != null) {
                return invert(named.getOrDefault(reference.id(), Optional.empty()), inverted);
            } else {
                test = context.find(MaterialCondition.class, reference.id()).orElse(null);
            }
        }
        return Optional.empty();
    }

    private boolean isKnown(MaterialCondition test) {
        return test instanceof InBiome in
                ? context.ids(in.biomeIs(), Registry.BIOME).isPresent()
                : !(test instanceof MaterialCondition.Unknown);
    }

    private static Optional<Plain> invert(Optional<Plain> plain, boolean inverted) {
        return plain.map(each -> new Plain(each.test(), each.inverted() != inverted));
    }

    Set<Id> biomes(InBiome test) {
        return Set.copyOf(context.ids(test.biomeIs(), Registry.BIOME).orElse(List.of()));
    }

    /** Empty if the condition may go either way. */
    Optional<Answer> answer(Plain condition) {
        Optional<Answer> answer = condition.test() instanceof InBiome test
                ? answer(biomes(test))
                : answer(ConditionRange.of(condition.test()));
        return answer.map(each -> new Answer(each.holds() != condition.inverted(), each.since()));
    }

    private Optional<Answer> answer(Set<Id> biomes) {
        Among possible = among.peek();
        List<Id> left = biomes.stream()
                .sorted()
                .filter(biome -> possible == null || possible.biomes().contains(biome))
                .toList();
        if (biomes.isEmpty()) {
            return Optional.empty();
        } else if (left.stream().allMatch(notBiome::containsKey)) {
            return Optional.of(new Answer(
                    false, left.isEmpty() ? Objects.requireNonNull(possible).since() : notBiome.get(left.get(0))));
        }
        boolean always = possible != null
                && possible.biomes().stream().allMatch(biome -> biomes.contains(biome) || notBiome.containsKey(biome));
        return always
                ? Optional.of(new Answer(true, Objects.requireNonNull(possible).since()))
                : Optional.empty();
    }

    private Optional<Answer> answer(ConditionRange test) {
        Span span = spans.getOrDefault(test.quantity(), Span.ANY);
        if (test.max() < span.min() || test.min() > span.max()) {
            return Optional.of(new Answer(false, test.max() < span.min() ? span.minSince() : span.maxSince()));
        } else if (test.min() <= span.min() && test.max() >= span.max()) {
            return Optional.of(new Answer(true, span.minSince() != null ? span.minSince() : span.maxSince()));
        }
        return failed.getOrDefault(test.quantity(), Map.of()).entrySet().stream()
                .filter(gap -> gap.getKey().min() <= test.min()
                        && test.max() <= gap.getKey().max())
                .findFirst()
                .map(gap -> new Answer(false, gap.getValue()));
    }

    /** Takes a condition, written at a place, to have had this outcome. */
    void assume(Plain condition, boolean outcome, Location at) {
        boolean holds = outcome != condition.inverted();
        if (!(condition.test() instanceof InBiome test)) {
            assume(ConditionRange.of(condition.test()), holds, at);
        } else if (holds) {
            Set<Id> biomes = new HashSet<>(biomes(test));
            Optional.ofNullable(among.peek()).ifPresent(outer -> biomes.retainAll(outer.biomes()));
            among.push(new Among(biomes, at));
            undo.push(among::pop);
        } else {
            biomes(test).forEach(biome -> put(notBiome, biome, at));
        }
    }

    void assume(ConditionRange test, boolean holds, @Nullable Location at) {
        Span span = spans.getOrDefault(test.quantity(), Span.ANY);
        double min = span.min();
        double max = span.max();
        if (holds) {
            min = Math.max(min, test.min());
            max = Math.min(max, test.max());
        } else if (test.min() <= min) {
            min = Math.max(min, test.above());
        } else if (test.max() >= max) {
            max = Math.min(max, test.below());
        } else if (at != null) {
            put(failed.computeIfAbsent(test.quantity(), quantity -> new LinkedHashMap<>()), test, at);
        }
        put(
                spans,
                test.quantity(),
                new Span(min, max, min > span.min() ? at : span.minSince(), max < span.max() ? at : span.maxSince()));
    }

    /** Runs some work, and then forgets what it assumed. */
    <T> T scoped(Supplier<T> work) {
        int mark = undo.size();
        try {
            return work.get();
        } finally {
            while (undo.size() > mark) {
                undo.pop().run();
            }
        }
    }

    private <K, V> void put(Map<K, V> map, K key, V value) {
        V old = map.put(key, value);
        undo.push(() -> map.compute(key, (unused, current) -> old));
    }
}
