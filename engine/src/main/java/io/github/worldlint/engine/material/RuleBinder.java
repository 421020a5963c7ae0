package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BiomeSet;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.density.Sampler;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Binds a material rule and all that it names to one seed. A rule that is named twice is bound once. */
final class RuleBinder {
    /** Vanilla's deepest path has under 30 nodes. Rules recurse, so this keeps them within a small thread stack. */
    private static final int MAX_DEPTH = 500;

    /** Each vein's density, then its richness, in written order. */
    final List<Sampler> veinFunctions = new ArrayList<>();

    final List<Sampler> fillerGaps = new ArrayList<>();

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

    SeededRule rule(MaterialRule rule) {
        checkDepth(rule, ++nesting);
        SeededRule bound = bind(rule);
        nesting--;
        return bound;
    }

    private SeededRule bind(MaterialRule rule) {
        if (rule instanceof MaterialRule.Reference reference) {
            SeededRule bound = namedRules.get(reference.id());
            if (bound == null) {
                bound = rule(setup.worldgen().materialRule(reference.id()));
                namedRules.put(reference.id(), bound);
            }
            return bound;
        } else if (rule instanceof MaterialRule.Block block) {
            return new SeededRule.Block(block, setup.palette().add(block.resultState()));
        } else if (rule instanceof MaterialRule.Sequence sequence) {
            SeededRule[] rules = new SeededRule[sequence.sequence().size()];
            for (int i = 0; i < rules.length; i++) {
                rules[i] = rule(sequence.sequence().get(i));
            }
            return above(rule, new SeededRule.Sequence(rule, rules), List.of(rules));
        } else if (rule instanceof MaterialRule.Condition conditional) {
            Condition condition = condition(conditional.ifTrue());
            SeededRule then = rule(conditional.thenRun());
            return above(rule, new SeededRule.Conditional(conditional, condition, then), List.of(condition, then));
        } else if (rule instanceof MaterialRule.OreVein vein) {
            int first = veinFunctions.size();
            veinFunctions.add(setup.samplers().prepare(vein.density()));
            veinFunctions.add(setup.samplers().prepare(vein.richness()));
            Sampler gap = setup.samplers().prepare(vein.fillerGap());
            fillerGaps.add(gap);
            return new SeededRule.OreVein(
                    vein, first, gap, setup.noises().root().factory(Id.minecraft("ore")), setup.palette());
        }
        bands = bands != null ? bands : new ClayBands(setup.noises(), setup.palette());
        return new SeededRule.Bandlands(rule, bands, slot(ClayBands.OFFSET));
    }

    private Condition condition(MaterialCondition condition) {
        checkDepth(condition, ++nesting);
        Condition bound = bind(condition);
        nesting--;
        return bound;
    }

    private Condition bind(MaterialCondition condition) {
        if (condition instanceof MaterialCondition.Reference reference) {
            Condition bound = namedConditions.get(reference.id());
            if (bound == null) {
                bound = condition(setup.worldgen().materialCondition(reference.id()));
                namedConditions.put(reference.id(), bound);
            }
            return bound;
        } else if (condition instanceof MaterialCondition.Not not) {
            Condition inverted = condition(not.invert());
            return above(not, new Condition.Not(inverted), List.of(inverted));
        }
        return test(condition, setup.heights());
    }

    private Condition test(MaterialCondition condition, Heights heights) {
        if (condition instanceof MaterialCondition.InBiome test) {
            return new Condition.InBiome(BiomeSet.of(
                    biomeIds,
                    test.biomeIs().refs(setup.worldgen(), Registry.BIOME).stream()
                            .map(Ref::id)
                            .collect(Collectors.toSet())));
        } else if (condition instanceof MaterialCondition.NoiseThreshold test) {
            return new Condition.NoiseThreshold(
                    test,
                    setup.noises().noise(test.noise().id()),
                    slot(test.noise().id()));
        } else if (condition instanceof MaterialCondition.VerticalGradient test) {
            return new Condition.VerticalGradient(
                    heights.resolve(test.trueAtAndBelow()),
                    heights.resolve(test.falseAtAndAbove()),
                    setup.noises().root().factory(test.randomName()));
        } else if (condition instanceof MaterialCondition.YAbove test) {
            int anchor = heights.resolve(test.anchor());
            return new Condition.Above(
                    site -> anchor + site.depth * test.surfaceDepthMultiplier(), test.addStoneDepth());
        } else if (condition instanceof MaterialCondition.Water test) {
            return new Condition.Above(
                    site -> site.waterHeight == Site.NO_WATER
                            ? Integer.MIN_VALUE
                            : site.waterHeight + test.offset() + site.depth * test.surfaceDepthMultiplier(),
                    test.addStoneDepth());
        } else if (condition instanceof MaterialCondition.StoneDepth test) {
            Id secondary = Id.minecraft("surface_secondary");
            return new Condition.StoneDepth(test, setup.noises().noise(secondary), slot(secondary));
        } else if (condition instanceof MaterialCondition.Temperature) {
            return new Condition.Cold(biomes, heights.seaLevel());
        } else if (condition instanceof MaterialCondition.Steep) {
            return Condition.ofColumn(site -> site.steep);
        } else if (condition instanceof MaterialCondition.Hole) {
            return Condition.ofColumn(site -> site.depth <= 0);
        }
        return new Condition.Above(Site::minSurface, false);
    }
}
