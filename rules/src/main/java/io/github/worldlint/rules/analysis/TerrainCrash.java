package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.decode.ModelDecoder;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code generation-crash} in what makes the terrain: density functions, noises and biome sources. */
final class TerrainCrash {
    private static final List<Id> NETHER_NOISES =
            List.of(Id.minecraft("nether/temperature"), Id.minecraft("nether/vegetation"));

    private TerrainCrash() {}

    static void check(Analysis analysis) {
        inlineNoises(analysis);
        netherOctaves(analysis);
        emptyCheckerboards(analysis);
        Set<Document> prepared = Collections.newSetFromMap(new IdentityHashMap<>());
        Stream<Document> reached = analysis.dimensions().stream()
                .filter(StackDimension::isChanged)
                .flatMap(dimension -> dimension.keys().stream())
                .filter(key -> key.registry() == Registry.DENSITY_FUNCTION || key.registry() == Registry.NOISE_SETTINGS)
                .flatMap(key -> analysis.stack().document(key).stream());
        Stream.concat(analysis.checked().stream(), reached)
                .filter(prepared::add)
                .forEach(document -> analysis.densityFunctions(document)
                        .forEach(function -> demandedRanges(analysis, document, function)));
    }

    private static void inlineNoises(Analysis analysis) {
        for (DocumentNode noise : analysis.nodes(NodeKind.NOISE)) {
            if (noise.parent()
                    .filter(parent -> parent.kind() == NodeKind.DENSITY_FUNCTION)
                    .isPresent()) {
                analysis.report(SharedRules.GENERATION_CRASH.at(
                        noise.at(),
                        "A density function's noise is seeded by its id, and this one has none. The game throws \"No value present\" when it sets up the dimension.",
                        "Move these parameters to a file under worldgen/noise and name its id here."));
            }
        }
    }

    private static void netherOctaves(Analysis analysis) {
        for (Id id : NETHER_NOISES) {
            analysis.packDocument(Key.of(Registry.NOISE, id))
                    .filter(document -> document.isChecked() && document.isSound())
                    .ifPresent(document -> {
                        NoiseParameters noise = analysis.worldgen().noise(id);
                        int highest = noise.baseOctave() + noise.octaveCount() - 1;
                        if (highest > 0) {
                            analysis.report(SharedRules.GENERATION_CRASH.at(
                                    document.json()
                                            .orElseThrow()
                                            .get("base_octave")
                                            .at(),
                                    "The game builds " + id
                                            + " the legacy way, which throws on octaves above 0, and these run from "
                                            + noise.baseOctave() + " to " + highest + ".",
                                    "Set \"base_octave\" to " + (1 - noise.octaveCount()) + " or less."));
                        }
                    });
        }
    }

    private static void emptyCheckerboards(Analysis analysis) {
        for (DocumentNode node : analysis.nodes(NodeKind.BIOME_SOURCE)) {
            if (node.type().equals("checkerboard")
                    && ModelDecoder.biomeSource(node.json()) instanceof BiomeSource.Checkerboard board) {
                analysis.attempt(
                                SharedRules.GENERATION_CRASH,
                                () -> Optional.of(board.biomes().refs(analysis.worldgen(), Registry.BIOME)))
                        .filter(List::isEmpty)
                        .ifPresent(none -> analysis.report(SharedRules.GENERATION_CRASH.at(
                                board.biomes().at(),
                                "This checkerboard has no biomes, so the game divides by zero when it first looks one up.",
                                "Give it at least one biome.")));
            }
        }
    }

    /** A range that the game cannot compute is harmless until one of these asks for it. */
    private static void demandedRanges(Analysis analysis, Document document, DensityFunction function) {
        boolean demands = function instanceof DensityFunction.Cache
                || function instanceof DensityFunction.Spline
                || (function instanceof DensityFunction.Binary binary
                        && (binary.type() == DensityFunction.BinaryType.MIN
                                || binary.type() == DensityFunction.BinaryType.MAX));
        for (DensityFunction child : function.children()) {
            try {
                if (demands) {
                    analysis.attempt(
                            SharedRules.GENERATION_CRASH,
                            () -> Optional.of(analysis.bounds().demand(child)));
                }
            } catch (GenerationException failure) {
                reportRange(analysis, document, function, failure.at().orElse(child.at()));
            }
            demandedRanges(analysis, document, child);
        }
    }

    private static void reportRange(Analysis analysis, Document document, DensityFunction asker, Location origin) {
        Optional<Location> place = Stream.of(origin, asker.at())
                .filter(Location::isChecked)
                .findFirst()
                .or(() -> analysis.stack().reach(List.of(document.key()), Reach.Scope.TERRAIN).keys().stream()
                        .flatMap(key -> analysis.packDocument(key).stream())
                        .filter(Document::isChecked)
                        .map(Document::at)
                        .findFirst());
        place.ifPresent(at -> analysis.reportOnce(
                origin,
                SharedRules.GENERATION_CRASH
                        .at(
                                at,
                                "The range of " + (at.equals(origin) ? "this function" : "the function at " + origin)
                                        + " comes out as NaN, and a " + asker.typeName()
                                        + " asks for it, so the game throws \"Bounds cannot include NaN\" when it sets up the dimension.",
                                "Put a clamp around each input that can be infinite, and keep sqrt, log and division away from inputs that have no result.")
                        .withNote("This asks for the range", asker.at())));
    }
}
