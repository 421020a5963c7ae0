package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A vertical cross-section in block colours, with open air as sky and air under ground dark.
 *
 * @param legend of its pixels
 */
public record Section(Cut cut, BufferedImage image, Legend legend) {
    public static final String SKY = "sky";

    private static final int ZENITH = 0x6f9fd8;
    private static final int HORIZON = 0xb4d2ee;
    private static final int CAVE = 0x15131a;

    private record Strip(List<int[]> columns, Legend legend) {}

    /** Of bare terrain. */
    public static Section of(World world, Cut cut, BlockColors colors, Job job) {
        return of(ChunkSupply.bare(world), cut, colors, job);
    }

    /** Heights outside the level are drawn as void, so that two worlds can share a cut. */
    public static Section of(ChunkSupply chunks, Cut cut, BlockColors colors, Job job) {
        BufferedImage image = new BufferedImage(cut.width(), cut.height(), BufferedImage.TYPE_INT_RGB);
        Legend legend = new Legend();
        chunks.read(
                cut.line(),
                job,
                (chunk, tile) -> strip(chunks, chunk, new Cut(tile, cut.minY(), cut.maxY()), colors),
                (tile, strip) -> {
                    int across = cut.line().indexOf(tile.minX(), tile.minZ());
                    for (int[] column : strip.columns()) {
                        image.getRaster().setDataElements(across++, 0, 1, cut.height(), column);
                    }
                    legend.addAll(strip.legend());
                });
        return new Section(cut, image, legend);
    }

    /** A column of pixels for each of some columns, which may run in any direction. They are read in stretches, each as an area of its own. */
    public static BufferedImage along(ChunkSupply chunks, List<BlockPos> line, BlockColors colors, Job job) {
        Heights heights = chunks.world().heights();
        BufferedImage image = new BufferedImage(line.size(), heights.levelHeight(), BufferedImage.TYPE_INT_RGB);
        int longest = chunks.isBare() ? 8 : 96;
        List<List<BlockPos>> stretches = new ArrayList<>();
        for (int from = 0, to = 1; from < line.size(); to++) {
            if (to == line.size() || line.get(to).taxicab(line.get(from)) >= longest) {
                stretches.add(line.subList(from, to));
                from = to;
            }
        }
        int[] across = {0};
        job.run(
                stretches,
                stretch -> {
                    BlockBox box = BlockBox.of(stretch);
                    int[][] pixels = new int[stretch.size()][];
                    chunks.read(
                            new Area(box.min().x(), box.min().z(), box.sizeX(), box.sizeZ(), 1),
                            new Job(job.task(), 1, Progress.NONE),
                            (chunk, tile) -> {
                                for (int i = 0; i < pixels.length; i++) {
                                    BlockPos pos = stretch.get(i);
                                    if (pos.x() >> 4 == chunk.x() && pos.z() >> 4 == chunk.z()) {
                                        pixels[i] = paint(
                                                chunks,
                                                chunk,
                                                Cut.of(new Area(pos.x(), pos.z(), 1, 1, 1), heights),
                                                0,
                                                colors,
                                                new Legend());
                                    }
                                }
                                return pixels;
                            },
                            (tile, same) -> {});
                    return pixels;
                },
                (stretch, pixels) -> Stream.of(pixels)
                        .forEach(
                                column -> image.getRaster().setDataElements(across[0]++, 0, 1, column.length, column)));
        return image;
    }

    /** It stays blue enough at its foot for snow to show against it. */
    public static int sky(Cut cut, int down) {
        return Rgb.mix(ZENITH, HORIZON, Math.min(1, 1.5 * down / cut.height()));
    }

    private static Strip strip(ChunkSupply chunks, Chunk chunk, Cut part, BlockColors colors) {
        Legend legend = new Legend();
        return new Strip(
                IntStream.range(0, part.width())
                        .mapToObj(i -> paint(chunks, chunk, part, i, colors, legend))
                        .toList(),
                legend);
    }

    private static int[] paint(
            ChunkSupply chunks, Chunk chunk, Cut cut, int across, BlockColors colors, Legend legend) {
        int x = cut.x(across);
        int z = cut.z(across);
        int sky = chunks.land(chunk, x, chunk.heightmap(Heightmap.WORLD_SURFACE, x, z) - 1, z) + 1;
        Id biome = chunk.biome(x, Math.max(sky - 1, chunk.minY()), z);
        int[] pixels = new int[cut.height()];
        // The air under an island that floats over the void is sky too.
        int underside =
                chunk.palette().isAir(chunk.get(x, chunk.minY(), z)) ? chunk.runEnd(x, chunk.minY(), z) : chunk.minY();
        for (int down = 0; down < pixels.length; down++) {
            int y = cut.y(down);
            if (y < chunk.minY() || y >= chunk.minY() + chunk.height()) {
                pixels[down] = legend.add("void", Maps.VOID);
            } else if (chunk.palette().isAir(chunk.get(x, y, z))) {
                pixels[down] = y >= sky || y < underside
                        ? legend.add(SKY, sky(cut, down))
                        : legend.add("air under ground", CAVE);
            } else {
                int state = chunk.get(x, y, z);
                Id block = chunk.state(x, y, z).block();
                boolean isAwash =
                        chunk.palette().isThin(state) && chunk.palette().holdsFluid(state);
                pixels[down] = legend.add(
                        Words.name(OreCount.oreNamed(block).orElse(block)),
                        isAwash
                                ? colors.over(block, biome, colors.of(BlockColors.WATER, biome), false)
                                : colors.of(block, biome));
            }
        }
        return pixels;
    }
}
