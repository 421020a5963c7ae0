package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.FullChunk;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.UnusableException;
import java.util.function.Consumer;

/** Stops at the first feature or structure that cannot be placed, and says which it is and why. */
public record StrictDecoration(Target target) implements DecorationListener {
    /** Gives the chunks of an area at {@link ChunkStage#FULL}, with their light and mobs. */
    public void finish(World world, ChunkArea area, Consumer<FullChunk> sink) {
        world.structures().leftOut().forEach(this::failed);
        world.decorator().withStructures().finish(area, target.options().threads(), this, sink);
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException failure) {
        throw new WorldlintException(describe(target, feature, failure), failure);
    }

    @Override
    public void failed(Starts.Failure failure) {
        throw new WorldlintException(describe(target, failure), failure.cause());
    }

    /** Whole sentences, with the place to look at. */
    public static String describe(Target target, Starts.Failure failure) {
        return failure.name() + " cannot be built. " + cause(target, failure.cause());
    }

    /** Whole sentences, with the place to look at. */
    public static String describe(Target target, ListedFeature feature, WorldlintException failure) {
        return "The feature " + feature.name() + " cannot be placed. " + cause(target, failure);
    }

    static String cause(Target target, WorldlintException failure) {
        return failure instanceof UnusableException unusable
                ? target.explain(unusable.obstacle())
                : failure.getMessage()
                        + (failure instanceof GenerationException crash
                                ? crash.at().map(at -> " See " + at + ".").orElse("")
                                : "");
    }
}
