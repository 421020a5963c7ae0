package io.github.worldlint.engine.density;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Which caches are read by point as well as filled by volume. Only through those can skipping or reordering work show
 * in a later value, so they decide whether the fast path may run.
 */
public final class PointReads {
    /** The caches that a point request can reach. */
    final Set<Sampler> caches = newSet();

    private final boolean orderFree;

    /**
     * @param byPoint the functions that a chunk samples by point
     * @param byVolume those whose volumes the fast path skips or samples at another time than the game
     */
    public PointReads(List<Sampler> byPoint, List<Sampler> byVolume) {
        Set<Sampler> pointed = newSet();
        byPoint.forEach(root -> gather(root, pointed));
        Set<Sampler> filled = newSet();
        byVolume.forEach(root -> gather(root, filled));
        filled.forEach(sampler -> sampler.inputsByPoint().forEach(input -> gather(input, pointed)));
        // A point of an interpolated function asks its input for a volume.
        pointed.stream()
                .filter(InterpolatedSampler.class::isInstance)
                .forEach(cells -> gather(cells.inputs[0], filled));
        pointed.stream().filter(CacheSampler.class::isInstance).forEach(caches::add);
        IdentityHashMap<Sampler, Boolean> known = new IdentityHashMap<>();
        orderFree = caches.stream().noneMatch(cache -> filled.contains(cache) && interpolates(cache, known));
    }

    /** False if a cache above an {@code interpolated} is read both ways, so that its value depends on what ran before. */
    public boolean isOrderFree() {
        return orderFree;
    }

    private static Set<Sampler> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    private static void gather(Sampler sampler, Set<Sampler> found) {
        if (found.add(sampler)) {
            for (Sampler input : sampler.inputs) {
                gather(input, found);
            }
        }
    }

    private static boolean interpolates(Sampler sampler, IdentityHashMap<Sampler, Boolean> known) {
        Boolean answer = known.get(sampler);
        if (answer == null) {
            answer = sampler instanceof InterpolatedSampler;
            for (Sampler input : sampler.inputs) {
                answer = answer || interpolates(input, known);
            }
            known.put(sampler, answer);
        }
        return answer;
    }
}
