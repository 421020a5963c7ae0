package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonEdits;
import java.util.Optional;

/** Makes the fix for one hint. It rewrites the node alone: old forms further in have hints of their own. */
final class HintFix implements LocalPort {
    private final Release release;
    private boolean isExact = true;

    private HintFix(Release release) {
        this.release = release;
    }

    /** @return nothing if the change cannot be made within the file */
    static Optional<Fix> of(Change change, WrittenNode node) {
        Json old = node.view();
        HintFix port = new HintFix(node.release());
        if (!node.json().at().isChecked() || !change.hasFix(old, node.release())) {
            return Optional.empty();
        }
        Json now = old;
        for (Change each : FormatChanges.withPreview(node.kind())) {
            // What the old form hid, or the rewrite led to, is part of the same fault.
            if (each.equals(change) || change.isOpaque(old) || !each.matches(old, Nodes.type(old))) {
                now = port.make(each, now);
            }
        }
        if (change.matches(now, Nodes.type(now))) {
            return Optional.empty();
        }
        boolean isLeftover = change.isLeftover(old, node.release());
        return Optional.of(new Fix(
                change.fixTitle(old, node.release()),
                port.isExact && !isLeftover,
                JsonEdits.between(node.json(), node.respell(now))));
    }

    private Json make(Change change, Json node) {
        Json now = change.fix(node, this);
        isExact &= Nodes.untouched(node, now) || !change.isGuess();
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
    public Json ported(NodeKind kind, Json node) {
        Json now = node;
        for (Change change : FormatChanges.withPreview(kind)) {
            now = release.isBefore(Release.V26_3) ? now : make(change, now);
        }
        return now;
    }

    @Override
    public Json finished(Json node) {
        return node;
    }

    @Override
    public void note(Location at, String problem, String remedy) {
        isExact = false;
    }
}
