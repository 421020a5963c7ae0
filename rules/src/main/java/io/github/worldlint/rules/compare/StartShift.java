package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sampled starts of a structure or a set in two versions. */
public record StartShift(
        List<SampledStart> kept, List<SampledStart> went, List<SampledStart> came, List<String> alterations) {
    static StartShift of(List<SampledStart> before, List<SampledStart> after) {
        Map<SampledStart.Site, SampledStart> olds = new LinkedHashMap<>();
        before.forEach(start -> olds.put(start.site(), start));
        List<SampledStart> kept = new ArrayList<>();
        List<SampledStart> came = new ArrayList<>();
        List<Integer> rises = new ArrayList<>();
        List<List<SampledStart.Layout>> layouts = new ArrayList<>();
        for (SampledStart now : after) {
            SampledStart old = olds.remove(now.site());
            (old == null ? came : kept).add(now);
            if (old != null && old.y() != now.y()) {
                rises.add(now.y() - old.y());
            }
            if (old != null && old.layout().isPresent() && now.layout().isPresent()) {
                layouts.add(List.of(old.layout().get(), now.layout().get()));
            }
        }
        List<String> alterations = new ArrayList<>();
        if (!rises.isEmpty()) {
            Tally tally = Tally.of(rises.stream().mapToInt(Integer::intValue));
            alterations.add(rises.size() + " of " + Words.count(kept.size(), "start") + " " + Effects.movement(tally));
        }
        relaid(layouts).ifPresent(alterations::add);
        return new StartShift(kept, List.copyOf(olds.values()), came, alterations);
    }

    private static Optional<String> relaid(List<List<SampledStart.Layout>> layouts) {
        long other = layouts.stream()
                .filter(pair -> !pair.get(0).equals(pair.get(1)))
                .count();
        List<String> pieces = IntStream.of(0, 1)
                .mapToObj(version -> Words.decimal(layouts.stream()
                        .mapToInt(pair -> pair.get(version).pieces())
                        .average()
                        .orElse(0)))
                .distinct()
                .toList();
        return other == 0
                ? Optional.empty()
                : Optional.of("another layout in " + other + " of " + Words.count(layouts.size(), "assembled start")
                        + (pieces.size() > 1 ? ", with " + String.join(" -> ", pieces) + " pieces on average" : ""));
    }

    boolean hasMoved() {
        return !went.isEmpty() || !came.isEmpty();
    }

    boolean isSame() {
        return !hasMoved() && alterations.isEmpty();
    }

    /** Of the starts of the version that has more. One that is altered counts for all. */
    double share() {
        int changed = Math.max(went.size(), came.size());
        return !alterations.isEmpty() ? 1 : changed == 0 ? 0 : (double) changed / (changed + kept.size());
    }

    /** Such as "12 of 14 starts moved, and 9 more came". A start that went counts as moved as long as another came. */
    String movement() {
        int before = kept.size() + went.size();
        int moved = Math.min(went.size(), came.size());
        String of = " of " + Words.count(before, "start");
        if (moved == 0) {
            return went.isEmpty()
                    ? Words.count(came.size(), "start") + " came"
                            + (before == 0 ? "" : " to the " + before + " there were")
                    : went.size() + of + " went";
        }
        int net = came.size() - went.size();
        return moved + of + " moved"
                + (net == 0 ? "" : net > 0 ? ", and " + net + " more came" : ", and " + -net + " went");
    }

    /** If the numbers differ by more than chance. */
    Optional<String> trend() {
        int net = came.size() - went.size();
        double before = kept.size() + went.size();
        return before == 0 || (long) net * net <= 4L * (came.size() + went.size())
                ? Optional.empty()
                : Optional.of(trend(1 + net / before));
    }

    /** Such as "3.5 times as many starts" or "40% fewer starts". */
    static String trend(double ratio) {
        return ratio >= 2
                ? Words.decimal(ratio) + " times as many starts"
                : ratio == 0
                        ? "no starts"
                        : Words.percent(Math.abs(ratio - 1)) + (ratio > 1 ? " more" : " fewer") + " starts";
    }

    /** A new start, else one that went, else one that stayed. */
    Optional<Sighting> place() {
        return Stream.of(came, went, kept).flatMap(List::stream).findFirst().map(SampledStart::place);
    }
}
