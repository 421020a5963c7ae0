package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words for sets of releases. */
public final class Releases {
    private Releases() {}

    /** Such as "1.21.1 to 1.21.5, 26.2 and 26.3". */
    public static String describe(Collection<Release> releases) {
        List<Release> sorted = releases.stream().sorted().distinct().toList();
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int end = 0; end < sorted.size(); end++) {
            if (end + 1 == sorted.size() || sorted.get(end + 1).previous() != sorted.get(end)) {
                if (end - start > 1) {
                    runs.add(sorted.get(start) + " to " + sorted.get(end));
                } else {
                    sorted.subList(start, end + 1).forEach(release -> runs.add(release.toString()));
                }
                start = end + 1;
            }
        }
        return Words.list(runs, runs.size());
    }

    /**
     * What a report must say of the previews among some releases.
     *
     * @param hasTerrain whether any of their terrain was generated
     */
    public static List<String> caveats(Collection<Release> releases, boolean hasTerrain) {
        return releases.stream()
                .filter(Release::isPreview)
                .flatMap(release -> Stream.of(
                                "The rules for " + release + " are those of " + release.basis()
                                        + ", and the release may differ.",
                                release + " terrain is not verified against the game.")
                        .limit(hasTerrain ? 2 : 1))
                .toList();
    }

    /** @throws WorldlintException if no supported release has this version number */
    public static Release parse(String version) {
        return Release.named(version)
                .orElseThrow(() ->
                        new WorldlintException("'" + version + "' is not a release that worldlint knows. It knows "
                                + Release.all().stream()
                                        .flatMap(release -> release.versions().stream())
                                        .collect(Collectors.joining(", "))
                                + "."));
    }
}
