package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.math.BigDecimal;
import java.util.Optional;

/** What a rewrite may ask if it stays within one document, as those of lowering and of fixes do. */
public interface LocalPort {
    /** The release that the document was written for. */
    Release source();

    /** The release whose ids and tags the result may name. */
    Release target();

    /** Rewrites a child now, for a rewrite that needs to see its new form. */
    Json ported(NodeKind kind, Json node);

    /** Declares a node to be in its new form, so that no rewrite looks into it. */
    Json finished(Json node);

    /** Reports what could not be rewritten exactly, and what to do by hand. */
    void note(Location at, String problem, String remedy);

    /** An old number that a rewrite uses up. The closing check will not see it, so a faulty one is reported here. */
    default double number(Json node, String path, double least, double fallback) {
        Optional<Json> value = Nodes.find(node, path);
        if (value.filter(found -> found instanceof Json.Num && found.asDouble() >= least)
                .isPresent()) {
            return value.get().asDouble();
        }
        value.ifPresent(faulty -> noteFallback(
                faulty, BigDecimal.valueOf(fallback).stripTrailingZeros().toPlainString()));
        return fallback;
    }

    default int integer(Json node, String path, int least, int fallback) {
        return (int) number(node, path, least, fallback);
    }

    /** As {@link #number}, for a flag that is false by default. */
    default boolean flag(Json node, String key) {
        node.find(key)
                .filter(value -> !(value instanceof Json.Bool))
                .ifPresent(faulty -> noteFallback(faulty, "false"));
        return Nodes.isTrue(node, key);
    }

    private void noteFallback(Json faulty, String fallback) {
        note(
                faulty.at(),
                "This value was not valid in its own release either, and was ported as " + fallback + ".",
                "If you meant another, mend it and port again.");
    }
}
