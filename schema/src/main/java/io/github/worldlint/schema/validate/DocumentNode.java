package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.json.Json;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value of some kind that is written out in a document, at its root or inline. The id of a file is not a node. */
public final class DocumentNode {
    private final NodeKind kind;
    private final String type;
    private final @Nullable DocumentNode parent;
    private Json json;
    private boolean sound;

    DocumentNode(NodeKind kind, String type, Json json, @Nullable DocumentNode parent) {
        this.kind = kind;
        this.type = type;
        this.json = json;
        this.parent = parent;
    }

    void finish(Json asRead, boolean isSound) {
        json = asRead;
        sound = isSound;
    }

    public NodeKind kind() {
        return kind;
    }

    /** Its type without a namespace; empty for a shorthand, for a kind without types and for an unknown type. */
    public String type() {
        return type;
    }

    /** The value as the game reads it, so without the parts that the game drops. */
    public Json json() {
        return json;
    }

    public Location at() {
        return json.at();
    }

    /** Whether it holds no fault and nothing of a mod's at any depth, so that its fields are safe to read. */
    public boolean isSound() {
        return sound;
    }

    /** The nearest node that encloses it. */
    public Optional<DocumentNode> parent() {
        return Optional.ofNullable(parent);
    }
}
