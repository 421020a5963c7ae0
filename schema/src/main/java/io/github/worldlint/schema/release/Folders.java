package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where one release keeps each registry's files, below {@code data/<namespace>/} and below its {@code tags/}. */
public final class Folders {
    /** Where Lithostitched kept material rules before the game had files for them. */
    public static final String EARLY_RULES = "lithostitched/surface_rule";

    private static final List<Folders> ALL =
            Release.all().stream().map(Folders::new).toList();

    private final Map<Registry, String> folders = new EnumMap<>(Registry.class);
    private final Map<String, Registry> registries = new HashMap<>();

    private Folders(Release release) {
        if (release.isBefore(since(Registry.MATERIAL_RULE))) {
            registries.put(EARLY_RULES, Registry.MATERIAL_RULE);
        }
        for (Registry registry : Registry.values()) {
            if (!release.isBefore(since(registry))) {
                boolean isConfigured = release.isBefore(Release.V26_3)
                        && (registry == Registry.FEATURE || registry == Registry.CARVER);
                String folder = isConfigured ? registry.folder().replace("/", "/configured_") : registry.folder();
                folders.put(registry, folder);
                if (registry.kind() != Registry.Kind.BUILT_IN) {
                    registries.put(folder, registry);
                }
                if (registry.kind() != Registry.Kind.TEMPLATE && !registry.isOfMod()) {
                    registries.put("tags/" + folder, registry);
                }
            }
        }
    }

    public static Folders of(Release release) {
        return ALL.get(release.ordinal());
    }

    /** The registry whose entries or tags a folder holds in some release. */
    public static Optional<Registry> inAnyRelease(String folder) {
        for (Folders each : ALL) {
            Registry registry = each.registries.get(folder);
            if (registry != null) {
                return Optional.of(registry);
            }
        }
        return Optional.empty();
    }

    /** The releases that read a folder, oldest first. */
    public static List<Release> readers(String folder) {
        return Release.all().stream()
                .filter(release -> of(release).registries.containsKey(folder))
                .toList();
    }

    /** Whether the release has the registry at all. */
    public boolean has(Registry registry) {
        return folders.containsKey(registry);
    }

    /** For a registry that the release lacks, the folder that a library or else the newest release has for it. */
    public String folder(Registry registry) {
        return folders.getOrDefault(registry, registry == Registry.MATERIAL_RULE ? EARLY_RULES : registry.folder());
    }

    /** The path inside a pack of the file that would define a key. */
    public String path(Key key) {
        return key.pathIn(folder(key.registry()));
    }

    /** The folders that are read, those of tags too, with the registry of each. */
    public Map<String, Registry> registries() {
        return Collections.unmodifiableMap(registries);
    }

    private static Release since(Registry registry) {
        return switch (registry) {
            case TIMELINE -> Release.V1_21_11;
            case WORLD_CLOCK -> Release.V26_1;
            case BLOCK_STATE_PROVIDER, MATERIAL_CONDITION, MATERIAL_RULE -> Release.V26_3;
            default -> Release.oldest();
        };
    }
}
