package io.github.worldlint.engine.density;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** How generation reaches each density node of some noise settings. A node that is reached both ways counts as filling. */
final class Uses {
    private record Visit(DensityFunction node, Use use) {}

    private final Worldgen worldgen;
    private final IdentityHashMap<DensityFunction, Use> byNode = new IdentityHashMap<>();

    /** For the copies that a caller makes of a node. */
    private final Map<Location, Use> byPlace = new HashMap<>();

    /** @param roots the functions that were prepared for generation */
    Uses(Worldgen worldgen, IdentityHashMap<DensityFunction, Use> roots) {
        this.worldgen = worldgen;
        Deque<Visit> pending = new ArrayDeque<>();
        roots.forEach((root, use) -> pending.push(new Visit(root, use)));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            Use before = byNode.get(visit.node());
            if (before != Use.FILL && before != visit.use()) {
                byNode.put(visit.node(), visit.use());
                byPlace.merge(visit.node().at(), visit.use(), Use::or);
                visit.node()
                        .inputs(worldgen)
                        .forEach(input ->
                                pending.push(new Visit(input, visit.use().below(visit.node()))));
            }
        }
    }

    /** A function that the settings do not reach is taken as a final density. */
    Use of(DensityFunction function) {
        Use use = byNode.get(function);
        if (use == null && function instanceof DensityFunction.Reference reference) {
            use = byNode.get(worldgen.densityFunction(reference.id()));
        }
        return use != null ? use : byPlace.getOrDefault(function.at(), Use.FILL);
    }
}
