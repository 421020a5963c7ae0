package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The table of what changed between 1.21 and 26.3. It serves both the hints of a check and the rewrites of a port. */
public final class FormatChanges {
    private FormatChanges() {}

    /** The changes to one kind of node, in the order in which a port makes them. */
    public static List<Change> of(NodeKind kind) {
        return switch (kind) {
            case ATTRIBUTES -> AttributeChanges.ALL;
            case BIOME -> BiomeChanges.BIOMES;
            case BLOCK_PREDICATE -> BlockChanges.PREDICATES;
            case BLOCK_STATE, FLUID_STATE -> BlockChanges.STATES;
            case BLOCK_STATE_PROVIDER -> BlockChanges.PROVIDERS;
            case CARVER -> CarverChanges.ALL;
            case DENSITY_FUNCTION -> DensityChanges.ALL;
            case DIMENSION_TYPE -> DimensionTypeChanges.TYPES;
            case FEATURE -> FeatureChanges.FEATURES;
            case FLOAT_PROVIDER, INT_PROVIDER -> PlacementChanges.NUMBER_PROVIDERS;
            case MATERIAL_CONDITION, MATERIAL_RULE -> NoiseSettingsChanges.MATERIAL_RULES;
            case NOISE -> NoiseChanges.ALL;
            case NOISE_SETTINGS -> NoiseSettingsChanges.SETTINGS;
            case PLACED_FEATURE -> PlacementChanges.PLACED_FEATURES;
            case PLACEMENT_MODIFIER -> PlacementChanges.MODIFIERS;
            case RULE_TEST -> BlockChanges.RULE_TESTS;
            case SPAWN -> BiomeChanges.SPAWNS;
            case TIMELINE -> DimensionTypeChanges.TIMELINES;
            case TREE_DECORATOR -> FeatureChanges.DECORATORS;
            default -> List.of();
        };
    }

    /** The old spellings in a node, its children aside. */
    public static Hints at(NodeKind kind, Json node) {
        if (!(node instanceof Json.Obj)) {
            return Hints.NONE;
        }
        String type = Nodes.type(node);
        List<Finding> findings = new ArrayList<>();
        List<Hints.Explained> explained = new ArrayList<>();
        Finding whole = null;
        for (Change change : of(kind)) {
            if (change.matches(node, type)) {
                explained.addAll(change.explained(node));
                if (change.isOpaque(node)) {
                    whole = change.finding(node);
                } else if (change.hasHint()) {
                    findings.add(change.finding(node));
                }
            }
        }
        if (whole != null) {
            return new Hints(List.of(whole), true, List.of());
        }
        return findings.isEmpty() ? Hints.NONE : new Hints(findings, false, explained);
    }

    /** Explains a missing entry or tag that an earlier release had. */
    public static Optional<Finding> unbound(Key key, Location at) {
        return OldIds.find(key).map(old -> old.reference(at));
    }

    /** Explains a tag file under a name that the game no longer looks at. */
    public static Optional<Finding> oldTagFile(Key tag, Location at) {
        return OldIds.find(tag).map(old -> old.file(at));
    }
}
