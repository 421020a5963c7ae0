package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Tells what one feature does differently, apart from what chance explains. */
final class FeatureChange {
    /** How many standard errors make a change real: fewer where an edit gives reason to expect one. */
    private static final double EDITED_ERRORS = 2;

    private static final double OTHER_ERRORS = 4;

    /** A feature that was not edited is named only if an amount changes by this share. */
    private static final double NOTICEABLE = 0.05;

    /** A block of which this share is gone counts as replaced. */
    private static final double MOST = 0.95;

    private static final int LEAST_RISE = 4;
    private static final int LISTED = 3;

    private final FeatureYield before;
    private final FeatureYield after;
    private final PartDiff.Kind kind;
    private final Map<Id, Amount> amounts = new HashMap<>();

    FeatureChange(FeatureYield before, FeatureYield after, PartDiff.Kind kind) {
        this.before = before;
        this.after = after;
        this.kind = kind;
        for (Id block : blocks()) {
            Amount amount = new Amount(block, was(block).value(), is(block).value());
            if (was(block).differs(is(block), errors())
                    && (kind != PartDiff.Kind.AFFECTED || amount.share() >= NOTICEABLE)) {
                amounts.put(block, amount);
            }
        }
    }

    /** A feature that places nothing, to stand for one that a version lacks. */
    static FeatureYield absent(FeatureYield other) {
        return new FeatureYield(
                other.name(),
                other.step(),
                other.index(),
                other.biomes(),
                "",
                Map.of(),
                Estimate.ZERO,
                Optional.empty());
    }

    Set<Id> blocks() {
        Set<Id> blocks = new TreeSet<>(before.blocks().keySet());
        blocks.addAll(after.blocks().keySet());
        return blocks;
    }

    Estimate was(Id block) {
        return amountIn(before, block);
    }

    Estimate is(Id block) {
        return amountIn(after, block);
    }

    /** The same blocks at another rarity, or a feature that only one version has, leave nothing to chance. */
    private Estimate amountIn(FeatureYield version, Id block) {
        Estimate amount = version.blocks().getOrDefault(block, Estimate.ZERO);
        return before.digest().equals(after.digest()) || kind == PartDiff.Kind.ADDED || kind == PartDiff.Kind.REMOVED
                ? amount.exactly()
                : amount;
    }

    private double errors() {
        return kind == PartDiff.Kind.AFFECTED ? OTHER_ERRORS : EDITED_ERRORS;
    }

    /** One that was not edited counts only for a change of amounts. */
    boolean isReal() {
        return kind != PartDiff.Kind.AFFECTED || !amounts.isEmpty();
    }

    boolean isEdit() {
        return kind != PartDiff.Kind.AFFECTED;
    }

    double weight() {
        return amounts.values().stream().mapToDouble(Amount::weight).max().orElse(0);
    }

    /** Such as "oak log became birch log", for the blocks that gave way to others. */
    List<String> swaps() {
        return swapped().stream()
                .map(pair ->
                        (pair.get(0).share() < MOST ? Words.percent(pair.get(0).share()) + " of the " : "")
                                + pair.get(0).name() + " became " + pair.get(1).name())
                .toList();
    }

    private List<List<Amount>> swapped() {
        List<Amount> gone = ranked().stream()
                .filter(amount -> amount.after() < amount.before())
                .toList();
        List<Amount> fresh = new ArrayList<>(
                ranked().stream().filter(amount -> amount.before() == 0).toList());
        List<List<Amount>> pairs = new ArrayList<>();
        for (Amount old : gone) {
            // A log gives way to a log, whatever the size of the two trees.
            String noun = old.name().substring(old.name().lastIndexOf(' ') + 1);
            fresh.stream()
                    .filter(other -> other.name().endsWith(" " + noun))
                    .findFirst()
                    .or(() -> fresh.stream()
                            .filter(other -> Math.abs(other.after() / (old.before() - old.after()) - 1) < 0.25)
                            .findFirst())
                    .ifPresent(other -> {
                        fresh.remove(other);
                        pairs.add(List.of(old, other));
                    });
        }
        return pairs;
    }

    private List<Amount> ranked() {
        return amounts.values().stream().sorted(Amount.LARGEST_FIRST).toList();
    }

    /** @param biomes those that both versions have */
    PartDiff.Change describe(Set<Id> biomes) {
        Optional<Sighting> place = after.place().or(before::place);
        if (kind == PartDiff.Kind.ADDED || kind == PartDiff.Kind.REMOVED) {
            String blocks = amounts.isEmpty()
                    ? "no block in the samples"
                    : Words.list(ranked().stream().map(Amount::name).toList(), LISTED);
            return new PartDiff.Change(
                    after.name(),
                    kind,
                    List.of((kind == PartDiff.Kind.ADDED ? "places " : "placed ") + blocks + ", in "
                            + BiomeLists.names(after.biomes())),
                    1,
                    place);
        }
        List<String> whole = new ArrayList<>(BiomeLists.changes(before.biomes(), after.biomes(), biomes));
        if (isEdit()
                && whole.isEmpty()
                && before.total() > 0
                && after.total() > 0
                && after.y().differs(before.y(), OTHER_ERRORS)
                && Math.abs(after.y().value() - before.y().value()) >= LEAST_RISE) {
            whole.add("now around y " + (int) after.y().value() + ", not "
                    + (int) before.y().value());
        }
        Amount total = new Amount(Cover.AIR, before.total(), after.total());
        double share = !whole.isEmpty()
                ? 1
                : Math.max(
                        total.share(),
                        amounts.values().stream()
                                .mapToDouble(Amount::share)
                                .max()
                                .orElse(0));
        List<String> phrases = new ArrayList<>(whole);
        List<String> shifts = new ArrayList<>(swaps());
        List<Amount> told = swapped().stream().flatMap(List::stream).toList();
        ranked().stream().filter(amount -> !told.contains(amount)).forEach(amount -> shifts.add(amount.toString()));
        if (shifts.size() > 1 && before.digest().equals(after.digest())) {
            phrases.add("all its blocks " + total.change() + ": "
                    + Words.list(ranked().stream().map(Amount::name).toList(), LISTED));
        } else if (!shifts.isEmpty()) {
            phrases.add(Words.list(shifts, LISTED));
        }
        if (phrases.isEmpty()) {
            phrases.add("its blocks differ, in "
                    + (total.share() == 0
                            ? "the same amount"
                            : "an amount that chance could explain (" + total.change() + ")"));
        }
        if (!before.name().equals(after.name())) {
            phrases.add("in place of " + before.name());
        }
        return new PartDiff.Change(after.name(), kind, phrases, share, place);
    }
}
