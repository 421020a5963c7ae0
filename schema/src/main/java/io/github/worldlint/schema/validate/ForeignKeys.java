package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys of one object that are another release's, and the fields that it lacks because of them. They are one fault. */
final class ForeignKeys {
    private final Fields fields;
    private final List<String> absent;
    private final Map<String, OtherReleases.Spelling> foreign = new LinkedHashMap<>();
    private final Map<String, String> renamed = new LinkedHashMap<>();
    private final Set<String> blamed = new LinkedHashSet<>();
    private final Set<String> lacking = new LinkedHashSet<>();

    /** @param absent the required fields that the object lacks */
    ForeignKeys(Fields fields, List<String> strays, List<String> absent) {
        this.fields = fields;
        this.absent = absent;
        for (String stray : strays) {
            OtherReleases.ofField(fields, stray).ifPresent(spelling -> foreign.put(stray, spelling));
        }
        foreign.forEach(
                (key, spelling) -> spelling.here().filter(fields::awaits).ifPresent(here -> renamed.put(key, here)));
        blamed.addAll(renamed.keySet());
        lacking.addAll(renamed.values());
        if (!absent.isEmpty()) {
            writtenFor().ifPresent(release -> {
                lacking.addAll(neededOnlyHere(release));
                blamed.addAll(keysOf(release));
            });
        }
    }

    /** The release that knows the most of the stray keys, of those whose form the object has throughout. */
    private Optional<Release> writtenFor() {
        Release own = fields.rules().shape.release();
        return OtherReleases.others(own)
                .filter(release -> {
                    List<String> needed = neededOnlyHere(release);
                    boolean shows =
                            keysOf(release).isEmpty() ? own.isBefore(release) && needed.size() > 1 : !needed.isEmpty();
                    return shows && absent.containsAll(needed);
                })
                .max(Comparator.comparingInt(
                                (Release release) -> keysOf(release).size())
                        .thenComparingInt(release -> neededOnlyHere(release).size()));
    }

    private List<String> keysOf(Release release) {
        return foreign.entrySet().stream()
                .filter(entry -> entry.getValue().releases().contains(release))
                .map(Map.Entry::getKey)
                .toList();
    }

    private List<String> neededOnlyHere(Release other) {
        return OtherReleases.keywordsIn(other, fields)
                .map(there -> fields.rules().required.stream()
                        .filter(key -> !there.properties.containsKey(key))
                        .toList())
                .orElse(List.of());
    }

    /** The stray keys that {@link #finding} accounts for. */
    Set<String> blamed() {
        return blamed;
    }

    /** The absent fields that {@link #finding} accounts for. */
    Set<String> lacking() {
        return lacking;
    }

    /** This release's name for each key that has one. */
    Map<String, String> renamed() {
        return renamed;
    }

    Optional<OtherReleases.Spelling> spelling(String stray) {
        return Optional.ofNullable(foreign.get(stray));
    }

    /** Call it only if {@link #lacking} is not empty. */
    Finding finding() {
        String lacks = fields.noun() + " lacks " + Wording.all(lacking);
        if (blamed.isEmpty()) {
            return LoadRules.MISSING_FIELD
                    .error(
                            fields.object().at(),
                            Wording.capital(lacks) + ", which only later releases do without.",
                            "Add them.")
                    .withSubject(lacking.iterator().next());
        }
        String first = blamed.iterator().next();
        String period = Words.period(spelling(first).orElseThrow().releases());
        Finding finding = LoadRules.OUTDATED_FORMAT
                .error(
                        fields.member(first).value().at(),
                        "The game reads `" + first + "` here only " + period + ", so " + lacks + ".",
                        remedy())
                .withSubject(first);
        if (!renamed.values().containsAll(lacking)) {
            return finding;
        }
        List<Fix.Edit> edits = new ArrayList<>();
        renamed.forEach((key, here) -> edits.add(new Fix.Edit(fields.member(key).keyAt(), Fixes.quoted(here))));
        // The file may also serve the release that it is written for.
        return finding.withFix(new Fix("Write " + Wording.all(lacking), false, edits));
    }

    private String remedy() {
        if (!fields.rules().wrapper.isEmpty()) {
            return "Move every field but the type into `" + fields.rules().wrapper + "`.";
        }
        Set<String> sentences = new LinkedHashSet<>();
        if (!renamed.isEmpty()) {
            sentences.add(renamed.entrySet().stream()
                    .map(entry -> "`" + entry.getKey() + "` to `" + entry.getValue() + "`")
                    .collect(Collectors.joining(" and ", "Rename ", ".")));
        }
        blamed.forEach(key -> sentences.add(spelling(key).orElseThrow().instead()));
        sentences.remove("");
        String said = String.join(" ", sentences);
        List<String> rest =
                lacking.stream().filter(key -> !said.contains("`" + key + "`")).toList();
        return rest.isEmpty() ? said : ("Add " + Wording.all(rest) + ". " + said).strip();
    }
}
