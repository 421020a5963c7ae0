package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.schema.model.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of a run of samples: what each {@code cache} holds, and the work done. Used by one thread. */
public final class Context {
    /** 256 MB of floats. */
    private static final long MAX_HELD = 64 << 20;

    /** A cache remembers one volume and, apart from it, one point. */
    static final class Slot {
        @Nullable
        Volume volume;

        float[] values = {};
        long pointKey;
        float pointValue = Float.NaN;
    }

    final Work work;
    final boolean caching;
    Beardifier beardifier = Beardifier.NONE;

    /** Null except for the fast generator. */
    private final @Nullable CacheChecks checks;

    /** Whether the nearest cache that is computing a point is a checked one. */
    boolean checking;

    /** The floats in the results that requests under way still hold. */
    long held;

    /** Whether a cache may answer a point only with that very point's value. */
    boolean isExact;

    /** For the fast generator's moved samples, which come back to the same columns from many heights. */
    @Nullable
    ColumnMemo columns;

    @Nullable
    SharedCorners sharedCorners;

    @Nullable
    SharedQuarts sharedQuarts;

    /** The nodes that have computed corners which a neighbour could use. */
    final List<LazyCells> sharing = new ArrayList<>(0);

    private @Nullable Context elsewhere;
    private long cached;
    private @Nullable Slot[] slots = new Slot[0];

    private Context(boolean caching, @Nullable CacheChecks checks, Work work) {
        this.checks = checks;
        this.caching = caching;
        this.work = work;
    }

    public static Context caching(Work work) {
        return new Context(true, null, work);
    }

    /** For the fast generator: it caches, and its work is not the game's. */
    public static Context fast(CacheChecks checks, Work work) {
        return new Context(true, checks, work);
    }

    /** It gives the values of {@link #uncached} with less work. */
    public static Context exact(Work work) {
        Context context = caching(work);
        context.isExact = true;
        return context;
    }

    public static Context uncached(Work work) {
        return new Context(false, null, work);
    }

    /** To be set before anything is sampled. */
    public Context with(Beardifier structures) {
        beardifier = structures;
        return this;
    }

    /** To be set before anything is sampled, and only for the fast generator. */
    public Context with(@Nullable SharedCorners corners) {
        sharedCorners = corners;
        return this;
    }

    /** The same. */
    public Context with(@Nullable SharedQuarts quarts) {
        sharedQuarts = quarts;
        return this;
    }

    /** Leaves the corners that it has computed to the chunks around these blocks. */
    public void leaveCorners(Volume blocks) {
        if (sharedCorners != null) {
            List<SharedCorners.Border> borders = new ArrayList<>();
            for (LazyCells cells : sharing) {
                cells.addBorders(borders);
            }
            sharedCorners.leave(blocks, borders);
        }
    }

    /** For samples at other blocks. Its values depend on nothing that was sampled before, here or there. */
    Context elsewhere() {
        if (elsewhere == null) {
            elsewhere = exact(work).with(beardifier);
            elsewhere.columns = isFast() ? new ColumnMemo() : columns;
        }
        return elsewhere;
    }

    public Work work() {
        return work;
    }

    /** Whether samplers may give their values by other steps than the game's. */
    public boolean isFast() {
        return checks != null;
    }

    boolean isChecked(CacheSampler cache) {
        return checks != null && checks.isChecked(cache);
    }

    /** Whether a point of this node must also be computed as a volume computes it, and passed to {@link #agreed}. */
    boolean mustCheck(Sampler node) {
        return checking && Objects.requireNonNull(checks).isUnproven(node);
    }

    float agreed(Sampler node, float byPoint, float byVolume) {
        Objects.requireNonNull(checks).compare(node, byPoint, byVolume);
        return byPoint;
    }

    Slot slot(int index) {
        if (index >= slots.length) {
            slots = Arrays.copyOf(slots, 2 * index + 16);
        }
        Slot slot = slots[index];
        if (slot == null) {
            slot = new Slot();
            slots[index] = slot;
        }
        return slot;
    }

    void store(Slot slot, Volume volume, float[] values) {
        cached += values.length - slot.values.length;
        slot.volume = volume;
        slot.values = values;
    }

    /** Counts values that the caller keeps for the rest of the chunk. */
    public void keep(Node node, int count) {
        cached += count;
        checkMemory(node);
    }

    void checkMemory(Node node) {
        if (held + cached > MAX_HELD) {
            throw new WorkLimitException(node.at(), "One chunk needs over 256 MB of density values at once.");
        }
    }
}
