package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.locate.Quarry;
import io.github.worldlint.linter.locate.StructureChoice;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.why.AssemblyPicture;
import io.github.worldlint.linter.why.FeatureStory;
import io.github.worldlint.linter.why.StructureStory;
import io.github.worldlint.linter.why.Why;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "why",
        description =
                "Say how one block came to be, or what becomes of a feature or a structure. Without a pack, in vanilla.",
        footer = {
            "  worldlint why my-pack --dimension demo:hills --seed 1 --at 120,64,-35",
            "  worldlint why my-pack --at 120,-35 --function demo:ridges --depth 4",
            "  worldlint why my-pack --at 120.5 / 64.0 / -35.2",
            "  worldlint why my-pack --feature demo:palms",
            "  worldlint why my-pack --structure demo:town --out town.png",
            "  worldlint why --seed 42 --at 0,-20,0 --format json"
        })
final class WhyCommand extends Subcommand {

    private static final int MOST_CHUNKS = 10_000;
    private static final int FEATURE_CHUNKS = 128;
    private static final int STRUCTURE_CHUNKS = 1024;

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = "--at",
            paramLabel = "X,Y,Z",
            order = 3,
            parameterConsumer = PositionArgument.BlockReader.class,
            description = "The block, or a line pasted from F3, F3+C or /tp. X,Z means the top of the ground there.")
    @Nullable
    PositionArgument place;

    @Option(
            names = "--feature",
            paramLabel = "ID",
            order = 3,
            description = "In place of --at: a placed feature, whose attempts are counted at each step.")
    @Nullable
    Id feature;

    @Option(
            names = "--structure",
            paramLabel = "ID",
            order = 3,
            description = "In place of --at: a structure, whose candidates, pieces and jigsaws are counted.")
    @Nullable
    Id structure;

    @Option(
            names = "--out",
            paramLabel = "FILE.png",
            order = 8,
            description = "With --structure: draw one assembly on its terrain.")
    @Nullable
    Path file;

    @Option(
            names = "--chunks",
            paramLabel = "N",
            order = 7,
            converter = Arguments.Positive.class,
            description = "How many chunks to sample. Default: " + FEATURE_CHUNKS + " for --feature, "
                    + STRUCTURE_CHUNKS + " for --structure.")
    @Nullable
    Integer chunks;

    @Option(
            names = "--function",
            paramLabel = "ID",
            order = 4,
            description = "Trace this density function, or a field such as erosion, in place of final_density.")
    @Nullable
    Id function;

    @Option(
            names = "--depth",
            paramLabel = "N",
            order = 5,
            converter = Arguments.Positive.class,
            description =
                    "How many levels of the density tree, or of nested features, to show. Default: as many as fit 80 lines.")
    @Nullable
    Integer depth;

    @Option(names = "--all-branches", order = 6, description = "Unfold the branches that were not taken, too.")
    boolean allBranches;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            converter = Arguments.TextOrJson.class,
            description = "text (the default) or json.")
    Format format = Format.TEXT;

    @Override
    int run() {
        if (Stream.of(place, feature, structure).filter(Objects::nonNull).count() != 1) {
            throw new WorldlintException(
                    "Name either a block, as in --at 120,64,-35, a placed feature, as in --feature demo:palms, or a structure, as in --structure demo:town.");
        }
        if (file != null && structure == null) {
            throw new WorldlintException("--out needs --structure. `worldlint map` draws other things.");
        }
        if (file != null) {
            PngFile.requireName(file);
        }
        if (chunks != null && chunks > MOST_CHUNKS) {
            throw new WorldlintException("--chunks can be at most " + Words.grouped(MOST_CHUNKS) + ".");
        }
        try (Workspace workspace = Workspace.openOrVanilla(packs.applyTo(request()))) {
            if (place != null) {
                explainBlock(workspace.single(), place);
            } else if (feature != null) {
                explainFeature(workspace.single(), feature);
            } else if (structure != null) {
                return explainStructure(workspace.single(), structure);
            }
        }
        return 0;
    }

    private void explainBlock(Target target, PositionArgument at) {
        World generator = world.open(target, at.dimension(), this);
        int y = at.y().orElseGet(() -> ground(generator, at));
        world.requireInLevel(generator, y);
        Why why = new Why(
                target,
                target.dimensions().find(world.dimension),
                generator,
                new BlockPos(at.x(), y, at.z()),
                function == null ? null : NamedFunction.find(target, generator, function),
                depth == null ? Why.Limits.readable(allBranches) : Why.Limits.toDepth(depth, allBranches));
        if (format == Format.JSON) {
            why.printJson(out());
        } else {
            out().print(why.text(style()));
        }
    }

    private void explainFeature(Target target, Id id) {
        int sample = chunks == null ? FEATURE_CHUNKS : chunks;
        Launcher.expectChunks(2L * sample);
        World generator = world.open(
                target, world.named == null ? Quarry.Kind.FEATURE.dimension(target, id) : Optional.empty(), this);
        FeatureStory story = new FeatureStory(target, target.dimensions().find(world.dimension), generator, id, sample);
        int levels = depth == null ? Integer.MAX_VALUE : depth;
        if (format == Format.JSON) {
            story.printJson(out(), levels);
        } else {
            out().print(story.text(style(), levels));
        }
    }

    private int explainStructure(Target target, Id id) {
        int sample = chunks == null ? STRUCTURE_CHUNKS : chunks;
        Launcher.expectChunks(sample);
        Launcher.forbidRestart();
        StructureChoice choice = StructureChoice.of(target, id);
        World generator = world.open(target, world.named == null ? choice.dimension(target) : Optional.empty(), this);
        Job job = new Job("Trying " + id, target.options().threads(), progress());
        StructureStory story = new StructureStory(target, world.dimension, generator, id, sample, job);
        if (format == Format.JSON) {
            story.printJson(out());
        } else {
            out().print(story.text(style()));
        }
        if (file != null) {
            out().flush();
            AssemblyPicture picture = AssemblyPicture.of(target, story, job)
                    .orElseThrow(
                            () -> new WorldlintException("There is no start to draw, so " + file + " is not written."));
            picture.warnings().forEach(warning -> remark("warning: " + warning));
            remark(PngFile.write(target.workspace(), terminal().resolve(file), picture.image()));
        }
        return 0;
    }

    private static int ground(World generator, PositionArgument place) {
        Column column = Viewpoint.of(generator)
                .column(generator.generate(place.x() >> 4, place.z() >> 4), place.x(), place.z());
        if (column.isVoid()) {
            throw new WorldlintException(
                    "There is no ground at " + place.x() + "," + place.z() + ". Name a height, as in --at X,Y,Z.");
        }
        return column.ground();
    }
}
