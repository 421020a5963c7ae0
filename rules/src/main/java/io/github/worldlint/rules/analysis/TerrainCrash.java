package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseParameters;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code generation-crash} in what makes the terrain: density functions, noises and biome sources. */
public final class TerrainCrash implements Check<StackContext> {
    private static final List<Id> NETHER_NOISES =
            List.of(Id.minecraft("nether/temperature"), Id.minecraft("nether/vegetation"));

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (DocumentContext document : context.checked()) {
            inlineNoises(document, document.ifRun(reporter));
            netherOctaves(document).ifPresent(reporter::report);
            emptyCheckerboards(document, document.ifRun(reporter));
            strayMarker(document, document.ifRun(reporter));
        }
        if (context.catalogue().reliesOnRanges()) {
            Set<Location> origins = new HashSet<>();
            for (DocumentContext document : preparedDocuments(context)) {
                document.forEachDensityFunction(asker -> rangeFailures(context, asker)
                        .filter(origin -> !origins.contains(origin) && context.isRun(document.key()))
                        .forEach(origin -> rangeFinding(document, asker, origin).ifPresent(finding -> {
                            origins.add(origin);
                            reporter.report(finding);
                        })));
            }
        }
    }

    /** A warning, since the crash is unconfirmed. */
    private static void strayMarker(DocumentContext context, Reporter reporter) {
        context.stack()
                .stack()
                .modifiers()
                .strayMarker(context.key())
                .ifPresent(at -> reporter.report(SharedRules.GENERATION_CRASH.warning(
                        at,
                        "A marker stands for the function that a modifier wraps, and this one is also reached outside any wrapper. The game throws when it computes it.",
                        "Name a function here, or use this only from a modifier's `wrapper_function`.")));
    }

    private static void inlineNoises(DocumentContext context, Reporter reporter) {
        for (NoiseParameters noise : context.nodes().inside(NoiseParameters.class, NodeKind.DENSITY_FUNCTION)) {
            reporter.report(SharedRules.GENERATION_CRASH.at(
                    noise.at(),
                    "A density function's noise is seeded by its id, and this one has none. The game throws \"No value present\" when it sets up the dimension.",
                    "Move these parameters to a file under worldgen/noise and name its id here."));
        }
    }

    /** In a release that lacks the two noises, their ids are the pack's own. */
    private static Optional<Finding> netherOctaves(DocumentContext context) {
        Key key = context.key();
        if (key.registry() != Registry.NOISE
                || !NETHER_NOISES.contains(key.id())
                || !context.stack().catalogue().contains(key)) {
            return Optional.empty();
        }
        return context.stack()
                .find(NoiseParameters.class, key.id())
                .filter(noise -> noise.baseOctave() + noise.octaveCount() > 1)
                .map(noise -> {
                    Location at = context.nodes().placeOf(noise, "base_octave");
                    String highest = Integer.toString(1 - noise.octaveCount());
                    String edit = "Set \"" + at.path().segment() + "\" to " + highest;
                    return SharedRules.GENERATION_CRASH
                            .at(
                                    at,
                                    "The game builds " + key
                                            + " the legacy way, which throws on octaves above 0, and these run from "
                                            + noise.baseOctave() + " to "
                                            + (noise.baseOctave() + noise.octaveCount() - 1) + ".",
                                    edit + " or less.")
                            .withFix(Fix.replacing(at, highest, edit, false));
                });
    }

    private static void emptyCheckerboards(DocumentContext context, Reporter reporter) {
        for (BiomeSource.Checkerboard board : context.nodes().all(BiomeSource.Checkerboard.class)) {
            context.stack()
                    .ids(board.biomes(), Registry.BIOME)
                    .filter(List::isEmpty)
                    .ifPresent(none -> reporter.report(SharedRules.GENERATION_CRASH.at(
                            board.biomes().at(),
                            "This checkerboard has no biomes, so the game divides by zero when it first looks one up.",
                            "Give it at least one biome.")));
        }
    }

    /** The checked packs' documents, and the others with density functions that a changed dimension sets up. */
    private static List<DocumentContext> preparedDocuments(StackContext context) {
        Stream<DocumentContext> reached = context.dimensions().stream()
                .filter(StackDimension::isChanged)
                .flatMap(dimension -> dimension.keys().stream())
                .filter(key -> key.registry() == Registry.DENSITY_FUNCTION || key.registry() == Registry.NOISE_SETTINGS)
                .distinct()
                .flatMap(key -> context.stack().document(key).stream())
                .filter(document -> !document.isChecked())
                .map(document -> new DocumentContext(context, document));
        return Stream.concat(context.checked().stream(), reached).toList();
    }

    /** A range that the game cannot compute is harmless until one of these asks for it. */
    private static Stream<Location> rangeFailures(StackContext context, DensityFunction function) {
        boolean asks = function instanceof DensityFunction.Cache
                || function instanceof DensityFunction.Spline
                || (function instanceof DensityFunction.Binary binary
                        && (binary.type() == DensityFunction.BinaryType.MIN
                                || binary.type() == DensityFunction.BinaryType.MAX));
        return asks
                ? function.children().stream().flatMap(child -> context.bounds().rangeFailure(child).stream())
                : Stream.empty();
    }

    private static Optional<Finding> rangeFinding(DocumentContext document, DensityFunction asker, Location origin) {
        StackContext context = document.stack();
        return Stream.of(origin, asker.at())
                .filter(Location::isChecked)
                .findFirst()
                .or(() -> context.stack().reach(List.of(document.key()), Reach.Scope.TERRAIN).keys().stream()
                        .flatMap(key -> context.packDocument(key).stream())
                        .filter(Document::isChecked)
                        .map(Document::at)
                        .findFirst())
                .map(at -> SharedRules.GENERATION_CRASH
                        .at(
                                at,
                                "The range of " + (at.equals(origin) ? "this function" : "the function at " + origin)
                                        + " comes out as NaN, and a " + asker.typeName()
                                        + " asks for it, so the game throws \"Bounds cannot include NaN\" when it sets up the dimension.",
                                "Put a clamp around each input that can be infinite, and keep sqrt, log and division away from inputs that have no result.")
                        .withNote("This asks for the range", asker.at()));
    }
}
