package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Draws a survey from above, a pixel for each column, lit from the north-west. */
public final class Maps {
    public static final int VOID = 0x0d0b16;

    static final int BURIED = 0x2c2a31;

    private static final int SHADOW = 0x101c3a;
    private static final int DEEP = 0x0b1f45;

    /** How far a sunbeam falls for each block that it travels along both axes. */
    private static final double SUN_SLOPE = 1.05;

    /** Light comes in steps too small to see, which halves the size of a PNG. */
    private static final double LIGHT_STEPS = 24;

    private Maps() {}

    /** In the blocks' own colours, with shadows, and the bed showing through shallow water. */
    public static BufferedImage terrain(Survey survey, BlockColors colors) {
        float[] shadows = shadows(survey);
        Area area = survey.area();
        return Images.draw(area.width(), area.height(), (x, z) -> {
            Column column = survey.at(x, z);
            Id block = column.block();
            Id fluid = column.fluid();
            Column.Thin thin = column.thin();
            int color = block == null ? VOID : colors.of(block, column.biome());
            if (column.isBuried()) {
                return Rgb.mix(Rgb.lit(color, 0.4), BURIED, 0.6);
            }
            if (thin != null && (fluid == null || thin.isSubmerged())) {
                color = colors.over(thin.block(), column.biome(), color, column.ground() > column.land());
            }
            color = block == null ? color : Rgb.lit(color, light(survey, x, z) * crown(survey, x, z));
            if (fluid != null && fluid.equals(BlockColors.LAVA)) {
                return Rgb.mix(BlockColors.of(fluid), 0xffc23c, Math.exp(-column.depth() / 2.0));
            }
            if (fluid != null) {
                int body =
                        Rgb.mix(colors.of(fluid, column.biome()), DEEP, 0.75 * (1 - Math.exp(-column.depth() / 28.0)));
                color = Rgb.mix(color, body, 0.92 - 0.5 * Math.exp(-column.depth() / 5.0));
                color = thin == null || thin.isSubmerged()
                        ? color
                        : colors.over(thin.block(), column.biome(), color, false);
            }
            return Rgb.mix(
                    color, SHADOW, block == null ? 0 : (fluid == null ? 0.34 : 0.22) * shadows[z * area.width() + x]);
        });
    }

    /** Land in its biome's colour and the sea by its depth, for a survey that knows no blocks. */
    public static BufferedImage sketch(Survey survey, BiomeColors biomes) {
        return Images.draw(survey.area().width(), survey.area().height(), (x, z) -> {
            Column column = survey.at(x, z);
            Id fluid = column.fluid();
            int color = biomes.of(column.biome());
            if (fluid != null) {
                return fluid.equals(BlockColors.LAVA)
                        ? BlockColors.of(fluid)
                        : Rgb.mix(
                                Rgb.mix(BlockColors.of(fluid), color, 0.3),
                                DEEP,
                                0.75 * (1 - Math.exp(-column.depth() / 28.0)));
            }
            return column.isVoid() ? VOID : Rgb.lit(color, column.isBuried() ? 0.45 : light(survey, x, z));
        });
    }

    /** The blocks at the height of a {@link Viewpoint.Level}, with the floors below its air in the dark. */
    public static BufferedImage slice(Survey survey, int y, BlockColors colors) {
        BufferedImage floors = terrain(survey, colors);
        return Images.draw(floors.getWidth(), floors.getHeight(), (x, z) -> {
            Column column = survey.at(x, z);
            return column.isBuried()
                    ? colors.of(Objects.requireNonNull(column.block()), column.biome())
                    : Rgb.mix(floors.getRGB(x, z), VOID, column.top() == y ? 0 : 0.68);
        });
    }

    /** The ground's height, under water too. */
    public static BufferedImage heights(Survey survey, Ramp ramp) {
        return relief(
                survey, column -> column.isVoid() ? VOID : column.isBuried() ? BURIED : ramp.color(column.ground()));
    }

    /** The biomes at the surface. */
    public static BufferedImage biomes(Survey survey, BiomeColors colors) {
        return relief(survey, column -> colors.of(column.biome()));
    }

    /** Any colouring of columns, shaded just enough to show the lie of the land. */
    public static BufferedImage relief(Survey survey, ToIntFunction<Column> color) {
        return Images.draw(
                survey.area().width(),
                survey.area().height(),
                (x, z) -> Rgb.lit(color.applyAsInt(survey.at(x, z)), 0.6 + 0.4 * light(survey, x, z)));
    }

    /** 1 on level ground. A wide slope gives the form of a hill, and a narrow one its steps. */
    private static double light(Survey survey, int x, int z) {
        if (survey.at(x, z).isVoid()) {
            return 1;
        }
        double east = 0;
        double south = 0;
        for (int reach = 1; reach <= 3; reach++) {
            for (int side = 1 - reach; side < reach; side += Math.max(1, reach - 1)) {
                east += (rise(survey, x, z, reach, side) - rise(survey, x, z, -reach, side)) / (2.0 * reach);
                south += (rise(survey, x, z, side, reach) - rise(survey, x, z, side, -reach)) / (2.0 * reach);
            }
        }
        double run = 7.0 * survey.area().scale();
        east /= run;
        south /= run;
        double facing = (1 + 0.75 * (east + south)) / Math.sqrt(1 + east * east + south * south);
        return Math.round((0.58 + 0.42 * Math.max(-0.2, facing)) * LIGHT_STEPS) / LIGHT_STEPS;
    }

    private static int rise(Survey survey, int x, int z, int dx, int dz) {
        Column other = survey.at(x + dx, z + dz);
        return other.isVoid() || other.isBuried()
                ? 0
                : other.land() - survey.at(x, z).land();
    }

    /** Rounds a tree or a roof by the steps to its nearest neighbours. 1 on the land itself. */
    private static double crown(Survey survey, int x, int z) {
        Column column = survey.at(x, z);
        if (column.ground() == column.land()) {
            return 1;
        }
        int slope = 0;
        for (int side = -1; side <= 1; side += 2) {
            slope += side * Math.max(-2, Math.min(2, survey.at(x + side, z).ground() - column.ground()));
            slope += side * Math.max(-2, Math.min(2, survey.at(x, z + side).ground() - column.ground()));
        }
        return 1 + 0.045 * slope / survey.area().scale();
    }

    /** From 0 in the sun to 1 in full shadow. */
    private static float[] shadows(Survey survey) {
        Area area = survey.area();
        float[] shadows = new float[area.width() * area.height()];
        double[] above = new double[area.width()];
        for (int z = 0; z < area.height() && survey.isSunlit(); z++) {
            double[] row = new double[area.width()];
            for (int x = 0; x < area.width(); x++) {
                Column column = survey.at(x, z);
                double beam = x == 0 || z == 0 ? column.top() : above[x - 1] - SUN_SLOPE * area.scale();
                shadows[z * area.width() + x] =
                        (float) Math.max(0, Math.min(1, Math.floor((beam - column.top()) / 2) / 3));
                row[x] = Math.max(beam, column.top());
            }
            above = row;
        }
        return shadows;
    }
}
