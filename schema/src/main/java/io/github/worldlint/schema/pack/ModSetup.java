package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.support.Reads;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One loader with the installed mods and their settings. {@link ModSetups} works them out. */
public final class ModSetup {
    /** The unmodified game, where nothing says otherwise. */
    public static final ModSetup NONE = new ModSetup(null, new TreeSet<>(), ModChoices.NONE, Set.of());

    final @Nullable Loader chosen;

    /** Without the game's and the loader's own ids. */
    final SortedSet<String> mods;

    final ModChoices choices;

    /** The conditions that are taken to hold, to check an overlay that is off. */
    final Set<LoadCondition> assumed;

    ModSetup(@Nullable Loader chosen, SortedSet<String> mods, ModChoices choices, Set<LoadCondition> assumed) {
        this.chosen = chosen;
        this.mods = mods;
        this.choices = choices;
        this.assumed = assumed;
    }

    /** Empty for the unmodified game. */
    public Optional<Loader> loader() {
        Reads.note(PackInputs.LOADER, "");
        return Optional.ofNullable(chosen).filter(loader -> loader != Loader.NONE);
    }

    /** Whether the packs must work without any mod. */
    public boolean isUnmodded() {
        return chosen == Loader.NONE;
    }

    public boolean has(String modId) {
        return (Loader.FABRIC.provides(modId) || Loader.NEOFORGE.provides(modId))
                ? loader().filter(loader -> loader.provides(modId)).isPresent()
                : modId.equals("minecraft") || mods.contains(modId);
    }

    /** Only if the user named one. */
    public Optional<String> version(String modId) {
        return choices.version(modId);
    }

    /** The user's values only. A switch is 1 or 0. */
    public Map<String, Double> config(String modId) {
        return choices.config().getOrDefault(modId, Map.of());
    }

    public StandIns standIns() {
        return choices.standIns();
    }

    /** What the user said, from which another stack's set-up can be worked out. */
    public ModChoices choices() {
        return choices;
    }

    /** The installed mods, each with its version if the user named one. */
    public List<String> installed() {
        return mods.stream()
                .map(mod -> mod + version(mod).map(version -> "=" + version).orElse(""))
                .toList();
    }

    /** Whether a mod's files are taken on trust, since it is installed only to check an overlay. */
    public boolean assumes(String modId) {
        return assumed.contains(new LoadCondition.ModLoaded(modId));
    }

    /** What it takes to hold, as phrases such as "`terralith` installed". */
    public List<String> assumptions() {
        return assumed.stream().map(Object::toString).toList();
    }

    /** All but the loader, since most results are the same on each. */
    String digest() {
        return isUnmodded() + " " + installed() + choices.config()
                + choices.standIns().all() + assumptions();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModSetup setup
                && chosen == setup.chosen
                && mods.equals(setup.mods)
                && choices.equals(setup.choices)
                && assumed.equals(setup.assumed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(chosen, mods);
    }

    /** The loader, and then the mods that the user named. None without a loader. */
    public List<String> named() {
        return chosen == null
                ? List.of()
                : Stream.concat(Stream.of(chosen.toString()), choices.installed().stream())
                        .toList();
    }

    /** The libraries among the installed mods. */
    public List<ModLibrary> libraries() {
        return isUnmodded() ? List.of() : ModLibrary.among(mods);
    }
}
