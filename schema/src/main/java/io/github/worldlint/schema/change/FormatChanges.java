package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.LibraryCode;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of what changed between 1.21 and 26.3. It serves lowering, the hints of a check with their fixes, and {@code migrate}. */
public final class FormatChanges {
    /** The changes to a library's own files. {@link LibraryCode} finds it as the part {@code Changes}. */
    public interface OfLibrary {
        List<Change> modifiers();
    }

    private FormatChanges() {}

    /** The changes to one kind of node, in the order in which a port makes them. */
    public static List<Change> of(NodeKind kind) {
        return switch (kind) {
            case ATTRIBUTES -> AttributeChanges.ALL;
            case BIOME -> BiomeChanges.BIOMES;
            case BIOME_MODIFIER -> ModifierChanges.BIOME_MODIFIERS;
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
            case WORLDGEN_MODIFIER ->
                LibraryCode.find(Registry.WORLDGEN_MODIFIER.mod().orElseThrow(), "Changes", OfLibrary.class)
                        .orElseThrow()
                        .modifiers();
            default -> List.of();
        };
    }

    /** As {@link #of}, followed by the changes after 26.3, which lowering leaves alone. */
    static List<Change> withPreview(NodeKind kind) {
        return Stream.concat(of(kind).stream(), PreviewChanges.of(kind).stream())
                .toList();
    }

    /** The spellings in a node that a release has replaced, its children aside. */
    public static Hints at(NodeKind kind, Json node, Release release) {
        if (!(node instanceof Json.Obj)) {
            return Hints.NONE;
        }
        WrittenNode written = WrittenNode.of(kind, node, release);
        Json view = written.view();
        String type = Nodes.type(view);
        List<Change> hinted = new ArrayList<>();
        List<Hints.Explained> explained = new ArrayList<>();
        Change whole = null;
        for (Change change : release.isPreview() ? withPreview(kind) : of(kind)) {
            if (change.isMadeBy(release) && change.matches(view, type)) {
                for (Hints.Explained key : change.explained(view, release)) {
                    explained.add(new Hints.Explained(written.written(key.owner()), key.key()));
                }
                if (change.isOpaque(view)) {
                    whole = change;
                } else if (change.hasHint()) {
                    hinted.add(change);
                }
            }
        }
        if (whole != null) {
            return new Hints(List.of(hint(whole, written)), true, List.of());
        }
        return hinted.isEmpty()
                ? Hints.NONE
                : new Hints(hinted.stream().map(change -> hint(change, written)).toList(), false, explained);
    }

    private static Finding hint(Change change, WrittenNode node) {
        Finding finding = change.finding(node.view(), node.release());
        return HintFix.of(change, node).map(finding::withFix).orElse(finding);
    }

    /** Explains a missing entry or tag that an earlier release had. */
    public static Optional<Finding> unbound(Key key, Location at, Release release) {
        return OldIds.find(key, release).map(old -> old.reference(at));
    }

    /** A sentence that says which releases have an entry or tag that this one lacks. It reads alike in all that lack it. */
    public static Optional<String> inOtherReleases(Key key, Release release) {
        List<Release> releases = key.id().isMinecraft() ? Catalogue.releasesWith(key) : List.of();
        return releases.isEmpty() || releases.contains(release)
                ? Optional.empty()
                : Optional.of("The game has it only " + Words.period(releases) + ".");
    }

    /** Explains a tag file under a name that the release no longer looks at. */
    public static Optional<Finding> oldTagFile(Key tag, Location at, Release release) {
        return OldIds.find(tag, release).map(old -> old.file(at));
    }
}
