package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.BlockType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Parses the catalogue's facts about blocks. A line lists the blocks that agree in all of them, and then the facts:
 * {@code poppy,dandelion shapes=0.0.1.0.0.0.0.0 survive=on_tag support=supports_vegetation update=break}.
 */
final class BlockFacts {
    private BlockFacts() {}

    static List<BlockType> parse(List<String> lines, Catalogue catalogue) {
        Set<Id> existing = catalogue.ids(Registry.BLOCK);
        Map<String, BlockType.Form> forms = new HashMap<>();
        List<BlockType> types = new ArrayList<>();
        for (String line : lines) {
            String[] words = line.split(" ");
            Map<String, String> facts = new HashMap<>();
            for (int i = 1; i < words.length; i++) {
                int equals = words[i].indexOf('=');
                facts.put(words[i].substring(0, equals), words[i].substring(equals + 1));
            }
            List<BlockType.Form> shapes = new ArrayList<>();
            for (String shape : facts.getOrDefault("shapes", "").split(",", -1)) {
                shapes.add(forms.computeIfAbsent(shape, BlockFacts::form));
            }
            Set<BlockType.Trait> traits = EnumSet.noneOf(BlockType.Trait.class);
            for (BlockType.Trait trait : BlockType.Trait.values()) {
                if (facts.containsKey(trait.name().toLowerCase(Locale.ROOT))) {
                    traits.add(trait);
                }
            }
            String support = facts.get("support");
            for (String name : words[0].split(",", -1)) {
                Id id = Id.minecraft(name);
                if (existing.contains(id)) {
                    types.add(new BlockType(
                            id,
                            properties(catalogue, id),
                            traits,
                            shapes,
                            BlockType.SurvivalRule.valueOf(rule(facts, "survive")),
                            support == null ? null : Id.minecraft(support),
                            BlockType.UpdateRule.valueOf(rule(facts, "update")),
                            facts.getOrDefault("block_entity", "")));
                }
            }
        }
        types.sort(Comparator.comparing(BlockType::id));
        return List.copyOf(types);
    }

    private static String rule(Map<String, String> facts, String key) {
        return facts.getOrDefault(key, "none").toUpperCase(Locale.ROOT);
    }

    private static List<BlockType.Property> properties(Catalogue catalogue, Id block) {
        List<BlockType.Property> properties = new ArrayList<>();
        catalogue
                .properties(block)
                .forEach((name, property) ->
                        properties.add(new BlockType.Property(name, property.values(), property.defaultValue())));
        return properties;
    }

    private static BlockType.Form form(String text) {
        int[] n = Arrays.stream(text.split("\\.")).mapToInt(Integer::parseInt).toArray();
        return new BlockType.Form(n[0] == 1, n[1] == 1, n[2] == 1, n[3], n[4], n[5], n[6], n[7]);
    }
}
