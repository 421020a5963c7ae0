package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.Neighbourhood;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.linter.ChunkGenerator;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.output.ChunkFormat;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.Stack;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "chunk",
        description = "Print generated chunks. Without a pack, vanilla's.",
        footer = {
            "  worldlint chunk my-pack --dimension demo:hills --seed 1 --at 0,0",
            "  worldlint chunk --seed 42 --at 3,-5 4,-5 --format json",
            "  worldlint chunk my-pack --seed 42 --area 0,0,32,32 --stage features --format hash"
        })
final class ChunkCommand extends Subcommand {

    /** The chunks of a large area that one thread makes in a row. */
    private static final int RUN = 8;

    static final class AreaReader implements ITypeConverter<ChunkArea> {
        @Override
        public ChunkArea convert(String text) {
            int[] numbers = Arguments.integers(text, "CX,CZ,WIDTH,DEPTH");
            if (numbers[2] < 1 || numbers[3] < 1) {
                throw new TypeConversionException("the width and the depth must be at least 1.");
            }
            return new ChunkArea(numbers[0], numbers[1], numbers[2], numbers[3]);
        }
    }

    /** Takes every position that follows, and leaves a pack that comes after them. */
    static final class Positions implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete")
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            List<PositionArgument> positions = option.getValue();
            try {
                do {
                    positions.add(PositionArgument.chunk(PositionArgument.take(args, 2)));
                } while (!args.isEmpty() && args.peek().matches("[-+]?\\d+([, ].*)?"));
            } catch (TypeConversionException e) {
                throw PositionArgument.refusal(command, option, e);
            }
        }
    }

    static final class FormatReader implements ITypeConverter<ChunkFormat> {
        @Override
        public ChunkFormat convert(String text) {
            return Arguments.oneOf(text, List.of(ChunkFormat.values()));
        }
    }

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = "--at",
            paramLabel = "CX,CZ...",
            order = 3,
            parameterConsumer = Positions.class,
            description = "Chunks, by their chunk coordinates, or by a line pasted from F3, F3+C or /tp.")
    List<PositionArgument> positions = new ArrayList<>();

    @Option(
            names = "--area",
            paramLabel = "CX,CZ,WIDTH,DEPTH",
            order = 4,
            converter = AreaReader.class,
            description = "A block of chunks, printed row by row after those of --at.")
    List<ChunkArea> areas = new ArrayList<>();

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            order = 5,
            converter = Arguments.StageName.class,
            description =
                    "terrain (the default: carved), features (decorated, as in a world without structures) or full (with structures, light and first mobs).")
    ChunkStage stage = ChunkStage.TERRAIN;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 10,
            converter = FormatReader.class,
            description = "text (the default), json (every block, a line per chunk) or hash (a digest a line).")
    ChunkFormat format = ChunkFormat.TEXT;

    /** Accepted for scripts that pass it to every command; chunks are never cached. */
    @Option(names = "--no-cache", hidden = true)
    boolean noCache;

    @Override
    int run() {
        List<ChunkArea> wanted = Stream.concat(
                        positions.stream().map(at -> ChunkArea.of(at.x(), at.z())), areas.stream())
                .toList();
        int total = count(wanted);
        Launcher.expectChunks(
                stage == ChunkStage.TERRAIN
                        ? total
                        : wanted.stream()
                                .mapToLong(area -> 2L * area.grown(2).count())
                                .sum());
        try (Workspace workspace = Workspace.openOrVanilla(packs.applyTo(request()))) {
            Target target = workspace.single();
            World generator = world.open(
                    target,
                    positions.stream().flatMap(at -> at.dimension().stream()).findFirst(),
                    this);
            // Chunks that scroll by on the terminal are their own progress, and would tear a bar.
            Progress progress = terminal().isOutLive() ? Progress.NONE : progress();
            PrintWriter out = out();
            AtomicInteger done = new AtomicInteger();
            Consumer<List<String>> print = texts -> {
                texts.forEach(out::print);
                if (out.checkError()) {
                    throw new CancellationException();
                }
                progress.update("Generating " + world.dimension, done.addAndGet(texts.size()), total);
            };

            if (stage == ChunkStage.TERRAIN) {
                generate(generator, target.options().threads(), print);
            } else {
                decorate(target, generator, wanted, text -> print.accept(List.of(text)));
            }
        } catch (CancellationException outputIsClosed) {
            return CANNOT;
        }
        return 0;
    }

    private void decorate(Target target, World generator, List<ChunkArea> wanted, Consumer<String> print) {
        StrictDecoration strict = new StrictDecoration(target);
        Set<Id> absent = new TreeSet<>();
        for (ChunkArea area : wanted) {
            if (stage == ChunkStage.FULL) {
                strict.finish(generator, area, full -> {
                    print.accept(format.render(full));
                    absent.addAll(generator
                            .structures()
                            .lackingBlocksIn(new ChunkPos(
                                    full.blocks().x(), full.blocks().z())));
                });
            } else {
                generator
                        .decorator()
                        .generate(
                                area, target.options().threads(), strict, chunk -> print.accept(format.render(chunk)));
            }
        }
        if (!absent.isEmpty()) {
            remark("The blocks of " + Words.list(absent, 5) + " are absent, since the game's code holds them.");
        }
    }

    private void generate(World generator, int threads, Consumer<List<String>> print) {
        Threads.inOrder(
                positions.size(),
                threads,
                index -> List.of(format.render(generator.generate(
                        positions.get(index).x(), positions.get(index).z()))),
                print);
        for (ChunkArea area : areas) {
            Neighbourhood neighbourhood = new Neighbourhood(generator, area);
            // A thread that makes several chunks in a row finds more of its neighbours' work done, and hands over less
            // often.
            int run = area.count() < Launcher.LONG_RUN_CHUNKS ? 1 : RUN;
            Threads.inRuns(
                    area.count(),
                    run,
                    threads,
                    index -> format.render(neighbourhood.generate(area.x(index), area.z(index))),
                    print);
        }
    }

    private static int count(List<ChunkArea> wanted) {
        long total = 0;
        for (ChunkArea area : wanted) {
            ChunkGenerator.requireInWorld(area.x(), area.z());
            ChunkGenerator.requireInWorld(area.x() + (area.width() - 1L), area.z() + (area.depth() - 1L));
            total += (long) area.width() * area.depth();
        }
        if (total == 0) {
            throw new WorldlintException("Name the chunks, as in --at 0,0 or --area 0,0,8,8.");
        }
        if (total > Integer.MAX_VALUE) {
            throw new WorldlintException(total + " chunks are too many for one run. Name a smaller --area.");
        }
        return (int) total;
    }
}
