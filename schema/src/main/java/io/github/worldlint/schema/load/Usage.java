package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Tells whether generation can come to a document, by following what names it back to something that the game runs. */
public final class Usage {
    /** The game runs these unasked. Pools are named by jigsaw blocks too, which are not read here. */
    private static final Set<Registry> ROOTS = EnumSet.of(
            Registry.DIMENSION,
            Registry.WORLD_PRESET,
            Registry.FLAT_LEVEL_GENERATOR_PRESET,
            Registry.STRUCTURE_SET,
            Registry.TEMPLATE_POOL,
            Registry.BIOME_MODIFIER,
            Registry.WORLDGEN_MODIFIER);

    /** What a mod's code adds to a world by id. */
    private static final Set<Registry> ADDED_BY_MODS =
            EnumSet.of(Registry.BIOME, Registry.PLACED_FEATURE, Registry.CARVER);

    private final PackStack packs;
    private final Function<Key, List<Reference>> referrers;

    public Usage(PackStack packs, Function<Key, List<Reference>> referrers) {
        this.packs = packs;
        this.referrers = referrers;
    }

    public boolean isRun(Key document) {
        return users(document).stream().anyMatch(this::isRoot);
    }

    /** A document, and all of the packs' documents and tags that would run it. */
    public Set<Key> users(Key document) {
        Set<Key> users = new LinkedHashSet<>(List.of(document));
        Deque<Key> pending = new ArrayDeque<>(users);
        while (!pending.isEmpty()) {
            for (Reference reference : referrers.apply(pending.remove())) {
                if (runs(reference) && users.add(reference.from())) {
                    pending.add(reference.from());
                }
            }
        }
        return users;
    }

    /** Vanilla's files are not searched, so an override counts as used by them. */
    private boolean isRoot(Key key) {
        return !key.isTag()
                && (ROOTS.contains(key.registry())
                        || packs.game().catalogue().contains(key)
                        || (ADDED_BY_MODS.contains(key.registry()) && packs.hasMod()));
    }

    /** A structure or a condition that names a biome only tests for it. */
    private static boolean runs(Reference reference) {
        Registry from = reference.from().registry();
        return reference.target().registry() != Registry.BIOME
                || reference.from().isTag()
                || from == Registry.DIMENSION
                || from == Registry.WORLD_PRESET
                || from == Registry.FLAT_LEVEL_GENERATOR_PRESET;
    }
}
