package io.github.worldlint.linter.check;

import io.github.worldlint.linter.workspace.RevisionReader;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.linter.workspace.Workspace;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFinder;
import io.github.worldlint.schema.pack.Patch;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.RealPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The packs that a settings file may serve besides those of this run. */
final class OtherPacks {
    private OtherPacks() {}

    /**
     * @param group the checked stacks that share the file
     * @throws WorldlintException if one of the others cannot be read
     */
    static List<Pack> of(List<Target> group) {
        Target first = group.get(0);
        Workspace workspace = first.workspace();
        RevisionReader reader = workspace.reader();
        // A file that --config names may serve any pack of the repository.
        boolean isNamed = workspace.choices().config.isPresent();
        Stream<Path> roots = isNamed
                ? Stream.of(first.home(), RealPaths.repositoryOf(first.top()).orElse(workspace.directory()))
                : Stream.of(first.home());
        Stream<Path> besideZip =
                Stream.of(first.top()).filter(PackFinder::isArchive).map(Path::getParent);
        return Stream.concat(roots, besideZip)
                .flatMap(folder -> reader.packsIn(folder).stream())
                .distinct()
                .filter(pack ->
                        group.stream().noneMatch(target -> target.paths().contains(pack)))
                .filter(pack -> isNamed
                        || reader.nearestSettings(List.of(pack))
                                .equals(first.settings().file()))
                .filter(pack -> !PackFinder.isArchive(pack) || !PackFinder.isOtherZip(workspace.source(pack)))
                .map(pack -> reader.open(pack, SourceFile.Owner.CHECKED, Patch.NONE, new Queries()))
                .toList();
    }
}
