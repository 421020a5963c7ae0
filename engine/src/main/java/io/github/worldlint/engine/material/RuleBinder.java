package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BiomeSet;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Binds a material rule and all that it names to one seed. A rule that is named twice is bound once. */
final class RuleBinder implements MaterialRule.Visitor<SeededRule>, MaterialCondition.Visitor<Condition> {
    /** Vanilla's deepest path has under 30 nodes. Rules recurse, so this keeps them within a small thread stack. */
    private static final int MAX_DEPTH = 500;

    /** Each vein's density, then its richness, in written order. */
    final List<Sampler> veinFunctions = new ArrayList<>();

    final List<Sampler> fillerGaps = new ArrayList<>();

    /** Whether a condition reads a function, which is then among the veins'. */
    boolean testsDensity;

    private final Setup setup;
    private final List<Id> biomeIds;
    private final List<Biome> biomes;
    private final Map<Id, Integer> columnSlots = new HashMap<>();
    private final Map<Id, SeededRule> namedRules = new HashMap<>();
    private final Map<Id, Condition> namedConditions = new HashMap<>();

    /** The length of the longest path down from each bound rule and condition. */
    private final IdentityHashMap<Object, Integer> depths = new IdentityHashMap<>();

    private @Nullable ClayBands bands;
    private int nesting;

    RuleBinder(Setup setup, List<Id> biomeIds, List<Biome> biomes) {
        this.setup = setup;
        this.biomeIds = biomeIds;
        this.biomes = biomes;
    }

    int columnSlots() {
        return columnSlots.size();
    }

    private int slot(Id noise) {
        return columnSlots.computeIfAbsent(noise, key -> columnSlots.size());
    }

    private <T> T above(Node node, T parent, List<?> children) {
        int depth = 1
                + children.stream()
                        .mapToInt(child -> depths.getOrDefault(child, 1))
                        .max()
                        .orElse(0);
        checkDepth(node, depth);
        depths.put(parent, depth);
        return parent;
    }

    private static void checkDepth(Node node, int depth) {
        if (depth > MAX_DEPTH) {
            throw new WorkLimitException(node.at(), "This material rule nests more than " + MAX_DEPTH + " nodes deep.");
        }
    }

    SeededRule bind(MaterialRule rule) {
        checkDepth(rule, ++nesting);
        SeededRule bound = rule.accept(this);
        nesting--;
        return bound;
    }

    private Condition bind(MaterialCondition condition) {
        checkDepth(condition, ++nesting);
        Condition bound = condition.accept(this);
        nesting--;
        return bound;
    }

    @Override
    public SeededRule reference(MaterialRule.Reference node) {
        SeededRule bound = namedRules.get(node.id());
        if (bound == null) {
            bound = bind(setup.worldgen().materialRule(node.id()));
            namedRules.put(node.id(), bound);
        }
        return bound;
    }

    @Override
    public SeededRule block(MaterialRule.Block node) {
        return new SeededRule.Block(node, setup.palette().add(node.resultState()));
    }

    @Override
    public SeededRule sequence(MaterialRule.Sequence node) {
        SeededRule[] rules = new SeededRule[node.sequence().size()];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = bind(node.sequence().get(i));
        }
        return above(node, new SeededRule.Sequence(node, rules), List.of(rules));
    }

    @Override
    public SeededRule condition(MaterialRule.Condition node) {
        Condition condition = bind(node.ifTrue());
        SeededRule then = bind(node.thenRun());
        return above(node, new SeededRule.Conditional(node, condition, then), List.of(condition, then));
    }

    @Override
    public SeededRule bandlands(MaterialRule.Bandlands node) {
        bands = bands != null ? bands : new ClayBands(setup.noises(), setup.palette());
        return new SeededRule.Bandlands(node, bands, slot(ClayBands.OFFSET));
    }

    @Override
    public SeededRule oreVein(MaterialRule.OreVein node) {
        int first = veinFunctions.size();
        veinFunctions.add(setup.samplers().prepare(node.density(), Use.FILL));
        veinFunctions.add(setup.samplers().prepare(node.richness(), Use.FILL));
        Sampler gap = setup.samplers().prepare(node.fillerGap(), Use.FILL);
        fillerGaps.add(gap);
        return new SeededRule.OreVein(
                node, first, gap, setup.noises().root().factory(Id.minecraft("ore")), setup.palette());
    }

    @Override
    public SeededRule unknown(MaterialRule.Unknown node) {
        throw GenerationException.unknown(node);
    }

    @Override
    public Condition reference(MaterialCondition.Reference node) {
        Condition bound = namedConditions.get(node.id());
        if (bound == null) {
            bound = bind(setup.worldgen().materialCondition(node.id()));
            namedConditions.put(node.id(), bound);
        }
        return bound;
    }

    @Override
    public Condition inBiome(MaterialCondition.InBiome node) {
        return new Condition.InBiome(BiomeSet.of(
                biomeIds,
                node.biomeIs().refs(setup.worldgen(), Registry.BIOME).stream()
                        .map(Ref::id)
                        .collect(Collectors.toSet())));
    }

    @Override
    public Condition noiseThreshold(MaterialCondition.NoiseThreshold node) {
        return new Condition.NoiseThreshold(
                node, setup.noises().noise(node.noise().id()), slot(node.noise().id()));
    }

    @Override
    public Condition verticalGradient(MaterialCondition.VerticalGradient node) {
        return new Condition.VerticalGradient(
                setup.heights().resolve(node.trueAtAndBelow()),
                setup.heights().resolve(node.falseAtAndAbove()),
                setup.noises().root().factory(node.randomName()));
    }

    @Override
    public Condition yAbove(MaterialCondition.YAbove node) {
        int anchor = setup.heights().resolve(node.anchor());
        return new Condition.Above(site -> anchor + site.depth * node.surfaceDepthMultiplier(), node.addStoneDepth());
    }

    @Override
    public Condition water(MaterialCondition.Water node) {
        return new Condition.Above(
                site -> site.waterHeight == Site.NO_WATER
                        ? Integer.MIN_VALUE
                        : site.waterHeight + node.offset() + site.depth * node.surfaceDepthMultiplier(),
                node.addStoneDepth());
    }

    @Override
    public Condition stoneDepth(MaterialCondition.StoneDepth node) {
        Id secondary = Id.minecraft("surface_secondary");
        return new Condition.StoneDepth(node, setup.noises().noise(secondary), slot(secondary));
    }

    @Override
    public Condition temperature(MaterialCondition.Temperature node) {
        return new Condition.Cold(biomes, setup.heights());
    }

    @Override
    public Condition steep(MaterialCondition.Steep node) {
        OptionalInt drop = setup.heights().changes().steepDrop();
        return drop.isEmpty()
                ? Condition.ofColumn(Site::isSteep)
                : slope(new MaterialCondition.Slope(
                        node.at(), MaterialCondition.Slope.Measure.DROP, drop.getAsInt(), Integer.MAX_VALUE));
    }

    @Override
    public Condition slope(MaterialCondition.Slope node) {
        return Condition.ofColumn(site -> site.has(node));
    }

    @Override
    public Condition joined(MaterialCondition.Joined node) {
        List<Condition> parts = new ArrayList<>();
        for (MaterialCondition part : node.conditions()) {
            parts.add(bind(part));
        }
        return above(node, new Condition.Junction(node.needsAll(), parts), parts);
    }

    @Override
    public Condition densityWithin(MaterialCondition.DensityWithin node) {
        int index = veinFunctions.size();
        veinFunctions.add(setup.samplers().prepare(node.function(), Use.FILL));
        testsDensity = true;
        return new Condition() {
            @Override
            boolean holds(Site site) {
                float value = site.veins[index].at(site.x, site.y, site.z);
                return node.min() <= value && value <= node.max();
            }
        };
    }

    @Override
    public Condition hole(MaterialCondition.Hole node) {
        return Condition.ofColumn(site -> site.depth <= 0);
    }

    @Override
    public Condition abovePreliminarySurface(MaterialCondition.AbovePreliminarySurface node) {
        return new Condition.Above(Site::minSurface, false);
    }

    @Override
    public Condition not(MaterialCondition.Not node) {
        Condition inverted = bind(node.invert());
        return above(node, new Condition.Not(inverted), List.of(inverted));
    }

    @Override
    public Condition unknown(MaterialCondition.Unknown node) {
        throw GenerationException.unknown(node);
    }
}
