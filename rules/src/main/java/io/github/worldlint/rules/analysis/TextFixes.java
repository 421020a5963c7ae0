package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import java.util.List;
import java.util.stream.IntStream;

/** Makes fixes that move the author's own text about, so that its spelling and layout stay. */
final class TextFixes {
    private TextFixes() {}

    static String text(Location at) {
        return at.file().text().substring(at.start(), at.end());
    }

    static Fix swap(Location one, Location other, String title) {
        return new Fix(title, false, reorder(List.of(one, other), List.of(other, one)));
    }

    /** Puts the text of each of {@code wanted} at the place with the same index. */
    static List<Fix.Edit> reorder(List<Location> places, List<Location> wanted) {
        return IntStream.range(0, places.size())
                .filter(i -> !places.get(i).equals(wanted.get(i)))
                .mapToObj(i -> new Fix.Edit(places.get(i), text(wanted.get(i))))
                .toList();
    }

    /** Removes one item of a list, with a comma. */
    static Fix remove(List<? extends Node> items, int index, String title) {
        Location item = items.get(index).at();
        int start = index == 0 ? item.start() : items.get(index - 1).at().end();
        int end = index == 0 && items.size() > 1 ? items.get(1).at().start() : item.end();
        return Fix.replacing(new Location(item.file(), item.path(), start, end), "", title, true);
    }
}
