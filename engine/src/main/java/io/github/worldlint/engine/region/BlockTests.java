package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BlockPredicate;
import io.github.worldlint.schema.model.feature.RuleTest;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers block predicates and rule tests. */
public final class BlockTests {
    private BlockTests() {}

    public static boolean holds(RegionView level, BlockPredicate predicate, BlockPos pos) {
        if (predicate instanceof BlockPredicate.MatchingBlocks matching) {
            return level.is(pos.offset(matching.offset()), matching.blocks());
        } else if (predicate instanceof BlockPredicate.AllOf all) {
            return !anyIs(false, level, all.predicates(), pos);
        } else if (predicate instanceof BlockPredicate.AnyOf any) {
            return anyIs(true, level, any.predicates(), pos);
        } else if (predicate instanceof BlockPredicate.Not not) {
            return !holds(level, not.predicate(), pos);
        } else if (predicate instanceof BlockPredicate.WouldSurvive survives) {
            return Survival.survives(level, level.state(survives.state()), pos.offset(survives.offset()));
        } else if (predicate instanceof BlockPredicate.Solid solid) {
            return level.isSolid(pos.offset(solid.offset()));
        } else if (predicate instanceof BlockPredicate.Replaceable replaceable) {
            return level.isReplaceable(pos.offset(replaceable.offset()));
        } else if (predicate instanceof BlockPredicate.HasSturdyFace sturdy) {
            return level.blocks().isSturdy(level.get(pos.offset(sturdy.offset())), sturdy.direction());
        } else if (predicate instanceof BlockPredicate.MatchingFluids matching) {
            BlockPos at = pos.offset(matching.offset());
            return members(level, matching.fluids(), Registry.FLUID).contains(level.fluidId(at))
                    && (matching.state().isEmpty() || hasState(level, at, matching.state()));
        } else if (predicate instanceof BlockPredicate.BelowHeightmap below) {
            return pos.y() < level.height(below.heightmap(), pos);
        } else if (predicate instanceof BlockPredicate.MatchingBiomes matching) {
            return members(level, matching.biomes(), Registry.BIOME).contains(level.biome(pos));
        } else if (predicate instanceof BlockPredicate.InsideWorldBounds inside) {
            return level.isInLevel(pos.y() + inside.offset().y());
        } else if (predicate instanceof BlockPredicate.HeightRange range) {
            return pos.y() >= level.heights().resolve(range.min())
                    && pos.y() <= level.heights().resolve(range.max());
        } else if (predicate instanceof BlockPredicate.VolumeMatch volume) {
            return fills(level, volume, pos);
        } else if (predicate instanceof BlockPredicate.True || predicate instanceof BlockPredicate.Unobstructed) {
            // A region shows no entities that could obstruct.
            return true;
        }
        throw GenerationException.unknown(predicate);
    }

    /** A property that the fluid lacks does not match. */
    private static boolean hasState(RegionView level, BlockPos pos, List<BlockPredicate.FluidProperty> wanted) {
        Fluid fluid = level.fluid(pos);
        // A flowing block counts its level down from the source, and from 8 on it falls.
        int drop = fluid.isSource()
                ? 0
                : Integer.parseInt(
                        level.blocks().model(level.get(pos)).properties().getOrDefault("level", "0"));
        Map<String, Integer> state = fluid == Fluid.EMPTY
                ? Map.of()
                : Map.of(
                        "source",
                        fluid.isSource() ? 1 : 0,
                        "falling",
                        drop >= 8 ? 1 : 0,
                        "level",
                        drop >= 8 ? 8 : 8 - drop);
        return wanted.stream().allMatch(property -> {
            Integer value = state.get(property.name());
            return value != null && value >= property.min() && value <= property.max();
        });
    }

    private static boolean anyIs(boolean wanted, RegionView level, List<BlockPredicate> predicates, BlockPos pos) {
        for (BlockPredicate predicate : predicates) {
            if (holds(level, predicate, pos) == wanted) {
                return true;
            }
        }
        return false;
    }

    private static boolean fills(RegionView level, BlockPredicate.VolumeMatch volume, BlockPos pos) {
        for (BlockPos each : new BlockBox(pos.offset(volume.min()), pos.offset(volume.max()))) {
            // Volumes may nest around a test that reads no block.
            level.charge(1);
            if (!holds(level, volume.match(), each)) {
                return false;
            }
        }
        return true;
    }

    private static Set<?> members(RegionView level, HolderSet<?> set, Registry registry) {
        return level.resolved(set, Set.class, (view, node) -> new HashSet<>(view.ids(node, registry)));
    }

    /** A rule test, made ready for the many blocks of a vein. */
    @FunctionalInterface
    public interface StateTest {
        boolean passes(int state, int y, RandomSource random);
    }

    public static StateTest bind(RegionView level, RuleTest test) {
        return level.resolved(test, StateTest.class, BlockTests::compile);
    }

    private static StateTest compile(RegionView level, RuleTest test) {
        if (test instanceof RuleTest.TagMatch match) {
            return among(
                    level.blocks()
                            .statesOfTag(tagOrNone(level.worldgen(), match.tag().id())),
                    null);
        } else if (test instanceof RuleTest.BlockMatch match) {
            return among(level.blocks().statesOf(List.of(match.block().id())), match.probability());
        } else if (test instanceof RuleTest.StateMatch match) {
            BitSet one = new BitSet();
            one.set(level.state(match.state()));
            return among(one, match.probability());
        } else if (test instanceof RuleTest.HeightMatch range) {
            return (state, y, random) -> y >= range.minInclusive() && y <= range.maxInclusive();
        } else if (test instanceof RuleTest.AllOf all) {
            return joined(level, all.rules(), false);
        } else if (test instanceof RuleTest.AnyOf any) {
            return joined(level, any.rules(), true);
        } else if (test instanceof RuleTest.Not not) {
            StateTest inner = bind(level, not.rule());
            return (state, y, random) -> !inner.passes(state, y, random);
        } else if (test instanceof RuleTest.AlwaysTrue) {
            return (state, y, random) -> true;
        }
        throw GenerationException.unknown(test);
    }

    /** A tag that is named without a {@code #} matches nothing if it is missing. */
    static List<Id> tagOrNone(Worldgen worldgen, Id tag) {
        Lookup<List<Id>> members = worldgen.findTag(Registry.BLOCK, tag);
        return members.blocked()
                        .filter(obstacle -> obstacle.cause() == Obstacle.Cause.MISSING)
                        .isPresent()
                ? List.of()
                : members.orElseThrow();
    }

    private static StateTest among(BitSet states, @Nullable Float probability) {
        return probability == null
                ? (state, y, random) -> states.get(state)
                : (state, y, random) -> states.get(state) && random.chance(probability);
    }

    /** @param decisive the answer of one test that ends the search, and is then the answer of all */
    private static StateTest joined(RegionView level, List<RuleTest> tests, boolean decisive) {
        StateTest[] bound = tests.stream().map(test -> bind(level, test)).toArray(StateTest[]::new);
        return (state, y, random) -> {
            for (StateTest test : bound) {
                if (test.passes(state, y, random) == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        };
    }
}
