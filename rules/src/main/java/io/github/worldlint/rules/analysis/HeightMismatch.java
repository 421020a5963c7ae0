package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Rule;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.List;
import java.util.stream.Stream;

/** {@code height-mismatch}: noise that reaches outside the dimension type, or a sea above its top. */
final class HeightMismatch {
    private HeightMismatch() {}

    static void check(Analysis analysis) {
        analysis.noiseDimensions(Rule.HEIGHT_MISMATCH).forEach(world -> check(analysis, world));
    }

    private static void check(Analysis analysis, NoiseDimension world) {
        NoiseSettings settings = world.settings();
        DimensionType type = world.type();
        String level = "the dimension type of " + world.dimension() + " spans y " + type.minY() + " to " + world.top();
        int noiseTop = settings.minY() + settings.height() - 1;
        boolean below = settings.minY() < type.minY();
        boolean above = noiseTop > world.top();
        if (settings.height() > 0 && (below || above)) {
            String loss = noiseTop < type.minY() || settings.minY() > world.top()
                    ? "They do not overlap, so the dimension is empty."
                    : "The game cuts off the terrain " + (below ? "below " + type.minY() : "")
                            + (below && above ? " and " : "") + (above ? "above " + world.top() : "") + ".";
            if (above && settings.minY() > type.minY() && settings.aquifers() != null) {
                loss += " A carver that reaches above the top may crash the aquifers.";
            }
            String field = below ? "min_y" : "height";
            report(
                    analysis,
                    world,
                    "noise",
                    List.of("noise", field),
                    field,
                    "The noise spans y " + settings.minY() + " to " + noiseTop + ", but " + level + ". " + loss,
                    "Give the noise settings \"min_y\": " + type.minY() + " and \"height\": " + type.height()
                            + ", or the dimension type \"min_y\": " + settings.minY() + " and \"height\": "
                            + settings.height() + ".");
        }
        // A sea that fits the noise is put right by the same edit to the dimension type.
        if (settings.seaLevel() > world.top() && !(above && settings.seaLevel() <= noiseTop)) {
            report(
                    analysis,
                    world,
                    "sea",
                    List.of("sea_level"),
                    "height",
                    "The sea level is " + settings.seaLevel() + ", but " + level + ", so no air is left above the sea.",
                    "Lower \"sea_level\", or raise the \"height\" of the dimension type and of the noise.");
        }
    }

    /** Lands in the first of the settings, the type and the dimension that is the checked packs'. */
    private static void report(
            Analysis analysis,
            NoiseDimension world,
            String subject,
            List<String> settingsField,
            String typeField,
            String problem,
            String remedy) {
        Location inSettings = analysis.field(world.settings().at(), settingsField);
        Location inType = analysis.field(world.type().at(), List.of(typeField));
        Stream.of(inSettings, inType, world.dimension().definition().type().at())
                .filter(Location::isChecked)
                .findFirst()
                .ifPresent(at -> {
                    Finding finding =
                            Rule.HEIGHT_MISMATCH.at(at, problem, remedy).withSubject(subject);
                    finding = at.equals(inSettings) ? finding : finding.withNote("The noise settings", inSettings);
                    analysis.report(at.equals(inType) ? finding : finding.withNote("The dimension type", inType));
                });
    }
}
