package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.Absence;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.validate.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says why one key cannot be used, whatever it names in turn. */
record Obstacles(Tags tags, Names names, Documents documents, Cycles cycles, StackModifiers modifiers) {
    /** @param namedAt the reference that led to it, if any */
    Optional<Obstacle> of(Key key, @Nullable Location namedAt) {
        return switch (names.presence(key)) {
            case MISSING -> Optional.of(missing(key, namedAt));
            case MOD ->
                Optional.of(new Obstacle(
                        key,
                        Obstacle.Cause.MOD_CONTENT,
                        namedAt,
                        "The " + StackNames.describe(key) + " is supplied by a mod.",
                        false));
            case PRESENT -> ofPresent(key, namedAt);
        };
    }

    private Optional<Obstacle> ofPresent(Key key, @Nullable Location namedAt) {
        try {
            if (key.isTag() && key.registry().kind() == Registry.Kind.DOCUMENT) {
                tags.members(key);
            }
            Optional<Obstacle> flaw = documents.find(key).flatMap(Document::flaw);
            return flaw.filter(each -> each.cause() == Obstacle.Cause.FAULTY)
                    .or(() -> cycles.obstacle(key))
                    .or(() -> flaw)
                    .or(() -> modifiers.flaw(key));
        } catch (MissingGameDataException e) {
            return Optional.of(noGameData(key, namedAt));
        }
    }

    static Obstacle noGameData(Key key, @Nullable Location namedAt) {
        return new Obstacle(
                key,
                Obstacle.Cause.NO_GAME_DATA,
                namedAt,
                "The " + StackNames.describe(key) + " is vanilla's, and the game's data is not at hand.",
                false);
    }

    private Obstacle missing(Key key, @Nullable Location namedAt) {
        Optional<Absence> absence = tags.absence(key);
        boolean reported = (namedAt != null && namedAt.isChecked())
                || absence.filter(each -> each.at().isChecked() && each.cause() != Absence.Cause.IGNORED)
                        .isPresent();
        String explanation =
                "There is no " + StackNames.describe(key) + (namedAt == null ? "" : ", which " + namedAt + " names")
                        + "." + absence.map(each -> " " + each.explanation()).orElse("");
        return new Obstacle(key, Obstacle.Cause.MISSING, namedAt, explanation, reported);
    }
}
