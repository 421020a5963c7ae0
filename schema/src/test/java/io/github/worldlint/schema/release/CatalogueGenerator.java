package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.support.AtomicFiles;
import io.github.worldlint.schema.testing.PreviewGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes {@code catalogue.txt} by merging the {@link ReleaseFacts} of all releases. */
public final class CatalogueGenerator {
    private CatalogueGenerator() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException(
                    "usage: CatalogueGenerator FOLDER_OF_RELEASES BLOCK_FACTS CATALOGUE_FILE");
        }
        Path games = Path.of(args[0]);
        Path preview = PreviewGame.assemble(
                games, Files.createTempDirectory(Files.createDirectories(Path.of("target")), "26.4-"));
        AtomicFiles.write(Path.of(args[2]), generate(games, preview, Path.of(args[1])));
    }

    /** @param blockFacts its folder has the folder {@code light} beside it */
    static String generate(Path games, Path preview, Path blockFacts) throws IOException {
        LightAndMobFacts mobs = new LightAndMobFacts(blockFacts.getParent().resolveSibling("light"));
        Function<Release, Path> outputs = release -> release.isPreview() ? preview : games.resolve(release.toString());
        FeatureFacts features = new FeatureFacts(outputs, blockFacts, mobs.tags());
        Map<String, Map<String, Set<Release>>> sections = new TreeMap<>();
        for (Release release : Release.all()) {
            Map<String, Collection<String>> facts = ReleaseFacts.of(outputs.apply(release), release, features);
            facts.putAll(mobs.sections(outputs.apply(release), release));
            facts.forEach((section, lines) -> {
                for (String line : lines) {
                    sections.computeIfAbsent(section, name -> new TreeMap<>())
                            .computeIfAbsent(line, text -> EnumSet.noneOf(Release.class))
                            .add(release);
                }
            });
        }
        StringJoiner index = new StringJoiner(";");
        StringBuilder body = new StringBuilder();
        sections.forEach((name, lines) -> {
            int start = body.length();
            body.append('[').append(name).append("]\n");
            lines.forEach((line, releases) -> ranges(releases)
                    .forEach(range -> body.append(line).append(range).append('\n')));
            index.add(name + "=" + (body.length() - start));
        });
        return index + "\n" + body;
    }

    /** A line's ending for each unbroken run of releases. A run that reaches the oldest or the newest is open there. */
    private static List<String> ranges(Set<Release> releases) {
        if (releases.containsAll(Release.all())) {
            return List.of("");
        }
        List<String> ranges = new ArrayList<>();
        String first = "";
        for (Release release : releases) {
            if (!releases.contains(release.previous())) {
                first = release.toString();
            }
            boolean isNewest = release == Release.latest();
            if (isNewest || !releases.contains(Release.all().get(Release.all().indexOf(release) + 1))) {
                ranges.add(CatalogueFile.RANGE_MARK + first + CatalogueFile.RANGE_DOTS + (isNewest ? "" : release));
            }
        }
        return ranges;
    }
}
