package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads load conditions as one loader does.
 *
 * @param isOverlay whether they are those of pack.mcmeta, which is read before any registry is filled
 */
record ConditionReader(Loader loader, Release release, boolean isOverlay, List<Finding> findings) {
    private static final Map<Loader, List<String>> TYPES = Map.of(
            Loader.FABRIC,
                    List.of(
                            "true",
                            "not",
                            "and",
                            "or",
                            "all_mods_loaded",
                            "any_mods_loaded",
                            "registry_contains",
                            "tags_populated",
                            "features_enabled"),
            Loader.NEOFORGE,
                    List.of(
                            "always",
                            "never",
                            "true",
                            "false",
                            "not",
                            "and",
                            "or",
                            "mod_loaded",
                            "registered",
                            "item_exists",
                            "tag_empty",
                            "feature_flags_enabled"));

    /** A list, of which all must hold. Fabric also takes a lone one. */
    LoadCondition all(Json value) throws MetadataFault {
        return loader == Loader.FABRIC && !(value instanceof Json.Arr)
                ? one(value)
                : new LoadCondition.All(each(value));
    }

    LoadCondition one(Json value) throws MetadataFault {
        String key = loader == Loader.FABRIC ? "condition" : "type";
        Json written = field(value, key);
        Id type = written.findId()
                .orElseThrow(() -> new MetadataFault(
                        written.at(),
                        "A condition's `" + key + "` is not an id",
                        "Write one such as `" + loader + ":not`."));
        if (type.namespace().equals(loader.toString()) && types().contains(type.path())) {
            return builtIn(type, value);
        } else if (type.isMinecraft()
                || Loader.MODDED.stream().anyMatch(each -> each.toString().equals(type.namespace()))) {
            throw new MetadataFault(
                    written.at(),
                    "`" + written.asString() + "` is not a condition of " + loader,
                    Nearest.word(type.path(), types())
                            .map(meant -> "Did you mean `" + loader + ":" + meant + "`?")
                            .orElse("Its conditions are " + String.join(", ", types()) + "."));
        }
        ModLibrary library = ModLibrary.ofNamespace(type.namespace()).orElse(null);
        if (library == null || library.switches() == null || !type.path().equals("config")) {
            return new LoadCondition.Undecidable(type);
        }
        String name = text(field(value, "key"));
        return new LoadCondition.Switch(
                library.modId(), name, library.switches().contains(name));
    }

    private List<String> types() {
        return Objects.requireNonNull(TYPES.get(loader));
    }

    private LoadCondition builtIn(Id type, Json value) throws MetadataFault {
        return switch (type.path()) {
            case "true", "always" -> LoadCondition.All.ALWAYS;
            case "false", "never" -> LoadCondition.All.NEVER;
            case "not" -> new LoadCondition.Not(one(field(value, "value")));
            case "and" -> new LoadCondition.All(each(field(value, "values")));
            case "or" -> LoadCondition.All.any(each(field(value, "values")));
            case "mod_loaded" -> new LoadCondition.ModLoaded(text(field(value, "modid")));
            case "all_mods_loaded" -> new LoadCondition.All(mods(value));
            case "any_mods_loaded" -> LoadCondition.All.any(mods(value));
            case "registry_contains" ->
                isOverlay ? LoadCondition.All.NEVER : registered(type, value, items(field(value, "values")));
            case "registered" -> registered(type, value, List.of(field(value, "value")));
            case "tags_populated" -> {
                findings.add(LoadRules.DEAD_BRANCH.at(
                        value.at(),
                        "`" + type + "` never holds here, since the game reads this before any tag.",
                        "Test for the mod, with `fabric:all_mods_loaded`."));
                yield LoadCondition.All.NEVER;
            }
            case "tag_empty" ->
                throw new MetadataFault(
                        value.at(),
                        "`" + type + "` cannot be tested before the tags are read",
                        "Test for the mod, with `neoforge:mod_loaded`.");
            default -> new LoadCondition.Undecidable(type);
        };
    }

    private LoadCondition registered(Id type, Json value, List<Json> ids) {
        boolean isKnown = value.find("registry").flatMap(Json::findId).equals(Optional.of(Id.minecraft("block")))
                && ids.stream()
                        .allMatch(id -> id.findId().filter(Id::isMinecraft).isPresent());
        if (!isKnown) {
            return new LoadCondition.Undecidable(type);
        }
        return ids.stream().allMatch(id -> Catalogue.of(release).contains(Key.of(Registry.BLOCK, id.asId())))
                ? LoadCondition.All.ALWAYS
                : LoadCondition.All.NEVER;
    }

    private List<LoadCondition> mods(Json value) throws MetadataFault {
        List<LoadCondition> mods = new ArrayList<>();
        for (Json id : items(field(value, "values"))) {
            mods.add(new LoadCondition.ModLoaded(text(id)));
        }
        return mods;
    }

    private List<LoadCondition> each(Json list) throws MetadataFault {
        List<LoadCondition> conditions = new ArrayList<>();
        for (Json item : items(list)) {
            conditions.add(one(item));
        }
        return conditions;
    }

    private static Json field(Json condition, String key) throws MetadataFault {
        return condition
                .find(key)
                .orElseThrow(() -> new MetadataFault(
                        condition.at(),
                        "This condition is not an object with `" + key + "`",
                        "Write one that has `" + key + "`."));
    }

    private static List<Json> items(Json value) throws MetadataFault {
        if (value instanceof Json.Arr list) {
            return list.items();
        }
        throw new MetadataFault(value.at(), "This part of a condition is not a list", "Put it in square brackets.");
    }

    private static String text(Json value) throws MetadataFault {
        if (value instanceof Json.Str text) {
            return text.value();
        }
        throw new MetadataFault(value.at(), "This part of a condition is not a string", "Write a name in quotes.");
    }
}
