package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.VerticalAnchor;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** {@code generation-crash} in providers that ask the game's random for a number below a bound that is not positive. */
public final class ProviderCrash implements Check<DocumentContext> {

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        Reporter crashes = context.ifRun(reporter);
        for (IntProvider provider : context.nodes().all(IntProvider.class)) {
            if (throwsWhenSampled(provider)) {
                crashes.report(finding(
                        context, provider, provider instanceof IntProvider.Trapezoid range && range.plateau() < 0, ""));
            }
        }
        for (HeightProvider provider : context.nodes().all(HeightProvider.class)) {
            if (provider instanceof HeightProvider.Trapezoid height && height.plateau() < 0) {
                whereItThrows(context, height)
                        .ifPresent(where -> crashes.report(finding(context, height, true, where)));
            }
        }
    }

    /** The dimension as a phrase, which is blank if it throws in every one. */
    private static Optional<String> whereItThrows(DocumentContext context, HeightProvider.Trapezoid height) {
        Predicate<ToIntFunction<VerticalAnchor>> fails = y -> {
            int width = y.applyAsInt(height.max()) - y.applyAsInt(height.min());
            return width >= 0 && slopesThrow(width, height.plateau());
        };
        if (height.min().base() == height.max().base()) {
            return fails.test(anchor -> anchor.resolve(0, 0, 0)) ? Optional.of("") : Optional.empty();
        }
        return context.stack().noiseDimensions().stream()
                .filter(world -> fails.test(world::resolve) && context.isUsedBy(world, height.at()))
                .findFirst()
                .map(world -> " in " + world.dimension());
    }

    /** The arithmetic is the game's, and wraps as it does. */
    private static boolean throwsWhenSampled(IntProvider provider) {
        if (provider instanceof IntProvider.Uniform range) {
            return isNoBound(range.max() - range.min());
        } else if (provider instanceof IntProvider.BiasedToBottom range) {
            return isNoBound(range.max() - range.min());
        } else if (provider instanceof IntProvider.VeryBiasedToBottom range) {
            return isNoBound(range.max() - range.min());
        } else if (provider instanceof IntProvider.Trapezoid range) {
            return (range.plateau() == 0 && range.max() == -range.min())
                    ? isNoBound(range.max())
                    : slopesThrow(range.max() - range.min(), range.plateau());
        }
        return false;
    }

    private static boolean slopesThrow(int width, int plateau) {
        int slope = (width - plateau) / 2;
        return isNoBound(width - slope) || isNoBound(slope);
    }

    private static boolean isNoBound(int greatestDraw) {
        return greatestDraw + 1 <= 0;
    }

    private static Finding finding(DocumentContext context, Node provider, boolean hasNegativePlateau, String where) {
        String effect = ", so the game throws \"Bound must be positive\" when it draws a value" + where + ".";
        if (!hasNegativePlateau) {
            return SharedRules.GENERATION_CRASH.at(
                    provider.at(),
                    "This range holds more values than an int can count" + effect,
                    "Narrow it to fewer than 2147483648 values.");
        }
        Location plateau = context.nodes().placeOf(provider, "plateau");
        return SharedRules.GENERATION_CRASH
                .at(
                        plateau,
                        "This negative plateau leaves the trapezoid's slopes no room" + effect,
                        "Use a plateau of 0 or more.")
                .withFix(Fix.replacing(plateau, "0", "Use a plateau of 0", false));
    }
}
