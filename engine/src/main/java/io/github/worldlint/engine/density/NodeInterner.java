package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers density functions so that two get the same number if they are written alike, wherever they stand. That is
 * the game's test for two caches being one, and it finds common subexpressions too.
 */
final class NodeInterner {
    private final IdentityHashMap<DensityFunction, Integer> byNode = new IdentityHashMap<>();
    private final Map<List<Object>, Integer> byFields = new HashMap<>();

    int of(DensityFunction node) {
        Integer known = byNode.get(node);
        if (known == null) {
            Tree.Parts<DensityFunction> parts = node.parts();
            // Boxed floats compare by bits, as the game's do.
            List<Object> fields = new ArrayList<>(List.of(node.getClass(), parts.parameters()));
            for (DensityFunction child : parts.children()) {
                fields.add(of(child));
            }
            known = byFields.computeIfAbsent(fields, key -> byFields.size());
            byNode.put(node, known);
        }
        return known;
    }
}
