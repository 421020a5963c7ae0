package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The tags of one registry as the packs leave them: which the game drops, and why.
 *
 * @param examined the entries that were examined, by tag
 * @param dropped for each dropped tag, a fault that causes it
 * @param causes the faults that drop a tag, which are fatal only if something needs it
 * @param retired tags that an earlier release looked at by name. The packs may still have a use of their own for one.
 */
record TagGraph(
        Registry registry,
        Map<Key, Merged> merged,
        Map<Key, List<TagEntry>> examined,
        Map<Key, Finding> dropped,
        Map<Key, List<Finding>> causes,
        Map<Key, Finding> retired,
        List<Finding> others,
        Optional<String> notChecked) {
    /** What the packs' files give a tag. */
    record Merged(boolean keepsVanilla, List<TagEntry> entries) {}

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
}
