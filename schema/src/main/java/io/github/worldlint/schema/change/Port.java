package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.math.BigDecimal;
import java.util.Optional;

/** What the rewrite of one node may ask of the pack around it. */
public interface Port {
    /** Whether a density function's value changes with y. */
    enum HeightDependence {
        NONE,
        /** It holds a mod's type, or names a function that is not at hand. */
        UNKNOWN,
        CERTAIN
    }

    /** The release that the document was written for. */
    Release source();

    /** The document that holds the node. */
    Key document();

    /** Ports a child now, for a rewrite that needs to see its 26.3 form. */
    Json ported(NodeKind kind, Json node);

    /** Declares a node to be in its 26.3 form, so that no rewrite looks into it. */
    Json finished(Json node);

    /** One of 26.3's own files. */
    Json vanilla(Registry registry, String path);

    /** Whether the pack, or one that it depends on, has this file. */
    boolean defines(Key key);

    /** Writes a new file beside the document, under an id that nothing uses. */
    Id create(Registry registry, String name, Json content);

    void addToTag(Key tag, Id member);

    /** Reports what could not be ported exactly, and what to do by hand. */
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

    /** The ported definition behind a density function's id; any other value is itself. */
    Json definition(Json function);

    HeightDependence dependenceOnY(Json portedFunction);

    /** Whether a ported density function or material rule holds a node of this type, references followed. */
    boolean reaches(NodeKind kind, Json node, String type);

    /** Makes the density functions in a ported node act as they did under some noise settings, copying shared ones. */
    Json sampled(NodeKind kind, Json node, FunctionSampling sampling);
}
