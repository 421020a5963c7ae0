package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.pack.Absence;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds what vanilla's files and the dependencies still need of the keys that the checked packs filter out or break. */
final class LostKeys {
    private final Tags tags;
    private final Set<Key> lost = new TreeSet<>();
    private final Map<Key, List<Reference>> needs = new TreeMap<>();
    private final List<String> notChecked = new ArrayList<>();

    LostKeys(PackStack stack, Tags tags, Documents documents) {
        this.tags = tags;
        lost.addAll(stack.filteredKeys());
        lost.addAll(tags.dropped());
        if (lost.isEmpty()) {
            return;
        }
        lost.removeIf(key -> key.registry() == Registry.TEMPLATE
                || tags.absence(key).filter(absence -> absence.at().isChecked()).isEmpty());
        documents.ofPacks().stream().filter(document -> !document.isChecked()).forEach(this::note);
        try {
            if (lost.stream()
                    .anyMatch(key -> stack.game().catalogue().contains(key) && key.registry() != Registry.ITEM)) {
                documents.ofVanilla().forEach(this::note);
            }
        } catch (MissingGameDataException e) {
            notChecked.add("whether vanilla's files need what the packs filter out or break");
        }
        stack.game().catalogue().materialNoises().stream()
                .map(id -> Key.of(Registry.NOISE, id))
                .filter(lost::contains)
                .forEach(key -> needs.putIfAbsent(key, List.of()));
    }

    private void note(Document document) {
        for (Reference reference : document.references()) {
            if (reference.ifMissing() != Reference.IfMissing.GOES_ON && lost.contains(reference.target())) {
                needs.computeIfAbsent(reference.target(), key -> new ArrayList<>())
                        .add(reference);
            }
        }
    }

    boolean isNeeded(Key key) {
        return needs.containsKey(key);
    }

    List<String> notChecked() {
        return notChecked;
    }

    /** One for each pattern of a filter and each load condition. The loss of a tag is reported where the tag breaks. */
    List<Finding> findings() {
        Map<Location, List<Key>> byPattern = new LinkedHashMap<>();
        for (Key key : needs.keySet()) {
            Absence absence = tags.absence(key).orElseThrow();
            if (absence.cause() == Absence.Cause.FILTERED || absence.cause() == Absence.Cause.SKIPPED) {
                byPattern.computeIfAbsent(absence.at(), at -> new ArrayList<>()).add(key);
            }
        }
        List<Finding> findings = new ArrayList<>();
        byPattern.forEach((pattern, keys) -> findings.add(describe(pattern, keys)));
        return findings;
    }

    private Finding describe(Location pattern, List<Key> keys) {
        Key first = keys.get(0);
        List<Reference> referrers = needs.getOrDefault(first, List.of());
        String needer = referrers.isEmpty()
                ? "the game itself"
                : "the " + StackNames.describe(referrers.get(0).from());
        String more = keys.size() == 1 ? "" : " It also hides " + (keys.size() - 1) + " more that other files need.";
        Finding finding = LoadRules.UNBOUND_REFERENCE.error(
                pattern,
                (tags.absence(first).orElseThrow().cause() == Absence.Cause.FILTERED
                                ? "This filter hides the "
                                : "This load condition is false, which removes the ")
                        + StackNames.describe(first) + ", which " + needer + " still needs." + more,
                tags.absence(first).orElseThrow().remedy());
        for (Reference reference : keys.stream()
                .flatMap(key -> needs.getOrDefault(key, List.of()).stream())
                .limit(Stack.MOST_NOTES)
                .toList()) {
            finding = finding.withNote("`" + reference.from() + "` names `" + reference.target() + "`", reference.at());
        }
        return finding;
    }
}
