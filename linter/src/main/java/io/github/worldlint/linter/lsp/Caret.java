package io.github.worldlint.linter.lsp;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.json.Json;

/**
 * What an offset of a document lies on.
 *
 * @param slot for a new key, the object that is to have it
 * @param word the key or plain value under it, or else the empty span at the offset
 */
record Caret(Slot slot, Kind kind, Location word) {
    enum Kind {
        KEY,
        NEW_KEY,
        /** A plain value, or the gap for a value. */
        VALUE,
        /** On the bracket of an object or list, or between a colon and a value. */
        OUTSIDE
    }

    static Caret at(Slot root, int offset) {
        Location here = new Location(root.value().at().file(), Pointer.ROOT, offset, offset);
        return holds(root.value(), offset) ? within(root, here) : new Caret(root, Kind.OUTSIDE, here);
    }

    private static Caret within(Slot slot, Location here) {
        int offset = here.start();
        Json value = slot.value();
        if (!isContainer(value)) {
            return new Caret(slot, Kind.VALUE, value instanceof Json.Null ? here : value.at());
        }
        if (offset == value.at().start()) {
            return new Caret(slot, Kind.OUTSIDE, here);
        }
        for (Slot child : slot.children()) {
            Json.Member member = child.member();
            if (member != null
                    && member.keyAt().start() <= offset
                    && offset <= member.keyAt().end()) {
                return new Caret(child, Kind.KEY, member.keyAt());
            } else if (holds(child.value(), offset)) {
                return within(child, here);
            } else if (member != null
                    && member.keyAt().end() < offset
                    && offset < child.value().at().start()) {
                return new Caret(child, Kind.OUTSIDE, here);
            }
        }
        return value instanceof Json.Obj
                ? new Caret(slot, Kind.NEW_KEY, here)
                : new Caret(slot.item(new Json.Null(here)), Kind.VALUE, here);
    }

    private static boolean holds(Json value, int offset) {
        return value.at().start() <= offset && offset <= value.at().end() - (isContainer(value) ? 1 : 0);
    }

    private static boolean isContainer(Json value) {
        return value instanceof Json.Obj || value instanceof Json.Arr;
    }

    /** Whether it lies on something that is written. */
    boolean isOnWord() {
        return word.end() > word.start();
    }
}
