package io.github.worldlint.engine.material;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Node;
import java.util.Arrays;

/** The 192 layers of terracotta that {@code bandlands} repeats. */
final class ClayBands {
    static final Id OFFSET = Id.minecraft("clay_bands_offset");

    private static final int COUNT = 192;

    private final int[] bands = new int[COUNT];
    final NoiseStack offset;

    ClayBands(SeededNoises noises, Palette palette) {
        offset = noises.noise(OFFSET);
        RandomSource random = noises.root().named("minecraft:clay_bands");
        Arrays.fill(bands, palette.add("terracotta"));
        int orange = palette.add("orange_terracotta");
        int layer = 0;
        while (layer < COUNT) {
            layer += random.nextInt(5) + 1;
            if (layer < COUNT) {
                bands[layer] = orange;
            }
            layer++;
        }
        stripes(random, palette.add("yellow_terracotta"), 1);
        stripes(random, palette.add("brown_terracotta"), 2);
        stripes(random, palette.add("red_terracotta"), 1);
        whiteLines(random, palette.add("white_terracotta"), palette.add("light_gray_terracotta"));
    }

    private void stripes(RandomSource random, int state, int leastWidth) {
        for (int left = 6 + random.nextInt(10); left > 0; left--) {
            int width = leastWidth + random.nextInt(3);
            int start = random.nextInt(COUNT);
            Arrays.fill(bands, start, Math.min(start + width, COUNT), state);
        }
    }

    private void whiteLines(RandomSource random, int white, int edge) {
        int layer = 0;
        for (int left = 9 + random.nextInt(7); left > 0 && layer < COUNT; left--) {
            bands[layer] = white;
            if (layer > 1 && random.nextBoolean()) {
                bands[layer - 1] = edge;
            }
            if (layer < COUNT - 1 && random.nextBoolean()) {
                bands[layer + 1] = edge;
            }
            layer += random.nextInt(16) + 4;
        }
    }

    int at(Node rule, int shiftedY) {
        int layer = (shiftedY + COUNT) % COUNT;
        if (layer < 0) {
            throw new GenerationException(
                    rule.at(),
                    "bandlands is reached below about y -192, where the game reads outside its table of bands.");
        }
        return bands[layer];
    }
}
