package io.github.worldlint.engine.material;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.chunk.ProtoChunk;
import io.github.worldlint.schema.model.Biome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The second half of the one pass. The game asks the rule and then carves, block by block. No rule sees what is carved,
 * so here the rule has run on the whole chunk first, and what it saw of each column is kept.
 */
public final class CoveredChunk {
    /** A run of solid blocks as the fill left it, both ends included. The rest is as in {@link Site}. */
    private record Run(int x, int z, int top, int bottom, int groundEnd, int waterHeight) {}

    /** A column that may get an iceberg. */
    private record Frozen(int x, int z, Biome biome, int surface) {}

    private final Site site;
    private final SeededRule rule;
    private final Landforms landforms;
    private final Palette palette;

    /** Column after column, each from the top down. */
    private final List<Run> runs = new ArrayList<>();

    private final List<Frozen> frozen = new ArrayList<>();

    CoveredChunk(Site site, SeededRule rule, Landforms landforms, Palette palette) {
        this.site = site;
        this.rule = rule;
        this.landforms = landforms;
        this.palette = palette;
    }

    /** Notes the run that the site is at. */
    void addRun(int top) {
        runs.add(new Run(site.x, site.z, top, site.runBottom, site.groundEnd, site.waterHeight));
    }

    void addFrozen(Biome biome, int surface) {
        frozen.add(new Frozen(site.x, site.z, biome, surface));
    }

    /** Carves the ground, and then adds the icebergs. */
    public void finish(Cuts cuts, Aquifer aquifer) {
        Run opened = null;
        for (Run run : runs) {
            boolean isOpen = opened != null && staysOpen(cuts, opened, run);
            opened = (isOpen || cuts.holdsAny(run.x(), run.bottom(), run.top(), run.z()))
                            && carve(cuts, aquifer, run, isOpen)
                    ? run
                    : null;
        }
        for (Frozen column : frozen) {
            site.moveTo(column.x(), column.z());
            landforms.iceberg(site.chunk, site, column.biome(), column.surface(), cuts);
        }
    }

    /** Air or fluid that no carver reaches closes a column again. */
    private static boolean staysOpen(Cuts cuts, Run above, Run run) {
        return above.x() == run.x()
                && above.z() == run.z()
                && IntStream.range(run.top() + 1, above.bottom()).allMatch(y -> cuts.holds(run.x(), y, run.z()));
    }

    /** Tells whether the column is open below the run: carved from its surface down. */
    private boolean carve(Cuts cuts, Aquifer aquifer, Run run, boolean wasOpen) {
        ProtoChunk chunk = site.chunk;
        boolean isOpen = wasOpen;
        for (int y = run.top(); y >= run.bottom(); y--) {
            int old = chunk.get(run.x(), y, run.z());
            int state = cuts.holds(run.x(), y, run.z()) && !palette.isUncarvable(old)
                    ? aquifer.answer(run.x(), y, run.z(), (blockX, blockY, blockZ) -> 0)
                    : Aquifer.SOLID;
            if (state != Aquifer.SOLID) {
                chunk.set(run.x(), y, run.z(), state);
                if (chunk.isMarking() && aquifer.needsUpdate(y)) {
                    chunk.markIfFluid(run.x(), y, run.z(), state);
                }
                isOpen |= run.groundEnd() - y == 1;
            } else {
                if (isOpen && palette.isDirt(old)) {
                    chunk.put(run.x(), y, run.z(), asTopBlock(run, y));
                }
                isOpen = false;
            }
        }
        return isOpen;
    }

    private int asTopBlock(Run run, int y) {
        site.moveTo(run.x(), run.z());
        site.path = null;
        site.y = y;
        site.groundEnd = y + 1;
        site.runBottom = run.bottom();
        site.waterHeight = run.waterHeight();
        int state = rule.state(site);
        return state == SeededRule.NOTHING ? Palette.AIR : state;
    }
}
