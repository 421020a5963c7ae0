package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * {@code generation-crash} from {@code bandlands} so deep that the index into its table of 192 bands goes negative. It
 * is a warning, since nobody has recorded the crash.
 *
 * <p>Only a way to the rule that leads through nothing but heights and biomes counts. Vanilla's lies under
 * {@code above_preliminary_surface}, which keeps it near the surface in a world of any depth.
 */
public final class DeepBandlands implements Check<StackContext> {
    /** Below this the band's noise offset no longer saves the index. */
    private static final int HIGHEST_CRASH = -201;

    private static final int STEP = 8;
    private static final int DEEPEST = 512;

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        MaterialFacts facts = new MaterialFacts(context);
        for (NoiseDimension world : context.noiseDimensions()) {
            for (int y = HIGHEST_CRASH; y >= world.heights().fillMin(); y -= STEP) {
                new Search(context, facts, world, y).finding().ifPresent(reporter::report);
            }
        }
    }

    /** One height of one dimension. */
    private static final class Search {
        private final NoiseDimension world;
        private final StackContext context;
        private final MaterialFacts facts;
        private final Set<Id> biomes;
        private final int y;
        private final Map<Id, Optional<List<MaterialRule>>> named = new HashMap<>();

        Search(StackContext context, MaterialFacts facts, NoiseDimension world, int y) {
            this.context = context;
            this.facts = facts;
            this.world = world;
            this.y = y;
            biomes = Set.copyOf(world.dimension().biomes());
        }

        private Optional<Finding> finding() {
            NoiseSettings settings = world.generator().settings();
            Location type = world.generator().type().orElseThrow().at();
            return outcome(settings.materialRule(), 0)
                    .filter(way -> way.get(0) instanceof MaterialRule.Bandlands)
                    .flatMap(way -> Stream.concat(way.stream().map(Node::at), Stream.of(settings.at(), type))
                            .filter(Location::isChecked)
                            .findFirst())
                    .map(at -> SharedRules.GENERATION_CRASH
                            .at(
                                    at,
                                    "In " + world.dimension() + ", bandlands can run at y " + y
                                            + ". Below y -192 the game looks its band up at a negative index and throws.",
                                    "Put it under a y_above condition with an anchor of -180 or higher.")
                            .withSeverity(Severity.WARNING));
        }

        /** The rule that gives the block at this height or cannot be read, then the references that lead to it. */
        private Optional<List<MaterialRule>> outcome(MaterialRule rule, int depth) {
            if (rule instanceof MaterialRule.Reference reference) {
                if (depth < DEEPEST && named.putIfAbsent(reference.id(), Optional.empty()) == null) {
                    named.put(
                            reference.id(),
                            context.find(MaterialRule.class, reference.id())
                                    .map(target -> outcome(target, depth + 1))
                                    .orElse(Optional.of(List.of(rule))));
                }
                return named.getOrDefault(reference.id(), Optional.empty())
                        .map(way -> Stream.concat(way.stream(), Stream.of(rule)).toList());
            } else if (rule instanceof MaterialRule.Sequence sequence) {
                for (MaterialRule each : sequence.sequence()) {
                    Optional<List<MaterialRule>> way = outcome(each, depth + 1);
                    if (way.isPresent()) {
                        return way;
                    }
                }
            } else if (rule instanceof MaterialRule.Condition condition) {
                Optional<MaterialFacts.Plain> test = facts.plain(condition.ifTrue());
                boolean inSomeBiome = test.filter(this::picksSomeBiome).isPresent();
                return inSomeBiome || test.filter(this::holdsAtThisHeight).isPresent()
                        ? outcome(condition.thenRun(), depth + 1)
                                .filter(way -> !inSomeBiome || way.get(0) instanceof MaterialRule.Bandlands)
                        : Optional.empty();
            }
            return rule instanceof MaterialRule.Block
                            || rule instanceof MaterialRule.Bandlands
                            || rule instanceof MaterialRule.Unknown
                    ? Optional.of(List.of(rule))
                    : Optional.empty();
        }

        private boolean picksSomeBiome(MaterialFacts.Plain condition) {
            return condition.test() instanceof MaterialCondition.InBiome test
                    && (condition.inverted()
                            ? !facts.biomes(test).containsAll(biomes)
                            : !Collections.disjoint(facts.biomes(test), biomes));
        }

        private boolean holdsAtThisHeight(MaterialFacts.Plain condition) {
            if (condition.test() instanceof MaterialCondition.YAbove test) {
                return !test.addStoneDepth() && (y >= world.resolve(test.anchor())) != condition.inverted();
            }
            return condition.test() instanceof MaterialCondition.VerticalGradient test
                    && (condition.inverted()
                            ? y >= world.resolve(test.falseAtAndAbove())
                            : y <= world.resolve(test.trueAtAndBelow()));
        }
    }
}
