package io.github.worldlint.linter.why;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.aquifer.FluidStatus;
import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.why.Step.Source;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the engine's trace of a block into words, stage by stage. */
final class Steps {
    private final World world;
    private final BlockTrace trace;
    private final Briefs briefs;

    Steps(World world, BlockTrace trace, Briefs briefs) {
        this.world = world;
        this.trace = trace;
        this.briefs = briefs;
    }

    Step fill(Generator generator) {
        BlockState state = trace.afterFill();
        BlockTrace.Fill fill = trace.fill();
        if (generator instanceof Generator.Flat flat) {
            return layer(flat);
        }
        if (generator instanceof Generator.Debug) {
            return new Step("debug", state, "The debug generator places no terrain.");
        }
        Heights heights = world.heights();
        if (fill == null) {
            return new Step(
                    "outside-noise",
                    state,
                    "It lies outside the noise range, y=" + heights.noiseMin() + " to "
                            + (heights.noiseMin() + heights.noiseHeight() - 1) + ", and stays air.");
        }
        String sea = (trace.pos().y() < heights.seaLevel() ? "below" : "not below") + " the sea level of "
                + heights.seaLevel();
        String text = switch (fill.reason()) {
            case SOLID_DENSITY -> "The density is above 0, so it is the default block and no aquifer is asked.";
            case NO_AQUIFERS -> "The noise settings have no aquifers, and it lies " + sea + ".";
            case ABOVE_AQUIFERS -> "It lies above every aquifer, and " + sea + ".";
            case GLOBAL_LAVA -> "At this depth the game fills every open block with lava, whatever the aquifers say.";
            case NEAREST_CELL -> "The nearest aquifer cell " + describe(fill.nearest()) + ".";
            case BARRIER ->
                "It is made solid as a wall between aquifer cells with unlike fluids or levels. The nearest "
                        + describe(fill.nearest()) + ".";
        };
        return new Step(Words.name(fill.reason()), state, text);
    }

    private String describe(@Nullable FluidStatus cell) {
        return cell == null || cell.level() == FluidStatus.DRY
                ? "is dry"
                : "holds " + world.palette().state(cell.state()).block() + " below y=" + cell.level();
    }

    private Step layer(Generator.Flat flat) {
        int top = world.heights().levelMin();
        for (Generator.Layer layer : flat.layers()) {
            top += layer.height();
            if (trace.pos().y() < top) {
                return new Step(
                        "layer",
                        trace.afterFill(),
                        "It lies in a layer of the flat generator.",
                        List.of(source("layer", layer, Set.of())));
            }
        }
        return new Step("above-layers", trace.afterFill(), "It lies above the flat generator's layers.");
    }

    Step material() {
        BlockState state = trace.afterMaterials();
        List<Node> path = trace.materialPath();
        Optional<BlockState> only =
                world.settings().filter(NoiseSettings::defaultBlockOnly).map(NoiseSettings::defaultBlock);
        if (only.isPresent() && path.size() == 1 && path.get(0) instanceof MaterialRule.OreVein vein) {
            return new Step(
                    "matched",
                    state,
                    "It lies in an ore vein. Veins are built into this release, and come before the surface rule.",
                    List.of(new Source("if", "ore_veins_enabled", vein.at())));
        }
        if (!path.isEmpty()) {
            List<Source> sources = new ArrayList<>();
            path.subList(0, path.size() - 1).forEach(condition -> sources.add(source("if", condition, Set.of())));
            sources.add(source("then", path.get(path.size() - 1), Set.of("density", "richness", "filler_gap")));
            return new Step(
                    "matched",
                    state,
                    (isGround(trace.afterFill()) ? "" : "The game raised a badlands pillar here. ")
                            + "This is the first rule that matches.",
                    sources);
        }
        if (isGround(trace.afterFill()) && !isGround(state)) {
            return new Step(
                    "unmatched", state, "No rule matches, and there is no default block, so the ground becomes air.");
        }
        if (!state.equals(trace.afterFill())) {
            return new Step(
                    "landform",
                    state,
                    "The game built a badlands pillar or an iceberg here, as it does in those biomes whatever the rules say.");
        }
        if (only.isPresent() && isGround(state) && !state.equals(only.get())) {
            return new Step("skipped", state, "In this release the surface rule applies only to the default block.");
        }
        return trace.fill() != null && isGround(state)
                ? new Step("unmatched", state, "No rule matches, so the block stays.")
                : new Step("skipped", state, "Material rules apply only to the ground of a noise generator.");
    }

    Step carver() {
        BlockState state = trace.result();
        BlockState before = trace.afterMaterials();
        Carver carver = trace.carver();
        List<Source> sources = carver == null
                ? List.of()
                : List.of(new Source("carver", briefs.type(carver.at()).orElse(""), carver.at()));
        if (!isGround(before) && isGround(state)) {
            return new Step(
                    "landform", state, "The game built an iceberg here after carving, as it does in frozen oceans.");
        }
        if (!state.equals(before) && isGround(state)) {
            return new Step(
                    "bared",
                    state,
                    "A carver took the grass above this dirt, so the material rules were applied to it again.",
                    sources);
        }
        if (carver == null) {
            return new Step("missed", state, "No carver reaches it.");
        }
        if (!isGround(before)) {
            return new Step("open", state, "A carver passes through, but the block was open already.", sources);
        }
        if (!isGround(state)) {
            return new Step("cut", state, "A carver cut it, and " + filling(carver.replacement()) + ".", sources);
        }
        return !trace.isCarvable()
                ? new Step(
                        "uncarvable",
                        state,
                        "A carver reaches it, but the block is "
                                + (carver.replacement() == null
                                        ? "in #minecraft:uncarvable."
                                        : "not in its `replaceable`."),
                        sources)
                : new Step(
                        "barrier",
                        state,
                        "A carver reaches it, but it is kept as a wall between aquifer cells.",
                        sources);
    }

    private String filling(Carver.@Nullable Replacement replacement) {
        if (replacement != null) {
            int lavaLevel = world.heights().resolve(replacement.lavaLevel());
            if (trace.pos().y() <= lavaLevel) {
                return "leaves lava up to y=" + lavaLevel;
            } else if (replacement.caveAir()) {
                return "its type leaves cave air";
            }
        }
        return "the aquifer chose what fills the hole";
    }

    private Source source(String role, Node node, Set<String> hidden) {
        return new Source(role, briefs.of(node.at(), hidden), node.at());
    }

    private boolean isGround(BlockState state) {
        return world.palette().isSolid(indexOf(state));
    }

    private int indexOf(BlockState state) {
        Palette palette = world.palette();
        return IntStream.range(0, palette.size())
                .filter(index -> palette.state(index).equals(state))
                .findFirst()
                .orElseThrow();
    }
}
