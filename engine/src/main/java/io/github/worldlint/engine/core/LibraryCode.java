package io.github.worldlint.engine.core;

import io.github.worldlint.schema.Id;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds a mod library's code by its name, so that nothing lists the libraries and none is loaded before a pack uses it. */
public final class LibraryCode {
    private static final Map<String, Optional<Object>> LOADED = new ConcurrentHashMap<>();

    private LibraryCode() {}

    /** For the namespace {@code demo} and the part {@code Functions}, that is {@code engine.library.demo.DemoFunctions}. */
    public static <T> Optional<T> find(Id type, String part, Class<T> role) {
        String name = type.namespace();
        return LOADED.computeIfAbsent(
                        "io.github.worldlint.engine.library." + name + "." + Character.toUpperCase(name.charAt(0))
                                + name.substring(1) + part,
                        LibraryCode::load)
                .map(role::cast);
    }

    private static Optional<Object> load(String className) {
        try {
            return Optional.of(Class.forName(className).getConstructor().newInstance());
        } catch (ClassNotFoundException noSuchLibrary) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
