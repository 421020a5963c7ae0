package io.github.worldlint.engine.core;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work behind one chunk or query and stops it at a limit, so that no pack can make the engine hang. The
 * count is the same on every machine.
 *
 * <p>The unit is one density node at one position of a volume.
 */
public final class Work {
    /** One Perlin evaluation. */
    public static final int OCTAVE = 25;

    /** One request to a density node, one material rule tried, or one step of a carver. */
    public static final int STEP = 8;

    /** One position handed to a placement modifier or to a feature. */
    public static final int PLACEMENT = 1000;

    /** One block that a feature reads or writes. */
    public static final int BLOCK = 50;

    /** About 170 vanilla overworld chunks. */
    private static final long LIMIT = 2_000_000_000L;

    private final @Nullable IdentityHashMap<Node, long[]> byNode;
    private long units;
    private long octaves;

    /** What one node cost by itself, without its inputs. */
    public record Cost(Node node, long units) {}

    private Work(@Nullable IdentityHashMap<Node, long[]> byNode) {
        this.byNode = byNode;
    }

    public static Work bounded() {
        return new Work(null);
    }

    /** Also keeps each node's share. */
    public static Work profiled() {
        return new Work(new IdentityHashMap<>());
    }

    public void charge(Node node, long amount) {
        units += amount;
        if (byNode != null) {
            byNode.computeIfAbsent(node, key -> new long[1])[0] += amount;
        }
        if (units > LIMIT) {
            throw tooMuch(node.at());
        }
    }

    /** For what several chunks share. */
    void chargeShared(long amount) {
        units += amount;
        if (units > LIMIT) {
            throw tooMuch(null);
        }
    }

    private static WorkLimitException tooMuch(@Nullable Location at) {
        return new WorkLimitException(at, "One chunk takes over a hundred times the work of a vanilla chunk.");
    }

    public void chargeOctaves(Node node, long count) {
        octaves += count;
        charge(node, count * OCTAVE);
    }

    public long units() {
        return units;
    }

    public long octaves() {
        return octaves;
    }

    /** The profile, costliest first. */
    public List<Cost> costs() {
        List<Cost> costs = new ArrayList<>();
        if (byNode != null) {
            byNode.forEach((node, amount) -> costs.add(new Cost(node, amount[0])));
        }
        costs.sort(Comparator.comparingLong(Cost::units)
                .reversed()
                .thenComparing(cost -> cost.node().at().file().name())
                .thenComparingInt(cost -> cost.node().at().start()));
        return costs;
    }
}
