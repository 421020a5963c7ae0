package io.github.worldlint.schema.json;

import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import java.util.ArrayList;
import java.util.List;

/** Finds small edits that turn a value's text into that of its rewritten form, so that fixes seldom overlap. */
@SuppressWarnings("ReferenceEquality") // A rewrite hands back the same object for what it left alone.
public final class JsonEdits {
    private final List<Fix.Edit> edits = new ArrayList<>();

    private JsonEdits() {}

    public static List<Fix.Edit> between(Json written, Json rewritten) {
        JsonEdits found = new JsonEdits();
        found.value(written, rewritten, written);
        return List.copyOf(found.edits);
    }

    /** @param owner the written object that holds the old value, or that value if it is the outermost */
    private void value(Json old, Json now, Json owner) {
        if (old == now) {
            return;
        }
        if (old instanceof Json.Obj before
                && now instanceof Json.Obj after
                && old.at() == now.at()
                && isInWrittenOrder(before)
                && !before.members().isEmpty()
                && !after.members().isEmpty()) {
            members(
                    before,
                    List.copyOf(before.members().values()),
                    List.copyOf(after.members().values()));
        } else {
            edits.add(
                    new Fix.Edit(old.at(), JsonPrinter.inPlace(now, owner, old.at(), JsonPrinter.isOnOneLine(owner))));
        }
    }

    private void members(Json owner, List<Json.Member> before, List<Json.Member> after) {
        // One pair stays out of both ends, so that the run between them is never empty and its commas stay right.
        int most = Math.min(before.size(), after.size()) - 1;
        int head = 0;
        while (head < most && isPair(before.get(head), after.get(head))) {
            member(before.get(head), after.get(head), owner);
            head++;
        }
        int oldEnd = before.size();
        int newEnd = after.size();
        while (head + before.size() - oldEnd < most && isPair(before.get(oldEnd - 1), after.get(newEnd - 1))) {
            member(before.get(--oldEnd), after.get(--newEnd), owner);
        }
        if (oldEnd == head + 1 && newEnd == head + 1) {
            member(before.get(head), after.get(head), owner);
            return;
        }
        Location first = before.get(head).keyAt();
        int end = before.get(oldEnd - 1).value().at().end();
        Location run = new Location(first.file(), owner.at().path(), first.start(), end);
        edits.add(new Fix.Edit(run, JsonPrinter.inPlace(after.subList(head, newEnd), owner, run)));
    }

    /** A repeated key has the position of its first use and the text of its last. */
    private static boolean isInWrittenOrder(Json.Obj object) {
        int end = 0;
        for (Json.Member member : object.members().values()) {
            if (member.keyAt().start() < end) {
                return false;
            }
            end = member.value().at().end();
        }
        return true;
    }

    private static boolean isPair(Json.Member old, Json.Member now) {
        return old.key().equals(now.key()) || old.value() == now.value();
    }

    private void member(Json.Member old, Json.Member now, Json owner) {
        if (!old.key().equals(now.key())) {
            edits.add(new Fix.Edit(old.keyAt(), JsonPrinter.quoted(now.key())));
        }
        value(old.value(), now.value(), owner);
    }
}
