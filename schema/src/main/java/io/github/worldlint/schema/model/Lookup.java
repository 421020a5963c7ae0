package io.github.worldlint.schema.model;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A model, or what keeps it from being had. */
public sealed interface Lookup<T> {
    /** @param flaw why the engine must not be given it; the model then has unknown parts, or lacks plain fields */
    record Found<T>(T value, @Nullable Obstacle flaw) implements Lookup<T> {
        public Found(T value) {
            this(value, null);
        }
    }

    record Blocked<T>(Obstacle obstacle) implements Lookup<T> {}

    /** The model, flawed or not. */
    default Optional<T> found() {
        return this instanceof Found<T> found ? Optional.of(found.value()) : Optional.empty();
    }

    default Optional<Obstacle> blocked() {
        return this instanceof Blocked<T> blocked ? Optional.of(blocked.obstacle()) : Optional.empty();
    }

    /** What blocks it, if that is only the lack of the game's data, which no finding accounts for. */
    default Optional<Obstacle> missingGameData() {
        return blocked().filter(obstacle -> obstacle.cause() == Obstacle.Cause.NO_GAME_DATA);
    }

    /** The same, but blocked by a flaw too. */
    default Lookup<T> sound() {
        return this instanceof Found<T> found && found.flaw() != null ? new Blocked<>(found.flaw()) : this;
    }

    /** Keeps the flaw or the obstacle. */
    default <R> Lookup<R> map(Function<T, R> change) {
        return this instanceof Found<T> found
                ? new Found<>(change.apply(found.value()), found.flaw())
                : new Blocked<>(blocked().orElseThrow());
    }

    /** @throws UnusableException if it is blocked or flawed */
    default T orElseThrow() {
        Lookup<T> sound = sound();
        return sound.found()
                .orElseThrow(() -> new UnusableException(sound.blocked().orElseThrow()));
    }
}
