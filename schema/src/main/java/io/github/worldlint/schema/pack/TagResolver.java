package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Reads;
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

/** Merges the tag files of one registry, and finds the tags that the game drops. */
final class TagResolver {
    private final PackStack stack;
    private final Registry registry;
    private final TagEntries tags;
    private final Map<Key, TagGraph.Merged> merged = new LinkedHashMap<>();
    private final Map<Key, List<TagEntry>> examined = new LinkedHashMap<>();
    private final Map<Key, Finding> dropped = new LinkedHashMap<>();
    private final Map<Key, List<Finding>> causes = new LinkedHashMap<>();
    private final Map<Key, Finding> retired = new LinkedHashMap<>();
    private final List<Finding> others = new ArrayList<>();
    private Optional<String> notChecked = Optional.empty();

    TagResolver(PackStack stack, PackInputs inputs, Registry registry) {
        this.stack = stack;
        this.registry = registry;
        tags = new TagEntries(stack, inputs, registry, merged);
    }

    /** @param written the tags that the packs have a file for */
    TagGraph resolve(List<Key> written) {
        // A tag file that comes or goes changes `written`.
        Reads.note(PackInputs.KEYS, "");
        boolean filtered = stack.filtersVanilla(registry);
        if (!written.isEmpty() || filtered) {
            written.forEach(this::merge);
            if (Tags.isWorldgen(registry) && (filtered || mayBreakVanilla())) {
                examineVanilla();
            }
            examined.forEach(this::checkEntries);
            TagCycles.find(examined).forEach(cycle -> cycle.tags().forEach(tag -> drop(tag, cycle.finding())));
            spreadDrops();
        }
        return new TagGraph(registry, merged, examined, dropped, causes, retired, others, notChecked);
    }

    private void merge(Key tag) {
        boolean keepsVanilla = stack.inVanilla(tag);
        boolean exists = keepsVanilla;
        List<TagEntry> entries = new ArrayList<>();
        List<Finding> syntaxErrors = new ArrayList<>();
        for (PackFile layer : stack.layers(tag)) {
            TagFile file = TagFile.read(layer);
            others.addAll(file.findings());
            // An overlay cannot remove a file, so a port empties it.
            boolean isEmpty = file.entries().isEmpty() && !file.replace();
            FormatChanges.oldTagFile(
                            tag, Location.of(layer.source()), stack.game().release())
                    .filter(finding -> !isEmpty)
                    .ifPresent(finding -> retired.put(tag, finding));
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
        merged.put(tag, new TagGraph.Merged(keepsVanilla, List.copyOf(entries)));
        examined.put(tag, entries);
    }

    /** Vanilla's tags are sound, and stay so while packs add only entries that exist, and tags that lead to none of them. */
    private boolean mayBreakVanilla() {
        Set<Key> seen = new HashSet<>();
        Deque<Key> pending = new ArrayDeque<>();
        merged.keySet().stream().filter(stack::inVanilla).forEach(pending::add);
        while (!pending.isEmpty()) {
            for (TagEntry entry : tags.packEntries(pending.remove())) {
                Key target = entry.target();
                if (!entry.required()) {
                    continue;
                }
                boolean missing = !stack.contains(target) && !tags.comesFromMod(entry);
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
                    examined.put(tag, tags.entries(tag));
                }
            }
        } catch (MissingGameDataException e) {
            notChecked = Optional.of("what the packs do to vanilla's " + registry.noun() + " tags");
        }
    }

    private void checkEntries(Key tag, List<TagEntry> entries) {
        Set<SourceFile> withModContent = new HashSet<>();
        for (TagEntry entry : entries) {
            if (!entry.required() || stack.contains(entry.target())) {
                continue;
            }
            if (tags.comesFromMod(entry)) {
                if (withModContent.add(entry.at().file())) {
                    others.add(LoadRules.MOD_CONTENT.info(
                            entry.at(),
                            "`" + entry.target()
                                    + "` comes from a mod, so it cannot be verified. Without that mod the tag `" + tag
                                    + "` does not load.",
                            "If the mod is optional, write " + optional(entry) + "."));
                }
            } else if (stack.game().catalogue().mayLack(entry.target())) {
                others.add(LoadRules.UNBOUND_REFERENCE
                        .warning(
                                entry.at(),
                                "worldlint knows no " + registry.noun() + " `" + entry.target() + "`, but its list for "
                                        + stack.game().release() + " may be incomplete.",
                                "If the game lacks it too, it drops the whole tag. Write " + optional(entry)
                                        + " to be safe.")
                        .withSubject(entry.target().toString()));
            } else if (entry.target().isTag()
                    || registry.kind() == Registry.Kind.BUILT_IN
                    || stack.game().release().isBefore(Release.V1_21_3)) {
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
            Optional<Finding> renamed =
                    FormatChanges.unbound(target, entry.at(), stack.game().release());
            if (renamed.isPresent()) {
                return renamed.get().withSeverity(severity);
            }
            Optional<String> period =
                    FormatChanges.inOtherReleases(target, stack.game().release());
            if (period.isPresent()) {
                return LoadRules.UNBOUND_REFERENCE
                        .finding(
                                severity,
                                entry.at(),
                                problem + " " + period.get(),
                                "Write " + optional(entry) + ", so that the other releases pass over it.")
                        .withSubject(target.toString());
            }
            Optional<Key> meant = stack.nearest(target)
                    .or(() -> Optional.of(new Key(registry, target.id(), !target.isTag()))
                            .filter(other -> !other.equals(tag) && stack.contains(other)));
            String remedy = meant.map(near -> "Did you mean `" + near + "`?")
                    .orElse("Remove the entry, or write " + optional(entry) + " if it may be absent.");
            Finding finding = LoadRules.UNBOUND_REFERENCE
                    .finding(severity, entry.at(), problem, remedy)
                    .withSubject(target.toString());
            return meant.map(near -> finding.withFix(
                            Fix.replacing(entry.at(), "\"" + near + "\"", "Write `" + near + "`", false)))
                    .orElse(finding);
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
