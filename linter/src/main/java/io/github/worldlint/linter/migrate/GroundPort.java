package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.PreviewChanges;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackStack;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Moves {@code default_block} into the material rules, for 26.4. Vanilla's overworld rules now end in stone, so a rule that
 * goes on after one of them, or ends in another block, gets a copy without that entry.
 *
 * <p>A rule's <em>ground</em> is the block that used to stay where it gave none, or {@link #MIXED}.
 */
final class GroundPort {
    /** Other rules come first, or the rule's users differ. */
    private static final String MIXED = "";

    /** The default blocks of vanilla's noise settings, by the rule that they name. */
    private static final Map<String, String> VANILLA_GROUND = Map.of(
            "overworld",
            "stone",
            "overworld_caves",
            "stone",
            "overworld_floating_islands",
            "stone",
            "nether",
            "netherrack",
            "end",
            "end_stone");

    /** The copies to write. */
    final Map<Key, Json> created = new TreeMap<>();

    private final Map<Key, Json> documents;
    private final PackStack below;
    private final Map<Key, Set<String>> grounds = new HashMap<>();
    private final Map<Key, Id> copies = new HashMap<>();
    private final Map<Key, Boolean> endings = new HashMap<>();

    GroundPort(Map<Key, Json> documents, PackStack below) {
        this.documents = documents;
        this.below = below;
        VANILLA_GROUND.forEach((rule, block) -> survey(Nodes.vanillaId(rule), block));
    }

    /** Notes the rules that some noise settings reach. All settings must be seen before anything is ported. */
    void survey(Json settings) {
        settings.find("default_block")
                .ifPresent(block -> settings.find("material_rule").ifPresent(rule -> survey(rule, ground(block))));
    }

    private void survey(Json rule, String ground) {
        mapReferences(rule, ground, (id, inner) -> {
            Key key = key(id);
            if (documents.containsKey(key)
                    && grounds.computeIfAbsent(key, first -> new HashSet<>()).add(inner)) {
                survey(Objects.requireNonNull(documents.get(key)), inner);
            }
            return id;
        });
    }

    /** @param namespace where a copy goes */
    Json settings(Json settings, String namespace) {
        Json block = settings.find("default_block").orElse(null);
        Json rule = settings.find("material_rule").orElse(null);
        if (block == null || rule == null) {
            return settings;
        }
        Json open = opened(rule, ground(block), namespace);
        return Draft.of(settings)
                .remove("default_block")
                .put(
                        "material_rule",
                        PreviewChanges.isAir(block) || endsInBlock(open)
                                ? open
                                : PreviewChanges.followedBy(open, block))
                .json();
    }

    /** Ports the file of a material rule. */
    Json rule(Key key, Json rule) {
        String block = vanillaGround(key);
        if (block != null) {
            Json open = opened(rule, block, key.id().namespace());
            return endsInBlock(open) ? open : PreviewChanges.followedBy(open, Nodes.vanillaId(block));
        }
        Set<String> seen = grounds.getOrDefault(key, Set.of());
        return opened(
                rule,
                seen.size() == 1 ? seen.iterator().next() : MIXED,
                key.id().namespace());
    }

    /** The rule with a copy in place of each of vanilla's whose new last entry would hide something. */
    private Json opened(Json rule, String ground, String namespace) {
        return mapReferences(
                rule,
                ground,
                (id, inner) -> gainsEntry(key(id)) && !inner.equals(vanillaGround(key(id)))
                        ? Nodes.text(copy(key(id), namespace).toString())
                        : id);
    }

    private boolean gainsEntry(Key key) {
        Json own = documents.get(key);
        return vanillaGround(key) != null
                && (own == null
                        ? PreviewChanges.ENDING_IN_STONE.contains(key.id().path())
                        : !PreviewChanges.endsInBlock(own, id -> endedInBlock(key(id))));
    }

    private Id copy(Key original, String namespace) {
        Id known = copies.get(original);
        if (known != null) {
            return known;
        }
        String name = original.id().path() + "_without_" + vanillaGround(original);
        Key key = Key.of(Registry.MATERIAL_RULE, new Id(namespace, name));
        for (int n = 2; documents.containsKey(key) || below.contains(key); n++) {
            key = Key.of(Registry.MATERIAL_RULE, new Id(namespace, name + "_" + n));
        }
        copies.put(original, key.id());
        Json own = documents.get(original);
        created.put(key, opened(own != null ? own : withoutLastEntry(original), MIXED, namespace));
        return key.id();
    }

    private Json withoutLastEntry(Key key) {
        Json rule = below.file(key)
                .flatMap(file -> file.json().root())
                .orElseThrow(() -> new WorldlintException("There is no readable " + key.path() + " to copy."));
        List<Json> entries = Nodes.items(rule, "sequence");
        boolean hasEntry = !entries.isEmpty()
                && Nodes.type(entries.get(entries.size() - 1)).equals("block");
        return hasEntry
                ? Draft.of(rule)
                        .put("sequence", Nodes.list(entries.subList(0, entries.size() - 1)))
                        .json()
                : rule;
    }

    /** Of a rule that is opened already, whose remaining references to vanilla's all end in a block. */
    private boolean endsInBlock(Json rule) {
        return PreviewChanges.endsInBlock(
                rule, id -> id.findId().isPresent() && (vanillaGround(key(id)) != null || endedInBlock(key(id))));
    }

    /** Whether one of the pack's rules gave a block everywhere in 26.3. */
    private boolean endedInBlock(Key key) {
        Json rule = documents.get(key);
        if (rule != null && endings.putIfAbsent(key, false) == null) {
            endings.put(key, PreviewChanges.endsInBlock(rule, id -> endedInBlock(key(id))));
        }
        return endings.getOrDefault(key, false);
    }

    /** Only the last entry of a sequence has the sequence's ground. */
    private static Json mapReferences(Json rule, String ground, BiFunction<Json, String, Json> change) {
        if (rule instanceof Json.Str) {
            return change.apply(rule, ground);
        }
        if (!(rule instanceof Json.Obj)) {
            return rule;
        }
        Draft draft = Draft.of(rule);
        rule.find("then_run").ifPresent(inner -> draft.put("then_run", mapReferences(inner, ground, change)));
        if (rule.find("sequence").orElse(null) instanceof Json.Arr entries) {
            draft.put(
                    "sequence",
                    Nodes.mapChildren(
                            entries,
                            entry -> mapReferences(
                                    entry,
                                    Nodes.untouched(
                                                    entry,
                                                    entries.items()
                                                            .get(entries.items().size() - 1))
                                            ? ground
                                            : MIXED,
                                    change)));
        }
        return draft.json();
    }

    private static String ground(Json state) {
        return PreviewChanges.blockOf(state);
    }

    private static @Nullable String vanillaGround(Key key) {
        return key.id().isMinecraft() ? VANILLA_GROUND.get(key.id().path()) : null;
    }

    /** A malformed id names no rule. */
    private static Key key(Json id) {
        return Key.of(Registry.MATERIAL_RULE, id.findId().orElse(Id.minecraft("")));
    }
}
