package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.Lowering;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Queries;
import java.util.List;

/** Vanilla's own documents, even where a pack overrides them. They are taken to be valid. */
public record VanillaModels(PackStack packs) {
    private static final Queries.Query<Queries.Derived<Object>> MODEL = new Queries.Query<>(1);

    public <T> Lookup<T> find(Class<T> type, Id id) {
        Key key = ModelTypes.key(type, id);
        Game game = packs.game();
        return content(key)
                .map(json -> type.cast(packs.derived(
                        MODEL,
                        List.of(type, key),
                        List.of(json, game.catalogue()),
                        () -> ModelTypes.decode(type, Lowering.document(game.release(), key, json), game.catalogue())
                                .orElseThrow())));
    }

    /** The file as written, for comparing another with it. */
    public Lookup<Json> content(Key key) {
        try {
            return packs.vanillaFile(key)
                    .flatMap(file -> file.json().root())
                    .<Lookup<Json>>map(Lookup.Found::new)
                    .orElseGet(() -> new Lookup.Blocked<>(new Obstacle(
                            key,
                            Obstacle.Cause.MISSING,
                            null,
                            "Vanilla has no " + StackNames.describe(key) + ".",
                            false)));
        } catch (MissingGameDataException e) {
            return new Lookup.Blocked<>(Obstacles.noGameData(key, null));
        }
    }
}
