package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.structure.TerrainAdaptation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the structures around one chunk add to its density, so that the terrain bends to their pieces. All arithmetic is float. */
public final class Beardifier {
    public static final Beardifier NONE = new Beardifier(List.of(), List.of());

    /** How far a piece or a junction acts. */
    public static final int REACH = 12;

    /** @param ground the y of the piece's ground plane */
    public record Body(BlockBox box, TerrainAdaptation adaptation, int ground) {}

    /** Part of one column of a volume, with its values. */
    private record Strip(int x, int z, int firstY, int stepY, float[] values, int start, int count) {}

    /** @param reach outside it the formula adds nothing */
    private record Term(BlockBox reach, Consumer<Strip> formula) {}

    /** Filled on first use, since most runs have no structures. */
    private static final class Kernel {
        /** By the squared horizontal distance, then by y. */
        static final float[][] VALUES = new float[2 * REACH * REACH + 1][2 * REACH];

        static {
            for (int across = 0; across < VALUES.length; across++) {
                for (int y = -REACH; y < REACH; y++) {
                    VALUES[across][y + REACH] = (float) StrictMath.pow(Math.E, -(across + (y + 0.5) * (y + 0.5)) / 16);
                }
            }
        }
    }

    private final List<Term> terms = new ArrayList<>();

    public Beardifier(List<Body> bodies, List<BlockPos> junctions) {
        Stream.concat(bodies.stream().map(Body::box), junctions.stream().map(at -> new BlockBox(at, at)))
                .reduce(BlockBox::with)
                .ifPresent(all -> {
                    BlockBox limit = all.grown(2 * REACH, 2 * REACH, 2 * REACH);
                    for (Body body : bodies) {
                        BlockPos ground = body.box().min().atY(body.ground());
                        terms.add(new Term(
                                body.box()
                                        .with(new BlockBox(ground, ground))
                                        .grown(REACH, REACH, REACH)
                                        .within(limit),
                                strip -> add(body, strip)));
                    }
                    for (BlockPos at : junctions) {
                        terms.add(new Term(BlockBox.around(at, REACH, REACH, REACH), strip -> add(at, strip)));
                    }
                });
    }

    boolean isEmpty() {
        return terms.isEmpty();
    }

    /** No value in a box is greater in magnitude, since no term is above 1. */
    float reachWithin(BlockPos from, BlockPos to) {
        int count = 0;
        for (Term term : terms) {
            BlockPos min = term.reach().min();
            BlockPos max = term.reach().max();
            if (min.y() <= to.y()
                    && max.y() >= from.y()
                    && min.x() <= to.x()
                    && max.x() >= from.x()
                    && min.z() <= to.z()
                    && max.z() >= from.z()) {
                count++;
            }
        }
        return count;
    }

    /** Each position gets the terms in the game's order, though each term visits only its own reach. */
    float[] over(Volume volume, Work work, Node node) {
        float[] values = new float[volume.count()];
        for (Term term : terms) {
            BlockPos min = term.reach().min();
            BlockPos max = term.reach().max();
            if (max.x() < volume.minX()
                    || max.y() < volume.minY()
                    || max.z() < volume.minZ()
                    || min.x() > volume.x(volume.sizeX() - 1)
                    || min.y() > volume.y(volume.sizeY() - 1)
                    || min.z() > volume.z(volume.sizeZ() - 1)) {
                continue;
            }
            int firstY = Math.max(0, -Math.floorDiv(volume.minY() - min.y(), volume.stepY()));
            int lastY = Math.min(volume.sizeY() - 1, Math.floorDiv(max.y() - volume.minY(), volume.stepY()));
            for (int iz = 0; iz < volume.sizeZ() && firstY <= lastY; iz++) {
                for (int ix = 0; ix < volume.sizeX(); ix++) {
                    int x = volume.x(ix);
                    int z = volume.z(iz);
                    if (x >= min.x() && x <= max.x() && z >= min.z() && z <= max.z()) {
                        work.charge(node, (lastY - firstY + 1L) * Work.STEP);
                        term.formula()
                                .accept(new Strip(
                                        x,
                                        z,
                                        volume.y(firstY),
                                        volume.stepY(),
                                        values,
                                        volume.index(ix, firstY, iz),
                                        lastY - firstY + 1));
                    }
                }
            }
        }
        return values;
    }

    private static void add(Body body, Strip strip) {
        BlockPos min = body.box().min();
        BlockPos max = body.box().max();
        int dx = gap(strip.x(), min.x(), max.x());
        int dz = gap(strip.z(), min.z(), max.z());
        for (int i = 0, y = strip.firstY(); i < strip.count(); i++, y += strip.stepY()) {
            int rise = y - body.ground();
            strip.values()[strip.start() + i] += switch (body.adaptation()) {
                case NONE -> 0;
                case BURY -> ball(dx, rise / 2f, dz);
                case BEARD_THIN -> beard(dx, rise, dz, rise) * 0.8f;
                case BEARD_BOX -> beard(dx, gap(y, body.ground(), max.y()), dz, rise) * 0.8f;
                case ENCAPSULATE -> ball(dx / 2f, gap(y, min.y(), max.y()) / 2f, dz / 2f) * 0.8f;
            };
        }
    }

    private static void add(BlockPos junction, Strip strip) {
        for (int i = 0, rise = strip.firstY() - junction.y(); i < strip.count(); i++, rise += strip.stepY()) {
            strip.values()[strip.start() + i] +=
                    beard(strip.x() - junction.x(), rise, strip.z() - junction.z(), rise) * 0.4f;
        }
    }

    private static int gap(int at, int min, int max) {
        return Math.max(0, Math.max(min - at, at - max));
    }

    private static float ball(float x, float y, float z) {
        float squared = x * x + y * y + z * z;
        return squared >= 36 ? 0 : 1 - (float) Math.sqrt(squared) / 6;
    }

    private static float beard(int x, int y, int z, int rise) {
        if (Math.min(x, Math.min(y, z)) < -REACH || Math.max(x, Math.max(y, z)) >= REACH) {
            return 0;
        }
        float height = rise + 0.5f;
        float squared = x * x + height * height + z * z;
        return -height * (float) inverseRoot(squared / 2) / 2 * Kernel.VALUES[x * x + z * z][y + REACH];
    }

    /** The game's approximation. The exact root gives other blocks. */
    private static double inverseRoot(double value) {
        double guess = Double.longBitsToDouble(6910469410427058090L - (Double.doubleToRawLongBits(value) >> 1));
        return guess * (1.5 - 0.5 * value * guess * guess);
    }
}
