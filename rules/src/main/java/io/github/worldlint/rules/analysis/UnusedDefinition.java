package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.support.Nearest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** {@code unused-definition}: a definition that nothing names, where no use can be out of sight. */
public final class UnusedDefinition implements Check<StackContext> {
    public static final Rule RULE = new Rule("unused-definition", Rule.Stage.ANALYSIS, Severity.INFO);

    /** The game finds the others by itself, or through templates, commands and files that are not read here. */
    private static final Map<Registry, String> REMEDIES = Map.ofEntries(
            Map.entry(Registry.BIOME, "Add it to a dimension's biome source"),
            Map.entry(Registry.BLOCK_STATE_PROVIDER, "Name it in a feature"),
            Map.entry(Registry.CARVER, "Add it to a biome's \"carvers\""),
            Map.entry(Registry.DENSITY_FUNCTION, "Name it in a noise router or another function"),
            Map.entry(Registry.DIMENSION_TYPE, "Name it in a dimension"),
            Map.entry(Registry.FEATURE, "Name it in a placed feature"),
            Map.entry(Registry.MATERIAL_CONDITION, "Name it in a material rule"),
            Map.entry(Registry.MATERIAL_RULE, "Name it in noise settings or another rule"),
            Map.entry(Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST, "Name it in a biome source"),
            Map.entry(Registry.NOISE, "Name it in a density function or a material condition"),
            Map.entry(Registry.NOISE_SETTINGS, "Name it in a dimension's generator"),
            Map.entry(Registry.PLACED_FEATURE, "Add it to a biome's \"features\""),
            Map.entry(Registry.PROCESSOR_LIST, "Name it in a template pool"),
            Map.entry(Registry.STRUCTURE, "Add it to a structure set"),
            Map.entry(Registry.FLAT_LEVEL_GENERATOR_PRESET, "Add it to the flat preset tag #minecraft:visible"),
            Map.entry(
                    Registry.WORLD_PRESET,
                    "Unless it is only for a server's level-type, add it to the world preset tag #minecraft:normal"));

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        LoadedStack stack = context.stack();
        List<Document> unnamed = context.checked().stream()
                .map(DocumentContext::document)
                .filter(document -> isUnnamed(stack, document))
                .toList();
        if (unnamed.isEmpty() || stack.packs().hasMod()) {
            return;
        }

        for (Document document : unnamed) {
            if (!context.mentions().mayName(document.key())) {
                reporter.report(finding(stack.packs().game(), document));
            }
        }
    }

    /** The probes report a structure in no set again, as a warning. */
    public static boolean isReplacedBy(Finding note, Finding later) {
        return note.is(RULE) && later.at().equals(note.at()) && later.problem().equals(note.problem());
    }

    private static boolean isUnnamed(LoadedStack stack, Document document) {
        Key key = document.key();
        return REMEDIES.containsKey(key.registry())
                && document.isSound()
                && !stack.catalogue().contains(key)
                && stack.referencesTo(key).stream()
                        .noneMatch(reference -> key.registry() != Registry.STRUCTURE
                                || reference.from().registry() == Registry.STRUCTURE_SET);
    }

    /** Vanilla has many names that are merely alike, so only another folder or one slip of the finger counts. */
    private static boolean isNamesake(Id one, Id other) {
        return new LevenshteinDistance(1).apply(name(one), name(other)) >= 0;
    }

    private static String name(Id id) {
        return id.path().substring(id.path().lastIndexOf('/') + 1);
    }

    private static Finding finding(Game game, Document document) {
        Key key = document.key();
        String name = key.registry().noun() + " " + key;
        String problem = switch (key.registry()) {
            case STRUCTURE -> "The " + name + " is in no structure set, so it never generates.";
            case WORLD_PRESET, FLAT_LEVEL_GENERATOR_PRESET ->
                "The " + name + " is in no tag, so the game's menu does not offer it.";
            default -> "Nothing uses the " + name + ".";
        };
        String remedy = key.registry() == Registry.NOISE && !game.folders().has(Registry.MATERIAL_CONDITION)
                ? "Name it in a density function or a surface rule"
                : REMEDIES.get(key.registry());
        Optional<Id> meant = key.id().isMinecraft()
                ? Nearest.id(key.id(), game.catalogue().ids(key.registry())).filter(id -> isNamesake(id, key.id()))
                : Optional.empty();
        return RULE.at(
                document.at(),
                problem,
                remedy + ", or delete it."
                        + meant.map(id -> " If it is meant to override vanilla's " + id + ", move it to "
                                        + game.folders().path(Key.of(key.registry(), id)) + ".")
                                .orElse(""));
    }
}
