package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;

/** One release: what is built in of it, and the content of its files. */
public record Game(Release release, Catalogue catalogue, Folders folders, GameData data) {
    public static Game of(GameData data) {
        Release release = data.release();
        Catalogue catalogue = release.isPreview() && data.isAtHand() ? Catalogue.listing(data) : Catalogue.of(release);
        return new Game(release, catalogue, Folders.of(release), data);
    }
}
