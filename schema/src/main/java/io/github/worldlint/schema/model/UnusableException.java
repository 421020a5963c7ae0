package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.WorldlintException;

/** A document that generation needs cannot be had as a model. */
public final class UnusableException extends WorldlintException {
    private static final long serialVersionUID = 1L;

    private final transient Obstacle obstacle;

    public UnusableException(Obstacle obstacle) {
        super(obstacle.explanation());
        this.obstacle = obstacle;
    }

    public Key key() {
        return obstacle.key();
    }

    public Obstacle.Cause cause() {
        return obstacle.cause();
    }

    public Obstacle obstacle() {
        return obstacle;
    }
}
