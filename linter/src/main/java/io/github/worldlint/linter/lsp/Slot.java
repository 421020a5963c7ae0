package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.validate.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of a document, with the shape of its place.
 *
 * @param shape null in a part that the schemas do not know
 * @param member null for the root and for a list's items
 */
record Slot(
        Json value,
        @Nullable Shape shape,
        Json.@Nullable Member member,
        @Nullable Slot parent) {
    /** The key of its member, or else nothing. */
    String key() {
        return member == null ? "" : member.key();
    }

    List<Slot> children() {
        if (value instanceof Json.Obj object) {
            return object.members().values().stream().map(this::child).toList();
        }
        return value instanceof Json.Arr list
                ? list.items().stream().map(this::item).toList()
                : List.of();
    }

    /** Itself and all that is inside it, outer before inner. */
    List<Slot> withDescendants() {
        List<Slot> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children());
        }
        return all;
    }

    Slot item(Json item) {
        return new Slot(item, shape == null ? null : shape.item(value).orElse(null), null, this);
    }

    private Slot child(Json.Member child) {
        boolean isWrapped = parent == null && child.key().equals(PackFile.WRAPPER);
        return new Slot(
                child.value(),
                shape == null || isWrapped
                        ? shape
                        : shape.field(value, child.key()).orElse(null),
                child,
                this);
    }
}
