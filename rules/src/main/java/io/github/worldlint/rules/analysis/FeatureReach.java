package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** {@code feature-reach}: offsets, and the simple sizes of features, that lead beyond the 3 x 3 chunks around a feature's own. */
public final class FeatureReach implements Check<StackContext> {
    public static final Rule RULE = new Rule("feature-reach", Rule.Stage.ANALYSIS, Severity.WARNING);

    /** The share of attempts that must reach too far. Below it, nobody sees the cut. */
    public static final double NOTICEABLE = 0.005;

    public static final String LIMIT = "the 3x3 chunks around its own";

    static final int NEAREST = -16;
    static final int FARTHEST = 31;
    private static final int DRAWS = 4000;

    /** Bounds the walk through features that run each other. */
    private static final int MOST_VISITS = 512;

    /** The jitter of a biome look-up reads this far to each side. */
    private static final int BIOME_JITTER = 2;

    /** One step sideways. */
    private record Move(Location at, IntProvider x, IntProvider z) {}

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (PlacedFeatures.Own feature : context.placedFeatures().own()) {
            if (!context.placedFeatures().biomesOf(feature).isEmpty()) {
                Optional<Finding> refusal = context.worldgen().mechanics().limitsReach()
                        ? PlacementReach.breach(feature.placed(), feature.name())
                        : Optional.empty();
                refusal.or(() -> new Walker(context, feature.name()).walk(feature.placed(), List.of()))
                        .ifPresent(reporter::report);
            }
        }
    }

    private static final class Walker {
        private final StackContext context;
        private final String name;
        private final Set<Feature> path = Collections.newSetFromMap(new IdentityHashMap<>());
        private int visits;

        Walker(StackContext context, String name) {
            this.context = context;
            this.name = name;
        }

        Optional<Finding> walk(PlacedFeature placed, List<Move> earlier) {
            List<Move> moves = new ArrayList<>(earlier);
            for (PlacementModifier modifier : placed.placement()) {
                Location at = modifier.at();
                if (modifier instanceof PlacementModifier.Offset offset) {
                    moves.add(new Move(at, offset.x(), offset.z()));
                } else if (modifier instanceof PlacementModifier.InSquare
                        || modifier instanceof PlacementModifier.CountOnEveryLayer) {
                    moves.add(new Move(at, new IntProvider.Uniform(at, 0, 15), new IntProvider.Uniform(at, 0, 15)));
                } else if (modifier instanceof PlacementModifier.FixedPlacement
                        || modifier instanceof PlacementModifier.Unknown) {
                    return Optional.empty();
                } else if (modifier instanceof PlacementModifier.BiomeFilter
                        && at.isChecked()
                        && shareBeyond(moves, new IntProvider.Constant(at, BIOME_JITTER)) > 0) {
                    return Optional.of(RULE.at(
                            at,
                            "The offsets before this `biome` carry some attempts to the edge of " + LIMIT
                                    + " or beyond. The game has no biomes there, and very likely crashes.",
                            "Put `biome` before the offsets."));
                }
            }
            Feature feature = context.placedFeatures().featureOf(placed);
            if (++visits > MOST_VISITS || moves.size() > MOST_VISITS || feature instanceof Feature.Unknown) {
                return Optional.empty();
            }
            if (feature.isSelector()) {
                return walkChoices(feature, moves);
            }
            return ofOffsets(moves)
                    .or(() -> FeatureTraits.radius(feature)
                            .flatMap(radius -> ofSize(
                                    moves,
                                    radius,
                                    "reaches up to " + IntBounds.of(radius).max() + " blocks from its position",
                                    "Make it smaller, or offset it less.")))
                    .or(() -> feature instanceof BuiltFeature.FromTemplate templates
                            ? templates.templates().stream()
                                    .flatMap(entry ->
                                            ofTemplate(moves, entry.data().template()).stream())
                                    .findFirst()
                            : Optional.empty());
        }

        /** A feature that runs itself is left to the probes, since its chances decide how far it gets. */
        private Optional<Finding> walkChoices(Feature selector, List<Move> moves) {
            if (!path.add(selector)) {
                return Optional.empty();
            }
            Optional<Finding> first = context.placedFeatures().nestedIn(selector).stream()
                    .flatMap(nested -> walk(nested, moves).stream())
                    .findFirst();
            path.remove(selector);
            return first;
        }

        private Optional<Finding> ofOffsets(List<Move> moves) {
            double share = moves.isEmpty()
                    ? 0
                    : shareBeyond(moves, new IntProvider.Constant(moves.get(0).at(), 0));
            return lastChecked(moves)
                    .filter(at -> share >= NOTICEABLE)
                    .map(at -> RULE.at(
                            at,
                            "The offsets of " + name + " add up, and " + Words.percent(share)
                                    + " of its attempts land beyond " + LIMIT
                                    + ". The game drops those, so it is cut off along chunk borders.",
                            "After `in_square`, keep the sum of all offsets within 16 blocks."));
        }

        private Optional<Finding> ofTemplate(List<Move> moves, Ref ref) {
            return context.get(context.worldgen().findTemplate(ref.id()))
                    .map(Template::size)
                    .flatMap(size -> ofSize(
                            moves,
                            new IntProvider.Constant(ref.at(), (Math.max(size.x(), size.z()) - 1) / 2),
                            "places the template " + ref.id() + " of " + size.x() + " by " + size.z() + " blocks",
                            "Keep a template within 33 blocks, or place it as a structure."));
        }

        private Optional<Finding> ofSize(List<Move> moves, IntProvider radius, String size, String remedy) {
            double share = shareBeyond(moves, radius);
            return (radius.at().isChecked() ? Optional.of(radius.at()) : lastChecked(moves))
                    .filter(at -> share >= NOTICEABLE)
                    .map(at -> RULE.at(
                            at,
                            name + " " + size + ", so " + Words.percent(share) + " of its attempts reach beyond "
                                    + LIMIT + ". The game drops the blocks there.",
                            remedy));
        }
    }

    private static Optional<Location> lastChecked(List<Move> moves) {
        return moves.stream().map(Move::at).filter(Location::isChecked).reduce((earlier, later) -> later);
    }

    /** Bounds settle it for nearly all features, and a fixed series of draws for the rest. */
    private static double shareBeyond(List<Move> moves, IntProvider radius) {
        if (fits(moves, Move::x, radius) && fits(moves, Move::z, radius)) {
            return 0;
        }
        RandomSource random = new LegacyRandom(0);
        int beyond = 0;
        try {
            for (int i = 0; i < DRAWS; i++) {
                long x = 0;
                long z = 0;
                for (Move move : moves) {
                    x += Providers.sample(move.x(), random);
                    z += Providers.sample(move.z(), random);
                }
                int reach = Providers.sample(radius, random);
                beyond += Math.min(x, z) - reach < NEAREST || Math.max(x, z) + reach > FARTHEST ? 1 : 0;
            }
        } catch (GenerationException faultyProvider) {
            // That has a finding of its own.
            return 0;
        }
        return (double) beyond / DRAWS;
    }

    private static boolean fits(List<Move> moves, Function<Move, IntProvider> axis, IntProvider radius) {
        long reach = IntBounds.of(radius).max();
        long least = -reach;
        long most = reach;
        for (Move move : moves) {
            IntBounds bounds = IntBounds.of(axis.apply(move));
            least += bounds.min();
            most += bounds.max();
        }
        return least >= NEAREST && most <= FARTHEST;
    }
}
