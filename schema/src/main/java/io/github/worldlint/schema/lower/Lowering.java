package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;

/** Rewrites a release's JSON into the one form that the decoders read. Every value keeps the place where it was written. */
public final class Lowering {
    private Lowering() {}

    /** It reads nothing but the document, which need not be valid. */
    public static Json document(Release release, Key key, Json json) {
        if (!release.isBefore(Release.newest()) || key.isTag() || key.registry().kind() != Registry.Kind.DOCUMENT) {
            return json;
        }
        return LoweringWalk.lower(release, NodeKind.valueOf(key.registry().name()), json);
    }

    /** Lowers one node of a document on its own. It need not be valid. */
    public static Json node(Release release, NodeKind kind, Json json) {
        return release.isBefore(Release.newest()) ? LoweringWalk.lower(release, kind, json) : json;
    }
}
