package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.validate.Reference;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A stack of packs, read and validated. Safe to share between threads. Vanilla's files are read when asked for. */
public interface LoadedStack {
    PackStack packs();

    /** The built-in facts of the release that it is read for. */
    default Catalogue catalogue() {
        return packs().game().catalogue();
    }

    Tags tags();

    /** Every fault of the checked packs that loading finds, those of pack.mcmeta, file names and tags included. */
    List<Finding> findings();

    /** The {@code game-version} findings among them, one for each checked pack that is written for another release. */
    List<Finding> otherReleases();

    /** The places of the findings about a key, an id or a folder that this release passes over and another may read. */
    Set<Location> passedOver();

    /** The present state of all that can be read from it. */
    Inputs inputs();

    /** The checks of loading that could not run for lack of the game's data, a phrase each. */
    List<String> notChecked();

    /** The winning documents of the checked packs and their dependencies, in key order. Vanilla's are left out. */
    List<Document> documents();

    /** Those of {@link #documents()} in one registry. */
    List<Document> documents(Registry registry);

    /** The winning document, vanilla's too. Empty if there is none, or if it needs game data that is not at hand. */
    Optional<Document> document(Key key);

    /** What a document names once it is modified, or the entries of a tag; without game data, only those that the packs give it. */
    List<Reference> referencesFrom(Key key);

    /** The places in the packs' documents and tags that name a key. Vanilla's files are not searched. */
    List<Reference> referencesTo(Key key);

    /**
     * Follows written references. What the game's code adds is left to the caller: the biomes of the End and of a
     * parameter list's preset, and the material pass's noises.
     */
    Reach reach(Collection<Key> roots, Reach.Scope scope);

    /** As {@link #reach}, from the targets of references. */
    Reach reachFrom(Collection<Reference> references, Reach.Scope scope);

    /** The places of the packs that make a dimension approximate. */
    List<Approximation> approximations();

    /** The places of the packs where generation takes something else for a mod's type or block. */
    List<StandInUse> standIns();

    /** The same stack with no stand-in put in place, so that a mod's types and blocks are unknown. Static rules judge that. */
    LoadedStack asWritten();

    StackModifiers modifiers();

    /** The references inside a value of a document's model, which a modifier may have put there. */
    default List<Reference> referencesWithin(Key document, Location value) {
        return modifiers()
                .holding(value)
                .or(() -> document(document))
                .map(holder -> holder.referencesWithin(value))
                .orElse(List.of());
    }

    Worldgen worldgen();
}
