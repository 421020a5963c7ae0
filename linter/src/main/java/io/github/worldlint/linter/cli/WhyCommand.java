package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.why.Why;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "why",
        description = "Say how one block came to be. Without a pack, in vanilla.",
        footer = {
            "  worldlint why my-pack --dimension demo:hills --seed 1 --at 120,64,-35",
            "  worldlint why my-pack --at 120,-35 --function demo:ridges --depth 4",
            "  worldlint why my-pack --at 120.5 / 64.0 / -35.2",
            "  worldlint why --seed 42 --at 0,-20,0 --format json"
        })
final class WhyCommand extends Subcommand {

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = "--at",
            paramLabel = "X,Y,Z",
            required = true,
            order = 3,
            parameterConsumer = PositionArgument.BlockReader.class,
            description = "The block, or a line pasted from F3, F3+C or /tp. X,Z means the top of the ground there.")
    PositionArgument place = PositionArgument.ORIGIN;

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
            description = "How many levels of the density tree to show. Default: as many as fit 80 nodes.")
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
        try (Workspace workspace = Workspace.openOrVanilla(packs.applyTo(request()))) {
            Target target = workspace.single();
            World generator = world.open(target, place.dimension(), this);
            int y = place.y().orElseGet(() -> ground(generator));
            world.requireInLevel(generator, y);
            Why why = new Why(
                    target.loaded().worldgen(),
                    target.dimensions().find(world.dimension),
                    generator,
                    new BlockPos(place.x(), y, place.z()),
                    function == null ? null : NamedFunction.find(target, generator, function),
                    depth == null ? Why.Limits.readable(allBranches) : Why.Limits.toDepth(depth, allBranches));
            if (format == Format.JSON) {
                why.printJson(out());
            } else {
                out().print(why.text(style()));
            }
        }
        return 0;
    }

    private int ground(World generator) {
        Column column = Viewpoint.of(generator)
                .column(generator.generate(place.x() >> 4, place.z() >> 4), place.x(), place.z());
        if (column.isVoid()) {
            throw new WorldlintException(
                    "There is no ground at " + place.x() + "," + place.z() + ". Name a height, as in --at X,Y,Z.");
        }
        return column.ground();
    }
}
