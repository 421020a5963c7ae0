package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one file gives to a tag. A faulty file gives nothing.
 *
 * @param syntaxError if there is one, the file does not even make the tag exist
 */
record TagFile(boolean replace, List<TagEntry> entries, List<Finding> findings, Optional<Finding> syntaxError) {
    private static final String SKIPPED = ", so the game skips this whole file.";

    static TagFile read(PackFile file) {
        JsonReader.Result json = file.json();
        if (json.root().isEmpty()) {
            Finding error = json.findings().get(0).withSeverity(Severity.WARNING);
            return new TagFile(false, List.of(), List.of(), Optional.of(error));
        }
        Json root = json.root().get();
        List<Finding> faults = new ArrayList<>();
        List<Finding> findings = new ArrayList<>(json.findings());
        List<TagEntry> entries = new ArrayList<>();
        Json values = root.find("values").orElse(null);
        if (!(root instanceof Json.Obj)) {
            faults.add(invalid(root, "A tag file must hold an object", "Write `{\"values\": [...]}`."));
        } else if (values == null) {
            faults.add(missing(root, "values"));
        } else if (values instanceof Json.Arr list) {
            for (Json value : list.items()) {
                entry(file.key().registry(), value, faults, findings).ifPresent(entries::add);
            }
            strayKeys(root, List.of("values", "replace"), findings);
        } else {
            faults.add(invalid(values, "`values` is not a list", "Put the entries in `[ ]`."));
        }
        boolean replace = flag(root, "replace", false, faults);
        findings.addAll(faults);
        return new TagFile(
                replace && faults.isEmpty(), faults.isEmpty() ? entries : List.of(), findings, Optional.empty());
    }

    private static Optional<TagEntry> entry(
            Registry registry, Json value, List<Finding> faults, List<Finding> findings) {
        Json name = value;
        if (value instanceof Json.Obj) {
            if (value.find("id").isEmpty()) {
                faults.add(missing(value, "id"));
                return Optional.empty();
            }
            name = value.get("id");
            strayKeys(value, List.of("id", "required"), findings);
        }
        boolean required = flag(value, "required", true, faults);
        if (!(name instanceof Json.Str text)) {
            faults.add(JsonReader.slipBehind(name)
                    .map(slip -> slip.withSeverity(Severity.WARNING))
                    .orElse(invalid(
                            name,
                            "This entry is not an id",
                            "Write `\"id\"`, `\"#tag\"` or `{\"id\": \"...\", \"required\": false}`.")));
            return Optional.empty();
        }
        boolean isTag = text.value().startsWith("#");
        Optional<Id> id = Id.parse(text.value().substring(isTag ? 1 : 0));
        if (id.isEmpty()) {
            faults.add(invalid(
                    name,
                    "`" + text.value() + "` is not a well-formed id",
                    "Write `namespace:path` with only a-z, 0-9, `_`, `.`, `-` and, in the path, `/`."));
            return Optional.empty();
        }
        return Optional.of(new TagEntry(new Key(registry, id.get(), isTag), required, name.at()));
    }

    private static boolean flag(Json owner, String key, boolean absent, List<Finding> faults) {
        Json value = owner.find(key).orElse(null);
        if (value != null && !(value instanceof Json.Bool)) {
            faults.add(invalid(value, "`" + key + "` is not a boolean", "Write `true` or `false`, without quotes."));
        }
        return value instanceof Json.Bool flag ? flag.value() : absent;
    }

    /** Only near misses are reported, since mod loaders read keys of their own here, such as {@code remove}. */
    private static void strayKeys(Json owner, List<String> known, List<Finding> findings) {
        for (Json.Member member : owner.asMap().values()) {
            if (!known.contains(member.key()) && !member.key().startsWith("_")) {
                Nearest.misspelling(member.key(), known)
                        .ifPresent(meant -> findings.add(LoadRules.UNKNOWN_FIELD.warning(
                                member.keyAt(),
                                "A tag file has no field `" + member.key() + "` here, so the game ignores it.",
                                "Did you mean `" + meant + "`?")));
            }
        }
    }

    private static Finding missing(Json owner, String key) {
        return LoadRules.MISSING_FIELD.warning(
                owner.at(),
                "The field `" + key + "` is missing" + SKIPPED,
                Nearest.word(key, owner.asMap().keySet())
                        .map(written -> "Rename `" + written + "` to `" + key + "`.")
                        .orElse("Add it."));
    }

    private static Finding invalid(Json value, String problem, String remedy) {
        return LoadRules.INVALID_VALUE.warning(value.at(), problem + SKIPPED, remedy);
    }
}
