package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validator;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes sure that a preview's rules still hold for game data that is later than the pre-release which they describe. */
final class StaleRules {
    private StaleRules() {}

    /** @throws WorldlintException if one of vanilla's own files breaks them */
    static void check(Game game, int threads) {
        Release release = game.release();
        if (!game.catalogue().isListed()
                || game.data().format().equals(Optional.of(List.of(release.format(), release.minorFormat())))) {
            return;
        }
        PackStack vanilla = PackStack.of(List.of(), game, new Queries());
        Names names = new StackNames(vanilla, Tags.resolve(vanilla, key -> false), false);
        List<Key> keys = Arrays.stream(Registry.values())
                .flatMap(registry -> vanilla.ids(registry).stream().map(id -> Key.of(registry, id)))
                .filter(Documents::isDocument)
                .toList();
        Threads.inOrder(
                keys.size(),
                threads,
                index -> fault(vanilla.file(keys.get(index)).orElseThrow(), release, names),
                fault -> fault.ifPresent(finding -> {
                    throw new WorldlintException("worldlint knows " + release + " only as " + release.basis()
                            + ", and the game's own file " + finding.at() + " breaks those rules: " + finding.problem()
                            + " Upgrade worldlint, or name the data of " + release.basis() + ".");
                }));
    }

    private static Optional<Finding> fault(PackFile file, Release release, Names names) {
        List<Finding> findings = file.json()
                .root()
                .map(json -> Validator.validate(
                                file.key(),
                                Shapes.of(release).document(file.key().registry()),
                                json,
                                names,
                                Validator.Depth.FINDINGS)
                        .findings())
                .orElseGet(() -> file.json().findings());
        return findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst();
    }
}
