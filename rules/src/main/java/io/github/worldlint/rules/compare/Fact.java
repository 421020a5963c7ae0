package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One line of what a changed dimension's figures say, for every report that people read. */
public record Fact(String label, String text) {
    private static final int LISTED = 3;

    /** The extent of the change, its first stage, the heights and the seams. */
    public static List<Fact> main(TerrainDiff terrain) {
        List<Fact> facts = new ArrayList<>();
        if (terrain.isResized()) {
            facts.add(new Fact(
                    "Level",
                    "y " + terrain.before().level() + " became "
                            + terrain.after().level()));
        }
        facts.add(new Fact(
                "Changed",
                Words.percent(terrain.chunkShare()) + " of the chunks and " + blocks(terrain) + " of the blocks"
                        + (terrain.isExact() ? "" : " (estimated)")));
        terrain.firstStage()
                .ifPresent(stage -> facts.add(new Fact("First stage", Words.name(stage) + stages(terrain))));
        facts.add(new Fact("Height", height(terrain.rises())));
        facts.add(new Fact("Seam risk", terrain.seamRisk() + seams(terrain.cliffs())));
        return facts;
    }

    /** The largest few shifts of each kind. */
    public static List<Fact> shifts(TerrainDiff terrain) {
        List<Fact> facts = new ArrayList<>();
        terrain.shifts().stream()
                .collect(Collectors.groupingBy(
                        Shift::kind, TreeMap::new, Collectors.mapping(Fact::shift, Collectors.toList())))
                .forEach((kind, shifts) -> facts.add(new Fact(title(kind), Words.list(shifts, LISTED))));
        List<String> swaps = terrain.swaps().stream()
                .map(swap -> Words.name(swap.before()) + " -> " + Words.name(swap.after()) + " in "
                        + Words.count(swap.columns(), "column"))
                .toList();
        if (!swaps.isEmpty()) {
            facts.add(new Fact("Top block", Words.list(swaps, LISTED - 1)));
        }
        return facts;
    }

    public static String title(Shift.Kind kind) {
        return switch (kind) {
            case BIOME -> "Biomes";
            case CAVE_BIOME -> "Cave biomes";
            case FLUID -> "Fluids";
            case ORE -> "Ores";
            case BLOCK -> "Other blocks";
        };
    }

    /** For reports that are not held to ASCII, as terminals are. */
    public static String withArrows(String text) {
        return text.replace(" -> ", " \u2192 ");
    }

    /** The share of changed blocks, marked where it is an estimate. */
    public static String blocks(TerrainDiff terrain) {
        return (terrain.isExact() ? "" : "about ") + Words.percent(terrain.blockShare());
    }

    private static String stages(TerrainDiff terrain) {
        List<String> stages = terrain.firstStages().entrySet().stream()
                .map(entry -> Words.name(entry.getKey()) + " in " + entry.getValue())
                .toList();
        return stages.size() < 2 ? "" : " (chunks that first differ at " + String.join(", ", stages) + ")";
    }

    private static String height(Tally rises) {
        return rises.worst() == 0
                ? "unchanged"
                : "the ground moved " + Words.decimal(rises.meanSize()) + " blocks on average (net "
                        + Words.signed(rises.mean()) + "), " + Words.signed(rises.worst()) + " at worst";
    }

    private static String seams(Tally cliffs) {
        return cliffs.worst() == 0
                ? ""
                : ": cliffs of " + Words.decimal(cliffs.meanSize()) + " blocks on average, " + cliffs.worst()
                        + " at worst; " + Words.percent(cliffs.shareFrom(SeamRisk.WALL))
                        + " of the border is too high to jump";
    }

    private static String shift(Shift shift) {
        return Words.name(shift.id()) + " " + String.join(" -> ", Words.percents(shift.before(), shift.after()));
    }
}
