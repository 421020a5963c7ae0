package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What shows that a pack without a descriptor is meant for a mod loader. */
final class ModSigns {
    private ModSigns() {}

    /** In the files that the unmodified game reads. A type in a plain pack's own namespace is a slip. */
    static boolean usesModType(Pack pack) {
        return Stream.concat(Stream.of(""), pack.metadata().overlays().stream().map(overlay -> overlay.directory()))
                .flatMap(directory -> Stream.ofNullable(pack.contents().layers().get(directory)))
                .anyMatch(layer -> layer.contents().values().stream()
                        .filter(file -> isWorldgen(layer.folderOf(file.path())))
                        .flatMap(file -> file.modTypes().stream())
                        .anyMatch(type -> isOfMod(type.asId().namespace(), pack, layer)));
    }

    private static boolean isWorldgen(String folder) {
        return folder.equals("worldgen") || folder.startsWith("dimension");
    }

    private static boolean isOfMod(String namespace, Pack pack, PackReader.Layer layer) {
        return ModLibrary.ofNamespace(namespace).isPresent()
                || pack.under(Release.newest()).isForMod()
                || layer.contents().keySet().stream()
                        .noneMatch(path -> path.startsWith(layer.data() + namespace + "/"));
    }

    /** A place where a pack has a key, a section or a folder that only this loader reads. */
    static Optional<Location> of(Loader loader, Pack pack) {
        String name = loader.toString();
        return pack.contents()
                .metadata()
                .filter(file -> file.text().contains('"' + loader.overlays())
                        || file.text().contains(loader.conditions))
                .map(Location::of)
                .or(() -> firstFile(
                        pack,
                        layer -> layer.folders().contains(name)
                                || layer.contents().values().stream().anyMatch(file -> file.mentions(loader)),
                        (layer, path) -> {
                            FileContent file = layer.contents().get(path);
                            return layer.folderOf(path).equals(name) || (file != null && file.mentions(loader));
                        }));
    }

    /** A file in a folder that only a library reads. */
    static Optional<Location> ofLibrary(Pack pack) {
        return firstFile(
                pack,
                layer -> layer.folders().stream()
                        .anyMatch(folder -> ModLibrary.ofNamespace(folder).isPresent()),
                (layer, path) -> ModLibrary.ofNamespace(layer.folderOf(path)).isPresent());
    }

    private static Optional<Location> firstFile(
            Pack pack, Predicate<PackReader.Layer> hasAny, BiPredicate<PackReader.Layer, String> test) {
        return pack.contents().layers().values().stream()
                .filter(hasAny)
                .flatMap(layer -> layer.stamps().keySet().stream().filter(path -> test.test(layer, path)))
                .findFirst()
                .map(pack.origin()::place);
    }
}
