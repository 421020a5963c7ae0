package io.github.worldlint.benchmarks;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.biome.Ties;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.GameData;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one chunk, through every stage, on one warm thread. Chunks are scattered, as probes are. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-Xmn48m", "-Xmx1g"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init")
public class ChunkBenchmark {
    /** A preset and one of its dimensions, or a sample pack. */
    @Param({"normal/overworld", "amplified/overworld", "normal/the_nether", "normal/the_end", "highlands"})
    public String dimension;

    private final SplittableRandom places = new SplittableRandom(1);
    private World world;

    @Setup
    public void load() {
        String[] names = dimension.split("/");
        boolean sample = names.length == 1;
        List<Pack> packs = sample
                ? List.of(Pack.open(Path.of("samples", dimension), SourceFile.Owner.CHECKED, Path.of("")))
                : List.of();
        GameData game = sample
                ? GameData.none(Release.newest())
                : GameData.at(Release.newest(), Path.of(Objects.requireNonNull(System.getenv("WORLDLINT_GAME_DATA"))));
        Worldgen worldgen = StackLoader.load(PackStack.of(packs, game)).worldgen();
        Dimension chosen = sample
                ? worldgen.dimension(new Id(dimension, dimension))
                : worldgen.worldPreset(Id.of(names[0])).dimensions().get(Id.of(names[1]));
        world = World.of(worldgen, Objects.requireNonNull(chosen), 1);
    }

    @Benchmark
    public Chunk fast() {
        return world.generate(places.nextInt(-300, 300), places.nextInt(-300, 300));
    }

    @Benchmark
    public Chunk plain() {
        return world.generatePlain(
                places.nextInt(-300, 300), places.nextInt(-300, 300), Stage.CARVERS, Ties.HISTORY_FREE, Work.bounded());
    }
}
