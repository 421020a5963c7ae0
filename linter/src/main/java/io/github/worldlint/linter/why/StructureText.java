package io.github.worldlint.linter.why;

import io.github.worldlint.engine.structure.Joint;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A structure's story for people. */
final class StructureText {
    private static final int MOST_BANDS = 10;
    private static final int BAR = 40;
    /** How many jigsaws or pieces are named for a cause that is a fault, and for one that healthy packs have too. */
    private static final int MOST_FAULTS = 10;

    private static final int MOST_EXAMPLES = 3;

    private final StructureStory story;
    private final Style style;
    private final SourceNames places;
    private final List<String> lines = new ArrayList<>();

    StructureText(StructureStory story, Style style) {
        this.story = story;
        this.style = style;
        this.places = new SourceNames(style);
    }

    String render() {
        lines.add(style.bold(story.id.toString()) + " in " + story.dimension + ", seed " + story.world.seed() + ": "
                + verdict());
        story.failure.ifPresent(this::prose);
        story.warnings.forEach(this::prose);
        story.funnels.forEach(this::funnel);
        if (!story.sizes.isEmpty()) {
            sizes();
        }
        if (!story.jigsaws.isEmpty()) {
            jigsaws();
        }
        if (!story.unchosen.isEmpty()) {
            unchosen();
        }
        story.example.ifPresent(start -> {
            heading(
                    "Example",
                    "chunk " + start.chunk().x() + "," + start.chunk().z() + ", " + StartReport.extent(start));
            if (start.lacksBlocks()) {
                prose("Its blocks are in the game's code, so they are absent from worldlint's chunks and pictures.");
            }
            lines.add("  " + Footing.of(story.world, start).directions(story.dimension, story.world.seed()));
        });
        lines.addAll(places.footer());
        return String.join("\n", lines) + "\n";
    }

    private String verdict() {
        String among = " among " + Words.count(story.candidates(), "candidate");
        return story.starts() == 0
                ? "no start" + among + "."
                : Words.count(story.starts(), "start") + among
                        + story.meanDistance().stream()
                                .mapToObj(mean -> ", about " + StartReport.rough(mean) + " blocks apart")
                                .findFirst()
                                .orElse("")
                        + ".";
    }

    private void funnel(SetFunnel funnel) {
        StructurePlacement placement = funnel.set().set().placement();
        heading(
                "Candidates",
                "of " + funnel.set().name() + ", "
                        + (placement instanceof StructurePlacement.RandomSpread spread
                                ? "one in each " + spread.spacing() + " x " + spread.spacing() + " chunks"
                                : placement instanceof StructurePlacement.ConcentricRings rings
                                        ? Words.grouped(rings.count()) + " on rings"
                                        : "one at the dimension's origin")
                        + "  " + places.of(placement.at(), null));
        lines.add(style.dim(String.format("%11s%11s  %s", "in", "out", "test")));
        Placements.thinning(placement).ifPresent(thinning -> {
            if (thinning.frequency() < 1) {
                row(funnel.candidates(), funnel.kept(), "frequency " + Words.number(thinning.frequency()));
            }
            StructurePlacement.ExclusionZone zone = thinning.exclusionZone();
            if (zone != null) {
                row(
                        funnel.kept(),
                        funnel.allowed(),
                        "over " + Words.count(zone.chunkCount(), "chunk") + " from "
                                + (zone.otherSet() instanceof Holder.Named<StructureSet> named
                                        ? named.id()
                                        : "the other set")
                                + " (exclusion_zone)");
            }
        });
        long left = funnel.allowed();
        for (Refusal refusal : Refusal.values()) {
            long refused = funnel.refusals().getOrDefault(refusal, 0L);
            if (refused > 0 || refusal == Refusal.BIOME) {
                row(
                        left,
                        left - refused,
                        test(refusal) + "  "
                                + places.of(
                                        refusal == Refusal.BIOME
                                                ? story.structure.biomes().at()
                                                : story.structure.layout().at(),
                                        null));
                left -= refused;
            }
            if (refusal == Refusal.BIOME && refused > 0) {
                aside("Where it fails, the biome is " + shares(funnel.biomes()) + ".");
            }
        }
        if (funnel.set().members().size() > 1) {
            row(left, funnel.starts().size(), "drawn before the set's other structures");
            if (!funnel.rivals().isEmpty()) {
                aside("In its place start " + shares(funnel.rivals()) + ".");
            }
        }
    }

    private static String test(Refusal refusal) {
        return switch (refusal) {
            case EMPTY_START -> "start_pool gives a piece";
            case NO_START_JIGSAW -> "the first piece has the start_jigsaw_name";
            case PADDING -> "the first piece keeps out of the dimension_padding";
            case SIZE_ZERO -> "size is above 0";
            case BIOME -> "in one of its biomes";
            case BELOW_SEA -> "no corner below the sea level";
            case BELOW_60 -> "ground at y 60 or above";
            case SURROUNDINGS -> "surrounded by #required_ocean_monument_surrounding";
            case CONDITION -> "its modifiers' conditions hold";
            case NO_FLOOR -> "a floor above the sea level";
        };
    }

    private void sizes() {
        List<Integer> sizes = story.sizes;
        int least = sizes.get(0);
        int most = sizes.get(sizes.size() - 1);
        heading(
                "Pieces",
                (least == most
                                ? "always " + least
                                : least + " to " + Words.grouped(most) + ", median " + sizes.get(sizes.size() / 2))
                        + ", in " + assemblies()
                        + (story.supposed == 0
                                ? ""
                                : ", " + (story.supposed == sizes.size() ? "all" : story.supposed)
                                        + " of them where it does not start"));
        int band = (most - least) / MOST_BANDS + 1;
        Map<Integer, Long> bands =
                sizes.stream().collect(Collectors.groupingBy(size -> (size - least) / band, Collectors.counting()));
        long tallest = Collections.max(bands.values());
        for (int from = least; from <= most && least < most; from += band) {
            long count = bands.getOrDefault((from - least) / band, 0L);
            lines.add(String.format(
                            "%12s %4d  %s",
                            from + (band == 1 ? "" : ".." + (from + band - 1)), count, "#".repeat((int)
                                            Math.ceil((double) BAR * count / tallest)))
                    .stripTrailing());
        }
    }

    private String assemblies() {
        return story.sizes.size() + (story.sizes.size() == 1 ? " assembly" : " assemblies");
    }

    private void jigsaws() {
        heading(
                "Jigsaws",
                Words.grouped(count(Joint.Outcome.JOINED)) + " of "
                        + Words.grouped(story.jigsaws.stream()
                                .mapToLong(JigsawTally::total)
                                .sum()) + " that ask for a piece get one");
        for (Joint.Outcome outcome : JigsawTally.OPEN) {
            List<JigsawTally> open = story.jigsaws.stream()
                    .filter(tally -> tally.count(outcome) > 0)
                    .sorted(Comparator.comparing((JigsawTally tally) -> !isFault(tally, outcome))
                            .thenComparingLong(tally -> -tally.count(outcome)))
                    .toList();
            if (!open.isEmpty()) {

                group(
                        count(outcome),
                        isFault(open.get(0), outcome),
                        cause(outcome),
                        open.stream().map(tally -> jigsaw(tally, outcome)).toList());
            }
        }
    }

    private static boolean isFault(JigsawTally tally, Joint.Outcome outcome) {
        return JigsawTally.FAULTS.contains(outcome) && tally.isHopeless();
    }

    private long count(Joint.Outcome outcome) {
        return story.jigsaws.stream().mapToLong(tally -> tally.count(outcome)).sum();
    }

    private static String jigsaw(JigsawTally tally, Joint.Outcome outcome) {
        JigsawBlock block = tally.jigsaw();
        return (tally.template() == null ? "a feature" : Words.name(tally.template())) + " at "
                + block.position().x() + "," + block.position().y() + ","
                + block.position().z()
                + (outcome == Joint.Outcome.FACING ? " facing " + Words.name(block.front()) : "") + " -> "
                + Words.name(tally.pool())
                + (outcome == Joint.Outcome.NAME || outcome == Joint.Outcome.FACING ? ", target " + block.target() : "")
                + ": " + Words.grouped(tally.count(outcome)) + " of " + Words.grouped(tally.total());
    }

    private static String cause(Joint.Outcome outcome) {
        return switch (outcome) {
            case NO_POOL -> "The pool is missing or has no element, or its fallback has none";
            case NAME -> "No piece that was tried has a jigsaw whose name is the target";
            case FACING -> "The jigsaws of that name face the wrong way";
            case NO_ROOM -> "Each piece would meet another, or stick out of the one that it lies in";
            case DISTANCE -> "Each piece would lie beyond max_distance_from_center or outside the world";
            case DEPTH -> "The piece lies as deep as size allows";
            case EMPTY_ELEMENT -> "The pool's empty element was drawn first";
            case JOINED, ENTRY, CLOSED -> throw new IllegalArgumentException(outcome + " is not open");
        };
    }

    private void unchosen() {
        heading("Never chosen", Words.count(story.unchosen.size(), "piece") + " of its pools, in " + assemblies());
        story.unchosen.stream()
                .collect(Collectors.groupingBy(UnchosenPiece::cause, TreeMap::new, Collectors.toList()))
                .forEach((cause, pieces) -> {
                    boolean isFault = cause == UnchosenPiece.Cause.NO_TEMPLATE || cause == UnchosenPiece.Cause.NAME;
                    String text = switch (cause) {
                        case NO_TEMPLATE -> "The template is missing or damaged";
                        case NAME -> "None of its jigsaws has a name that is asked of its pool";
                        case POOL_UNUSED -> "No piece that was chosen asks for its pool";
                        case PASSED_OVER -> "It is rare, faces the wrong way or finds no room";
                    };
                    // Only the places that are shown may add their files to the footer.
                    group(
                            pieces.size(),
                            isFault,
                            text,
                            IntStream.range(0, pieces.size())
                                    .mapToObj(i -> Printable.line(pieces.get(i).name())
                                            + (i < shown(isFault)
                                                    ? "  "
                                                            + places.of(
                                                                    pieces.get(i)
                                                                            .element()
                                                                            .at(),
                                                                    null)
                                                    : ""))
                                    .toList());
                });
    }

    private static int shown(boolean isFault) {
        return isFault ? MOST_FAULTS : MOST_EXAMPLES;
    }

    private void group(long count, boolean isFault, String cause, List<String> members) {
        String number = String.format("%11s", Words.grouped(count));
        lines.add((isFault ? style.of(Severity.ERROR, number) : number) + "  " + cause + ":");
        members.stream().limit(shown(isFault)).forEach(member -> lines.add(" ".repeat(15) + member));
        if (members.size() > shown(isFault)) {
            lines.add(" ".repeat(15)
                    + style.dim("... and " + (members.size() - shown(isFault)) + " more, which --format json lists"));
        }
    }

    private void row(long in, long out, String test) {
        String counts = String.format("%11s%11s  ", Words.grouped(in), Words.grouped(out));
        lines.add((in > 0 && out == 0 ? style.of(Severity.ERROR, counts) : counts) + test);
    }

    private static String shares(Map<Id, Long> counts) {
        return Words.list(
                LegendEntry.of(counts, id -> 0).stream()
                        .map(entry -> entry.name() + " (" + Words.percent(entry.share()) + ")")
                        .toList(),
                3);
    }

    private void aside(String text) {
        lines.add(" ".repeat(26) + style.dim(text));
    }

    private void prose(String text) {
        lines.add("  " + style.prose(text, 2, "  "));
    }

    private void heading(String title, String remark) {
        lines.addAll(List.of("", style.frame(title + ":") + " " + remark));
    }
}
