package io.github.worldlint.engine.density;

import io.github.worldlint.schema.Id;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The extensions on the class path, by type. */
final class DensityExtensions {
    private static final Map<Id, DensityExtension> BY_TYPE =
            ServiceLoader.load(DensityExtension.class, DensityExtension.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .collect(Collectors.toUnmodifiableMap(DensityExtension::type, extension -> extension));

    private DensityExtensions() {}

    static @Nullable DensityExtension find(Id type) {
        return BY_TYPE.get(type);
    }
}
