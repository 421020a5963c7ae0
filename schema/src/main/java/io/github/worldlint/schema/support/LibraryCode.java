package io.github.worldlint.schema.support;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds a mod library's code by its name, so that nothing lists the libraries and none is loaded before a pack uses it. */
public final class LibraryCode {
    private static final Map<String, Optional<Object>> LOADED = new ConcurrentHashMap<>();

    private LibraryCode() {}

    /** For the namespace {@code demo} and the part {@code Functions}, that is {@code library.demo.DemoFunctions} of the role's module. */
    public static <T> Optional<T> find(String namespace, String part, Class<T> role) {
        String module = role.getName().substring(0, role.getName().indexOf('.', "io.github.worldlint.".length()));
        return LOADED.computeIfAbsent(
                        module + ".library." + namespace + "." + Character.toUpperCase(namespace.charAt(0))
                                + namespace.substring(1) + part,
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
