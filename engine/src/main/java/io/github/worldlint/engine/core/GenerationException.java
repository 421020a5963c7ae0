package io.github.worldlint.engine.core;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Generation cannot go on: the game would throw here, or the work is beyond any playable pack's. */
public sealed class GenerationException extends WorldlintException permits WorkLimitException, OutOfRegionException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Location at;

    public GenerationException(@Nullable Location at, String message) {
        super(message);
        this.at = at;
    }

    /** For a node that the model could not read. */
    public static GenerationException unknown(Node node) {
        return new GenerationException(node.at(), "This is faulty or a mod's, so nothing can be generated from it.");
    }

    /** The part of the model at fault, if one is. */
    public Optional<Location> at() {
        return Optional.ofNullable(at);
    }
}
