package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.html.ColorKey;
import io.github.worldlint.linter.html.Picture;
import io.github.worldlint.linter.picture.Images;
import io.github.worldlint.linter.picture.Maps;
import io.github.worldlint.linter.picture.Rgb;
import io.github.worldlint.rules.compare.ColumnChange;
import io.github.worldlint.rules.compare.Measure;
import io.github.worldlint.rules.compare.SeamRisk;
import io.github.worldlint.rules.compare.SurfaceColumn;
import io.github.worldlint.schema.support.Words;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** Colours each column by how it changed, with the same measures as the figures. */
final class DifferenceMap {
    /** Where each class of heights starts. They are the steps of the seam risk. */
    private static final List<Integer> STEPS = List.of(1, SeamRisk.WALL, SeamRisk.FALL, 4 * SeamRisk.FALL);

    private static final int[] ROSE = {0xf9d9ac, 0xf3a65a, 0xe0621f, 0x8f1010};
    private static final int[] FELL = {0xdcc8f0, 0xb490de, 0x8250c4, 0x40197f};

    /** @param order its place in the key */
    private record Paint(int order, String label, int color) {}

    private static final Paint NEW_GROUND = new Paint(27, "void became ground", 0x7fbf2a);
    private static final Paint NEW_VOID = new Paint(28, "ground became void", 0x14101e);
    private static final Paint OVERHANG = new Paint(29, "overhang or roof came or went", 0x4a3b2a);
    private static final Paint BIOME = new Paint(30, "other biome", 0x1fae7a);
    private static final Paint TOP = new Paint(31, "other top block", 0xe255a1);
    private static final Paint HIDDEN = new Paint(32, "chunk changed at another height", 0xd9c23a);
    private static final Paint SAME = new Paint(33, "same from above", 0x9a9da3);

    private final Measure measure;
    private final Set<Paint> used =
            new TreeSet<>(Comparator.comparingInt(Paint::order).thenComparing(Paint::label));

    private DifferenceMap(Measure measure) {
        this.measure = measure;
    }

    /**
     * @param measure wins in a column that changed in several ways
     * @param differs whether a tile is known to have changed, even if its surface does not show it
     */
    static Picture of(Scenes scenes, Measure measure, IntPredicate differs) {
        DifferenceMap map = new DifferenceMap(measure);
        String image = scenes.after().drawTiles((tile, survey) -> {
            int width = survey.area().width();
            int start = tile * width * width;
            List<SurfaceColumn> was = scenes.before().columns().subList(start, start + width * width);
            List<SurfaceColumn> is = scenes.after().columns().subList(start, start + width * width);
            Paint plain = differs.test(tile) && (measure == Measure.BLOCKS || was.equals(is)) ? HIDDEN : SAME;
            BufferedImage shade = Maps.relief(survey, column -> 0x808080);
            return Images.draw(width, width, (x, z) -> {
                int column = start + z * width + x;
                Paint paint = map.paint(scenes.change(column), scenes.hasOtherOverhang(column))
                        .orElse(plain);
                map.used.add(paint);
                // Shade would make one class of heights look like the next.
                return paint.equals(SAME) ? Rgb.lit(paint.color(), (shade.getRGB(x, z) & 255) / 128.0) : paint.color();
            });
        });
        List<ColorKey.Swatch> key = map.used.stream()
                .map(paint -> ColorKey.Swatch.of(paint.label(), List.of(paint.color())))
                .toList();
        return new Picture("Difference", image, scenes.after().axes(), new ColorKey(List.of(), key));
    }

    private Optional<Paint> paint(ColumnChange change, boolean hasOtherOverhang) {
        if (measure == Measure.BIOME && change.hasOtherBiome()) {
            return Optional.of(BIOME);
        }
        if (measure == Measure.TOP_BLOCK && change.hasOtherTop()) {
            return Optional.of(TOP);
        }
        if (Math.abs(change.fluidRise()) > Math.abs(change.rise())) {
            return Optional.of(fluid(change));
        }
        if (change.movesVoid()) {
            return Optional.of(change.is().cover().hasGround() ? NEW_GROUND : NEW_VOID);
        }
        if (change.rise() != 0) {
            return Optional.of(ground(change.rise()));
        }
        if (hasOtherOverhang) {
            return Optional.of(OVERHANG);
        }
        return change.hasOtherBiome() ? Optional.of(BIOME) : change.hasOtherTop() ? Optional.of(TOP) : Optional.empty();
    }

    private static Paint fluid(ColumnChange change) {
        if (change.movesShore()) {
            return change.fluidRise() > 0
                    ? new Paint(1, "newly flooded", 0x2fd3e6)
                    : new Paint(3, "left dry", 0xe9dc8a);
        }
        return change.fluidRise() > 0
                ? new Paint(0, Words.name(change.fluid()) + " rose", 0x2a6fd0)
                : new Paint(2, Words.name(change.fluid()) + " fell", 0x1d6b73);
    }

    private static Paint ground(int rise) {
        int step = (int) STEPS.stream().filter(start -> start <= Math.abs(rise)).count() - 1;
        int first = STEPS.get(step);
        String range = step == STEPS.size() - 1
                ? first + " or more"
                : step == 0 ? "1" : first + " to " + (STEPS.get(step + 1) - 1);
        return rise > 0
                ? new Paint(10 + step, "ground rose " + range, ROSE[step])
                : new Paint(20 + step, "ground fell " + range, FELL[step]);
    }
}
