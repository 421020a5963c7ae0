package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.blame.Blocker;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.FeatureFigures;
import io.github.worldlint.rules.measure.Funnel;
import io.github.worldlint.rules.measure.Rejection;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;
import io.github.worldlint.schema.model.feature.NetherFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.model.feature.PlantFeature;
import io.github.worldlint.schema.model.feature.RetiredFeature;
import io.github.worldlint.schema.model.feature.RuleTest;
import io.github.worldlint.schema.model.feature.TreeFeature;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code feature-never-places}: a feature that writes no block in thousands of attempts, with every chance passed. */
public final class FeatureNeverPlaces {
    public static final Rule RULE = new Rule("feature-never-places", Rule.Stage.PROBE, Severity.WARNING)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH));

    /** Faults of the terrain that keep some features from placing, which then stay quiet. */
    static final List<Rule> OF_THE_GROUND = List.of(BareSurface.RULE, ClippedTerrain.RULE);

    private static final int FEWEST_ATTEMPTS = 2000;
    static final int FEWEST_CHUNKS = 12;

    /** By this factor the attempts in a chunk may be more or fewer than usual. */
    private static final int STRETCH = 8;

    /** A range that starts less than this above the highest ground seen may still meet a rare peak. */
    private static final int PEAK_MARGIN = 16;

    /** The blocks that terrain and features give. Any other may come from a structure. */
    private static final Pattern NATURAL = Pattern.compile(
            "(.*_ore|.*_log|.*_leaves|.*terracotta|.*nylium|.*dirt|.*sand|.*ice|.*air|snow.*|(red_)?sandstone|stone|deepslate|granite|diorite|andesite|tuff|calcite|gravel|clay|mud|podzol|mycelium|(grass|moss|dripstone|magma)_block|netherrack|basalt|blackstone|soul_soil|end_stone|bedrock|water|lava)");

    private final ProbedDimension probe;
    private final JudgedFeature feature;
    private final FeatureFigures figures;
    private final List<Rule> reported;
    private final Briefs briefs = new Briefs();

    /** @param reported those of {@link #OF_THE_GROUND} that were found in the dimension */
    FeatureNeverPlaces(ProbedDimension probe, JudgedFeature feature, FeatureFigures figures, List<Rule> reported) {
        this.reported = reported;
        this.probe = probe;
        this.feature = feature;
        this.figures = figures;
    }

    /** Whether more chunks could lead to a finding. */
    boolean isOpen() {
        return !figures.isUncertain()
                && figures.dropped() == 0
                && (figures.funnel().isEmpty()
                        || figures.funnel()
                                .flatMap(Blocker::of)
                                .filter(blocker -> !isBeyondJudging(blocker) && !isSettled(blocker))
                                .isPresent());
    }

    /** Less than the usual once it has those for a finding, and more if only so it can have them in the fewest chunks. */
    double attemptsNeeded() {
        long attempts = figures.funnel()
                .flatMap(Blocker::of)
                .map(blocker -> blocker.gate().attempts())
                .orElse(0L);
        double due = (double) FEWEST_ATTEMPTS * Math.min(figures.chunks(), FEWEST_CHUNKS) / FEWEST_CHUNKS;
        if (attempts >= FEWEST_ATTEMPTS) {
            return 1.0 / STRETCH;
        }
        return attempts < due && attempts * STRETCH >= due ? STRETCH : 1;
    }

    /**
     * A failure that gives no finding gives none in a larger sample either, if it is the feature's own or a step has passed nothing in the chunks for a finding.
     */
    private boolean isSettled(Blocker blocker) {
        boolean isFinal =
                (blocker.gate().node() instanceof Feature && !blocker.met().isEmpty()) || isEnough(blocker);
        return isFinal && explain(blocker).isEmpty();
    }

    private boolean isEnough(Blocker blocker) {
        return figures.chunks() >= FEWEST_CHUNKS && blocker.gate().attempts() >= FEWEST_ATTEMPTS;
    }

    /** Fixed places lie outside any sample, and a count of 0 is how a pack turns one of vanilla's features off. */
    private boolean isBeyondJudging(Blocker blocker) {
        Node node = blocker.gate().node();
        boolean isVanillas = feature.listing()
                .key()
                .filter(probe.stack().catalogue()::contains)
                .isPresent();
        return node instanceof PlacementModifier.FixedPlacement
                || node instanceof PlacementModifier.RandomlySelected
                || node instanceof BuiltFeature.EndSpike
                || (node instanceof Feature end
                        && (end.is(Feature.BuiltinType.VOID_START_PLATFORM)
                                || end.is(Feature.BuiltinType.FREEZE_TOP_LAYER)))
                || (isVanillas
                        && (blocker.met().isEmpty()
                                || (node instanceof GroundFeature.Ore ore
                                        && (ore.size() == 0 || ore.targets().isEmpty()))));
    }

    Optional<Finding> finding() {
        return figures.funnel().flatMap(Blocker::of).filter(this::isEnough).flatMap(this::explain);
    }

    private Optional<Finding> explain(Blocker blocker) {
        Funnel.Gate gate = blocker.gate();
        Node node = gate.node();
        if (blocker.met().isEmpty()) {
            return node instanceof Feature
                    ? Optional.empty()
                    : finding(
                            blocker,
                            node.at(),
                            "its " + typeOf(node.at()) + " never gives a position.",
                            "Change it, or take the feature out of its biomes.");
        }
        String attempts = "all " + Words.count(gate.attempts(), "attempt");
        Node height = blocker.height().orElse(node);
        Heights heights = probe.heights();
        String span = attempts + " lie "
                + (gate.lowest() == gate.highest()
                        ? "at y " + gate.lowest()
                        : "from y " + gate.lowest() + " to " + gate.highest());
        if (node instanceof PlacementModifier.OnHeightmap) {
            return finding(
                    blocker,
                    node.at(),
                    attempts + " fail `heightmap`: their columns have no block that it counts.",
                    "Use `height_range`, or list the feature in biomes that have ground.");
        } else if (height instanceof PlacementModifier.OnHeightmap && gate.lowest() >= heights.levelEnd()) {
            return reported.contains(ClippedTerrain.RULE)
                    ? Optional.empty()
                    : finding(
                            blocker,
                            height.at(),
                            span + ", above the world, since `heightmap` finds the top of its roof.",
                            "Under a roof, use `count_on_every_layer`, or `height_range` and then `environment_scan`.");
        } else if (gate.highest() < heights.levelMin() || gate.lowest() >= heights.levelEnd()) {
            return finding(
                    blocker,
                    height.at(),
                    span + ", outside the world, which spans y " + heights.levelMin() + " to "
                            + (heights.levelEnd() - 1) + ".",
                    "Move the range into the world. The anchors `above_bottom` and `below_top` fit any height.");
        } else if (height instanceof PlacementModifier.HeightRange
                && gate.lowest() > gate.highestGround() + 1
                && !(node instanceof PlacementModifier.BiomeFilter)) {
            return gate.lowest() <= gate.highestGround() + PEAK_MARGIN
                    ? Optional.empty()
                    : finding(
                            blocker,
                            height.at(),
                            span + ", and the ground there rises no higher than y " + gate.highestGround() + ".",
                            "Lower the range, or use `heightmap` for the surface.");
        } else if ((node instanceof Feature failing && !failsPlainly(failing, blocker))
                || mayWaitForStructure(node)
                || hingesOnMod(node, blocker)
                || meetsBareSurface(blocker)) {
            return Optional.empty();
        }
        String met = ": " + Rejection.describe(blocker.met()) + ".";
        if (node instanceof GroundFeature.Ore ore) {
            return finding(
                    blocker,
                    ore.targets().size() == 1 ? ore.targets().get(0).test().at() : ore.at(),
                    attempts + ", from y " + gate.lowest() + " to " + gate.highest() + ", find no block that "
                            + (ore.targets().size() == 1 ? "its target matches" : "its targets match") + met,
                    "Add a target for the blocks that are there, or move the range to where its targets are.");
        } else if (node instanceof PlacementModifier.BiomeFilter) {
            return feature.isOwn()
                    ? finding(
                            blocker,
                            height.at(),
                            attempts + " fail `biome`" + met,
                            "Give it a height at which its biomes lie, or list it in the biome that is there.")
                    : Optional.empty();
        }
        boolean isAfterOthers = blocker.met().size() < gate.rejections().size();
        return finding(
                blocker,
                blocker.test(),
                (gate.passed() > 0
                                ? "in its biomes all attempts"
                                : isAfterOthers
                                        ? "of " + Words.count(gate.attempts(), "attempt") + ", all that get that far"
                                        : attempts)
                        + " fail " + typeOf(blocker.test()) + met,
                remedy(node, blocker));
    }

    private boolean meetsBareSurface(Blocker blocker) {
        Rejection commonest = blocker.met().get(0).getKey();
        return reported.contains(BareSurface.RULE)
                && commonest.sight() == Rejection.Sight.GROUND
                && probe.plainGround().equals(Optional.of(commonest.found()));
    }

    /** Most attempts of the other types fail by design, so that none succeeding in a sample proves nothing. */
    private boolean failsPlainly(Feature failing, Blocker blocker) {
        if (failing instanceof GroundFeature.Spring spring) {
            return Collections.disjoint(
                    ids(spring.validBlocks()),
                    blocker.met().stream().map(entry -> entry.getKey().found()).toList());
        }
        return failing instanceof TreeFeature
                || (failing instanceof PlantFeature && !(failing instanceof PlantFeature.RootSystem))
                || failing instanceof GroundFeature.Ore
                || failing instanceof GroundFeature.ReplaceSingleBlock
                || failing instanceof GroundFeature.Disk
                || failing instanceof GroundFeature.BlockBlob
                || failing instanceof Feature.Extension
                || failing instanceof GroundFeature.Spike
                || failing instanceof GroundFeature.FillLayer
                || failing instanceof NetherFeature
                || failing instanceof CaveFeature.Speleothem
                || failing.is(Feature.BuiltinType.CHORUS_PLANT)
                || (failing instanceof RetiredFeature && !(failing instanceof RetiredFeature.Fixed));
    }

    /** Structures are not in the sample, and a feature may be meant to change their blocks. */
    private boolean mayWaitForStructure(Node node) {
        List<Id> wanted = wantedBy(node).toList();
        return wanted.stream().anyMatch(block -> !NATURAL.matcher(block.path()).matches())
                && !probe.dimension().findStructures().orElseThrow().isEmpty();
    }

    /** A mod may place its blocks in code, and put them in tags that are not at hand. */
    private boolean hingesOnMod(Node node, Blocker blocker) {
        Stream<Id> met = blocker.met().stream()
                .map(Map.Entry::getKey)
                .filter(rejection -> rejection.sight() != Rejection.Sight.BIOME)
                .map(Rejection::found);
        return Stream.concat(wantedBy(node), met).anyMatch(block -> !block.isMinecraft());
    }

    private Stream<Id> wantedBy(Node node) {
        if (node instanceof PlacementModifier.BlockPredicateFilter filter) {
            return wantedBy(filter.predicate());
        } else if (node instanceof PlacementModifier.EnvironmentScan scan) {
            return wantedBy(scan.target());
        } else if (node instanceof GroundFeature.Disk disk) {
            return wantedBy(disk.target());
        } else if (node instanceof GroundFeature.Ore ore) {
            return ore.targets().stream().flatMap(target -> wantedBy(target.test()));
        } else if (node instanceof GroundFeature.ReplaceSingleBlock single) {
            return single.targets().stream().flatMap(target -> wantedBy(target.test()));
        } else if (node instanceof NetherFeature.ReplaceBlobs blobs) {
            return Stream.of(blobs.target().state().block());
        } else if (node instanceof BlockPredicate.MatchingBlocks matching) {
            return ids(matching.blocks()).stream();
        } else if (node instanceof BlockPredicate predicate && !(node instanceof BlockPredicate.Not)) {
            return predicate.operands().stream().flatMap(this::wantedBy);
        } else if (node instanceof RuleTest.TagMatch match) {
            return ids(new HolderSet.Tag<>(match.at(), match.tag().id())).stream();
        } else if (node instanceof RuleTest.StateMatch match) {
            return Stream.of(match.state().state().block());
        }
        return node instanceof RuleTest.BlockMatch match
                ? Stream.of(match.block().id())
                : Stream.empty();
    }

    private List<Id> ids(HolderSet<Id> blocks) {
        return blocks.findRefs(probe.worldgen(), Registry.BLOCK).found().orElse(List.of()).stream()
                .map(Ref::id)
                .toList();
    }

    private String remedy(Node node, Blocker blocker) {
        Rejection commonest = blocker.met().get(0).getKey();
        String soil = plantOf(node, blocker.test()).flatMap(this::soilOf).orElse("");
        if (!blocker.test().isChecked()) {
            return soil + "Give its biomes the blocks that it looks for, or list another feature.";
        } else if (node instanceof PlacementModifier.SurfaceWaterDepthFilter) {
            return "Raise `max_water_depth`, or remove the filter.";
        }
        return switch (commonest.sight()) {
            case GROUND -> soil + "Give its biomes ground that it accepts, or change what it asks of the ground.";
            case BLOCK ->
                node instanceof PlacementModifier.BlockPredicateFilter
                                && commonest.found().path().equals("air")
                        ? "Change the test. One for the ground needs \"offset\": [0, -1, 0]."
                        : "Change its height, or what it asks of the blocks there.";
            default -> "Change the test, or list the feature in biomes where it can hold.";
        };
    }

    /** The block whose survival is tested at a place. */
    private static Optional<WrittenState> plantOf(Node node, Location test) {
        if (node instanceof PlantFeature.SimpleBlock simple) {
            return simple.toPlace().ownStates().stream().findFirst();
        } else if (node instanceof BlockPredicate.WouldSurvive survives) {
            return Optional.of(survives.state()).filter(state -> survives.at().equals(test));
        } else if (node instanceof PlacementModifier.BlockPredicateFilter filter) {
            return plantOf(filter.predicate(), test);
        }
        return node instanceof BlockPredicate.AllOf all
                ? all.predicates().stream()
                        .flatMap(each -> plantOf(each, test).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** A sentence on what a plant stands on, where a list of blocks says it all. */
    private Optional<String> soilOf(WrittenState plant) {
        BlockStates blocks = BlockStates.of(probe.worldgen());
        BlockType type = blocks.type(blocks.of(plant.state()));
        Optional<Id> tag = Optional.ofNullable(
                switch (type.survival()) {
                    case ON_TAG -> type.support();
                    case DOUBLE_PLANT -> CodeTag.SUPPORTS_VEGETATION.id();
                    case MUSHROOM ->
                        probe.dimensionType().hasSkylight() ? CodeTag.OVERRIDES_MUSHROOM_LIGHT_REQUIREMENT.id() : null;
                    default -> null;
                });
        return tag.map(id -> probe.worldgen().codeTag(Registry.BLOCK, id).stream()
                        .map(Words::name)
                        .toList())
                .map(soils -> (type.survival() == BlockType.SurvivalRule.MUSHROOM
                                ? "Nothing is dark yet while features are placed, so "
                                : "Here ")
                        + Words.name(type.id()) + " stands only on " + Words.list(soils, 4) + ". ");
    }

    private String typeOf(Location at) {
        return briefs.type(at).map(type -> "`" + type + "`").orElse("a test");
    }

    /** @param culprit if the packs did not write it, the finding goes to where they bring the feature in */
    private Optional<Finding> finding(Blocker blocker, Location culprit, String why, String remedy) {
        Optional<Location> written = blocker.path().stream()
                .map(gate -> gate.node().at())
                .filter(Location::isChecked)
                .reduce((earlier, later) -> later);
        Optional<Location> place = culprit.isChecked()
                ? Optional.of(culprit)
                : written.flatMap(at -> leadsIntoVanilla())
                        .or(() -> written)
                        .or(() -> feature.isBorrowed() ? feature.entry() : Optional.empty());
        Spot spot = blocker.gate().example().orElseGet(figures::firstChunk);
        boolean hasHeight =
                blocker.height().isPresent() && blocker.gate().example().isPresent();
        return place.map(at -> {
            Suspect suspect = new Suspect(
                    at,
                    "The sample is " + Words.count(figures.chunks(), "chunk") + " of " + Words.list(feature.biomes(), 3)
                            + ", with every chance passed.");
            return ProbeReporter.finding(
                            RULE,
                            probe,
                            at.equals(culprit) ? suspect : suspect.withNote("The step that fails.", culprit),
                            hasHeight ? spot : spot.atY(probe.heights().seaLevel()),
                            feature.name() + " never places in " + probe.dimension() + ": " + why,
                            remedy)
                    .withSubject(feature.name());
        });
    }

    /** Where the listed feature names the feature that it runs, if the packs wrote that. */
    private Optional<Location> leadsIntoVanilla() {
        return figures.funnel().map(funnel -> funnel.placed().feature().at()).filter(Location::isChecked);
    }
}
