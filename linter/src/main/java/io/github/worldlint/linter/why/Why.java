package io.github.worldlint.linter.why;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.model.Generator;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one block came to be, stage by stage. */
public final class Why {
    /**
     * How much of the density tree to show.
     *
     * @param allBranches whether to unfold the branches that were not taken
     */
    public record Limits(int depth, int nodes, boolean allBranches) {
        /** Deeper than any terminal is wide. */
        private static final int DEEPEST = 200;

        /** As much as reads well on a screen or two. */
        public static Limits readable(boolean allBranches) {
            return new Limits(30, 80, allBranches);
        }

        public static Limits toDepth(int depth, boolean allBranches) {
            return new Limits(Math.min(depth, DEEPEST), 2000, allBranches);
        }
    }

    final Id dimension;
    final World world;
    final BlockTrace trace;
    final BiomeChoice biome;
    /** Null for a generator without a density. */
    final @Nullable DensityNode density;

    final Step fill;
    final Step material;
    final Step carver;
    final FeatureCause feature;

    /** Empty where no structure is near. */
    final Optional<Step> structure;

    /**
     * @param pos within the level
     * @param function to trace in place of the final density
     */
    public Why(
            Target target,
            StackDimension dimension,
            World world,
            BlockPos pos,
            @Nullable NamedFunction function,
            Limits limits) {
        this.dimension = dimension.id();
        this.world = world;
        this.trace = world.explain(pos);
        Generator generator = dimension.definition().generator();
        this.biome = BiomeChoice.of(target.loaded().worldgen(), world, World.biomeSource(generator), pos);
        Briefs briefs = new Briefs();
        NamedFunction traced = function != null
                ? function
                : world.settings()
                        .map(settings -> new NamedFunction(
                                "final_density", settings.router().finalDensity()))
                        .orElse(null);
        this.density = traced == null
                ? null
                : DensityTree.of(traced.name(), world.trace(traced.function(), pos), limits, briefs);
        Steps steps = new Steps(world, trace, briefs);
        this.fill = steps.fill(generator);
        this.material = steps.material();
        this.carver = steps.carver();
        this.feature = FeatureCause.of(target, world, trace, briefs);
        this.structure = StructureCause.of(target, world, pos, feature.step().state());
    }

    public String text(Style style) {
        return new WhyText(this, style).render();
    }

    public void printJson(PrintWriter out) {
        JsonOutput.print(out, json -> WhyJson.write(this, json));
    }
}
