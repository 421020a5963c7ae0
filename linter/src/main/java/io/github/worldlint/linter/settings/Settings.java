package io.github.worldlint.linter.settings;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.pack.ModChoices;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a {@code worldlint.toml} says, with every path made absolute.
 *
 * @param file empty where there is no such file, and the defaults hold
 * @param releases those to check for; none leaves it to the packs
 * @param accepted the file of accepted findings, if it is not in its usual place
 * @param unprobed the dimensions that are not to be probed
 */
public record Settings(
        Optional<Path> file,
        List<Path> dependencies,
        List<Release> releases,
        Severity failOn,
        Optional<Path> accepted,
        GameSource game,
        Map<Rule, Level> levels,
        ModIds modIds,
        ModChoices mods,
        boolean probe,
        Set<Id> unprobed,
        Options options,
        List<Suppression> suppressions,
        BaselineSettings baseline,
        List<Mention> mentions) {
    public static final String FILE_NAME = "worldlint.toml";

    /**
     * A dimension that a table or a pinned place names.
     *
     * @param place finds its line, which is too slow to do unasked
     */
    public record Mention(Id dimension, Supplier<Location> place) {}

    /** Where the game's data comes from. */
    public record GameSource(Optional<Path> data, Optional<URI> manifest, boolean offline) {}

    /** The nearest settings file in a folder or above it. */
    public static Optional<Path> findUpward(Path start) {
        return placesUpward(start).stream().filter(Files::isRegularFile).findFirst();
    }

    /** Where a settings file would be found, nearest first. */
    public static List<Path> placesUpward(Path start) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(FILE_NAME))
                .toList();
    }

    /**
     * @param source where to read the file, whose paths start from its own folder all the same
     * @param name what messages call the file
     * @param exists tells whether a dependency does
     */
    public static Settings read(Path file, Path source, String name, Predicate<Path> exists) {
        return SettingsReader.read(file, source, name, exists);
    }

    public static Settings defaults() {
        return SettingsReader.defaults();
    }

    /** A finding with the severity that its rule is given here, or nothing if the rule is off. */
    public Optional<Finding> levelled(Finding finding) {
        Level level = levels.isEmpty()
                ? null
                : Rules.byId(finding.rule()).map(levels::get).orElse(null);
        return level == null ? Optional.of(finding) : level.apply(finding);
    }

    /** These settings with what flags may override. */
    public Settings overridden(
            List<Path> dependencies,
            List<Release> releases,
            Severity failOn,
            GameSource game,
            ModChoices mods,
            boolean probe,
            Options options) {
        return new Settings(
                file,
                dependencies,
                releases,
                failOn,
                accepted,
                game,
                levels,
                modIds,
                mods,
                probe,
                unprobed,
                options,
                suppressions,
                baseline,
                mentions);
    }
}
