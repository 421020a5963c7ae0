package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;

/** One release: what is built in of it, and the content of its files. */
public record Game(Release release, Catalogue catalogue, Folders folders, GameData data) {
    public static Game of(GameData data) {
        return new Game(data.release(), Catalogue.of(data.release()), Folders.of(data.release()), data);
    }
}
