package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.LocalPort;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.LibraryTypes;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites one document from the top down: a node is rewritten, and then its children are found by the 26.3 format.
 * Lowering and {@code migrate} share it.
 */
public abstract class FormWalk implements LocalPort {
    private final Set<Json> finished = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Makes the changes of the table to one object, its children aside. */
    protected abstract Json rewrite(NodeKind kind, Json node);

    /** What to put in place of a node without looking into it. */
    protected Optional<Json> substitute(NodeKind kind, Json node) {
        return Optional.empty();
    }

    /**
     * Sees every value after its form has changed, and before its children's has.
     *
     * @param around the kind of the nearest node, which may be the value itself
     */
    protected Json retarget(Shape shape, Json node, @Nullable NodeKind around) {
        return node;
    }

    public final Json port(Shape shape, Json node) {
        return port(shape, node, null);
    }

    private Json port(Shape shape, Json node, @Nullable NodeKind around) {
        if (finished.contains(node)) {
            return node;
        }
        NodeKind kind = shape.kind(node).orElse(null);
        Json now = kind == null
                ? node
                : substitute(kind, node).map(this::finished).orElseGet(() -> portNode(shape, kind, node));
        if (finished.contains(now)) {
            return now;
        }
        NodeKind inner = kind == null ? around : kind;
        Json retargeted = retarget(shape, now, inner);
        return now instanceof Json.Obj || now instanceof Json.Arr
                ? finished(ShapeWalk.map(shape, retargeted, child -> port(child.shape(), child.value(), inner)))
                : retargeted;
    }

    private Json portNode(Shape shape, NodeKind kind, Json node) {
        if (!(node instanceof Json.Obj)) {
            return node;
        }
        Id modType = ShapeWalk.modType(kind, node).orElse(null);
        if (modType == null) {
            return rewrite(kind, node);
        }
        Json successor = target() == shape.release()
                ? LibraryTypes.successor(shape, node).orElse(null)
                : null;
        if (successor instanceof Json.Str) {
            // A file cannot be a bare id.
            return node.at().path().parent() == null
                    ? Draft.typed("cache").put("input", successor).json()
                    : successor;
        } else if (successor != null) {
            return ShapeWalk.modType(kind, successor).isPresent() ? portNode(shape, kind, successor) : successor;
        } else if (shape.isLibrarys(node)) {
            return node;
        }
        note(
                node.at(),
                "The type " + modType + " belongs to a mod, so only the game's own forms inside it were ported.",
                "See whether the mod's " + target() + " release reads the same fields.");
        return finished(Nodes.mapChildren(node, child -> portForeign(child, kind)));
    }

    /** Content of no known format, in which the game's own old forms can still be told by sight. */
    public final Json portForeign(Json node, @Nullable NodeKind around) {
        String type = Nodes.type(node);
        Set<String> keys = node instanceof Json.Obj object ? object.members().keySet() : Set.of();
        if (keys.contains("Name") && Set.of("Name", "Properties").containsAll(keys)) {
            return ported(NodeKind.BLOCK_STATE, node);
        }
        if (type.endsWith("_provider") && !type.contains(":")) {
            return ported(NodeKind.BLOCK_STATE_PROVIDER, node);
        }
        if (around == NodeKind.DENSITY_FUNCTION && !type.isEmpty()) {
            return ported(NodeKind.DENSITY_FUNCTION, node);
        }
        if (around != null && keys.containsAll(Set.of("feature", "placement"))) {
            return ported(NodeKind.PLACED_FEATURE, node);
        }
        return Nodes.mapChildren(node, child -> portForeign(child, around));
    }

    @Override
    public final Json ported(NodeKind kind, Json node) {
        return port(
                target().isPreview() && node instanceof Json.Obj
                        ? Shapes.of(target()).node(kind)
                        : ShapeWalk.shape(kind, node),
                node);
    }

    @Override
    public final Json finished(Json node) {
        finished.add(node);
        return node;
    }
}
