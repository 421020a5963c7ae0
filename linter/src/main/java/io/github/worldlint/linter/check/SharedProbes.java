package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.rules.probe.TerrainSummary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Spares the full probe of a dimension in a release that makes the same world of it as one already probed. Vanilla's own
 * files differ a little between most releases, so equal inputs alone would spare few.
 */
final class SharedProbes {
    /** The chunks of the small sample, on one seed. */
    static final int CHUNKS = 16;

    /** The share of the small sample's columns that may have their surface elsewhere, or be wet where they were dry. */
    private static final double MOST_DIFFERENT = 0.002;

    private record Probed(Outcome full, Supplier<Outcome> small) {}

    private final Map<Object, List<Probed>> probed = new HashMap<>();

    /**
     * @param files equal where the packs give the dimension the same files
     * @param isAtHand whether the full probe is in memory
     * @param small probes a small sample, and is cheap to ask again
     */
    Outcome get(Object files, boolean isAtHand, Supplier<Outcome> small, Supplier<Outcome> full) {
        List<Probed> earlier = probed.computeIfAbsent(files, first -> new ArrayList<>());
        for (Probed other : isAtHand ? List.<Probed>of() : earlier) {
            // A finding that the small sample does not show cannot be confirmed by it.
            if (haveSameVerdict(other.full(), other.small().get())
                    && haveSameVerdict(other.full(), small.get())
                    && haveSameTerrain(other.small().get(), small.get())) {
                return other.full();
            }
        }
        Outcome outcome = full.get();
        earlier.add(new Probed(outcome, small));
        return outcome;
    }

    private static boolean haveSameVerdict(Outcome a, Outcome b) {
        return faults(a).equals(faults(b)) && a.notChecked().equals(b.notChecked());
    }

    private static Set<Object> faults(Outcome outcome) {
        return outcome.findings().stream()
                .map(finding -> List.of(ReleaseMerge.identity(finding), finding.severity()))
                .collect(Collectors.toSet());
    }

    private static boolean haveSameTerrain(Outcome a, Outcome b) {
        Optional<TerrainSummary> first = a.dimensions().get(0).terrain();
        Optional<TerrainSummary> second = b.dimensions().get(0).terrain();
        return first.isPresent() && second.isPresent() && first.get().distanceTo(second.get()) <= MOST_DIFFERENT;
    }
}
