package io.github.worldlint.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;

/** What some biomes agree on about the order of one step's features, with all that follows from it. */
final class FeatureOrder {
    private final Map<String, Integer> numbers = new HashMap<>();

    /** For each feature's number, the numbers of all that must come before it. */
    private final List<BitSet> earlier = new ArrayList<>();

    /** Takes in a biome's list, after the move that it needs to agree, if it needs one. */
    Optional<FeatureMove> fit(FeatureStep step) {
        Optional<FeatureMove> move = moveFor(step);
        List<String> order = move.map(FeatureMove::order).orElseGet(step::features);
        for (int i = 1; i < order.size(); i++) {
            add(number(order.get(i - 1)), number(order.get(i)));
        }
        return move;
    }

    /**
     * What a list needs in order to agree. Holding back what comes too early and pulling forward what comes too late
     * both give an order that does; one that a single move reaches is the better.
     */
    Optional<FeatureMove> moveFor(FeatureStep step) {
        List<String> features = List.copyOf(new LinkedHashSet<>(step.features()));
        List<String> order = agrees(features) ? features : holdBack(features, this::precedes);
        if (!order.equals(features) && FeatureMove.movedAlone(features, order).isEmpty()) {
            List<String> pulledForward =
                    reversed(holdBack(reversed(features), (later, sooner) -> precedes(sooner, later)));
            order = FeatureMove.movedAlone(features, pulledForward).isPresent() ? pulledForward : order;
        }
        return order.equals(step.features()) ? Optional.empty() : Optional.of(new FeatureMove(step, order));
    }

    boolean precedes(String first, String second) {
        Integer before = numbers.get(first);
        Integer after = numbers.get(second);
        return before != null && after != null && earlier.get(after).get(before);
    }

    private boolean agrees(List<String> features) {
        BitSet tooLate = new BitSet();
        for (String feature : features) {
            Integer number = numbers.get(feature);
            if (number != null) {
                if (tooLate.get(number)) {
                    return false;
                }
                tooLate.or(earlier.get(number));
            }
        }
        return true;
    }

    private int number(String feature) {
        if (numbers.putIfAbsent(feature, earlier.size()) == null) {
            earlier.add(new BitSet());
        }
        return Objects.requireNonNull(numbers.get(feature));
    }

    private void add(int first, int second) {
        if (!earlier.get(second).get(first)) {
            for (int feature = 0; feature < earlier.size(); feature++) {
                if (feature == second || earlier.get(feature).get(second)) {
                    earlier.get(feature).or(earlier.get(first));
                    earlier.get(feature).set(first);
                }
            }
        }
    }

    /** Again and again takes the first feature that waits for no other. */
    private static List<String> holdBack(List<String> features, BiPredicate<String, String> precedes) {
        Map<String, Integer> waitsFor = new LinkedHashMap<>();
        features.forEach(feature -> waitsFor.put(feature, (int)
                features.stream().filter(other -> precedes.test(other, feature)).count()));
        List<String> order = new ArrayList<>();
        while (!waitsFor.isEmpty()) {
            String next = Collections.min(waitsFor.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            waitsFor.remove(next);
            waitsFor.replaceAll((feature, count) -> precedes.test(next, feature) ? count - 1 : count);
            order.add(next);
        }
        return order;
    }

    private static List<String> reversed(List<String> features) {
        List<String> copy = new ArrayList<>(features);
        Collections.reverse(copy);
        return copy;
    }
}
