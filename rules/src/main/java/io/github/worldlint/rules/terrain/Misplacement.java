package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.density.Beardifier;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.measure.Trial;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How one start of a jigsaw structure lies wrong. */
record Misplacement(Kind kind, int blocks, Location cause) {
    enum Kind {
        OUTSIDE,
        ON_ROOF,
        OVER_VOID,
        BURIED,
        FLOATING,
        DROWNED,
        CUT_OFF
    }

    /** A dimension with a ceiling has its roof's top within this many blocks of the noise's end. */
    private static final int ROOF_LAYERS = 16;

    private static final Set<DecorationStep> UNDERGROUND = EnumSet.of(
            DecorationStep.UNDERGROUND_STRUCTURES,
            DecorationStep.STRONGHOLDS,
            DecorationStep.UNDERGROUND_ORES,
            DecorationStep.UNDERGROUND_DECORATION);
    private static final Set<TerrainAdaptation> BURYING =
            EnumSet.of(TerrainAdaptation.BURY, TerrainAdaptation.ENCAPSULATE);
    private static final Set<TerrainAdaptation> GROUNDING =
            EnumSet.of(TerrainAdaptation.BEARD_THIN, TerrainAdaptation.BEARD_BOX);
    private static final Pattern WATERS = Pattern.compile("ocean|river|sea|lake|reef|water|swamp|marsh");

    /** Empty if it lies as its fields suggest. It is assembled only if the first piece leaves a doubt. */
    static Optional<Misplacement> of(ProbeContext probe, Trial trial, StructureLayout.Jigsaw layout) {
        Ground ground = trial.ground();
        Heights heights = ground.heights();
        BlockBox first = Objects.requireNonNull(trial.verdict().firstPiece()).box();
        BlockPos point = trial.verdict().testPoint();
        int surface = ground.baseHeight(point.x(), point.z(), Heightmap.WORLD_SURFACE_WG);
        Location height = layout.startHeight().at();
        Location projection =
                layout.projection() == null ? null : layout.projection().at();
        boolean isRoofed = ground.generator() instanceof Generator.Noise
                && surface >= heights.fillEnd() - (probe.dimensionType().hasCeiling() ? ROOF_LAYERS : 0);
        if (projection != null && isRoofed && first.min().y() >= surface - 2) {
            return Optional.of(new Misplacement(Kind.ON_ROOF, first.min().y(), projection));
        } else if (projection != null
                && (surface == heights.levelMin() || surface == heights.fillMin())
                && first.min().y() < surface + 4) {
            return Optional.of(new Misplacement(Kind.OVER_VOID, first.min().y(), projection));
        } else if (first.min().y() >= heights.levelEnd() || first.max().y() <= heights.levelMin()) {
            return Optional.of(new Misplacement(Kind.OUTSIDE, first.min().y(), height));
        }
        return floating(trial, first, height)
                .or(() -> isRoofed ? onRoof(trial, surface) : covered(probe, trial, surface, height))
                .or(() -> cutOff(trial, layout, first));
    }

    /** A beard asks for ground. Where the column has none, it is how an island is made. */
    private static Optional<Misplacement> floating(Trial trial, BlockBox first, Location height) {
        Ground ground = trial.ground();
        int[] column =
                ground.baseColumn(trial.spot().pos().x(), trial.spot().pos().z());
        int floor = first.min().y() - ground.heights().fillMin();
        int top = Math.max(0, Math.min(floor + 1, column.length));
        while (top > 0 && ground.palette().isAir(column[top - 1])) {
            top--;
        }
        return GROUNDING.contains(trial.structure().adaptation().get()) && top > 0 && floor - top > Beardifier.REACH
                ? Optional.of(new Misplacement(Kind.FLOATING, floor + 1 - top, height))
                : Optional.empty();
    }

    /** A piece that follows the surface goes to the top of the roof, wherever its parent is. */
    private static Optional<Misplacement> onRoof(Trial trial, int surface) {
        return trial.pieces().stream()
                .skip(1)
                .map(Piece.Pooled.class::cast)
                .filter(piece -> !piece.isRigid()
                        && piece.box().max().y() >= surface - 1
                        && trial.spot().pos().y() < surface - 2)
                .findFirst()
                .map(piece -> new Misplacement(
                        Kind.ON_ROOF, piece.box().min().y(), piece.element().at()));
    }

    private static Optional<Misplacement> covered(ProbeContext probe, Trial trial, int surface, Location height) {
        Structure structure = trial.structure();
        Ground ground = trial.ground();
        BlockPos point = trial.spot().pos();
        if (Objects.requireNonNull(trial.verdict().firstPiece()).box().max().y() >= surface - 1
                || UNDERGROUND.contains(structure.step())
                || BURYING.contains(structure.adaptation().get())) {
            return Optional.empty();
        }
        // A cave biome's structures belong under the ground, and a sea's under water.
        Id biome = ground.biomeAt(point.x(), surface, point.z());
        int bed = ground.baseHeight(point.x(), point.z(), Heightmap.OCEAN_FLOOR_WG);
        if (!trial.rules().biomesOf(structure).contains(biome) || (bed < surface && isWaters(probe, biome))) {
            return Optional.empty();
        }
        int top = Piece.around(trial.pieces()).max().y();
        return top >= surface - 1
                ? Optional.empty()
                : Optional.of(
                        top < bed - 1
                                ? new Misplacement(Kind.BURIED, bed - 1 - top, height)
                                : new Misplacement(Kind.DROWNED, surface - 1 - top, height));
    }

    private static boolean isWaters(ProbeContext probe, Id biome) {
        return WATERS.matcher(biome.path()).find()
                || probe.worldgen().find(BiomeSpawns.class, biome).found().stream()
                        .flatMap(spawns -> spawns.byCategory().entrySet().stream())
                        .anyMatch(category -> category.getKey().startsWith("water_")
                                && !category.getValue().isEmpty());
    }

    private static Optional<Misplacement> cutOff(Trial trial, StructureLayout.Jigsaw layout, BlockBox first) {
        BlockBox kept = trial.chunk().box(0, 0).grown(16 * Structures.REACH, 0, 16 * Structures.REACH);
        int distance = layout.maxDistance().get().horizontal();
        boolean isHuge = overhang(first, kept) > 0;
        if (!isHuge && overhang(BlockBox.around(trial.spot().pos(), distance, 0, distance), kept) <= 0) {
            return Optional.empty();
        }
        int overhang = overhang(Piece.around(trial.pieces()), kept);
        return overhang <= 0
                ? Optional.empty()
                : Optional.of(new Misplacement(
                        Kind.CUT_OFF,
                        overhang,
                        isHuge ? layout.startPool().at() : layout.maxDistance().at()));
    }

    private static int overhang(BlockBox box, BlockBox kept) {
        return Math.max(
                Math.max(
                        kept.min().x() - box.min().x(),
                        box.max().x() - kept.max().x()),
                Math.max(
                        kept.min().z() - box.min().z(),
                        box.max().z() - kept.max().z()));
    }
}
