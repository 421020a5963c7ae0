package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.decode.ProviderDecoder;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.HeightProvider;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** {@code generation-crash} in providers that ask the game's random for a number below a bound that is not positive. */
final class ProviderCrash {
    private ProviderCrash() {}

    static void check(Analysis analysis) {
        for (DocumentNode node : analysis.nodes(NodeKind.INT_PROVIDER)) {
            if (!node.type().isEmpty() && throwsWhenSampled(ProviderDecoder.ints(node.json()))) {
                report(analysis, node, "");
            }
        }
        for (Document document : analysis.checked()) {
            for (DocumentNode node : document.nodes(NodeKind.HEIGHT_PROVIDER)) {
                if (node.type().equals("trapezoid")
                        && ProviderDecoder.heights(node.json()) instanceof HeightProvider.Trapezoid height
                        && height.plateau() < 0) {
                    checkHeight(analysis, document, node, height);
                }
            }
        }
    }

    private static void checkHeight(
            Analysis analysis, Document document, DocumentNode node, HeightProvider.Trapezoid height) {
        Predicate<ToIntFunction<VerticalAnchor>> fails = y -> {
            int width = y.applyAsInt(height.max()) - y.applyAsInt(height.min());
            return width >= 0 && slopesThrow(width, height.plateau());
        };
        if (height.min().base() != height.max().base()) {
            analysis.noiseDimensions(SharedRules.GENERATION_CRASH).stream()
                    .filter(world -> fails.test(world::resolve)
                            && analysis.uses(
                                    SharedRules.GENERATION_CRASH, world.dimension(), document.key(), node.at()))
                    .forEach(world -> report(analysis, node, " in " + world.dimension()));
        } else if (fails.test(anchor -> anchor.resolve(0, 0, 0))) {
            report(analysis, node, "");
        }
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

    private static void report(Analysis analysis, DocumentNode provider, String where) {
        String effect = ", so the game throws \"Bound must be positive\" when it draws a value" + where + ".";
        analysis.report(provider.json()
                .find("plateau")
                .filter(plateau -> plateau.asInt() < 0)
                .map(plateau -> SharedRules.GENERATION_CRASH.at(
                        plateau.at(),
                        "This negative plateau leaves the trapezoid's slopes no room" + effect,
                        "Use a plateau of 0 or more."))
                .orElseGet(() -> SharedRules.GENERATION_CRASH.at(
                        provider.at(),
                        "This range holds more values than an int can count" + effect,
                        "Narrow it to fewer than 2147483648 values.")));
    }
}
