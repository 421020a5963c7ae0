package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A new order, without repeats, for some features of a biome's step. */
record FeatureMove(FeatureStep step, List<String> order) {
    /** Stands for the biomes in a sentence. */
    private static final String FILES = "\0";

    private static final int MOST_FILES_NAMED = 3;
    private static final int MOST_FEATURES_NAMED = 16;

    /** The one feature whose move turns an order into another, if one is enough. */
    static Optional<String> movedAlone(List<String> from, List<String> to) {
        int[] changed = IntStream.range(0, from.size())
                .filter(i -> !from.get(i).equals(to.get(i)))
                .toArray();
        if (changed.length == 0) {
            return Optional.empty();
        }
        int first = changed[0];
        int last = changed[changed.length - 1];
        if (from.subList(first + 1, last + 1).equals(to.subList(first, last))) {
            return Optional.of(from.get(first));
        }
        return from.subList(first, last).equals(to.subList(first + 1, last + 1))
                ? Optional.of(from.get(last))
                : Optional.empty();
    }

    /** A feature that is listed twice, as both of a pair, or else two neighbours that the move puts the other way. */
    List<String> undonePair() {
        return repeats().stream()
                .findFirst()
                .map(feature -> List.of(feature, feature))
                .orElseGet(() -> FeatureKnot.pairs(step).stream()
                        .filter(pair -> order.indexOf(pair.get(0)) > order.indexOf(pair.get(1)))
                        .findFirst()
                        .orElseThrow());
    }

    /** The entry to edit. */
    Location at() {
        if (appended().isPresent()) {
            return appended().get().at();
        }
        Optional<String> moved = repeats().isEmpty() ? movedAlone(step.features(), order) : Optional.empty();
        return step.placeOf(moved.orElseGet(() -> undonePair().get(0)));
    }

    /** The first entry of a modifier's that repeats one before it or must precede one. A modifier cannot move it. */
    private Optional<FeatureStep.Entry> appended() {
        List<String> features = step.features();
        return IntStream.range(0, features.size())
                .filter(i -> step.entries().get(i).addedBy().isPresent()
                        && features.subList(0, i).stream()
                                .anyMatch(earlier -> order.indexOf(earlier) >= order.indexOf(features.get(i))))
                .mapToObj(step.entries()::get)
                .findFirst();
    }

    /** One fix for all of them. Empty unless each only reorders a list of the checked packs'. */
    static Optional<Fix> fix(List<FeatureMove> moves) {
        List<Fix.Edit> edits = new ArrayList<>();
        for (FeatureMove move : moves) {
            FeatureStep step = move.step();
            if (step.tag().isPresent()
                    || step.isModified()
                    || !step.at().isChecked()
                    || !move.repeats().isEmpty()) {
                return Optional.empty();
            }
            edits.addAll(TextFixes.reorder(
                    step.entries().stream().map(FeatureStep.Entry::at).toList(),
                    move.order().stream().map(step::placeOf).toList()));
        }
        return Optional.of(new Fix("Reorder the features", false, edits));
    }

    /** The edits, as sentences that fit in some characters. Biomes that need the same edit share a sentence. */
    static String instructions(List<FeatureMove> moves, int room) {
        Map<String, List<String>> files = new LinkedHashMap<>();
        moves.forEach(move -> files.computeIfAbsent(move.sentence(), edit -> new ArrayList<>())
                .add(move.file()));
        List<String> sentences = files.entrySet().stream()
                .map(edit -> edit.getKey().replace(FILES, Words.list(edit.getValue(), MOST_FILES_NAMED)))
                .toList();
        List<String> shown = Words.leading(sentences, " ", room);
        int rest =
                files.values().stream().skip(shown.size()).mapToInt(List::size).sum();
        return String.join(" ", shown)
                + (rest == 0 ? "" : " Then check again for the moves in " + Words.count(rest, "more biome") + ".");
    }

    private String file() {
        String file = step.tag().map(Key::toString).orElse(step.biome().toString());
        return at().isChecked() || step.at().isChecked() || appended().isPresent() ? file : "an override of " + file;
    }

    private String sentence() {
        return appended()
                .map(entry -> "The modifier " + entry.addedBy().orElseThrow() + " appends " + entry.name()
                        + (repeats().contains(entry.name())
                                ? " even where it is there already: leave " + FILES
                                        + " out of its `biomes`, or add a placed feature of your own instead."
                                : " at the end of the step, which is too late in " + FILES
                                        + ": add a placed feature of your own instead, or leave those biomes out."))
                .orElseGet(() -> "In " + FILES + ", " + edit() + ".");
    }

    private String edit() {
        List<String> edits = new ArrayList<>();
        if (!repeats().isEmpty()) {
            edits.add("keep only the first entry of " + Words.list(repeats(), MOST_FEATURES_NAMED));
        }
        List<String> written = List.copyOf(new LinkedHashSet<>(step.features()));
        if (!written.equals(order)) {
            edits.add(movedAlone(written, order)
                    .map(feature -> move(feature, written.indexOf(feature)))
                    .orElse("put these features in this order: " + Words.list(order, MOST_FEATURES_NAMED)));
        }
        return String.join(", then ", edits);
    }

    private String move(String feature, int from) {
        int to = order.indexOf(feature);
        return "move " + feature
                + (to > from ? " to just after " + order.get(to - 1) : " to just before " + order.get(to + 1));
    }

    private Set<String> repeats() {
        Set<String> seen = new HashSet<>();
        return step.features().stream()
                .filter(feature -> !seen.add(feature))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
