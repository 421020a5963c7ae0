package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.MissingGameDataException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The tags of one registry: which of them the game drops, and why. */
final class TagGraph {
    /** A tag as the packs leave it. */
    private record Merged(boolean keepsVanilla, List<TagEntry> entries) {}

    private final PackStack stack;
    private final Registry registry;
    private final Predicate<Key> suppliedByMod;
    private final boolean filtered;
    private final Map<Key, Merged> merged = new LinkedHashMap<>();

    /** The entries that were examined, by tag. */
    private final Map<Key, List<TagEntry>> examined = new LinkedHashMap<>();

    /** For each dropped tag, a fault that causes it. */
    private final Map<Key, Finding> dropped = new LinkedHashMap<>();

    /** The faults that drop a tag, which are fatal only if something needs it. */
    private final Map<Key, List<Finding>> causes = new LinkedHashMap<>();

    /** Tags that an earlier release looked at by name. The packs may still have a use of their own for one. */
    private final Map<Key, Finding> retired = new LinkedHashMap<>();

    private final List<Finding> others = new ArrayList<>();
    private Optional<String> notChecked = Optional.empty();

    TagGraph(PackStack stack, Registry registry, List<Key> written, Predicate<Key> suppliedByMod) {
        this.stack = stack;
        this.registry = registry;
        this.suppliedByMod = suppliedByMod;
        this.filtered = stack.filtersVanilla(registry);
        if (written.isEmpty() && !filtered) {
            return;
        }
        for (Key tag : written) {
            merge(tag);
        }
        if (Tags.isWorldgen(registry) && (filtered || mayBreakVanilla())) {
            examineVanilla();
        }
        examined.forEach(this::checkEntries);
        TagCycles.find(examined).forEach(cycle -> cycle.tags().forEach(tag -> drop(tag, cycle.finding())));
        spreadDrops();
    }

    Map<Key, Finding> dropped() {
        return dropped;
    }

    Optional<String> notChecked() {
        return notChecked;
    }

    List<TagEntry> packEntries(Key tag) {
        Merged packs = merged.get(tag);
        return packs == null ? List.of() : packs.entries();
    }

    List<TagEntry> entries(Key tag) {
        Merged packs = merged.get(tag);
        if (packs == null ? !stack.inVanilla(tag) : !packs.keepsVanilla()) {
            return packEntries(tag);
        }
        List<TagEntry> entries = new ArrayList<>(vanillaEntries(tag));
        entries.addAll(packEntries(tag));
        return entries;
    }

    /** Only code can add a block, so a required one in another namespace is a mod's. */
    boolean comesFromMod(TagEntry entry) {
        Key target = entry.target();
        boolean needsCode = !target.isTag()
                && registry.kind() == Registry.Kind.BUILT_IN
                && !target.id().isMinecraft();
        return (needsCode && entry.required()) || suppliedByMod.test(target);
    }

    List<Finding> findings(Predicate<Key> needed) {
        // The need for a dropped tag passes to every dropped tag that it requires.
        Map<Key, Key> neededFor = new HashMap<>();
        Deque<Key> pending = new ArrayDeque<>();
        dropped.keySet().stream().filter(needed).sorted().forEach(tag -> {
            neededFor.put(tag, tag);
            pending.add(tag);
        });
        while (!pending.isEmpty()) {
            Key tag = pending.remove();
            for (TagEntry entry : examined.getOrDefault(tag, List.of())) {
                if (entry.required()
                        && dropped.containsKey(entry.target())
                        && neededFor.putIfAbsent(entry.target(), neededFor.get(tag)) == null) {
                    pending.add(entry.target());
                }
            }
        }
        // One finding for each place and rule: a cycle drops several tags, and so may one pattern of a filter.
        Map<String, Finding> byPlace = new LinkedHashMap<>();
        causes.forEach((tag, faults) -> {
            Key wanted = neededFor.get(tag);
            for (Finding fault : faults) {
                if (wanted != null) {
                    byPlace.put(
                            placeOf(fault),
                            fault.withSeverity(Severity.ERROR)
                                    .withNote("a document needs `" + wanted + "`, so the world does not load"));
                } else if (Tags.isWorldgen(registry)) {
                    byPlace.putIfAbsent(placeOf(fault), fault);
                }
            }
        });
        if (Tags.isWorldgen(registry)) {
            others.forEach(fault -> byPlace.merge(
                    placeOf(fault), fault, (first, second) -> first.severity() == Severity.ERROR ? first : second));
        }
        retired.forEach((tag, finding) -> {
            if (!needed.test(tag)
                    && examined.values().stream()
                            .flatMap(List::stream)
                            .noneMatch(entry -> entry.target().equals(tag))) {
                byPlace.put(placeOf(finding), finding);
            }
        });
        return List.copyOf(byPlace.values());
    }

    private static String placeOf(Finding finding) {
        return finding.rule() + " " + finding.at().start() + " "
                + finding.at().file().name();
    }

    private void merge(Key tag) {
        boolean keepsVanilla = stack.inVanilla(tag);
        boolean exists = keepsVanilla;
        List<TagEntry> entries = new ArrayList<>();
        List<Finding> syntaxErrors = new ArrayList<>();
        for (PackFile layer : stack.layers(tag)) {
            TagFile file = TagFile.read(layer);
            others.addAll(file.findings());
            FormatChanges.oldTagFile(tag, Location.of(layer.source())).ifPresent(finding -> retired.put(tag, finding));
            file.syntaxError().ifPresent(syntaxErrors::add);
            exists |= file.syntaxError().isEmpty();
            if (file.replace()) {
                keepsVanilla = false;
                entries.clear();
            }
            entries.addAll(file.entries());
        }
        if (exists) {
            others.addAll(syntaxErrors);
        } else {
            syntaxErrors.forEach(error -> drop(tag, error));
        }
        merged.put(tag, new Merged(keepsVanilla, List.copyOf(entries)));
        examined.put(tag, entries);
    }

    /** Vanilla's tags are sound, and stay so while packs add only entries that exist, and tags that lead to none of them. */
    private boolean mayBreakVanilla() {
        Set<Key> seen = new HashSet<>();
        Deque<Key> pending = new ArrayDeque<>();
        merged.keySet().stream().filter(stack::inVanilla).forEach(pending::add);
        while (!pending.isEmpty()) {
            for (TagEntry entry : packEntries(pending.remove())) {
                Key target = entry.target();
                if (!entry.required()) {
                    continue;
                }
                boolean missing = !stack.contains(target) && !comesFromMod(entry);
                if (target.isTag()
                        ? missing || stack.inVanilla(target) || dropped.containsKey(target) || !seen.add(target)
                        : missing && registry.kind() == Registry.Kind.BUILT_IN) {
                    return true;
                }
                if (target.isTag()) {
                    pending.add(target);
                }
            }
        }
        return false;
    }

    private void examineVanilla() {
        try {
            for (Id id : stack.game().catalogue().tags(registry)) {
                Key tag = Key.tag(registry, id);
                if (stack.inVanilla(tag)) {
                    examined.put(tag, entries(tag));
                }
            }
        } catch (MissingGameDataException e) {
            notChecked = Optional.of("what the packs do to vanilla's " + registry.noun() + " tags");
        }
    }

    private List<TagEntry> vanillaEntries(Key tag) {
        Optional<Catalogue.BlockTag> builtIn = registry == Registry.BLOCK && !filtered
                ? stack.game().catalogue().blockTag(tag.id())
                : Optional.empty();
        if (builtIn.isPresent()
                && builtIn.get().nestedTags().stream().noneMatch(id -> merged.containsKey(Key.tag(registry, id)))) {
            Location at = stack.vanillaPlace(tag);
            return builtIn.get().members().stream()
                    .map(id -> new TagEntry(Key.of(registry, id), true, at))
                    .toList();
        }
        return TagFile.read(stack.vanillaFile(tag).orElseThrow()).entries();
    }

    private void checkEntries(Key tag, List<TagEntry> entries) {
        Set<SourceFile> withModContent = new HashSet<>();
        for (TagEntry entry : entries) {
            if (!entry.required() || stack.contains(entry.target())) {
                continue;
            }
            if (comesFromMod(entry)) {
                if (withModContent.add(entry.at().file())) {
                    others.add(LoadRules.MOD_CONTENT.info(
                            entry.at(),
                            "`" + entry.target()
                                    + "` comes from a mod, so it cannot be verified. Without that mod the tag `" + tag
                                    + "` does not load.",
                            "If the mod is optional, write " + optional(entry) + "."));
                }
            } else if (entry.target().isTag() || registry.kind() == Registry.Kind.BUILT_IN) {
                drop(tag, unbound(tag, entry, Severity.WARNING, "the game drops the whole tag `" + tag + "`"));
            } else {
                others.add(unbound(
                        tag, entry, Severity.ERROR, "the world does not load while the tag `" + tag + "` requires it"));
            }
        }
    }

    private Finding unbound(Key tag, TagEntry entry, Severity severity, String consequence) {
        Key target = entry.target();
        String problem = "There is no " + registry.noun() + (target.isTag() ? " tag `" : " `") + target + "`, so "
                + consequence + ".";
        Absence absence = stack.absence(target).orElse(null);
        if (absence == null) {
            Optional<Finding> renamed = FormatChanges.unbound(target, entry.at());
            if (renamed.isPresent()) {
                return renamed.get().withSeverity(severity);
            }
            String remedy = stack.nearest(target)
                    .or(() -> Optional.of(new Key(registry, target.id(), !target.isTag()))
                            .filter(other -> !other.equals(tag) && stack.contains(other)))
                    .map(near -> "Did you mean `" + near + "`?")
                    .orElse("Remove the entry, or write " + optional(entry) + " if it may be absent.");
            return LoadRules.UNBOUND_REFERENCE
                    .finding(severity, entry.at(), problem, remedy)
                    .withSubject(target.toString());
        }
        boolean atEntry = entry.at().isChecked();
        return LoadRules.UNBOUND_REFERENCE
                .finding(
                        severity,
                        atEntry ? entry.at() : absence.at(),
                        problem + " " + absence.explanation(),
                        absence.remedy())
                .withNote(atEntry ? "the cause is here" : "required here", atEntry ? absence.at() : entry.at())
                .withSubject(target.toString());
    }

    private static String optional(TagEntry entry) {
        return "`{\"id\": \"" + entry.target() + "\", \"required\": false}`";
    }

    private void drop(Key tag, Finding cause) {
        dropped.merge(tag, cause, (first, second) -> first.at().isChecked() ? first : second);
        causes.computeIfAbsent(tag, key -> new ArrayList<>()).add(cause);
    }

    private void spreadDrops() {
        if (dropped.isEmpty()) {
            return;
        }
        Map<Key, List<Key>> requiredBy = new HashMap<>();
        examined.forEach((tag, entries) -> entries.stream()
                .filter(entry -> entry.required() && entry.target().isTag())
                .forEach(entry -> requiredBy
                        .computeIfAbsent(entry.target(), key -> new ArrayList<>())
                        .add(tag)));
        Deque<Key> pending = new ArrayDeque<>(dropped.keySet());
        while (!pending.isEmpty()) {
            Key tag = pending.remove();
            for (Key dependant : requiredBy.getOrDefault(tag, List.of())) {
                if (dropped.putIfAbsent(dependant, dropped.get(tag)) == null) {
                    pending.add(dependant);
                }
            }
        }
    }
}
