package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.support.Resources;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The JSON Schemas as one release reads documents. A file is read when one of its shapes is first needed. */
public final class Shapes {
    private static final String FOLDER = "/io/github/worldlint/schema/validate/schemas/";
    private static final String DEFINITIONS = "/$defs/";
    private static final Map<String, Json> FILES = new ConcurrentHashMap<>();
    private static final Map<Release, Shapes> BY_RELEASE = new ConcurrentHashMap<>();

    private final Release release;
    private final Map<String, Shape> named = new ConcurrentHashMap<>();

    private Shapes(Release release) {
        this.release = release;
    }

    public static Shapes of(Release release) {
        return BY_RELEASE.computeIfAbsent(release, Shapes::new);
    }

    public Release release() {
        return release;
    }

    /** The shape of a whole file of a registry of documents. */
    public Shape document(Registry registry) {
        return named(registry.name().toLowerCase(Locale.ROOT) + ".json");
    }

    /** The shape of a node written out in full. For a kind that has files of its own, that of such a file. */
    public Shape node(NodeKind kind) {
        return named(
                switch (kind) {
                    case BLOCK_ENTITY_MODIFIER, POSITION_TEST, PROCESSOR -> "processor_list.json#/$defs/" + kind.id();
                    case FOLIAGE_PLACER, ROOT_PLACER, TRUNK_PLACER -> "tree.json#/$defs/" + kind.id();
                    case FLAT_SETTINGS, GENERATOR -> "dimension.json#/$defs/" + kind.id();
                    case FEATURE_SIZE -> "tree.json#/$defs/size";
                    case TREE_DECORATOR -> "tree.json#/$defs/decorator";
                    case FLUID_STATE -> "block_state.json#/$defs/fluid";
                    case PLACEMENT_MODIFIER -> "placed_feature.json#/$defs/modifier";
                    case POOL_ALIAS -> "structure.json#/$defs/pool_alias";
                    case POOL_ELEMENT -> "template_pool.json#/$defs/element";
                    case SPAWN -> "attributes.json#/$defs/spawn";
                    case SPLINE -> "density_function.json#/$defs/spline";
                    case STRUCTURE_PLACEMENT -> "structure_set.json#/$defs/placement";
                    default -> kind.id() + ".json";
                });
    }

    /** The shape that a {@code $ref} leads to, such as {@code carver.json#/$defs/set}. */
    public Shape named(String address) {
        return named.computeIfAbsent(address, this::locate);
    }

    /** The address of a {@code $ref}, with the file that it stands in filled in. */
    static String address(Json ref) {
        String text = ref.asString();
        if (!text.startsWith("#")) {
            return text;
        }
        return ref.at().file().name().concat(text.length() == 1 ? "" : text);
    }

    private Shape locate(String address) {
        int hash = address.indexOf('#');
        Json file = file(hash < 0 ? address : address.substring(0, hash));
        return new Shape(
                this, hash < 0 ? file : file.get("$defs").get(address.substring(hash + 1 + DEFINITIONS.length())));
    }

    /** A file of the game's schemas by its name, or a library's by its whole path. */
    static Json file(String name) {
        return FILES.computeIfAbsent(
                name,
                first -> JsonReader.parse(
                        name,
                        Resources.text(
                                Shapes.class,
                                name.startsWith("/") ? name : folderOf(name).concat(name))));
    }

    /** The schema of a library's own registry lies in that library's folder. */
    private static String folderOf(String name) {
        for (Registry registry : Registry.values()) {
            if (registry.isOfMod() && name.equalsIgnoreCase(registry.name() + ".json")) {
                return ModLibrary.ofNamespace(registry.mod().orElseThrow())
                        .map(library -> ModLibrary.FOLDER + library.namespace() + "/")
                        .orElse(FOLDER);
            }
        }
        return FOLDER;
    }

    /** The shape of a part of a file that has no address. */
    Shape of(String name, Json schema) {
        return named.computeIfAbsent(name, first -> new Shape(this, schema));
    }
}
