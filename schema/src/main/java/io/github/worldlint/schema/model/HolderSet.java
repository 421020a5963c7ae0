package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import java.util.ArrayList;
import java.util.List;

/** A tag, or a list of holders. A lone holder is a list of one. */
public sealed interface HolderSet<T> extends Node {
    record Tag<T>(Location at, Id id) implements HolderSet<T> {}

    record Listed<T>(Location at, List<Holder<T>> holders) implements HolderSet<T> {}

    /** The members in order. A list keeps its repeats; a tag's members are placed where the tag is named. */
    default List<Holder<T>> expand(Worldgen worldgen, Registry registry) {
        if (this instanceof Listed<T> listed) {
            return listed.holders();
        }
        return worldgen.tag(registry, ((Tag<T>) this).id()).stream()
                .<Holder<T>>map(id -> new Holder.Named<>(at(), id))
                .toList();
    }

    /** The members that are given by id, in order. */
    default List<Ref> refs(Worldgen worldgen, Registry registry) {
        List<Ref> refs = new ArrayList<>();
        for (Holder<T> holder : expand(worldgen, registry)) {
            if (holder instanceof Holder.Named<T> named) {
                refs.add(new Ref(named.at(), named.id()));
            }
        }
        return refs;
    }
}
