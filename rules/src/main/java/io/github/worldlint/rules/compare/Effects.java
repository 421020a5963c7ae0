package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts a change into a player's terms, and weighs its parts against each other. */
final class Effects {
    /** An effect on less of the surface than this is only named if it is the largest. */
    private static final double NOTICEABLE = 0.01;

    /** With this share of a change going one way, the rest is left unsaid. */
    private static final double ONE_WAY = 0.9;

    /** About how many blocks change with a column's surface, since the soil follows it. */
    private static final int SOIL = 5;

    /** @param weight roughly the blocks that a player sees changed */
    private record Weighed(Effect effect, double weight, boolean isNoticeable) {}

    private final TerrainDiff terrain;
    private final long columns;

    private Effects(TerrainDiff terrain) {
        this.terrain = terrain;
        this.columns = terrain.columns().count();
    }

    /** A new height of the level first, then the largest. There is at least one unless the terrain is identical. */
    static List<Effect> of(TerrainDiff terrain) {
        Effects effects = new Effects(terrain);
        List<Weighed> all = new ArrayList<>();
        effects.fluid().ifPresent(all::add);
        effects.ground().ifPresent(all::add);
        effects.edgeOfVoid(true).ifPresent(all::add);
        effects.edgeOfVoid(false).ifPresent(all::add);
        effects.overhangs().ifPresent(all::add);
        // A biome brings its own top blocks, so it weighs more than they do.
        effects.swap(Measure.BIOME, ColumnChange::hasOtherBiome, ColumnChange::biomes, 2)
                .ifPresent(all::add);
        effects.swap(Measure.TOP_BLOCK, ColumnChange::hasOtherTop, ColumnChange::tops, 1)
                .ifPresent(all::add);
        effects.underground(all.stream().mapToDouble(Weighed::weight).sum()).ifPresent(all::add);
        all.sort(Comparator.comparingDouble(Weighed::weight).reversed());
        List<Effect> named = new ArrayList<>();
        all.stream()
                .filter(each -> each.isNoticeable() || each.equals(all.get(0)))
                .forEach(each -> named.add(each.effect()));
        if (named.isEmpty() && terrain.changedChunks() > 0) {
            named.add(new Effect(Measure.BLOCKS, "the biomes changed above or below the surface", ""));
        }
        if (terrain.isResized()) {
            named.add(
                    0,
                    new Effect(
                            Measure.BLOCKS,
                            "the level now spans y " + terrain.after().level(),
                            ", and not " + terrain.before().level()));
        }
        return List.copyOf(named);
    }

    /** Such as "rose 6 blocks". */
    static String moved(int rise) {
        return (rise > 0 ? "rose " : "fell ") + Words.count(Math.abs(rise), "block");
    }

    private Optional<Weighed> fluid() {
        List<ColumnChange> moved = where(column -> column.fluidRise() != 0);
        if (moved.isEmpty()) {
            return Optional.empty();
        }
        Tally rises = Tally.of(moved.stream().mapToInt(ColumnChange::fluidRise));
        String subject =
                "the " + Words.name(commonest(moved, ColumnChange::fluid).getKey()) + " ";
        Effect effect = seaLevels(moved)
                .map(levels -> new Effect(
                        Measure.FLUID,
                        subject + moved(levels.get(1) - levels.get(0)),
                        ", from y " + levels.get(0) + " to " + levels.get(1) + "," + extent(moved.size())
                                + shore(moved)))
                .orElseGet(() ->
                        new Effect(Measure.FLUID, subject + movement(rises), extent(moved.size()) + shore(moved)));
        return Optional.of(weighed(effect, moved, rises.meanSize()));
    }

    /** The old and the new level, if most of what moved is one sea. Its shore moves less, and is left out. */
    private static Optional<List<Integer>> seaLevels(List<ColumnChange> moved) {
        List<ColumnChange> wet =
                moved.stream().filter(column -> !column.movesShore()).toList();
        if (wet.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> levels = commonest(
                        wet, column -> List.of(column.was().top(), column.is().top()))
                .getKey();
        long ofSea = moved.stream()
                .filter(column ->
                        column.was().top() == levels.get(0) || column.is().top() == levels.get(1))
                .count();
        return ofSea * 2 > moved.size() ? Optional.of(levels) : Optional.empty();
    }

    private String shore(List<ColumnChange> moved) {
        long flooded = moved.stream()
                .filter(column -> column.movesShore() && column.fluidRise() > 0)
                .count();
        long drained = moved.stream().filter(ColumnChange::movesShore).count() - flooded;
        return flooded + drained == 0
                ? ""
                : "; " + Words.percent((double) Math.max(flooded, drained) / columns)
                        + (flooded > drained ? " are newly flooded" : " are left dry");
    }

    private Optional<Weighed> ground() {
        List<ColumnChange> moved = where(column -> column.rise() != 0 && !column.movesVoid());
        Tally rises = Tally.of(moved.stream().mapToInt(ColumnChange::rise));
        return moved.isEmpty()
                ? Optional.empty()
                : Optional.of(weighed(
                        new Effect(Measure.GROUND, "the ground " + movement(rises), extent(moved.size())),
                        moved,
                        rises.meanSize()));
    }

    /** Apart from the ground's movement, whose mean the drop to the level's bottom would swamp. */
    private Optional<Weighed> edgeOfVoid(boolean isNewGround) {
        List<ColumnChange> changed =
                where(column -> column.movesVoid() && column.is().cover().hasGround() == isNewGround);
        String phrase = isNewGround ? "the void became ground" : "the ground became void";
        double depth = Tally.of(changed.stream().mapToInt(ColumnChange::rise)).meanSize();
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of(weighed(new Effect(Measure.GROUND, phrase, extent(changed.size())), changed, depth));
    }

    private Optional<Weighed> overhangs() {
        long came = terrain.chunks().stream()
                .mapToLong(chunk -> chunk.overhung(true))
                .sum();
        long went = terrain.chunks().stream()
                .mapToLong(chunk -> chunk.overhung(false))
                .sum();
        long all = came + went;
        String verb = came >= ONE_WAY * all ? "appeared" : went >= ONE_WAY * all ? "vanished" : "came and went";
        return all == 0
                ? Optional.empty()
                : Optional.of(new Weighed(
                        new Effect(Measure.BLOCKS, "overhangs or roofs " + verb, extent(all)),
                        (double) SOIL * all,
                        all >= NOTICEABLE * columns));
    }

    static String movement(Tally rises) {
        if (rises.counts().size() == 1) {
            return moved(rises.worst());
        }
        String verb = Math.abs(rises.mean()) < (2 * ONE_WAY - 1) * rises.meanSize()
                ? "rose or fell "
                : rises.mean() > 0 ? "rose " : "fell ";
        String size = Words.decimal(rises.meanSize());
        return verb + "about " + size + (size.equals("1") ? " block" : " blocks");
    }

    private Optional<Weighed> swap(
            Measure measure, Predicate<ColumnChange> test, Function<ColumnChange, List<Id>> ids, int weight) {
        List<ColumnChange> changed = where(test);
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        Map.Entry<List<Id>, Long> commonest = commonest(changed, ids);
        String swap = Words.name(commonest.getKey().get(0)) + " became "
                + Words.name(commonest.getKey().get(1));
        boolean isOfBiomes = measure == Measure.BIOME;
        Effect effect = commonest.getValue() >= ONE_WAY * changed.size()
                ? new Effect(
                        measure, (isOfBiomes ? "the biome " : "the top block ") + swap, extent(commonest.getValue()))
                : new Effect(
                        measure,
                        isOfBiomes ? "the biomes moved" : "the top blocks changed",
                        extent(changed.size()) + "; most often " + swap);
        return Optional.of(weighed(effect, changed, weight));
    }

    /** The changed blocks that the surface does not account for, if they are most of them. */
    private Optional<Weighed> underground(double onSurface) {
        double rest = terrain.changedBlocks() - SOIL * onSurface;
        if (rest * 2 <= terrain.changedBlocks()) {
            return Optional.empty();
        }
        List<Shift> blocks = terrain.shifts().stream()
                .filter(shift -> !shift.kind().isOfBiomes())
                .sorted(Comparator.comparingDouble(Shift::change))
                .toList();
        // Caves that merely move leave the shares much as they were, and those of two heights do not compare.
        boolean hasShift = !terrain.isResized()
                && !blocks.isEmpty()
                && blocks.get(blocks.size() - 1).change() * 4 > terrain.blockShare();
        String phrase = hasShift
                ? "there is more " + Words.name(blocks.get(blocks.size() - 1).id()) + " and less "
                        + Words.name(blocks.get(0).id()) + " under the surface"
                : "blocks changed under the surface";
        return Optional.of(new Weighed(new Effect(Measure.BLOCKS, phrase, ""), rest, true));
    }

    private Weighed weighed(Effect effect, List<ColumnChange> changed, double each) {
        return new Weighed(effect, changed.size() * each, changed.size() >= NOTICEABLE * columns);
    }

    private String extent(long changed) {
        return " in " + Words.percent((double) changed / columns) + " of the sampled columns";
    }

    private List<ColumnChange> where(Predicate<ColumnChange> test) {
        return terrain.columns().filter(test).toList();
    }

    /** The first of them on a tie. */
    private static <T> Map.Entry<T, Long> commonest(List<ColumnChange> columns, Function<ColumnChange, T> key) {
        return Collections.max(
                columns.stream()
                        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.counting()))
                        .entrySet(),
                Map.Entry.comparingByValue());
    }
}
