package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;

/** Rewrites a release's JSON into the one form that the decoders read. Every value keeps the place where it was written. */
public final class Lowering {
    private Lowering() {}

    /** It reads nothing but the document, which need not be valid. */
    public static Json document(Release release, Key key, Json json) {
        return json;
    }
}
