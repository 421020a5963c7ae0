package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.WrittenState;
import java.util.List;

/** What each block state provider gives at a position. */
final class StateProviders {
    private StateProviders() {}

    /** {@link BlockStates#NONE} if it gives nothing. */
    static int state(FeatureContext level, StateProvider provider, BlockPos pos) {
        if (provider instanceof StateProvider.Simple simple) {
            return level.state(simple.state());
        } else if (provider instanceof StateProvider.WeightedStates weighted) {
            return level.state(level.random().pickWeighted(weighted.entries()));
        } else if (provider instanceof StateProvider.Reference reference) {
            StateProvider named = level.resolved(
                    reference,
                    StateProvider.class,
                    (view, node) ->
                            view.worldgen().find(StateProvider.class, node.id()).orElseThrow());
            return level.nested(reference, () -> state(level, named, pos));
        } else if (provider instanceof StateProvider.RuleBased rules) {
            return firstRule(level, rules, pos);
        } else if (provider instanceof StateProvider.RandomBlock random) {
            int[] states = level.resolved(
                    random, int[].class, (view, node) -> view.defaultStates(view.ids(node.blocks(), Registry.BLOCK)));
            return states.length == 0 ? BlockStates.NONE : states[level.random().nextInt(states.length)];
        } else if (provider instanceof StateProvider.Rotated rotated) {
            return rotated(level, rotated, pos);
        } else if (provider instanceof StateProvider.RandomizedInt randomized) {
            return randomized(level, randomized, level.provide(randomized.source(), pos));
        } else if (provider instanceof StateProvider.CopyProperties copy) {
            return level.blocks().like(level.provide(copy.source(), pos), level.get(pos));
        } else if (provider instanceof StateProvider.Noise noise) {
            return level.state(choose(noise.states(), sample(level, noise.field(), pos)));
        } else if (provider instanceof StateProvider.DualNoise dual) {
            return level.state(dual(level, dual, pos));
        } else if (provider instanceof StateProvider.NoiseThreshold noise) {
            if (sample(level, noise.field(), pos) < noise.threshold()) {
                return level.state(level.random().pick(noise.lowStates()));
            }
            return level.state(
                    level.random().chance(noise.highChance())
                            ? level.random().pick(noise.highStates())
                            : noise.defaultState());
        }
        throw GenerationException.unknown(provider);
    }

    private static int firstRule(FeatureContext level, StateProvider.RuleBased rules, BlockPos pos) {
        for (StateProvider.Case rule : rules.rules()) {
            int state = level.holds(rule.ifTrue(), pos) ? state(level, rule.then(), pos) : BlockStates.NONE;
            if (state != BlockStates.NONE) {
                return state;
            }
        }
        return rules.fallback() == null ? BlockStates.NONE : state(level, rules.fallback(), pos);
    }

    private static int rotated(FeatureContext level, StateProvider.Rotated rotated, BlockPos pos) {
        BlockStates blocks = level.blocks();
        Direction direction = rotated.direction() == null ? level.random().pick(Direction.ALL) : rotated.direction();
        int state = level.provide(rotated.source(), pos);
        int turned = blocks.values(state, "axis").size() == 3 ? blocks.with(state, "axis", direction.axis()) : state;
        // A hopper's five directions are a property of its own.
        return blocks.values(state, "facing").size() == 5 ? turned : blocks.with(turned, "facing", direction.word());
    }

    private static int randomized(FeatureContext level, StateProvider.RandomizedInt provider, int state) {
        List<String> allowed = level.blocks().values(state, provider.property());
        if (allowed.isEmpty() || !Character.isDigit(allowed.get(0).charAt(0))) {
            return state;
        }
        String value = Integer.toString(level.sample(provider.values()));
        if (!allowed.contains(value)) {
            throw new GenerationException(
                    provider.values().at(),
                    "The \"" + provider.property() + "\" of "
                            + level.blocks().type(state).id() + " cannot be " + value + ".");
        }
        return level.blocks().with(state, provider.property(), value);
    }

    private static WrittenState dual(FeatureContext level, StateProvider.DualNoise dual, BlockPos pos) {
        double share = Math.min(Math.max((slow(level, dual.slowField(), pos) + 1.0) / 2.0, 0), 1);
        int variety = (int) (dual.minVariety() + share * (dual.maxVariety() + 1 - dual.minVariety()));
        int index = index(variety, sample(level, dual.field(), pos));
        return choose(dual.states(), slow(level, dual.slowField(), pos.offset(54545 * index, 0, 34234 * index)));
    }

    private static NoiseStack noise(FeatureContext level, StateProvider.NoiseField field) {
        return level.resolved(
                field,
                NoiseStack.class,
                (view, node) -> NoiseStack.normal(new LegacyRandom(node.seed()), node.noise()));
    }

    private static float sample(FeatureContext level, StateProvider.NoiseField field, BlockPos pos) {
        double scale = field.scale();
        return noise(level, field).sample(pos.x() * scale, pos.y() * scale, pos.z() * scale);
    }

    /** Unlike the other noise, its coordinates are scaled in floats. */
    private static float slow(FeatureContext level, StateProvider.NoiseField field, BlockPos pos) {
        return noise(level, field).sample(pos.x() * field.scale(), pos.y() * field.scale(), pos.z() * field.scale());
    }

    private static WrittenState choose(List<WrittenState> states, float noise) {
        return states.get(index(states.size(), noise));
    }

    private static int index(int size, float noise) {
        return (int) (Math.min(Math.max((1f + noise) / 2f, 0f), 0.9999f) * size);
    }
}
