package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.SurfaceLevel;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** {@code flooded-caves}: the caves under dry land are nearly all full of water or lava. */
public final class FloodedCaves extends TerrainCheck {
    public static final Threshold FLOODED_CAVES_SHARE = new Threshold(
            "flooded-caves-share",
            0.75,
            0,
            1,
            "Reports from this share of fluid in the caves under dry land. Vanilla's settings have at most 0.5.");
    public static final Rule RULE = new Rule("flooded-caves", Rule.Stage.PROBE, Severity.WARNING, FLOODED_CAVES_SHARE)
            .silencedBy(Unplayable.rules());

    /** Per dry column. Less is a few pockets; vanilla's carvers alone dig about 2. */
    private static final double LEAST_CAVE_BLOCKS = 0.5;

    /** A cell whose floodedness is above this holds fluid at least in part, however far it is from the sea. */
    private static final double WET = 0.4;

    public FloodedCaves() {
        super(RULE, Intent.OCEAN);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();

        if (probe.kind() != TerrainKind.ORDINARY
                || sample.share(ChunkFigures::caveBlocks, chunk -> chunk.tops().dry())
                                .value()
                        < LEAST_CAVE_BLOCKS) {
            return;
        }
        double threshold = probe.threshold(FLOODED_CAVES_SHARE);
        Share share =
                sample.settle(threshold, () -> sample.share(ChunkFigures::floodedCaveBlocks, ChunkFigures::caveBlocks));
        if (!share.exceeds(threshold) || share.hits() < 6) {
            return;
        }
        List<Spot> caveSpots = sample.chunks().stream()
                .sorted(Comparator.comparingLong(chunk -> -chunk.floodedCaveBlocks()))
                .flatMap(chunk -> Stream.ofNullable(chunk.floodedCave()))
                .limit(16)
                .toList();
        Spot spot = caveSpots.get(0);
        reporter.report(
                BlockCause.ofLostGround(probe.blame(), spot)
                        .filter(suspect -> suspect.at().isChecked() && isPlaced(probe, spot))
                        .orElseGet(() -> suspect(probe, caveSpots)),
                spot,
                "The caves of " + probe.dimension() + " are flooded: fluid fills " + share
                        + " of the cave space under dry land in " + sample + ".",
                remedy(probe));
    }

    private static String remedy(ProbedDimension probe) {
        NoiseSettings.Aquifers aquifers = probe.settings().aquifers();
        if (hasLavaSea(probe)) {
            return "Put the caves above `sea_level`, or make the sea of water.";
        } else if (aquifers == null) {
            return probe.blame().vocabulary().addAquifers() + ", or put the caves above `sea_level`.";
        }
        SurfaceLevel slot = new SurfaceLevel(aquifers.surfaceLevel());
        return "Keep `fluid_level_floodedness` around 0, and " + slot.key()
                + (slot.isSearched() ? " close to the final density." : " near the real surface.");
    }

    static boolean hasLavaSea(ProbedDimension probe) {
        return probe.worldgen()
                .behavesAs(probe.settings().defaultFluid().block())
                .equals(Id.minecraft("lava"));
    }

    private static boolean isPlaced(ProbedDimension probe, Spot spot) {
        return !BlockCause.isSolid(
                probe.world(spot), probe.world(spot).explain(spot.pos()).afterMaterials());
    }

    private static Suspect suspect(ProbedDimension probe, List<Spot> caves) {
        NoiseSettings settings = probe.settings();
        NoiseSettings.Aquifers aquifers = settings.aquifers();
        Blame blame = probe.blame();
        if (hasLavaSea(probe)) {
            Location fluid = blame.field(settings.at(), "default_fluid");
            return blame.at(
                    blame.isEdited(fluid) ? fluid : blame.field(settings.at(), "sea_level"),
                    "A sea of lava fills every hollow below y " + settings.seaLevel() + ", with or without aquifers.");
        } else if (aquifers == null) {
            Location seaLevel = blame.field(settings.at(), "sea_level");
            // Where aquifers are left out and not switched off, this is the whole file.
            Location flag = blame.field(settings.at(), blame.vocabulary().aquifers());
            boolean isSwitchedOff = !flag.equals(settings.at()) && blame.isEdited(flag);
            return blame.at(
                    blame.isEdited(seaLevel) && !isSwitchedOff ? seaLevel : flag,
                    "There are no aquifers, so every hollow below the sea level of " + settings.seaLevel()
                            + " is filled.");
        }
        double floodedness = caves.stream()
                .mapToDouble(cave -> probe.valueAt(aquifers.fluidLevelFloodedness(), cave))
                .average()
                .orElseThrow();
        double headroom = caves.stream()
                .mapToDouble(cave -> probe.valueAt(aquifers.surfaceLevel(), cave)
                        - cave.pos().y())
                .average()
                .orElseThrow();
        double surface = caves.stream()
                .mapToDouble(cave -> probe.valueAt(aquifers.surfaceLevel(), cave))
                .average()
                .orElseThrow();
        if (floodedness <= WET && (headroom < 0 || surface + 8 < settings.seaLevel())) {
            SurfaceLevel slot = new SurfaceLevel(aquifers.surfaceLevel());
            return blame.inDensity(
                    List.of(slot.function()),
                    slot.failedSearch(surface)
                                    .map(failure -> failure + ", and the aquifers")
                                    .orElse("The aquifers' " + (slot.isSearched() ? "surface level from " : "")
                                            + slot.key() + " averages " + Math.round(surface) + " there, so they")
                            + " take the caves for the open sea.");
        }
        return DominantTerm.find(probe.blame(), aquifers.fluidLevelFloodedness(), caves.get(0), 1)
                .suspect("raises the floodedness, which averages " + Words.number(floodedness) + " in the caves");
    }
}
