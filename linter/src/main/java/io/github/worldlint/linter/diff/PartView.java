package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.html.Prose;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.rules.compare.Amount;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.Part;
import io.github.worldlint.rules.compare.PartDiff;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The features or the structures of a dimension, on the page.
 *
 * @param more how many changes are left out, if any
 */
record PartView(
        String title,
        String status,
        String tone,
        String sample,
        List<String> effects,
        List<ShiftTable.Row> amounts,
        List<Item> items,
        String more,
        List<String> remarks) {
    private static final int MOST_AMOUNTS = 12;
    private static final int MOST_ITEMS = 40;
    private static final int MOST_PICTURES = 3;

    record Item(
            String name,
            String kind,
            String text,
            Prose.@Nullable Span command,
            @Nullable Closeup closeup,
            @Nullable StartChart chart) {}

    static PartView of(PartDiff part, DimensionDiff dimension, DimensionView.Studio studio) {
        List<Item> items = new ArrayList<>();
        for (PartDiff.Change change :
                part.changes().subList(0, Math.min(MOST_ITEMS, part.changes().size()))) {
            items.add(new Item(
                    change.name(),
                    change.kind().toString(),
                    Fact.withArrows(change.text()),
                    change.place()
                            .map(place -> new Prose.Span(
                                    place.teleport(dimension.name().id()), true, true, String.valueOf(place.seed())))
                            .orElse(null),
                    change.place()
                            .filter(any -> part.part() == Part.FEATURES && items.size() < MOST_PICTURES)
                            .flatMap(place -> Closeup.of(place, dimension.sources(), studio))
                            .orElse(null),
                    change.starts()
                            .filter(any -> items.size() < MOST_PICTURES)
                            .flatMap(StartChart::of)
                            .orElse(null)));
        }
        int rest = part.changes().size() - items.size();
        int chunks = dimension.terrain().orElseThrow().chunks().size();
        return new PartView(
                part.part().title(),
                part.status().toString().replace('-', ' '),
                part.status() == PartDiff.Status.CHANGED ? "error" : "warning",
                part.sample(),
                part.effects().stream()
                        .map(effect -> Fact.withArrows(StringUtils.capitalize(effect)))
                        .toList(),
                part.amounts().stream()
                        .limit(MOST_AMOUNTS)
                        .map(amount -> row(amount, chunks))
                        .toList(),
                items,
                rest == 0 ? "" : rest + " more changed, which --format json lists.",
                part.remarks().stream()
                        .map(remark -> Fact.withArrows(StringUtils.capitalize(remark)))
                        .toList());
    }

    private static ShiftTable.Row row(Amount amount, int chunks) {
        double width = 50 * amount.share();
        boolean rose = amount.after() > amount.before();
        return new ShiftTable.Row(
                ColorKey.Swatch.of(amount.name(), List.of(BlockColors.of(amount.id()))),
                Words.decimal(amount.before() / chunks),
                Words.decimal(amount.after() / chunks),
                Fact.withArrows(amount.change()),
                rose ? "rose" : "fell",
                Words.number(rose ? 50 : 50 - width),
                Words.number(width));
    }
}
