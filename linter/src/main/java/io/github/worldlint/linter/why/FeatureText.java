package io.github.worldlint.linter.why;

import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.rules.blame.Blocker;
import io.github.worldlint.rules.measure.FeatureFigures;
import io.github.worldlint.rules.measure.Funnel;
import io.github.worldlint.rules.measure.Rejection;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A feature's story for people. */
final class FeatureText {
    private static final int MOST_ROWS = 80;
    private static final int LONGEST_BRIEF = 72;
    private static final int MOST_BANDS = 16;
    private static final int BAR = 40;

    private final FeatureStory story;
    private final Style style;
    private final int depth;
    private final SourceNames places;

    private final List<String> lines = new ArrayList<>();
    private int rows;
    private boolean isCut;

    FeatureText(FeatureStory story, Style style, int depth) {
        this.story = story;
        this.style = style;
        this.depth = depth;
        this.places = new SourceNames(style);
    }

    String render() {
        FeatureFigures figures = story.figures;
        lines.add(style.bold(story.feature.toString()) + " in " + story.dimension + ", seed " + story.seed + ": "
                + verdict());
        prose("It is listed in " + Words.list(story.steps, 3) + " of " + Words.list(story.biomes, 4) + ".");
        story.failure.ifPresent(this::prose);
        figures.funnel().ifPresent(funnel -> table("Attempts", "in " + Words.count(figures.chunks(), "chunk"), funnel));
        // Luck tells nothing new where as many attempts got as far without it.
        story.lucky
                .flatMap(FeatureFigures::funnel)
                .filter(funnel -> funnel.placements() > 0
                        || figures.funnel()
                                .flatMap(Blocker::of)
                                .filter(blocker -> !blocker.met().isEmpty())
                                .isEmpty())
                .ifPresent(funnel -> table("With luck", "every chance passed, and each count from 1 to 16", funnel));
        if (isCut) {
            lines.add("  Nested features are left out at each `...`. See more with --depth N or --format json.");
        }
        if (figures.dropped() > 0) {
            prose("The game drops " + Words.count(figures.dropped(), "write")
                    + " beyond the 3x3 chunks around the feature's own.");
        }
        FeatureFigures telling = story.telling();
        if (telling.written() > 0) {
            heading("Blocks", story.lucky.isPresent() ? "per chunk, with luck" : "per chunk");
            prose(Words.list(
                            telling.blocks().entrySet().stream()
                                    .sorted(Map.Entry.<Id, Long>comparingByValue()
                                            .reversed())
                                    .map(block -> Words.decimal(story.perChunk(block.getValue())) + " "
                                            + Words.name(block.getKey()))
                                    .toList(),
                            8)
                    + ".");
            heights(telling);
        }
        story.example.ifPresent(pos -> lines.addAll(List.of(
                "",
                "To see it, use seed " + story.seed + " and `/execute in " + story.dimension + " run tp @s " + pos.x()
                        + " " + (pos.y() + 1) + " " + pos.z() + "`.")));
        lines.addAll(places.footer());
        return String.join("\n", lines) + "\n";
    }

    private String verdict() {
        FeatureFigures figures = story.figures;
        long placements = figures.funnel().map(Funnel::placements).orElse(0L);
        if (figures.chunks() == 0) {
            return "none of its biomes was found.";
        } else if (story.failure.isPresent()) {
            return "it cannot be placed to its end.";
        } else if (placements > 0) {
            return Words.decimal(story.perChunk(placements)) + " placements per chunk of its biomes.";
        }
        return "no placement in " + Words.count(figures.chunks(), "chunk")
                + (story.telling().written() > 0
                        ? ". It is only rare: it places when its chances come up."
                        : ", even with every chance passed.");
    }

    private void prose(String text) {
        lines.add("  " + style.prose(text, 2, "  "));
    }

    private void heading(String title, String remark) {
        lines.addAll(List.of("", style.frame(title + ":") + " " + remark));
    }

    private void table(String title, String remark, Funnel funnel) {
        heading(title, remark);
        lines.add(style.dim(String.format("%11s%11s  %s", "in", "out", "step")));
        rows = 0;
        rows(funnel, 0, null);
    }

    private void rows(Funnel funnel, int level, @Nullable Location outer) {
        String margin = "  ".repeat(level);
        Location previous = outer;
        for (Funnel.Gate gate : funnel.gates()) {
            Location at = gate.node().at();
            boolean isFeature = gate.node() instanceof Feature;
            boolean hidesNested = isFeature && !funnel.nested().isEmpty() && (level + 1 >= depth || rows >= MOST_ROWS);
            String brief = isFeature
                    ? story.briefs.type(at).orElse("feature")
                            + (funnel.placed().feature() instanceof Holder.Named<Feature> named ? " " + named.id() : "")
                    : modifier(gate.node());
            boolean blocks =
                    gate.attempts() > 0 && gate.passed() == 0 && funnel.nested().isEmpty();
            String counts = String.format("%11s%11s  ", Words.grouped(gate.attempts()), Words.grouped(gate.results()));
            lines.add((blocks ? style.of(Severity.ERROR, counts) : counts) + margin
                    + Printable.line(
                            brief.length() > LONGEST_BRIEF ? brief.substring(0, LONGEST_BRIEF - 3) + "..." : brief)
                    + (hidesNested ? " ..." : "") + "  " + places.of(at, previous));
            if (!gate.rejections().isEmpty() && 2 * gate.passed() <= gate.attempts()) {
                lines.add(" ".repeat(26)
                        + margin
                        + style.dim("Where it fails, " + Rejection.describe(gate.rejections()) + "."));
            }
            rows++;
            previous = at;
            isCut |= hidesNested;
            if (isFeature && !hidesNested) {
                nestedRows(funnel, level + 1, at);
            }
        }
    }

    /** The modifiers that stand for the fields of an old release's patch are not written as any. */
    private String modifier(Node node) {
        boolean isWritten = story.briefs
                .type(node.at())
                .filter(type -> !type.endsWith("flower") && !type.equals("random_patch"))
                .isPresent();
        return isWritten
                ? story.briefs.of(node.at(), Set.of())
                : node instanceof PlacementModifier.Count ? "tries" : "xz_spread, y_spread";
    }

    private void nestedRows(Funnel funnel, int level, Location outer) {
        List<Funnel> branches = funnel.nested().stream()
                .sorted(Comparator.comparingLong(Funnel::attempts).reversed())
                .toList();
        for (int i = 0; i < branches.size(); i++) {
            if (rows >= MOST_ROWS) {
                lines.add(" ".repeat(24 + 2 * level) + "... and " + (branches.size() - i) + " more");
                isCut = true;
                return;
            }
            rows(branches.get(i), level, outer);
        }
    }

    private void heights(FeatureFigures figures) {
        SortedMap<Integer, Long> counts = figures.heights();
        heading("Heights", "from y " + counts.firstKey() + " to " + counts.lastKey());
        int band = Math.max(1, Integer.highestOneBit(counts.lastKey() - counts.firstKey()) * 2 / MOST_BANDS);
        SortedMap<Integer, Long> bands = new TreeMap<>();
        counts.forEach((y, count) -> bands.merge(Math.floorDiv(y, band), count, Long::sum));
        long most = Collections.max(bands.values());
        for (int index = bands.lastKey(); index >= bands.firstKey(); index--) {
            long count = bands.getOrDefault(index, 0L);
            String span = index * band + (band == 1 ? "" : ".." + (index * band + band - 1));
            lines.add(String.format(
                            "%12s %6s  %s",
                            span, Words.percent((double) count / figures.written()), "#".repeat((int)
                                            Math.ceil((double) BAR * count / most)))
                    .stripTrailing());
        }
    }
}
