package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One line of what a changed dimension's figures say, for every report that people read. */
public record Fact(String label, String text) {
    private static final int LISTED = 3;

    /** A mean of fewer blocks than this comes from a stray column or two. */
    private static final double TINY = 0.01;

    /** The extent of the change, its first stage, the heights, the seams and the sample. */
    public static List<Fact> main(TerrainDiff terrain) {
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact(
                "Extent",
                Words.percent(terrain.chunkShare()) + " of the chunks and " + blocks(terrain) + " of the blocks"
                        + (terrain.isExact() ? "" : " (estimated)")));
        terrain.firstStage()
                .ifPresent(stage -> facts.add(new Fact("First stage", Words.name(stage) + stages(terrain))));
        facts.add(new Fact("Ground", ground(terrain)));
        facts.add(new Fact("Seam risk", terrain.seamRisk() + seams(terrain)));
        facts.add(new Fact("Sample", sample(terrain)));
        return facts;
    }

    /** What the figures rest on, and what that cannot tell. */
    public static String sample(TerrainDiff terrain) {
        String chunks = Words.count(terrain.chunks().size(), "chunk");
        if (!terrain.isRecorded()) {
            return "the figures are of " + chunks
                    + (terrain.searched().isEmpty()
                            ? ""
                            : ", and " + terrain.searched().size() + " more were searched")
                    + "; other places may be worse";
        }
        boolean hasFalls = terrain.columns().anyMatch(column -> column.rise() < -SeamRisk.WALL);
        return "the baseline holds only the surface of " + chunks + ", so it cannot tell whether other places are worse"
                + (hasFalls ? ", or whether ground that fell was an overhang" : "")
                + "; a diff against the old pack can";
    }

    /** Such as "12 in the samples, 31 in the search". */
    public static String worstCliff(TerrainDiff terrain) {
        return worst(String.valueOf(terrain.cliffs().worst()), String.valueOf(terrain.worstCliff()));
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
        return text.replace(" -> ", " \u2192 ").replaceAll("(?<![^ (])-(?=[\\d.]+%)", "\u2212");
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

    private static String worst(String sampled, String found) {
        return sampled + " in the samples" + (found.equals(sampled) ? "" : ", " + found + " in the search");
    }

    private static String ground(TerrainDiff terrain) {
        Tally rises = terrain.rises();
        if (rises.worst() == 0) {
            return "has not moved in the samples"
                    + (terrain.worstRise() == 0
                            ? ""
                            : "; at worst " + Words.signed(terrain.worstRise()) + " in the search");
        }
        return "moved " + (rises.meanSize() < TINY ? "under " + TINY : Words.decimal(rises.meanSize()))
                + " blocks on average over all columns"
                + (Math.abs(rises.mean()) < TINY ? "" : " (net " + Words.signed(rises.mean()) + ")") + "; at worst "
                + worst(Words.signed(rises.worst()), Words.signed(terrain.worstRise()))
                + (terrain.columns().anyMatch(ColumnChange::movesVoid)
                        ? "; the void counts as the level's bottom"
                        : "");
    }

    private static String seams(TerrainDiff terrain) {
        return terrain.worstCliff() == 0
                ? ""
                : ": " + Words.percent(terrain.cliffs().shareFrom(SeamRisk.WALL))
                        + " of the border is too high to jump; the highest cliff is " + worstCliff(terrain);
    }

    private static String shift(Shift shift) {
        return Words.name(shift.id()) + " " + String.join(" -> ", Words.percents(shift.before(), shift.after()));
    }
}
