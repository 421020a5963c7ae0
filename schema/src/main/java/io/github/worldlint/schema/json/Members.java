package io.github.worldlint.schema.json;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of a small object, in order. A pack has very many, and a hash table for each would be a large part of their memory. */
final class Members extends AbstractMap<String, Json.Member> {
    /** Beyond this, a table finds a key sooner. */
    private static final int MOST = 8;

    private final List<Json.Member> members;

    private Members(Collection<Json.Member> members) {
        this.members = List.copyOf(members);
    }

    /** The same members, which cannot be changed. */
    static Map<String, Json.Member> of(Map<String, Json.Member> members) {
        return members.size() > MOST ? Collections.unmodifiableMap(members) : new Members(members.values());
    }

    private int indexOf(Object key) {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).key().equals(key)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public Json.@Nullable Member get(Object key) {
        int index = indexOf(key);
        return index < 0 ? null : members.get(index);
    }

    @Override
    public boolean containsKey(Object key) {
        return indexOf(key) >= 0;
    }

    @Override
    public int size() {
        return members.size();
    }

    @Override
    public Collection<Json.Member> values() {
        return members;
    }

    @Override
    public Set<Entry<String, Json.Member>> entrySet() {
        Map<String, Json.Member> table = new LinkedHashMap<>();
        members.forEach(member -> table.put(member.key(), member));
        return Collections.unmodifiableMap(table).entrySet();
    }
}
