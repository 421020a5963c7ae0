package io.github.worldlint.linter.picture;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Notes what each pixel stands for, so that a key shows the very colours that were drawn. */
public final class Legend {
    /** Where the colours of a swatch lie among its pixels, from dark to light. */
    private static final double[] SHADES = {0.1, 0.5, 0.9};

    private final Map<String, Map<Integer, Long>> pixels = new HashMap<>();

    /** @return the colour */
    public int add(String name, int color) {
        shadesOf(name).merge(color & 0xffffff, 1L, Long::sum);
        return color;
    }

    /** @return the image, which has a pixel for each column */
    public BufferedImage add(Survey survey, BufferedImage image, Function<Column, String> name) {
        for (int z = 0; z < image.getHeight(); z++) {
            for (int x = 0; x < image.getWidth(); x++) {
                add(name.apply(survey.at(x, z)), image.getRGB(x, z));
            }
        }
        return image;
    }

    public void addAll(Legend other) {
        other.pixels.forEach((name, shades) ->
                shades.forEach((color, count) -> shadesOf(name).merge(color, count, Long::sum)));
    }

    /** With their shares of all pixels, the greatest first. */
    public List<LegendEntry> entries() {
        double total = pixels.values().stream().mapToLong(Legend::sum).sum();
        return pixels.entrySet().stream()
                .map(entry -> new LegendEntry(entry.getKey(), typical(entry.getValue()), sum(entry.getValue()) / total))
                .sorted(LegendEntry.GREATEST_FIRST)
                .toList();
    }

    private Map<Integer, Long> shadesOf(String name) {
        return pixels.computeIfAbsent(name, key -> new HashMap<>());
    }

    private static List<Integer> typical(Map<Integer, Long> shades) {
        List<Integer> colors = new ArrayList<>(shades.keySet());
        colors.sort(Comparator.comparingDouble((Integer color) -> Rgb.distance(color, 0))
                .thenComparing(Comparator.naturalOrder()));
        List<Integer> typical = new ArrayList<>();
        long total = sum(shades);
        long seen = 0;
        for (int color : colors) {
            seen += shades.getOrDefault(color, 0L);
            while (typical.size() < SHADES.length && seen >= SHADES[typical.size()] * total) {
                typical.add(color);
            }
        }
        return typical.stream().distinct().toList();
    }

    private static long sum(Map<Integer, Long> shades) {
        return shades.values().stream().mapToLong(Long::longValue).sum();
    }
}
