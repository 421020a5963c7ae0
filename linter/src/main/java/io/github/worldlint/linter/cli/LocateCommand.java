package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.locate.Discovery;
import io.github.worldlint.linter.locate.NearestStart;
import io.github.worldlint.linter.locate.Quarry;
import io.github.worldlint.linter.locate.StartFinder;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.locate.StructureChoice;
import io.github.worldlint.linter.output.Format;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "locate",
        description =
                "Find the nearest structure, biome, feature or block, or all in an area. Without a pack, in vanilla.",
        footer = {
            "  worldlint locate my-pack --seed 1 --structure demo:tower",
            "  worldlint locate --seed 42 --structure '#minecraft:village' --near 2000,-500",
            "  worldlint locate my-pack --biome demo:moor",
            "  worldlint locate my-pack --block diamond_ore --near 300,0",
            "  worldlint locate my-pack --structure '*' --area -32,-32,64,64 --format json"
        })
final class LocateCommand extends Subcommand {
    private static final int LONGEST_SIDE = 4096;
    /** An area is listed in strips of this many chunks, so that it needs little memory. */
    private static final int STRIP = 32;

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = "--structure",
            paramLabel = "ID",
            order = 3,
            description = "A structure, a '#tag' of them, or '*' for any.")
    @Nullable
    String structure;

    @Option(names = "--biome", paramLabel = "ID", order = 3, description = "A biome, at any height.")
    @Nullable
    Id biome;

    @Option(names = "--feature", paramLabel = "ID", order = 3, description = "A placed feature.")
    @Nullable
    Id feature;

    @Option(
            names = "--block",
            paramLabel = "ID",
            order = 3,
            description = "A block of the terrain, a feature or a structure.")
    @Nullable
    Id block;

    @Option(
            names = "--near",
            paramLabel = "X,Z",
            order = 4,
            parameterConsumer = PositionArgument.BlockReader.class,
            description = "The block to search from, or a line pasted from F3, F3+C or /tp. Default: 0,0.")
    @Nullable
    PositionArgument near;

    @Option(
            names = "--area",
            paramLabel = "CX,CZ,WIDTH,DEPTH",
            order = 5,
            converter = ChunkCommand.AreaReader.class,
            description = "In place of --near: list all in this block of chunks.")
    @Nullable
    ChunkArea area;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            converter = Arguments.TextOrJson.class,
            description = "text (the default) or json (a line for each).")
    Format format = Format.TEXT;

    /** Accepted for scripts that pass it to every command; starts are never cached. */
    @Option(names = "--no-cache", hidden = true)
    boolean noCache;

    @Override
    int run() {
        if (Stream.of(structure, biome, feature, block).filter(Objects::nonNull).count() != 1) {
            throw new WorldlintException("Name one thing to find, with --structure, --biome, --feature or --block.");
        }
        if (area != null) {
            requireSearchable(area);
            Launcher.expectChunks(needsChunks() ? 2L * area.count() : area.count() / 64);
            // Lines are printed as they are found, and must not come twice.
            Launcher.forbidRestart();
        }
        try (Workspace workspace = Workspace.openOrVanilla(packs.applyTo(request()))) {
            Target target = workspace.single();
            if (structure != null) {
                return locate(target, StructureChoice.parse(target, structure));
            }
            return biome != null
                    ? locate(target, Quarry.Kind.BIOME, biome)
                    : feature != null
                            ? locate(target, Quarry.Kind.FEATURE, feature)
                            : locate(target, Quarry.Kind.BLOCK, Objects.requireNonNull(block));
        }
    }

    private boolean needsChunks() {
        return feature != null || block != null;
    }

    private int locate(Target target, Quarry.Kind kind, Id id) {
        PositionArgument from = near == null ? PositionArgument.ORIGIN : near;
        World generator = world.open(
                target,
                from.dimension().or(() -> world.named == null ? kind.dimension(target, id) : Optional.empty()),
                this);
        Quarry quarry = Quarry.of(
                target,
                generator,
                kind,
                id,
                new Job("Searching " + world.dimension, target.options().threads(), progress()));
        if (area == null) {
            BlockPos centre = new BlockPos(from.x(), 0, from.z());
            Discovery discovery = quarry.nearest(centre);
            out().print(
                            format == Format.JSON
                                    ? discovery.json(centre, world.dimension)
                                    : discovery.text(centre, world.dimension, world.seed));
        } else {
            long[] count = {0};
            quarry.list(area, pos -> {
                count[0]++;
                out().print(
                                format == Format.JSON
                                        ? Discovery.json(kind, id, pos)
                                        : pos.x() + "," + pos.y() + "," + pos.z() + "\n");
            });
            if (format == Format.TEXT) {
                out().print(id + " is in " + Words.count(count[0], "place") + " in "
                        + Words.count(area.count(), "chunk") + " of " + world.dimension + ", seed " + world.seed
                        + ".\n");
            }
        }
        quarry.gaps().stream().findFirst().ifPresent(gap -> remark("error: The search is incomplete. " + gap));
        return quarry.gaps().isEmpty() ? 0 : CANNOT;
    }

    private void requireSearchable(ChunkArea chunks) {
        if (near != null) {
            throw new WorldlintException("--near finds one and --area lists all. Choose one.");
        }
        ChunkGenerator.requireInWorld(chunks.x(), chunks.z());
        ChunkGenerator.requireInWorld(chunks.x() + (chunks.width() - 1L), chunks.z() + (chunks.depth() - 1L));
        if (Math.max(chunks.width(), chunks.depth()) > LONGEST_SIDE) {
            throw new WorldlintException("--area can be at most " + Words.grouped(LONGEST_SIDE) + " chunks a side.");
        }
    }

    private int locate(Target target, StructureChoice choice) {
        PositionArgument from = near == null ? PositionArgument.ORIGIN : near;
        World generator = world.open(
                target,
                from.dimension().or(() -> world.named == null ? choice.dimension(target) : Optional.empty()),
                this);
        StartFinder finder = new StartFinder(
                target,
                generator,
                choice,
                new Job("Searching " + world.dimension, target.options().threads(), progress()));
        // An empty list is a true answer about an area, so that only gets a remark.
        if (!finder.hasSets()) {
            String absence = choice.absence(target, generator.structures(), world.dimension);
            if (area == null || !finder.unbuilt().isEmpty()) {
                throw new WorldlintException(absence);
            }
            remark(absence);
        }
        StartReport report = new StartReport(generator, world.dimension, choice, style());
        if (area != null) {
            list(finder, report, area);
        } else {
            NearestStart nearest = NearestStart.find(finder, from.x(), from.z());
            // With a structure that could not be tried, "none" would not be known.
            if (nearest.start().isPresent() || finder.unbuilt().isEmpty()) {
                out().print(format == Format.JSON ? report.json(nearest) : report.text(nearest, from.x(), from.z()));
            }
        }
        StartReport.warning(finder.unbuilt())
                .ifPresent(warning -> remark("error: The search is incomplete. " + warning));
        return finder.unbuilt().isEmpty() ? 0 : CANNOT;
    }

    private void list(StartFinder finder, StartReport report, ChunkArea chunks) {
        long count = 0;
        for (int from = 0; from < chunks.width() && !out().checkError(); from += STRIP) {
            ChunkArea strip = new ChunkArea(
                    chunks.x() + from, chunks.z(), Math.min(STRIP, chunks.width() - from), chunks.depth());
            for (StructureStart start : finder.assemble(finder.sites(strip))) {
                out().print(format == Format.JSON ? report.json(start) : report.text(start));
                count++;
            }
        }
        if (format == Format.TEXT) {
            out().print(Words.count(count, "start") + " in " + Words.count(chunks.count(), "chunk") + " of "
                    + world.dimension + ", seed " + world.seed + ".\n");
        }
    }
}
