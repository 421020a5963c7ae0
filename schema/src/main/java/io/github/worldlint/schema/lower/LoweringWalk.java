package io.github.worldlint.schema.lower;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Change;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.Shapes;

/** Lowers one document of an older release. */
final class LoweringWalk extends FormWalk {
    private final Release release;
    private final Places places;

    private LoweringWalk(Release release, Json document) {
        this.release = release;
        this.places = new Places(document);
    }

    static Json lower(Release release, NodeKind kind, Json node) {
        Json read = UnreadKeys.remove(Shapes.of(release).node(kind), node);
        return new LoweringWalk(release, read).port(Shapes.of(Release.newest()).node(kind), read);
    }

    @Override
    protected Json rewrite(NodeKind kind, Json node) {
        Json now = node;
        String type = Nodes.type(now);
        for (Change change : FormatChanges.of(kind)) {
            Json next = change.lower(now, type, this);
            if (!Nodes.untouched(now, next)) {
                now = places.give(next, now, change.place(now));
                type = Nodes.type(now);
            }
        }
        return now;
    }

    @Override
    public Release source() {
        return release;
    }

    @Override
    public Release target() {
        return release;
    }

    @Override
    public void note(Location at, String problem, String remedy) {
        // Validation has reported the faults of the document as written.
    }
}
