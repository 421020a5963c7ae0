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
    default Lookup<List<Holder<T>>> find(Worldgen worldgen, Registry registry) {
        if (this instanceof Listed<T> listed) {
            return new Lookup.Found<>(listed.holders());
        }
        return worldgen.findTag(registry, ((Tag<T>) this).id())
                .map(ids -> ids.stream()
                        .<Holder<T>>map(id -> new Holder.Named<>(at(), id))
                        .toList());
    }

    /** The members that are given by id, in order. */
    default Lookup<List<Ref>> findRefs(Worldgen worldgen, Registry registry) {
        return find(worldgen, registry).map(holders -> {
            List<Ref> refs = new ArrayList<>();
            for (Holder<T> holder : holders) {
                if (holder instanceof Holder.Named<T> named) {
                    refs.add(new Ref(named.at(), named.id()));
                }
            }
            return refs;
        });
    }

    /** {@link #find} for the engine. */
    default List<Holder<T>> expand(Worldgen worldgen, Registry registry) {
        return find(worldgen, registry).orElseThrow();
    }

    /** {@link #findRefs} for the engine. */
    default List<Ref> refs(Worldgen worldgen, Registry registry) {
        return findRefs(worldgen, registry).orElseThrow();
    }
}
