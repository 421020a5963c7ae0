package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.analysis.NoiseGenerator.Span;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.HeightSpan;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code height-mismatch}: noise that reaches outside the dimension type or starts above its floor, or a sea above its top. */
public final class HeightMismatch implements Check<StackContext> {
    public static final Rule RULE = new Rule("height-mismatch", Rule.Stage.ANALYSIS, Severity.WARNING);

    private static final Set<Id> ISLANDS = Set.of(Id.minecraft("end"), Id.minecraft("floating_islands"));

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (NoiseGenerator generator : context.noiseGenerators()) {
            generator
                    .level()
                    .map(level -> new Comparison(generator, level, reporter))
                    .ifPresent(comparison -> {
                        generator.noise().ifPresent(comparison::checkNoise);
                        generator.seaLevel().ifPresent(comparison::checkSea);
                    });
        }
    }

    /** @param level the heights of the generator's dimension type */
    private record Comparison(NoiseGenerator generator, Span level, Reporter reporter) {
        private void checkNoise(Span noise) {
            boolean below = noise.minY() < level.minY();
            boolean above = noise.top() > level.top();
            if (!below && !above) {
                checkFloor(noise);
                return;
            }
            String loss = noise.overlaps(level)
                    ? "The game cuts off the terrain " + (below ? "below " + level.minY() : "")
                            + (below && above ? " and " : "") + (above ? "above " + level.top() : "") + "."
                    : "They do not overlap, so the dimension is empty.";
            if (noise.overlaps(level) && noise.minY() > level.minY()) {
                loss += " Below y " + noise.minY() + ", the terrain and its bedrock leave "
                        + Words.count(noise.minY() - level.minY(), "empty layer") + ".";
            }
            if (above && noise.minY() > level.minY() && generator.settings().aquifers() != null) {
                loss += " A carver that reaches above the top may crash the aquifers.";
            }
            Function<HeightSpan, Field<Integer>> field = below ? HeightSpan::minY : HeightSpan::height;
            report(
                    "noise",
                    field.apply(noise.written()).at(),
                    field.apply(level.written()).at(),
                    "The noise spans y " + noise.minY() + " to " + noise.top() + ", but " + levelInWords() + ". "
                            + loss,
                    "Give the noise settings " + fields(level) + ", or the dimension type " + fields(noise) + ".");
        }

        private void checkFloor(Span noise) {
            if (noise.minY() > level.minY() && !isVanillasIslands()) {
                report(
                        "floor",
                        noise.written().minY().at(),
                        level.written().minY().at(),
                        "The noise starts at y " + noise.minY() + ", but " + levelInWords()
                                + ". The terrain and its bedrock end there, above "
                                + Words.count(noise.minY() - level.minY(), "empty layer") + ".",
                        "Give the noise settings \"min_y\": " + level.minY() + " and \"height\": "
                                + (noise.top() - level.minY() + 1) + ", or the dimension type \"min_y\": "
                                + noise.minY() + " and \"height\": " + (level.top() - noise.minY() + 1) + ".");
            }
        }

        /** These have the void below them in any dimension type. */
        private boolean isVanillasIslands() {
            return generator.settings().at().file().owner() == SourceFile.Owner.VANILLA
                    && generator.definition().generator() instanceof Generator.Noise noise
                    && noise.settings() instanceof Holder.Named<NoiseSettings> named
                    && ISLANDS.contains(named.id());
        }

        private void checkSea(int sea) {
            // A sea that fits the noise is put right by the same edit to the dimension type.
            if (sea > level.top()
                    && generator.noise().filter(noise -> sea <= noise.top()).isEmpty()) {
                report(
                        "sea",
                        generator.settings().sea().at(),
                        level.written().height().at(),
                        "The sea level is " + sea + ", but " + levelInWords() + ", so no air is left above the sea.",
                        "Lower \"sea_level\", or raise the \"height\" of the dimension type and of the noise.");
            }
        }

        private String levelInWords() {
            return "the dimension type of " + generator.dimension() + " spans y " + level.minY() + " to " + level.top();
        }

        private static String fields(Span span) {
            return "\"min_y\": " + span.minY() + " and \"height\": " + span.height();
        }

        /** Lands in the first of the settings, the type and the dimension that is the checked packs'. */
        private void report(String subject, Location inSettings, Location inType, String problem, String remedy) {
            Stream.of(inSettings, inType, generator.definition().type().at())
                    .filter(Location::isChecked)
                    .findFirst()
                    .ifPresent(at -> {
                        Finding finding = RULE.at(at, problem, remedy).withSubject(subject);
                        finding = at.equals(inSettings) ? finding : finding.withNote("The noise settings", inSettings);
                        reporter.report(at.equals(inType) ? finding : finding.withNote("The dimension type", inType));
                    });
        }
    }
}
