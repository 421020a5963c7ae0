package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the nodes of one kind in a ported node and in the documents of that kind that it names. */
final class Reached {
    private final PackPort pack;
    private final NodeKind kind;
    private final Set<Key> visited = new HashSet<>();
    private final List<Json> found = new ArrayList<>();

    private Reached(PackPort pack, NodeKind kind) {
        this.pack = pack;
        this.kind = kind;
    }

    static List<Json> from(PackPort pack, Shape shape, Json node, NodeKind kind) {
        Reached reached = new Reached(pack, kind);
        reached.visit(shape, node);
        return reached.found;
    }

    private void visit(Shape shape, Json node) {
        if (node instanceof Json.Obj && ShapeWalk.is(kind, shape, node)) {
            found.add(node);
        }
        shape.target(node)
                .filter(key -> !key.isTag() && key.registry().name().equals(kind.name()) && visited.add(key))
                .ifPresent(key -> pack.ported(key)
                        .ifPresent(document -> visit(Shapes.of(Release.newest()).document(key.registry()), document)));
        shape.children(node).forEach(child -> visit(child.shape(), child.value()));
    }
}
