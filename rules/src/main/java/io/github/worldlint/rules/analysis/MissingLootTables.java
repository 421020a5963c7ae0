package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.WrittenNodes;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.TemplateContents;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Nearest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code unbound-reference} for a loot table that a template or an {@code append_loot} names, where its absence is certain. */
public final class MissingLootTables implements Check<StackContext> {
    /** How vanilla's tables are named. The game's data, as far as it is read, does not list them. */
    private static final Pattern LIKE_VANILLAS = Pattern.compile(
            "empty|(archaeology|barrels|blocks|brush|carve|charged_creeper|dispensers|entities|equipment|gameplay|harvest|pots|shearing|spawners)/.*"
                    + "|chests/(abandoned_|ancient_city|bastion_|buried_treasure|desert_pyramid|end_city|igloo_chest|jungle_temple|nether_bridge|pillager_outpost|ruined_portal|shipwreck_|simple_dungeon|spawn_bonus|stronghold_|trial_chambers/|underwater_ruin|village/|woodland_mansion).*");

    @Override
    public List<Rule> rules() {
        return List.of(LoadRules.UNBOUND_REFERENCE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        Tables tables = new Tables(context);
        for (CheckedTemplate template : context.templates()) {
            for (TemplateContents.Use<String> use : template.contents().lootTables()) {
                tables.judge(template.at(), use.value(), CheckedTemplate.places("block", use))
                        .ifPresent(reporter::report);
            }
        }
        for (DocumentContext document : context.checked()) {
            WrittenNodes nodes = document.nodes();
            for (Processor.Replacing processor : nodes.all(Processor.Replacing.class)) {
                for (Processor.Replacement rule : processor.rules()) {
                    Id table = rule.lootTable();
                    if (table != null) {
                        Location at = nodes.placeOf(
                                new Ref(nodes.placeOf(rule, "block_entity_modifier"), table), "loot_table");
                        tables.judge(at, table.toString(), "the blocks that this rule changes")
                                .ifPresent(reporter::report);
                    }
                }
            }
        }
    }

    /** The packs' loot tables, which are listed when the first is asked for. */
    private static final class Tables {
        private final StackContext context;
        private final PackStack packs;
        private final Map<String, Set<Id>> byFolder = new HashMap<>();
        private @Nullable Nearest nearest;

        Tables(StackContext context) {
            this.context = context;
            packs = context.stack().packs();
        }

        Optional<Finding> judge(Location at, String written, String holders) {
            Optional<Id> id = Id.parse(written);
            return (id.isEmpty()
                            ? Optional.of("An id has only lower-case letters, digits and `_.-/`.")
                            : remedyIfMissing(id.get()))
                    .map(remedy -> LoadRules.UNBOUND_REFERENCE
                            .warning(
                                    at,
                                    "There is no loot table `"
                                            + id.map(Id::toString).orElse(written) + "`, so there is no loot in "
                                            + holders + ".",
                                    remedy)
                            .withSubject("loot table " + written));
        }

        private Optional<String> remedyIfMissing(Id id) {
            Set<Id> tables = in("loot_table");
            if (tables.contains(id)
                    || context.isSuppliedByMod(Key.of(Registry.TEMPLATE, id))
                    || (id.isMinecraft() && LIKE_VANILLAS.matcher(id.path()).matches())) {
                return Optional.empty();
            }
            String file = "data/" + id.namespace() + "/loot_table/" + id.path() + ".json";
            if (in("loot_tables").contains(id)) {
                return Optional.of(
                        "Move its file to " + file + ". The game has not read the folder `loot_tables` since 1.21.");
            }
            if (!isOwn(id.namespace(), tables)) {
                return tables.stream()
                        .filter(table -> isMeant(table, id))
                        .sorted()
                        .findFirst()
                        .map(table -> "Did you mean `" + table + "`?");
            }
            if (nearest == null) {
                nearest = Nearest.among(tables);
            }
            return Optional.of(nearest.to(id)
                    .map(near -> "Did you mean `" + near + "`?")
                    .orElse("Add " + file + ", or pass the pack that has it with `--with`."));
        }

        /** A mod may generate all its tables into another folder, and a pack may add to another's tags alone. */
        private boolean isOwn(String namespace, Set<Id> tables) {
            return !namespace.equals(Id.MINECRAFT)
                    && (tables.stream().anyMatch(table -> table.namespace().equals(namespace))
                            || (!packs.hasMod()
                                    && packs.keys().stream()
                                            .anyMatch(key -> !key.isTag()
                                                    && key.id().namespace().equals(namespace))));
        }

        /** Whether an id of vanilla's or an unknown namespace is a table's, with its namespace left out, misspelt or ended by a slash. */
        private static boolean isMeant(Id table, Id written) {
            return table.path().equals(written.path())
                    ? written.isMinecraft()
                            || Nearest.misspelling(written.namespace(), List.of(table.namespace()))
                                    .isPresent()
                    : written.isMinecraft() && written.path().equals(table.namespace() + "/" + table.path());
        }

        private Set<Id> in(String folder) {
            return byFolder.computeIfAbsent(
                    folder,
                    first -> packs.packs().stream()
                            .flatMap(pack -> pack.idsIn(folder).stream())
                            .collect(Collectors.toSet()));
        }
    }
}
