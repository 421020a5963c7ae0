package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.Absence;
import io.github.worldlint.schema.pack.Loader;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackInputs;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.StandIn;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.validate.LibraryTypes;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What exists in a stack, and what to say of a reference to something that does not. */
final class StackNames implements Names {
    /** Registries whose ids authors mix up. */
    private static final List<Set<Registry>> KINDRED = List.of(
            Set.of(Registry.NOISE, Registry.DENSITY_FUNCTION, Registry.NOISE_SETTINGS),
            Set.of(Registry.MATERIAL_RULE, Registry.MATERIAL_CONDITION),
            Set.of(Registry.FEATURE, Registry.PLACED_FEATURE, Registry.CARVER),
            Set.of(Registry.STRUCTURE, Registry.STRUCTURE_SET, Registry.TEMPLATE_POOL, Registry.TEMPLATE));

    /** A loader's types are a mod's even where a pack has files in its namespace. So are a library's. */
    private static final Set<String> LOADERS = Set.of("fabric", "neoforge");

    private static final String CRASH = ", so the pack loads and generation then crashes";

    /** The template that one of vanilla's own pools names in vain, and so every pack that has copied that pool. */
    private static final String MISSING_IN_VANILLA = "walls/intact_horizontal_wall_stairs_5";

    private final PackStack stack;
    private final Tags tags;
    private final Map<String, String> versions = new ConcurrentHashMap<>();
    private final boolean substitutes;

    StackNames(PackStack stack, Tags tags, boolean substitutes) {
        this.substitutes = substitutes;
        this.stack = stack;
        this.tags = tags;
    }

    @Override
    public Presence presence(Key key) {
        if (tags.exists(key)) {
            return Presence.PRESENT;
        }
        boolean needsCode = key.registry().kind() == Registry.Kind.BUILT_IN
                && !key.isTag()
                && !key.id().isMinecraft()
                && !(Nearest.isSlipForMinecraft(key.id())
                        && stack.game()
                                .catalogue()
                                .contains(Key.of(
                                        key.registry(), Id.minecraft(key.id().path()))));
        // Outside a mod, a sound in another namespace is far likelier to be a resource pack's, which the game refuses.
        needsCode &= key.registry() != Registry.SOUND_EVENT || stack.hasMod();
        boolean isUndecided = stack.absence(key)
                .filter(absence -> absence.cause() == Absence.Cause.UNDECIDED)
                .isPresent();
        return (needsCode && !stack.mods().isUnmodded())
                        || isUndecided
                        || (!stack.contains(key) && tags.inputs().isSuppliedByMod(key))
                ? Presence.MOD
                : Presence.MISSING;
    }

    @Override
    public boolean mayBeModType(Id type, Key document) {
        String namespace = type.namespace();
        if (stack.mods().isUnmodded()) {
            return false;
        } else if (LOADERS.contains(namespace)
                || ModLibrary.ofNamespace(namespace).isPresent()
                || stack.hasMod()
                || !stack.hasNamespace(namespace)
                || tags.inputs().isSuppliedByMod(Key.of(document.registry(), type))) {
            return true;
        }
        // Packs add to other mods' tags without being those mods.
        Optional<String> pack = stack.packFile(document).map(PackFile::packName);
        return stack.keys().stream()
                .filter(key -> !key.isTag() && key.id().namespace().equals(namespace))
                .noneMatch(key -> stack.packFile(key).map(PackFile::packName).equals(pack));
    }

    @Override
    public Optional<StandIn> standIn(StandInKind kind, Id type) {
        return stack.mods()
                .standIns()
                .find(kind, type)
                .filter(any -> !stack.mods().isUnmodded());
    }

    @Override
    public boolean substitutes() {
        return substitutes;
    }

    StackNames substituting() {
        return substitutes ? this : new StackNames(stack, tags, true);
    }

    @Override
    public boolean isNeoForge() {
        return stack.mods().loader().equals(Optional.of(Loader.NEOFORGE));
    }

    @Override
    public List<Id> entries(Registry registry) {
        return stack.ids(registry);
    }

    @Override
    public Optional<List<Id>> members(Key tag) {
        try {
            return tags.exists(tag) ? Optional.of(tags.members(tag)) : Optional.empty();
        } catch (MissingGameDataException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Finding> unbound(Reference reference) {
        Key target = reference.target();
        if (target.registry() == Registry.TEMPLATE && target.id().path().endsWith(MISSING_IN_VANILLA)) {
            return Optional.empty();
        }
        String problem = "There is no " + describe(target) + consequence(reference) + ".";
        Absence absence = tags.absence(target).orElse(null);
        if (absence != null) {
            return absence.isReported()
                    ? Optional.empty()
                    : Optional.of(finding(reference, problem + " " + absence.explanation(), absence.remedy())
                            .withNote("the cause is here", absence.at()));
        }
        return FormatChanges.unbound(target, reference.at(), stack.game().release())
                .or(() -> Optional.of(suggest(reference, problem)));
    }

    /** The finding of a reference that would crash generation, for a file that nothing runs. */
    static Finding inUnusedFile(Finding finding) {
        return finding.withSeverity(Severity.WARNING)
                .withProblem(finding.problem().replace(CRASH, ", which matters once something uses this file"));
    }

    /** Such as "biome tag `#demo:hot`". */
    static String describe(Key key) {
        return key.registry().noun() + (key.isTag() ? " tag `" : " `") + key + "`";
    }

    private static String written(Reference reference) {
        return reference
                .at()
                .file()
                .text()
                .substring(reference.at().start(), reference.at().end());
    }

    private static String consequence(Reference reference) {
        return switch (reference.ifMissing()) {
            case REFUSES -> "";
            case CRASHES -> CRASH;
            case GOES_ON ->
                reference.target().isTag()
                        ? (written(reference).contains("#") ? ", so the set is empty" : ", so this test never matches")
                        : reference.target().registry() == Registry.BIOME
                                ? ", so it never matches"
                                : ", so nothing is placed for it";
        };
    }

    private Finding suggest(Reference reference, String problem) {
        Key target = reference.target();
        Id id = target.id();
        Optional<Key> near = stack.nearest(target);
        String written = written(reference);
        if (target.registry() == Registry.DENSITY_FUNCTION && written.matches("\"-?[0-9]+(\\.[0-9]+)?\"")) {
            return finding(reference, problem + " A string is always an id.", "Remove the quotes.")
                    .withFix(Fix.replacing(reference.at(), written.replace("\"", ""), "Remove the quotes", true));
        }
        boolean takesHash = written.contains("#");
        Optional<String> didYouMean = near.map(key -> "Did you mean `" + (takesHash ? key : key.id()) + "`?");
        if (near.filter(key -> key.id().path().equals(id.path())).isPresent()) {
            String why = written.contains(":") ? "" : " An id without a namespace means `minecraft`.";
            return withFix(finding(reference, problem + why, didYouMean.orElseThrow()), near, takesHash);
        }
        Optional<String> period =
                FormatChanges.inOtherReleases(target, stack.game().release());
        if (period.isPresent()) {
            return finding(
                    reference,
                    problem + " " + period.get(),
                    "Name another, or keep this file in an overlay for those releases.");
        }
        Key twin = new Key(target.registry(), id, !target.isTag());
        if (stack.contains(twin) && (twin.isTag() || takesHash)) {
            return finding(
                    reference,
                    problem,
                    twin.isTag()
                            ? "There is a tag `" + twin + "`; write that if this field takes a set."
                            : "There is one entry of that name; leave out the `#`.");
        }
        Optional<Registry> elsewhere = Arrays.stream(Registry.values())
                .filter(other ->
                        isMistakenFor(other, target.registry()) && stack.contains(new Key(other, id, target.isTag())))
                .findFirst();
        if (elsewhere.isPresent()) {
            String other = " That id is in the registry `" + elsewhere.get().folder() + "`.";
            return finding(
                    reference,
                    problem + other,
                    conversion(elsewhere.get(), target).or(() -> didYouMean).orElseGet(() -> define(target)));
        }
        return withFix(finding(reference, problem, didYouMean.orElseGet(() -> define(target))), near, takesHash);
    }

    /** A likeness of names is never certain. */
    private static Finding withFix(Finding finding, Optional<Key> meant, boolean takesHash) {
        return meant.map(key -> (takesHash ? key : key.id()).toString())
                .map(id -> finding.withFix(Fix.replacing(finding.at(), '"' + id + '"', "Write `" + id + "`", false)))
                .orElse(finding);
    }

    private static boolean isMistakenFor(Registry other, Registry wanted) {
        return switch (wanted) {
            case BLOCK_STATE_PROVIDER, FLUID -> other == Registry.BLOCK;
            case BLOCK -> other == Registry.ITEM || other == Registry.FLUID || other == Registry.BLOCK_STATE_PROVIDER;
            default -> KINDRED.stream().anyMatch(kin -> kin.contains(wanted) && kin.contains(other));
        };
    }

    /** How to use what the id does name, for the pairs of registries that authors most often mix up. */
    private static Optional<String> conversion(Registry actual, Key wanted) {
        String id = "\"" + wanted.id() + "\"";
        if (wanted.isTag()) {
            return Optional.empty();
        }
        if (actual == Registry.FEATURE && wanted.registry() == Registry.PLACED_FEATURE) {
            return Optional.of(
                    "Name a placed feature that uses it, or write `{\"feature\": " + id + ", \"placement\": [...]}`.");
        }
        if (actual == Registry.NOISE && wanted.registry() == Registry.DENSITY_FUNCTION) {
            return Optional.of(
                    "Sample it with `{\"type\": \"noise\", \"noise\": " + id + ", \"xz_scale\": 1, \"y_scale\": 1}`.");
        }
        if (actual == Registry.BLOCK && wanted.registry() == Registry.BLOCK_STATE_PROVIDER) {
            return Optional.of("For that block, write `{\"id\": " + id + "}`.");
        }
        return Optional.empty();
    }

    private String define(Key target) {
        if (target.registry().kind() == Registry.Kind.BUILT_IN && !target.isTag()) {
            return "Name one that the game has"
                    + (target.id().isMinecraft()
                            ? "."
                            : ", or list the id under `[mods]` in worldlint.toml if a mod adds it.");
        }
        if (target.id().isMinecraft()) {
            return "Add " + stack.game().folders().path(target) + ", or name one that exists.";
        }
        return stack.hasNamespace(target.id().namespace())
                ? "Add " + stack.game().folders().path(target) + ", or pass the pack that has it with `--with`."
                : "No pack here has the namespace `" + target.id().namespace()
                        + "`. Pass the pack that does with `--with`, or list the id under `[mods]` in worldlint.toml if a mod supplies it.";
    }

    private static Finding finding(Reference reference, String problem, String remedy) {
        Severity severity = reference.ifMissing() == Reference.IfMissing.GOES_ON ? Severity.WARNING : Severity.ERROR;
        return LoadRules.UNBOUND_REFERENCE
                .finding(severity, reference.at(), problem, remedy)
                .withSubject(reference.target().toString());
    }

    @Override
    public Optional<String> version(ModLibrary library) {
        Optional<String> named = stack.mods().version(library.modId());
        if (named.isPresent()) {
            return named.map(library::versionFor);
        }
        Reads.note(PackInputs.PACKS, "");
        return Optional.of(versions.computeIfAbsent(
                library.namespace(), first -> Reads.unrecorded(() -> LibraryTypes.versionUsed(library, stack))));
    }

    @Override
    public Map<String, Double> config(ModLibrary library) {
        return stack.mods().config(library.modId());
    }
}
