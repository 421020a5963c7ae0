package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Compares the features of one dimension in two versions. */
final class FeatureComparison {
    private static final int EFFECTS = 3;

    private final FeatureRecord before;
    private final FeatureRecord after;
    private final TerrainDiff terrain;
    private final Set<String> edited;
    private final Set<Id> biomes;
    private final List<FeatureChange> changes = new ArrayList<>();

    private final Map<String, Omission> lost = new TreeMap<>();

    private int reseeded;
    private int nudged;

    /**
     * @param edited the features that a changed file reaches
     * @param biomes those that both versions have
     */
    FeatureComparison(
            FeatureRecord before, FeatureRecord after, TerrainDiff terrain, Set<String> edited, Set<Id> biomes) {
        this.before = before;
        this.after = after;
        this.terrain = terrain;
        this.edited = edited;
        this.biomes = biomes;
        if (after.leftOut().containsKey(Omission.ALL)) {
            if (!before.measured().isEmpty()) {
                lost.putAll(after.leftOut());
            }
            return;
        }
        Map<String, String> oldNames = FeatureCensus.successions(before.features(), after.features());
        Map<String, FeatureYield> olds = new LinkedHashMap<>();
        before.features().forEach(feature -> olds.put(feature.name(), feature));
        for (FeatureYield now : after.features()) {
            FeatureYield old = olds.remove(oldNames.getOrDefault(now.name(), now.name()));
            Omission cause = after.leftOut().get(now.name());
            if (old == null) {
                changes.add(new FeatureChange(FeatureChange.absent(now), now, PartDiff.Kind.ADDED));
            } else if (cause != null && !before.leftOut().containsKey(old.name())) {
                lost.put(now.name(), cause);
            } else {
                pair(old, now);
            }
        }
        olds.values()
                .forEach(old -> changes.add(new FeatureChange(old, FeatureChange.absent(old), PartDiff.Kind.REMOVED)));
        changes.sort(Comparator.comparing(FeatureChange::isEdit)
                .thenComparingDouble(FeatureChange::weight)
                .reversed());
    }

    private void pair(FeatureYield old, FeatureYield now) {
        reseeded += !now.hasSeedOf(old) && now.place().isPresent() ? 1 : 0;
        boolean differs = !old.digest().equals(now.digest()) || !old.blocks().equals(now.blocks());
        boolean isRelisted =
                !BiomeLists.changes(old.biomes(), now.biomes(), biomes).isEmpty();
        if (isRelisted
                || (differs && (edited.contains(now.name()) || !old.name().equals(now.name())))) {
            changes.add(new FeatureChange(old, now, PartDiff.Kind.EDITED));
        } else if (differs && terrain.isIdentical()) {
            FeatureChange change = new FeatureChange(old, now, PartDiff.Kind.AFFECTED);
            if (change.isReal()) {
                changes.add(change);
            } else {
                nudged++;
            }
        }
    }

    /** Those that the old version placed and the new one cannot. */
    Map<String, Omission> lost() {
        return lost;
    }

    /** @param mayBeTerrain whether a difference in the rectangles alone is the terrain's doing */
    PartDiff result(boolean mayBeTerrain, Map<Limit, Double> tolerances) {
        int compared = after.measured().size();
        String sample = Part.FEATURES.count(compared) + " in "
                + Words.count(terrain.chunks().size(), "chunk");
        List<PartDiff.Change> all = new ArrayList<>();
        lost.forEach((name, cause) -> all.add(new PartDiff.Change(
                name.equals(Omission.ALL) ? "all features" : name,
                PartDiff.Kind.EDITED,
                List.of("can no longer be placed, " + cause.phrase()),
                1,
                Optional.empty())));
        changes.forEach(change -> all.add(change.describe(biomes)));
        long chunks = IntStream.range(
                        0, Math.min(before.areas().size(), after.areas().size()))
                .mapToLong(i ->
                        after.areas().get(i).chunksChangedSince(before.areas().get(i)))
                .sum();
        if (all.isEmpty() && reseeded == 0 && nudged == 0 && (chunks == 0 || mayBeTerrain)) {
            PartDiff.Status status = compared == 0 && !after.leftOut().isEmpty()
                    ? PartDiff.Status.LEFT_OUT
                    : (chunks > 0 || !terrain.isIdentical()) && compared > 0
                            ? PartDiff.Status.FOLLOWS_TERRAIN
                            : PartDiff.Status.IDENTICAL;
            return PartDiff.quiet(Part.FEATURES, status, compared, sample, after.leftOut());
        }
        List<Amount> amounts = amounts();
        return new PartDiff(
                        Part.FEATURES,
                        PartDiff.Status.CHANGED,
                        compared,
                        sample,
                        effects(all, amounts),
                        amounts,
                        all,
                        remarks(chunks, !amounts.isEmpty()),
                        after.leftOut(),
                        List.of())
                .judged(all.stream().mapToDouble(PartDiff.Change::share).max().orElse(0), tolerances);
    }

    /** Of all that features place. Only the features that changed add to a difference, so the chance of the others does not. */
    private List<Amount> amounts() {
        Map<Id, Estimate> was = new HashMap<>();
        Map<Id, Estimate> is = new HashMap<>();
        for (FeatureChange change : changes) {
            for (Id block : change.blocks()) {
                was.merge(block, change.was(block), Estimate::plus);
                is.merge(block, change.is(block), Estimate::plus);
            }
        }
        List<Amount> amounts = new ArrayList<>();
        was.forEach((block, old) -> {
            Estimate now = is.getOrDefault(block, Estimate.ZERO);
            double whole = totalOf(before, block);
            Amount amount = new Amount(
                    block, whole, totalOf(after, block) == 0 ? 0 : Math.max(0, whole - old.value()) + now.value());
            if (old.differs(now, 2) && amount.share() >= 0.01) {
                amounts.add(amount);
            }
        });
        amounts.sort(Amount.LARGEST_FIRST);
        return amounts;
    }

    private static double totalOf(FeatureRecord record, Id block) {
        return record.features().stream()
                .mapToDouble(feature ->
                        feature.blocks().getOrDefault(block, Estimate.ZERO).value())
                .sum();
    }

    private List<String> effects(List<PartDiff.Change> all, List<Amount> amounts) {
        if (all.isEmpty()) {
            return List.of(reseeded > 0 ? "features moved to other places" : "the blocks of features differ");
        }
        List<String> swaps = lost.isEmpty() ? changes.get(0).swaps() : List.of();
        if (!swaps.isEmpty()) {
            return swaps.subList(0, Math.min(EFFECTS, swaps.size()));
        }
        if (lost.isEmpty() && !amounts.isEmpty()) {
            return amounts.stream().limit(EFFECTS).map(Amount::toString).toList();
        }
        PartDiff.Change first = all.get(0);
        String subject = lost.containsKey(Omission.ALL) ? first.name() : "the feature " + first.name();
        return List.of(subject
                + (!lost.isEmpty()
                        ? " can no longer be placed"
                        : first.kind() == PartDiff.Kind.ADDED || first.kind() == PartDiff.Kind.REMOVED
                                ? " was " + first.kind()
                                : " generates differently"));
    }

    private List<String> remarks(long chunks, boolean hasAmounts) {
        List<String> remarks = new ArrayList<>();
        if (reseeded > 0) {
            remarks.add("the order changed, which gives " + Part.FEATURES.count(reseeded)
                    + " other seeds: the same amounts, in other places");
        }
        if (nudged > 0) {
            remarks.add("a few blocks differ in " + Part.FEATURES.count(nudged)
                    + " with no edit, in amounts that chance explains");
        }
        if (!terrain.isIdentical() && hasAmounts) {
            remarks.add("the amounts include what the new terrain does to the edited features");
        }
        int decorated =
                after.areas().stream().mapToInt(area -> area.digests().size()).sum();
        if (terrain.isIdentical() && chunks > 0) {
            remarks.add("blocks differ in " + chunks + " of the " + Words.count(decorated, "chunk")
                    + " that are decorated as in the game");
        }
        return remarks;
    }
}
