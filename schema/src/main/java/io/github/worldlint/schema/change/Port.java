package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import java.util.Optional;

/** What a rewrite for {@code migrate} may also ask: of the pack around the node, and of the files of 26.3. */
public interface Port extends LocalPort {
    /** Whether a density function's value changes with y. */
    enum HeightDependence {
        NONE,
        /** It holds a mod's type, or names a function that is not at hand. */
        UNKNOWN,
        CERTAIN
    }

    /** The document that holds the node. */
    Key document();

    /** One of 26.3's own files. */
    Json vanilla(Registry registry, String path);

    /** Whether the pack, or one that it depends on, has this file. */
    boolean defines(Key key);

    /** Writes a new file beside the document, under an id that nothing uses. */
    Id create(Registry registry, String name, Json content);

    /** The file of a dimension's material rule. A rule that the pack has inside its noise settings is moved to one. */
    Optional<Id> ruleFileOf(Id dimension);

    void addToTag(Key tag, Id member);

    /** The ported definition behind a density function's id; any other value is itself. */
    Json definition(Json function);

    HeightDependence dependenceOnY(Json portedFunction);

    /** Whether a ported density function or material rule holds a node of this type, references followed. */
    boolean reaches(NodeKind kind, Json node, String type);

    /** Makes the density functions in a ported node act as they did under some noise settings, copying shared ones. */
    Json sampled(NodeKind kind, Json node, FunctionSampling sampling);
}
