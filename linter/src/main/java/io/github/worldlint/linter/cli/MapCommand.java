package io.github.worldlint.linter.cli;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.locate.StartFinder;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.locate.StructureChoice;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.ChunkSupply;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.linter.picture.Figure;
import io.github.worldlint.linter.picture.FunctionPlots;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Landmark;
import io.github.worldlint.linter.picture.Marks;
import io.github.worldlint.linter.picture.OreFigure;
import io.github.worldlint.linter.picture.OreProfile;
import io.github.worldlint.linter.picture.Plot;
import io.github.worldlint.linter.picture.Plots;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.StagedDrawing;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "map",
        description =
                "Draw terrain, heights, biomes, a cross-section, ores or a density function. Without a pack, vanilla's.",
        footer = {
            "  worldlint map my-pack --dimension demo:hills --seed 1 --out map.png",
            "  worldlint map my-pack --view biomes --y 80 --size 16000 --out biomes.png",
            "  worldlint map my-pack --view section --at 200,-40 --out cut.png --watch",
            "  worldlint map my-pack --view ores --size 8000 --out ores.png",
            "  worldlint map my-pack --structure demo:town --size 512 --out towns.png",
            "  worldlint map my-pack --function demo:ridges --out ridges.png"
        })
final class MapCommand extends Subcommand {
    /** The longer side, in pixels, that the scale and the zoom aim at. */
    private static final int SIDE = 1024;
    /** From here on a picture takes long enough to say why. */
    private static final int MANY_CHUNKS = 30_000;
    /** About as many as a picture generates unless --scale asks for more: minutes of work, not hours. */
    private static final int MOST_CHUNKS = 512 * 512;

    /** Up to this side, in blocks, features are drawn unasked. Beyond it a tree is a pixel or less, and doubles a long wait. */
    private static final int DECORATED_SIDE = 2 * SIDE;
    /** Up to this side starts are marked unasked. Beyond it their dots would hide the land. */
    private static final int MARKED_SIDE = 4 * SIDE;
    /** The widest picture in which starts are sought. */
    private static final int SEARCHED_SIDE = 32 * SIDE;
    /** About as many chunks as ores are counted in, unless --scale asks for more. */
    private static final int ORE_CHUNKS = 32 * 32;

    enum View {
        TERRAIN,
        HEIGHTS,
        BIOMES,
        SECTION,
        ORES;

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    record Pair(int x, int z) {}

    static final class ViewReader implements ITypeConverter<View> {
        @Override
        public View convert(String text) {
            return Arguments.oneOf(text, List.of(View.values()));
        }
    }

    static final class HeightReader implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return PositionArgument.floor(text);
        }
    }

    static final class SizeReader implements ITypeConverter<Pair> {
        @Override
        public Pair convert(String text) {
            int[] sides = Arguments.integers(text, text.contains(",") ? "WIDTH,DEPTH" : "N");
            Pair size = new Pair(sides[0], sides[sides.length - 1]);
            if (size.x() < 1 || size.z() < 1) {
                throw new TypeConversionException("a side must be at least 1 block.");
            }
            return size;
        }
    }

    static final class AlongReader implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return Arguments.oneOf(text, List.of("x", "z"));
        }
    }

    @Mixin
    PackArguments packs = new PackArguments();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Mixin
    Watch watch = new Watch();

    @Option(names = "--out", paramLabel = "FILE.png", required = true, order = 3, description = "The picture to write.")
    Path file = Path.of("");

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            order = 4,
            converter = ViewReader.class,
            description = "terrain (the default), heights, biomes, section or ores.")
    View view = View.TERRAIN;

    @Option(
            names = "--function",
            paramLabel = "ID",
            order = 5,
            description =
                    "Draw a density function, or a field such as final_density: from above, or with --view section.")
    @Nullable
    Id function;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            order = 5,
            converter = Arguments.StageName.class,
            description =
                    "terrain (bare), features or full (with structures). Default: full for terrain and sections up to "
                            + DECORATED_SIDE + " blocks a side.")
    @Nullable
    ChunkStage stage;

    @Option(
            names = "--structure",
            paramLabel = "ID",
            order = 5,
            description = "Mark only this structure or '#tag', with its pieces, on any view; '*' marks all.")
    @Nullable
    String structure;

    @Option(
            names = "--at",
            paramLabel = "X,Z",
            order = 6,
            parameterConsumer = PositionArgument.BlockReader.class,
            description = "The block at the centre, or a line pasted from F3, F3+C or /tp. Default: 0,0.")
    PositionArgument centre = PositionArgument.ORIGIN;

    @Option(
            names = "--size",
            paramLabel = "WIDTH[,DEPTH]",
            order = 7,
            converter = SizeReader.class,
            description = "In blocks. Default: " + SIDE + ".")
    Pair size = new Pair(SIDE, SIDE);

    @Option(
            names = "--y",
            paramLabel = "Y",
            converter = HeightReader.class,
            order = 8,
            description = "Look down from this height, or draw the biomes or the function at it.")
    @Nullable
    Integer y;

    @Option(
            names = "--along",
            paramLabel = "AXIS",
            order = 9,
            converter = AlongReader.class,
            description = "Which way a section runs: x (the default) or z.")
    @Nullable
    String along;

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 10,
            converter = Arguments.Positive.class,
            description = "Blocks from one sample to the next. Default: by the size.")
    @Nullable
    Integer scale;

    @Option(
            names = "--zoom",
            paramLabel = "N",
            order = 11,
            converter = Arguments.Positive.class,
            description = "Pixels a side for each sample. Default: by the size, and 1 with --bare.")
    @Nullable
    Integer zoom;

    @Option(names = "--bare", order = 12, description = "Leave out the title, the coordinates and the legend.")
    boolean bare;

    @Override
    int run() {
        PngFile.requireName(file);
        if (function != null && view != View.TERRAIN && view != View.SECTION) {
            throw new WorldlintException("--function and --view " + view + " are two pictures. Choose one.");
        }
        if (view == View.SECTION ? y != null : along != null) {
            throw new WorldlintException(
                    y != null && view == View.SECTION
                            ? "A section shows every height, so leave out --y."
                            : "--along needs --view section.");
        }
        if (view == View.ORES && (y != null || zoom != null || bare || structure != null || stage == ChunkStage.FULL)) {
            throw new WorldlintException(
                    "--view ores is a chart of every height without structures, so leave out --y, --zoom, --bare, --structure and --stage full.");
        }
        if (stage != null && stage != ChunkStage.TERRAIN && !needsChunks()) {
            throw new WorldlintException("This picture shows no blocks, so leave out --stage.");
        }
        Area area = area();
        if (hasMarks(area) && isOver(area, SEARCHED_SIDE)) {
            throw new WorldlintException(
                    "Structures are marked up to " + Words.grouped(SEARCHED_SIDE) + " blocks a side. Lower --size.");
        }
        Request request = packs.applyTo(request());
        return watch.run(this, request, Workspace::openOrVanilla, workspace -> draw(workspace, area));
    }

    private boolean needsChunks() {
        return function == null && (view != View.BIOMES || y == null);
    }

    private Area area() {
        int blocksX = view == View.SECTION && "z".equals(along) ? 1 : size.x();
        int blocksZ = view == View.SECTION && !"z".equals(along) ? 1 : size.z();
        int step = scale != null
                ? Math.min(scale, Math.max(blocksX, blocksZ))
                : view == View.ORES ? oreScale(blocksX, blocksZ) : defaultScale(blocksX, blocksZ, needsChunks());
        return Area.around(centre.x(), centre.z(), blocksX, blocksZ, step);
    }

    private static int oreScale(int blocksX, int blocksZ) {
        int even = (int) Math.ceil(Math.sqrt((double) blocksX * blocksZ / ORE_CHUNKS));
        return Math.max(16, Math.max(even, Math.max(blocksX, blocksZ) / ORE_CHUNKS));
    }

    static int defaultScale(int blocksX, int blocksZ, boolean needsChunks) {
        // Where every sample has its own cost, fewer are taken.
        int fitting = (Math.max(blocksX, blocksZ) - 1) / (needsChunks ? 2 * SIDE : SIDE) + 1;
        int affordable = (int) Math.ceil(Math.sqrt((double) blocksX * blocksZ / MOST_CHUNKS));
        // Up to a chunk's side, every chunk is generated whatever the scale.
        return needsChunks && affordable > 16 ? Math.max(fitting, affordable) : fitting;
    }

    private int draw(Workspace workspace, Area area) {
        Target target = workspace.single();
        // Before any remark, which a restart would repeat.
        Launcher.expectChunks(needsChunks() && view != View.SECTION ? area.chunks() : 0);
        World generator = world.open(target, centre.dimension(), this);
        if (y != null) {
            world.requireInLevel(generator, y);
        }
        Cut cut = Cut.of(area, generator.heights());
        int across = view == View.SECTION ? cut.width() : area.width();
        int down = view == View.SECTION ? cut.height() : area.height();
        int times = zoom != null ? zoom : bare ? 1 : Math.max(1, SIDE / Math.max(across, down));
        Figure.requireDrawable(across, down, times);
        if (needsChunks() && view != View.SECTION && area.chunks() >= MANY_CHUNKS) {
            remark("Generating " + area.chunks() + " chunks. "
                    + (view == View.BIOMES
                            ? "With --y, biomes need none."
                            : "A smaller --size, or a --scale above " + Math.max(16, area.scale()) + ", needs fewer."));
        }
        Job job = new Job("Drawing " + world.dimension, target.options().threads(), progress());

        BufferedImage image =
                view == View.ORES ? ores(target, generator, area, job) : figure(target, generator, area, times, job);
        out().print(Printable.line(PngFile.write(workspace, terminal().resolve(file), image)) + "\n");
        return 0;
    }

    private BufferedImage ores(Target target, World generator, Area area, Job job) {
        BlockStates states = BlockStates.of(target.loaded().worldgen());
        StagedDrawing<OreProfile> ores = staged(
                target,
                generator,
                stage == null ? ChunkStage.FEATURES : stage,
                chunks -> OreProfile.of(chunks, states, area, job));
        return new OreFigure(ores.result())
                .framed(
                        world.dimension.toString(),
                        (ores.isBare() ? "bare terrain, " : "") + seed(target) + ores.shortfall());
    }

    private BufferedImage figure(Target target, World generator, Area area, int times, Job job) {
        StructureChoice choice = structure == null ? StructureChoice.ANY : StructureChoice.parse(target, structure);
        StagedDrawing<Plot> plot = staged(target, generator, stage(area), chunks -> plot(target, chunks, area, job));
        SortedMap<String, String> unbuilt = new TreeMap<>(plot.unbuilt());
        Marks marks = hasMarks(area) ? marks(target, generator, choice, area, job, unbuilt) : null;
        StartReport.warning(unbuilt).ifPresent(warning -> remark("warning: The picture lacks structures. " + warning));
        Set<Id> absent = marks == null || plot.stage() != ChunkStage.FULL
                ? Set.of()
                : marks.shown().stream()
                        .filter(Landmark::lacksBlocks)
                        .map(Landmark::id)
                        .collect(Collectors.toCollection(TreeSet::new));
        if (!absent.isEmpty()) {
            remark("The blocks of " + Words.list(absent, 5) + " are absent, since the game's code holds them.");
        }
        Figure figure = new Figure(plot.result(), bare && structure == null ? null : marks, times);
        return bare
                ? figure.bare()
                : figure.framed(
                        world.dimension.toString(),
                        seed(target) + plot.shortfall() + (unbuilt.isEmpty() ? "" : ", structures missing"));
    }

    /** A picture is passed on without the remarks that came with it. */
    private String seed(Target target) {
        return "seed " + world.seed
                + (target.dimensions().find(world.dimension).approximations().isEmpty() ? "" : ", approximate");
    }

    private boolean hasMarks(Area area) {
        return structure != null
                || stage == ChunkStage.FULL
                || (stage == null
                        && function == null
                        && (view == View.TERRAIN
                                ? !isOver(area, MARKED_SIDE)
                                : view == View.SECTION && !isOver(area, DECORATED_SIDE)));
    }

    /** @param unbuilt gains the structures that cannot be tried */
    private @Nullable Marks marks(
            Target target, World generator, StructureChoice choice, Area area, Job job, Map<String, String> unbuilt) {
        StartFinder finder;
        try {
            finder = new StartFinder(target, generator, choice, job);
        } catch (UnusableException noGameData) {
            unbuilt.put("Structures", StrictDecoration.describe(target, new Starts.Failure("Structures", noGameData)));
            return null;
        }
        if (structure != null && !finder.hasSets()) {
            remark(choice.absence(target, generator.structures(), world.dimension));
        }
        List<StartFinder.Site> sites = finder.sites(area.chunkArea().grown(Structures.REACH));
        List<Landmark> landmarks =
                view != View.SECTION && isOver(area, DECORATED_SIDE) && (stage != ChunkStage.FULL || area.scale() > 16)
                        ? sites.stream()
                                .map(site -> new Landmark(site.id(), site.chunk(), null, false))
                                .toList()
                        : finder.assemble(sites).stream()
                                .map(start -> Landmark.of(generator, start))
                                .toList();
        unbuilt.putAll(finder.unbuilt());
        return view == View.SECTION
                ? Marks.on(Cut.of(area, generator.heights()), landmarks)
                : Marks.fromAbove(area, landmarks, !choice.ids().isEmpty(), List.of());
    }

    private static boolean isOver(Area area, int side) {
        return (Math.max(area.width(), area.height()) - 1L) * area.scale() >= side;
    }

    private ChunkStage stage(Area area) {
        if (stage == ChunkStage.FULL && area.scale() > 16) {
            remark("Above --scale 16, structures are marked but their blocks are absent.");
        }
        if (stage != null) {
            return stage;
        }
        if (function != null || view == View.HEIGHTS || view == View.BIOMES) {
            return ChunkStage.TERRAIN;
        }
        if (isOver(area, DECORATED_SIDE)) {
            remark("Drawing bare terrain, since a side is over " + Words.grouped(DECORATED_SIDE)
                    + " blocks. --stage features or --stage full adds more, and takes longer.");
            return ChunkStage.TERRAIN;
        }
        return ChunkStage.FULL;
    }

    /** Draws, and says which features had to be left out. */
    private <T> StagedDrawing<T> staged(
            Target target, World generator, ChunkStage wanted, Function<ChunkSupply, T> draw) {
        StagedDrawing<T> drawing = StagedDrawing.of(target, generator, wanted, stage != null, draw);
        drawing.warning()
                .ifPresent(warning -> remark("warning: " + warning
                        + (drawing.isBare() && stage == null
                                ? " With --stage " + wanted + ", any that can be placed are drawn."
                                : "")));
        return drawing;
    }

    private Plot plot(Target target, ChunkSupply chunks, Area area, Job job) {
        World generator = chunks.world();
        Heights heights = generator.heights();
        if (function != null) {
            NamedFunction named = NamedFunction.find(target, generator, function);
            FunctionPlots plots = new FunctionPlots(generator, named.name(), named.function(), job);
            int sea = Math.max(heights.levelMin(), Math.min(heights.levelEnd() - 1, heights.seaLevel()));
            return view == View.SECTION ? plots.section(Cut.of(area, heights)) : plots.level(area, y == null ? sea : y);
        }
        Plots plots = new Plots(chunks, new BlockColors(target.loaded()), job);
        return switch (view) {
            case TERRAIN -> plots.terrain(area, viewpoint(generator));
            case HEIGHTS -> plots.heights(area, viewpoint(generator));
            case BIOMES -> y == null ? plots.biomes(area, viewpoint(generator)) : plots.biomes(area, y);
            case SECTION -> plots.section(Cut.of(area, heights));
            case ORES -> throw new IllegalStateException("Ores are a chart, not a plot.");
        };
    }

    private Viewpoint viewpoint(World generator) {
        return y == null ? Viewpoint.of(generator) : new Viewpoint.Level(y);
    }
}
