package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Heightmap;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/**
 * A vertical cross-section in block colours, with open air as sky and air under ground dark.
 *
 * @param blocks how many pixels each block has, air left out
 */
public record Section(Cut cut, BufferedImage image, Map<Id, Long> blocks) {
    private static final int ZENITH = 0x6f9fd8;
    private static final int HORIZON = 0xdcebf5;
    private static final int CAVE = 0x15131a;

    @SuppressWarnings("ArrayRecordComponent")
    private record Strip(int start, int[][] colors, Map<Id, Long> blocks) {}

    /** Heights outside the level are drawn as void, so that two worlds can share a cut. */
    public static Section of(World world, Cut cut, BlockColors colors, Job job) {
        int[] starts = cut.runsAlongX() ? cut.line().chunksAcross() : cut.line().chunksDown();
        BufferedImage image = new BufferedImage(cut.width(), cut.height(), BufferedImage.TYPE_INT_RGB);
        Map<Id, Long> blocks = new HashMap<>();
        job.run(
                starts.length - 1,
                index -> {
                    int start = starts[index];
                    Chunk chunk = world.generate(cut.x(start) >> 4, cut.z(start) >> 4);
                    Strip strip = new Strip(start, new int[starts[index + 1] - start][], new HashMap<>());
                    for (int i = 0; i < strip.colors().length; i++) {
                        strip.colors()[i] = paint(chunk, cut, start + i, colors, strip.blocks());
                    }
                    return strip;
                },
                strip -> {
                    for (int i = 0; i < strip.colors().length; i++) {
                        image.getRaster().setDataElements(strip.start() + i, 0, 1, cut.height(), strip.colors()[i]);
                    }
                    strip.blocks().forEach((block, count) -> blocks.merge(block, count, Long::sum));
                });
        return new Section(cut, image, blocks);
    }

    private static int[] paint(Chunk chunk, Cut cut, int across, BlockColors colors, Map<Id, Long> blocks) {
        int x = cut.x(across);
        int z = cut.z(across);
        int sky = chunk.heightmap(Heightmap.WORLD_SURFACE, x, z);
        Id biome = chunk.biome(x, Math.max(sky - 1, chunk.minY()), z);
        int[] pixels = new int[cut.height()];
        // The air under an island that floats over the void is sky too.
        int underside =
                chunk.palette().isAir(chunk.get(x, chunk.minY(), z)) ? chunk.runEnd(x, chunk.minY(), z) : chunk.minY();
        for (int down = 0; down < pixels.length; down++) {
            int y = cut.y(down);
            if (y < chunk.minY() || y >= chunk.minY() + chunk.height()) {
                pixels[down] = Maps.VOID;
            } else if (chunk.palette().isAir(chunk.get(x, y, z))) {
                pixels[down] = y >= sky || y < underside
                        ? Rgb.mix(ZENITH, HORIZON, Math.min(1, 1.5 * down / pixels.length))
                        : CAVE;
            } else {
                Id block = chunk.state(x, y, z).block();
                pixels[down] = colors.of(block, biome);
                blocks.merge(block, 1L, Long::sum);
            }
        }
        return pixels;
    }
}
