package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.LibraryTypes;
import io.github.worldlint.schema.validate.Shape;
import org.jspecify.annotations.Nullable;

/** Removes the keys that a release does not read, so that they have no effect even where 26.3 would read them. */
final class UnreadKeys {
    private UnreadKeys() {}

    /** @param shape as the release has it */
    static Json remove(Shape shape, Json node) {
        if (!(node instanceof Json.Obj object)) {
            return node instanceof Json.Arr
                    ? ShapeWalk.map(shape, node, child -> remove(child.shape(), child.value()))
                    : node;
        }
        NodeKind kind = shape.kind(node).orElse(null);
        if (kind != null && ShapeWalk.modType(kind, node).isPresent() && !shape.isLibrarys(node)) {
            return node;
        }
        Draft draft = Draft.of(node);
        for (Json.Member member : object.members().values()) {
            Shape field = shape.field(node, member.key()).orElse(null);
            if (field != null) {
                draft.put(member.key(), isFreeForm(member, field) ? member.value() : remove(field, member.value()));
            } else if (!selectsForm(kind, member.key()) && !member.key().equals(LibraryTypes.LOWERED)) {
                draft.remove(member.key());
            }
        }
        return draft.json();
    }

    /** Such as a state's properties, whose keys no shape lists. The {@code config} of a type without fields is not. */
    private static boolean isFreeForm(Json.Member member, Shape shape) {
        return member.value() instanceof Json.Obj object
                && !member.key().equals("config")
                && object.members().keySet().stream()
                        .noneMatch(key -> shape.field(object, key).isPresent());
    }

    /** The shapes do not list such a key as a field. */
    private static boolean selectsForm(@Nullable NodeKind kind, String key) {
        return kind == null
                ? key.equals("type") || key.equals("modifier")
                : ShapeWalk.typeKey(kind).filter(key::equals).isPresent();
    }
}
