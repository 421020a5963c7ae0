package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Ramp;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.rules.compare.Tally;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two versions of a scene in each layer, and their difference.
 *
 * @param key the colours of the difference, as far as it has them
 */
record MapView(String name, String caption, List<Layer> layers, String difference, List<Swatch> key) {
    private static final int SAME = 0x9a9da3;
    private static final int COVER = 0xb13fd6;
    private static final int BIOME = 0x1fae7a;
    private static final int HIDDEN = 0xd9c23a;
    private static final int[] ROSE = {0xf6c48e, 0xe8702a, 0x9c1111};
    private static final int[] FELL = {0xa9d0f5, 0x3583dc, 0x132a85};

    record Layer(String name, String before, String after) {}

    record Swatch(String color, String label) {}

    /** The colours that both versions are drawn in. */
    record Inks(BlockColors before, BlockColors after, BiomeColors biomes) {}

    /** @param differs whether a tile is known to have changed, even if its surface does not show it */
    static MapView of(String name, String caption, Scene before, Scene after, Inks inks, IntPredicate differs) {
        Ramp heights = heights(Stream.concat(before.columns(), after.columns()).toList());
        Scene.Painter byHeight = (tile, survey) -> Maps.heights(survey, heights);
        Scene.Painter byBiome = (tile, survey) -> Maps.biomes(survey, inks.biomes());
        List<Layer> layers = List.of(
                new Layer(
                        "Terrain",
                        before.draw((tile, survey) -> Maps.terrain(survey, inks.before())),
                        after.draw((tile, survey) -> Maps.terrain(survey, inks.after()))),
                new Layer("Heights", before.draw(byHeight), after.draw(byHeight)),
                new Layer("Biomes", before.draw(byBiome), after.draw(byBiome)));
        Difference difference = new Difference(before, after);
        String image = after.draw((tile, survey) -> difference.paint(before.tile(tile), survey, differs.test(tile)));
        return new MapView(name, caption, layers, image, difference.key());
    }

    private static Ramp heights(List<Column> columns) {
        IntSummaryStatistics range = columns.stream()
                .filter(column -> !column.isVoid())
                .mapToInt(Column::ground)
                .summaryStatistics();
        if (range.getCount() == 0) {
            return Ramp.ofHeights(0, 0, 0);
        }
        int sea = Tally.of(columns.stream()
                        .filter(column -> column.fluid() != null)
                        .mapToInt(Column::top))
                .counts()
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> commonest.getKey() + 1)
                .orElse(range.getMin());
        return Ramp.ofHeights(range.getMin(), range.getMax(), sea);
    }

    /** Colours each column by the weightiest way in which it changed. */
    private static final class Difference {
        private final int scale;
        private final Set<Integer> used = new HashSet<>();

        /** The scale leaves out the few greatest changes, or one cave mouth would wash out all the rest. */
        Difference(Scene before, Scene after) {
            List<Column> was = before.columns().toList();
            List<Column> is = after.columns().toList();
            int[] sizes = IntStream.range(0, was.size())
                    .map(i -> Math.abs(rise(was.get(i), is.get(i))))
                    .filter(size -> size > 0)
                    .sorted()
                    .toArray();
            scale = sizes.length == 0 ? 0 : Math.max(3, sizes[(int) (sizes.length * 0.98)]);
        }

        BufferedImage paint(Survey before, Survey after, boolean differs) {
            BufferedImage shade = Maps.relief(after, column -> 0x808080);
            int plain =
                    differs && before.columns().toList().equals(after.columns().toList()) ? use(HIDDEN) : SAME;
            return Images.draw(
                    shade.getWidth(),
                    shade.getHeight(),
                    (x, z) ->
                            Rgb.lit(color(before.at(x, z), after.at(x, z), plain), (shade.getRGB(x, z) & 255) / 128.0));
        }

        List<Swatch> key() {
            List<Swatch> key = new ArrayList<>();
            BiConsumer<Integer, String> add = (color, label) -> key.add(new Swatch(Rgb.hex(color), label));
            for (int[] ramp : List.of(ROSE, FELL)) {
                if (used.contains(ramp[0])) {
                    String verb = ramp == ROSE ? "rose " : "fell ";
                    add.accept(ramp[0], verb + 1);
                    add.accept(ramp[2], verb + scale + "+");
                }
            }
            Stream.of(
                            Map.entry(BIOME, "other biome"),
                            Map.entry(COVER, "other top block or fluid"),
                            Map.entry(HIDDEN, "changed under the surface"))
                    .filter(entry -> used.contains(entry.getKey()))
                    .forEach(entry -> add.accept(entry.getKey(), entry.getValue()));
            add.accept(SAME, "same from above");
            return key;
        }

        private int color(Column was, Column is, int plain) {
            int rise = rise(was, is);
            if (rise != 0) {
                int[] ramp = rise > 0 ? ROSE : FELL;
                use(ramp[0]);
                double far = 2.0 * (Math.min(scale, Math.abs(rise)) - 1) / (scale - 1);
                return far < 1 ? Rgb.mix(ramp[0], ramp[1], far) : Rgb.mix(ramp[1], ramp[2], far - 1);
            }
            if (!was.biome().equals(is.biome())) {
                return use(BIOME);
            }
            return Objects.equals(was.block(), is.block())
                            && Objects.equals(was.fluid(), is.fluid())
                            && was.depth() == is.depth()
                    ? plain
                    : use(COVER);
        }

        private int use(int color) {
            used.add(color);
            return color;
        }

        private static int rise(Column was, Column is) {
            return was.isVoid() && is.isVoid() ? 0 : is.ground() - was.ground();
        }
    }
}
