package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The releases for which to check a stack, each list oldest first.
 *
 * @param checked never empty
 * @param leftOut those that the packs are for as well, but that the user's choice or game data leaves out
 */
public record ReleaseChoice(List<Release> checked, List<Release> leftOut) {
    /**
     * @param packs bottom first, dependencies included
     * @param asked the releases that the user named, if any
     * @param atHand those whose game data can be had, unless that is what can be downloaded
     */
    public static ReleaseChoice of(
            List<Pack> packs, List<Release> asked, Optional<List<Release>> atHand, Queries queries) {
        List<Claim> claims = new ArrayList<>();
        // From the top down: where the packs share no release, the upper ones decide.
        packs.forEach(pack -> claims.add(0, Claim.of(pack, queries)));
        List<Release> shared = Release.all();
        boolean isDeclared = false;
        for (Claim claim : claims) {
            List<Release> narrowed =
                    shared.stream().filter(claim.releases()::contains).toList();
            if (!narrowed.isEmpty()) {
                shared = narrowed;
                isDeclared |= claim.isDeclared();
            }
        }
        List<Release> claimed = shared;
        // A preview is never downloaded.
        List<Release> usable = atHand.orElseGet(() ->
                Release.all().stream().filter(release -> !release.isPreview()).toList());
        List<Release> checked = asked.isEmpty()
                ? claimed.stream().filter(usable::contains).toList()
                : asked.stream().sorted().distinct().toList();
        if (checked.isEmpty()) {
            checked = List.of(Collections.max(usable, Release.BY_PREFERENCE));
        } else if (!isDeclared && asked.isEmpty()) {
            checked = List.of(
                    claims.isEmpty()
                            ? Collections.max(checked, Release.BY_PREFERENCE)
                            : claims.get(0).likeliest(checked));
        }
        List<Release> chosen = checked;
        return new ReleaseChoice(
                chosen,
                isDeclared
                        ? claimed.stream()
                                .filter(release -> !chosen.contains(release))
                                .toList()
                        : List.of());
    }

    /** Whether every release of the packs that is out was checked. An open range claims a preview that few have the data for. */
    public boolean isWhole() {
        return leftOut.stream().allMatch(Release::isPreview);
    }

    public Release newest() {
        return checked.get(checked.size() - 1);
    }
}
