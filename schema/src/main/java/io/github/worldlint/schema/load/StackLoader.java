package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Queries;
import java.util.function.Predicate;

/** Reads and validates every document of a stack of packs. */
public final class StackLoader {
    /** Counts the documents that were validated, with {@link Queries#runs}. */
    public static final Queries.Query<?> DOCUMENTS = Documents.READ;

    private StackLoader() {}

    public static LoadedStack load(PackStack packs) {
        return load(packs, key -> false);
    }

    public static LoadedStack load(PackStack packs, Predicate<Key> suppliedByMod) {
        return load(packs, suppliedByMod, Runtime.getRuntime().availableProcessors());
    }

    /** @param suppliedByMod whether an entry or tag that nothing defines is known to come from a mod */
    public static LoadedStack load(PackStack packs, Predicate<Key> suppliedByMod, int threads) {
        return new Stack(packs, suppliedByMod, threads, true);
    }
}
