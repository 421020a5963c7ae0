package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction.BinaryType;
import io.github.worldlint.schema.model.DensityFunction.UnaryType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * What the fast generator must check, so that skipping and reordering samples cannot show through a cache.
 *
 * <p>A cache answers a point with a point value or a volume value, depending on what ran before. The two can differ
 * only through a few kinds of node. Below a cache that volumes fill, each such node is either proven to agree, or
 * computes both values at every point that is read, and stops the fast generator if they differ.
 */
public final class CacheChecks {
    /** A cache's key tells apart the x and z within this distance of 0, with room for cells and aquifer probes. */
    private static final int KEY_REACH_XZ = 32_000_000;

    private static final int KEY_REACH_Y = 2047;

    private final ProvenRanges ranges = new ProvenRanges();

    /** The nodes whose sign of zero can become the sign of an infinity. Elsewhere -0 is as good as +0. */
    private final Set<Sampler> signed = newSet();

    private final Set<Sampler> unproven = newSet();
    private final BitSet checkedCaches = new BitSet();
    private final boolean needsPlain;

    /**
     * @param byPoint the functions that a chunk samples by point alone
     * @param byVolume those that it samples by volume, and perhaps by point too
     */
    public CacheChecks(List<Sampler> byPoint, List<Sampler> byVolume) {
        List<Sampler> roots = new ArrayList<>(byPoint);
        roots.addAll(byVolume);
        Set<Sampler> all = reachedFrom(roots);
        Set<Sampler> filled = reachedFrom(byVolume);
        for (Sampler node : all) {
            for (Sampler input : inputsWithSignedZero(node)) {
                if (!ranges.isNeverZero(input)) {
                    gather(input, signed);
                }
            }
            // Even a point of it asks its input for a volume.
            if (node instanceof InterpolatedSampler) {
                gather(node.inputs[0], filled);
            }
        }
        IdentityHashMap<Sampler, Boolean> known = new IdentityHashMap<>();
        for (Sampler node : filled) {
            if (node instanceof CacheSampler cache && findUnproven(cache, known)) {
                checkedCaches.set(cache.index);
            }
        }
        needsPlain = warps(all) || keysMayCollide(all, ranges);
    }

    /**
     * Whether each of these functions gives one value at a quart, whichever chunks and quarts were sampled with it or
     * before it. They must be sampled all by volume or all by point.
     */
    public static boolean isPositional(List<Sampler> functions) {
        Set<Sampler> all = reachedFrom(functions);
        Set<Sampler> resampled = newSet();
        for (Sampler node : all) {
            for (Sampler input : node instanceof InterpolatedSampler ? List.of(node.inputs) : node.inputsByPoint()) {
                gather(input, resampled);
            }
        }
        for (Sampler node : resampled) {
            if (node instanceof CacheSampler || node instanceof InterpolatedSampler) {
                return false;
            }
        }
        return !warps(all) && !keysMayCollide(all, new ProvenRanges());
    }

    /** Whether the fast generator gets the same value of one of the chunk's functions by point and by volume in any chunk, but for the sign of a zero. */
    public synchronized boolean hasOneValue(Sampler function) {
        return function.isPositional() && hasOneValue(function, newSet());
    }

    private boolean hasOneValue(Sampler node, Set<Sampler> seen) {
        if (!seen.add(node)) {
            return true;
        }
        // A scan samples its density by point, however it is sampled itself.
        for (int i = node instanceof TopSurfaceSampler ? 1 : 0; i < node.inputs.length; i++) {
            if (!hasOneValue(node.inputs[i], seen)) {
                return false;
            }
        }
        return agrees(node);
    }

    /** False if a cache may take one point of this chunk for another, which no check of values would see. */
    public boolean suffice(int chunkX, int chunkZ) {
        return !needsPlain && isNear(16L * chunkX, KEY_REACH_XZ) && isNear(16L * chunkZ, KEY_REACH_XZ);
    }

    /** Whether a point of this cache must be computed, with its checks, even where the stored volume holds it. */
    boolean isChecked(CacheSampler cache) {
        return checkedCaches.get(cache.index);
    }

    boolean isUnproven(Sampler node) {
        return unproven.contains(node);
    }

    /** @throws SamplingOrderException if a block could tell the two values of a node apart */
    void compare(Sampler node, float byPoint, float byVolume) {
        if (Float.compare(byPoint, byVolume) != 0 && (byPoint != byVolume || signed.contains(node))) {
            throw new SamplingOrderException();
        }
    }

    /** Notes the unproven nodes from this one down, and tells whether there are any. */
    private boolean findUnproven(Sampler node, IdentityHashMap<Sampler, Boolean> known) {
        Boolean found = known.get(node);
        if (found == null) {
            found = !agrees(node);
            if (found) {
                unproven.add(node);
            }
            for (Sampler input : node.inputs) {
                found |= findUnproven(input, known);
            }
            known.put(node, found);
        }
        return found;
    }

    /** Whether a node's point and volume values are proven to agree, given that its inputs' do. */
    private boolean agrees(Sampler node) {
        if (node instanceof SourceSamplers.Noise source) {
            // A point and a volume group the product of coordinate, scale and frequency differently.
            return ranges.isFinite(node) && multipliesExactly(source.xzScale) && multipliesExactly(source.yScale);
        }
        if (node instanceof ExtensionSampler extension) {
            return !extension.differsByVolume;
        }
        return node instanceof ArithmeticSamplers.Binary binary
                ? agrees(binary)
                : !(node instanceof InterpolatedSampler);
    }

    private static boolean multipliesExactly(double scale) {
        return scale == 0 || Math.abs(scale) == Math.scalb(1.0, Math.getExponent(scale));
    }

    private boolean agrees(ArithmeticSamplers.Binary node) {
        Sampler left = node.inputs[0];
        Sampler right = node.inputs[1];
        boolean skipsNothing = Float.isNaN(node.shortcut);
        boolean anyZero = !signed.contains(node);
        return switch (node.type) {
            case ADD, SUB -> true;
            // At a left of zero, a point gives +0 whatever the right is.
            case MUL -> skipsNothing || ranges.isNeverZero(left) || (anyZero && ranges.isFinite(right));
            case DIV -> skipsNothing || ranges.isNeverZero(left) || (anyZero && ranges.isNeverZero(right));
            // A point trusts the right's estimated range, keeps its NaN, and puts -0 below +0.
            case MIN, MAX ->
                ranges.isFinite(right)
                        && (anyZero || ranges.isNeverZero(left) || ranges.isNeverZero(right))
                        && (skipsNothing
                                || (node.type == BinaryType.MIN
                                        ? ranges.of(right).lo() >= node.shortcut
                                        : ranges.of(right).hi() <= node.shortcut));
        };
    }

    private static List<Sampler> inputsWithSignedZero(Sampler node) {
        if (node instanceof ArithmeticSamplers.Binary binary && binary.type == BinaryType.DIV) {
            return List.of(node.inputs[1]);
        }
        boolean divides = node instanceof ArithmeticSamplers.Power
                || (node instanceof ArithmeticSamplers.ConstantPower power && power.exponent < 0)
                || (node instanceof ArithmeticSamplers.Unary unary && unary.type == UnaryType.RECIPROCAL);
        return divides ? List.of(node.inputs[0]) : List.of();
    }

    /** What a {@code domain_warp} samples, and how, depends on all the positions of a request. */
    private static boolean warps(Set<Sampler> all) {
        for (Sampler node : all) {
            if (node instanceof WarpSampler) {
                return true;
            }
        }
        return false;
    }

    /** A cache's key keeps only the low bits of each coordinate. */
    private static boolean keysMayCollide(Set<Sampler> all, ProvenRanges ranges) {
        for (int axis : new int[] {Ranges.X, Ranges.Y, Ranges.Z}) {
            Set<Sampler> far = newSet();
            for (Sampler node : all) {
                if ((farAxes(node, ranges) & axis) != 0) {
                    gather(node, far);
                }
            }
            for (Sampler node : far) {
                if (node instanceof CacheSampler && (node.axes & axis) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The axes on which a node may sample its inputs beyond the reach of a key. */
    private static int farAxes(Sampler node, ProvenRanges ranges) {
        if (node instanceof SliceSampler slice) {
            return slice.pinned
                    & ((isNear(slice.coordinate, KEY_REACH_XZ) ? 0 : Ranges.X | Ranges.Z)
                            | (isNear(slice.coordinate, KEY_REACH_Y) ? 0 : Ranges.Y));
        } else if (node instanceof TopSurfaceSampler scan) {
            Interval top = ranges.ofNumbers(node.inputs[1]);
            // A very low top wraps around to a high one.
            return isNear(scan.lowerBound, KEY_REACH_Y) && top.hi() <= KEY_REACH_Y && top.lo() > -1e9f ? 0 : Ranges.Y;
        } else if (node instanceof InterpolatedSampler cells) {
            // Cells of this width stay within the room, however deeply they nest.
            return cells.width <= 2048 ? 0 : Ranges.X | Ranges.Z;
        }
        return 0;
    }

    private static boolean isNear(long coordinate, int reach) {
        return Math.abs(coordinate) <= reach;
    }

    private static Set<Sampler> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    private static Set<Sampler> reachedFrom(List<Sampler> roots) {
        Set<Sampler> found = newSet();
        for (Sampler root : roots) {
            gather(root, found);
        }
        return found;
    }

    private static void gather(Sampler sampler, Set<Sampler> found) {
        if (found.add(sampler)) {
            for (Sampler input : sampler.inputs) {
                gather(input, found);
            }
        }
    }
}
