package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs the features of one sampled chunk, between mirror images of itself, and notes what each sets.
 *
 * <p>The game seeds a feature by its place in its step, so adding one moves all later ones. Here the seed comes from its name, and a
 * feature that was not edited sets the same blocks as before. Baselines store the results, so the draws must never change.
 */
final class FeatureTrials implements DecorationListener {
    /**
     * How a feature is run in this chunk.
     *
     * @param feature with the seed of its name, and without the rarity filters that lead its placement
     * @param rounds how often; only the last round's blocks can stay
     * @param weight for how many of the game's runs the rounds stand together
     * @param stays the chance that the last round's blocks stay for later features
     * @param hasLuck whether one more round passes every chance, so that rare branches count toward the digest
     */
    record Order(String name, ListedFeature feature, int rounds, double weight, double stays, boolean hasLuck) {}

    /**
     * One round of a feature.
     *
     * @param weight 0 for a round with luck
     * @param y the mean height of its blocks
     */
    record Trial(
            String name, double weight, long digest, Map<Id, Integer> blocks, double y, Optional<Sighting> first) {}

    /** @param failures the features that could not be placed */
    record Results(List<Trial> trials, Map<String, Omission> failures) {}

    private record Write(int x, int y, int z, int old, int state, boolean isDirect) {}

    /** A feature's rounds end early once they have taken this much work. */
    private static final long BUDGET = 1_000_000L * Work.BLOCK;

    private final ChunkSpot spot;
    private final Decoration decoration;
    private final StateHashes states = new StateHashes();
    private final List<Write> writes = new ArrayList<>();
    private final Results results = new Results(new ArrayList<>(), new HashMap<>());
    private Omission failure = Omission.CRASH;

    private FeatureTrials(World world, ChunkSpot spot) {
        this.spot = spot;
        decoration = world.decorator().sample(world.generate(spot.x(), spot.z()), this);
    }

    static Results run(World world, ChunkSpot spot, List<Order> orders) {
        FeatureTrials trials = new FeatureTrials(world, spot);
        orders.forEach(trials::run);
        return trials.results;
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        if (old != state) {
            writes.add(new Write(x, y, z, old, state, isDirect));
        }
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException cause) {
        failure = Omission.of(cause);
    }

    private void run(Order order) {
        RegionView region = decoration.region();
        if (order.hasLuck()) {
            region.restartWork();
            // Luck may lead to a crash that the game hardly ever meets.
            if (decoration.placeWithLuck(order.feature(), -1)) {
                results.trials().add(trial(order, 0));
            }
            undo();
        }
        region.restartWork();
        List<Trial> rounds = new ArrayList<>();
        do {
            undo();
            if (!decoration.place(order.feature(), rounds.size())) {
                results.failures().put(order.name(), failure);
                undo();
                return;
            }
            rounds.add(trial(order, order.weight()));
        } while (rounds.size() < order.rounds() && region.work().units() < BUDGET);
        long draw =
                Sketch.mix(Sketch.mix(Sketch.mix(spot.seed() + order.feature().index()) + spot.x()) + spot.z());
        if ((draw >>> 11) * 0x1p-53 >= order.stays()) {
            undo();
        }
        writes.clear();
        rounds.forEach(each -> results.trials()
                .add(new Trial(
                        each.name(),
                        each.weight() / rounds.size(),
                        each.digest(),
                        each.blocks(),
                        each.y(),
                        each.first())));
    }

    private Trial trial(Order order, double weight) {
        BlockStates blocks = decoration.region().blocks();
        Hash digest = new Hash();
        Map<Id, Integer> counts = new HashMap<>();
        long heights = 0;
        for (Write write : writes) {
            digest.add(write.x()).add(write.y()).add(write.z()).add(states.of(write.state(), blocks::model));
            heights += write.y();
            if (!blocks.isSameBlock(write.old(), write.state())) {
                counts.merge(blocks.type(write.state()).id(), 1, Integer::sum);
            }
        }
        return new Trial(
                order.name(),
                weight,
                digest.value(),
                counts,
                (double) heights / Math.max(1, writes.size()),
                writes.stream()
                        .findFirst()
                        .map(write -> new Sighting(spot.seed(), new BlockPos(write.x(), write.y() + 1, write.z()))));
    }

    private void undo() {
        List<Write> done = List.copyOf(writes);
        RegionView region = decoration.region();
        // Undoing is charged too, and must not take a heavy feature past the limit.
        if (region.work().units() >= BUDGET) {
            region.restartWork();
        }
        for (int i = done.size() - 1; i >= 0; i--) {
            Write write = done.get(i);
            if (write.isDirect()) {
                region.store(write.x(), write.y(), write.z(), write.old());
            } else {
                region.setQuietly(new BlockPos(write.x(), write.y(), write.z()), write.old());
            }
        }
        writes.clear();
    }
}
