package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.json.Json;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes to an object's members. It is copied only once something changes. */
final class MemberEdits {
    private final Json.Obj original;
    private @Nullable Map<String, Json.Member> changed;

    MemberEdits(Json.Obj original) {
        this.original = original;
    }

    Json.Obj original() {
        return original;
    }

    /** @param value null to drop the member */
    @SuppressWarnings("ReferenceEquality")
    void put(Json.Member member, @Nullable Json value) {
        if (value == member.value()) {
            return;
        }
        if (changed == null) {
            changed = new LinkedHashMap<>(original.members());
        }
        if (value == null) {
            changed.remove(member.key());
        } else {
            changed.put(member.key(), new Json.Member(member.key(), member.keyAt(), value));
        }
    }

    Json.Obj result() {
        return changed == null ? original : new Json.Obj(original.at(), Collections.unmodifiableMap(changed));
    }

    /** A copy of an object in which a member has another key. */
    static Json.Obj renamed(Json.Obj object, Json.Member member, String key) {
        Map<String, Json.Member> members = new LinkedHashMap<>(object.members());
        members.remove(member.key());
        members.put(key, new Json.Member(key, member.keyAt(), member.value()));
        return new Json.Obj(object.at(), members);
    }
}
