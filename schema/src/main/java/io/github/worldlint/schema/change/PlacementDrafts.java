package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Builds placed features and their modifiers. */
final class PlacementDrafts {
    private static final int MAX_COUNT = 4096;
    private static final int MAX_OFFSET = 16;

    /** No position this far from its chunk can be written to, so a wider spread needs no more modifiers. */
    private static final int WIDEST_SPREAD = 256;

    private PlacementDrafts() {}

    static Draft uniform(Json least, Json most) {
        return Draft.typed("uniform").put("min_inclusive", least).put("max_inclusive", most);
    }

    static Json count(Json count) {
        return Draft.typed("count").put("count", count).json();
    }

    static Draft placed(Json feature, List<Json> modifiers) {
        return Draft.object().put("feature", feature).put("placement", Nodes.list(modifiers));
    }

    /** A feature that runs a placed feature, and so can carry modifiers under a feature's id. */
    static Json overlay(Json placed) {
        return Draft.typed("overlay")
                .put("features", Nodes.list(List.of(placed)))
                .json();
    }

    /** The scatter of a patch: many tries, most of them near the middle. */
    static List<Json> spread(long tries, int xz, int y, Location at, LocalPort port) {
        return scatter(
                tries,
                xz,
                y,
                k -> Draft.typed("trapezoid").put("min", -k).put("max", k).put("plateau", 0),
                at,
                port);
    }

    /** @param within the provider of offsets up to a distance */
    static List<Json> scatter(long tries, int xz, int y, IntFunction<Draft> within, Location at, LocalPort port) {
        List<Json> modifiers = new ArrayList<>();
        long rounds = Math.min(MAX_COUNT, Math.max(1, (tries + MAX_COUNT - 1) / MAX_COUNT));
        if (rounds > 1) {
            modifiers.add(count(Nodes.whole(rounds)));
        }
        modifiers.add(count(Nodes.whole(Math.min(MAX_COUNT, tries / rounds))));
        int across = Math.min(xz, WIDEST_SPREAD);
        int up = Math.min(y, WIDEST_SPREAD);
        do {
            Draft step = within.apply(Math.min(across, MAX_OFFSET));
            Draft rise = within.apply(Math.min(up, MAX_OFFSET));
            modifiers.add(Draft.typed("offset")
                    .put("x", step)
                    .put("y", rise)
                    .put("z", step)
                    .json());
            across = Math.max(0, across - MAX_OFFSET);
            up = Math.max(0, up - MAX_OFFSET);
        } while (across > 0 || up > 0);
        if (modifiers.size() > 2) {
            port.note(
                    at,
                    "One modifier allows 4096 tries and 16 blocks of spread, so several stand in and the scatter is only alike.",
                    "Look at the result, and tune the `count` and `offset` modifiers.");
        }
        return modifiers;
    }
}
