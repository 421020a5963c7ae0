package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.pack.Declaration;
import io.github.worldlint.schema.pack.IgnoredFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.release.GameSources;
import io.github.worldlint.schema.release.OlderVersions;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The releases that a pack is for. Declarations go stale, since the game loads a pack whatever it declares, so the form
 * of its files has a say too.
 */
public final class Claim {
    /** So many files that a release cannot read are no slip. */
    private static final int FILE_AFTER_FILE = 3;

    /** With one file in so many refused, a pack that declares an unsupported version is taken at its word. */
    private static final int ONE_IN = 10;

    private static final Queries.Query<Claim> QUERY = new Queries.Query<>(1);

    private final Pack pack;
    private final Declaration declared;
    private final Fit fit;
    private final List<Release> releases;

    private Claim(Pack pack, Queries queries) {
        this.pack = pack;
        declared = pack.declaration();
        fit = new Fit(
                pack,
                declared.side() == Declaration.Side.NEWER
                        || declared.releases().stream().anyMatch(Release::isPreview),
                queries);
        releases = Threads.call(this::choose);
    }

    public static Claim of(Pack pack, Queries queries) {
        String key = pack.owner() + " " + pack.name();
        Supplier<Claim> work = () -> new Claim(pack, queries);
        // After an edit, making it from the kept parts costs less than the pack's fingerprint.
        return queries.keepsParts()
                ? queries.part(QUERY, key, earlier -> earlier.pack.equals(pack), () -> Reads.unrecorded(work))
                : queries.ofDigest(QUERY, key, pack.fingerprint(), work);
    }

    /** Those that it declares, or if that is stale or absent, those that its files fit. Oldest first, and never empty. */
    public List<Release> releases() {
        return releases;
    }

    /** Whether {@link #releases} are those that it declares. */
    public boolean isDeclared() {
        return releases.equals(declared.releases());
    }

    /** The likeliest of some releases that its files fit: the nearest to its declaration, or without one the newest. */
    Release likeliest(List<Release> fitting) {
        int format = declared.side() == Declaration.Side.OLDER
                ? 0
                : declared.releases().isEmpty()
                        ? declared.formats().map(range -> range.max().major()).orElse(Integer.MAX_VALUE)
                        : declared.releases()
                                .get(declared.releases().size() - 1)
                                .format();
        return Collections.min(
                fitting,
                Comparator.comparing((Release release) -> fitting.size() > 1 && !fit.parses(release))
                        .thenComparing(release -> Math.abs(release.format() - format)));
    }

    private List<Release> choose() {
        List<Release> named = declared.releases();
        // A number that was never raised cannot be the newest.
        if ((!named.isEmpty() && !named.get(0).isBefore(Release.newest()))
                || named.stream().anyMatch(release -> fit.misfits(release).isEmpty())) {
            return named;
        }
        List<Release> best = fit.best();
        if (named.isEmpty()) {
            return best;
        }
        // A few old forms are leftovers, and do not overrule the declaration.
        boolean isPlain =
                named.stream().allMatch(release -> fit.misfits(release).size() >= FILE_AFTER_FILE);
        List<Release> fitting = best.stream()
                .filter(release -> fit.misfits(release).isEmpty()
                        && (isPlain || named.get(0).isBefore(release)))
                .toList();
        return fitting.isEmpty() ? named : fitting;
    }

    /** The {@code game-version} finding, as far as it can be told without loading the pack for that release. */
    public Optional<Finding> refusal(Release release) {
        return Threads.call(() -> unsupported()
                .or(() -> isClaimed(release)
                        ? widened(release)
                        : fit.misfits(release).size() > fewestMisfits()
                                ? Optional.of(writtenForAnother(release, fit.misfits(release)))
                                : Optional.empty()));
    }

    /** @param findings the pack's own under that release */
    Optional<Finding> judge(Release release, List<Finding> findings) {
        // Where loading found next to nothing, the files need not be read a second time for their form.
        boolean hasLoaded = isDeclared()
                && isClaimed(release)
                && findings.stream()
                        .noneMatch(
                                finding -> finding.severity() == Severity.ERROR || finding.is(LoadRules.IGNORED_FILE));
        Optional<Finding> refusal = hasLoaded ? Optional.empty() : refusal(release);
        if (refusal.isPresent()) {
            return refusal;
        }
        // Its ids and optional fields are no matter of form, but an earlier release would find fault with them all the
        // same.
        if (isForPreviewOnly() && !release.isPreview()) {
            Optional<Finding> sign = findings.stream()
                    .filter(finding -> finding.severity() == Severity.ERROR
                            || finding.is(LoadRules.UNKNOWN_FIELD)
                            || finding.is(LoadRules.UNBOUND_REFERENCE))
                    .findFirst();
            if (sign.isPresent()) {
                return Optional.of(writtenForAnother(release, List.of(sign.get().at())));
            }
        }
        List<Location> lost = findings.stream()
                .filter(finding -> finding.is(LoadRules.OUTDATED_FORMAT) && finding.severity() == Severity.ERROR)
                .map(Finding::at)
                .toList();
        boolean declaresEarlier = declared.side() == Declaration.Side.OLDER
                || (!declared.releases().isEmpty()
                        && declared.releases().stream().allMatch(each -> each.isBefore(release)));
        if (!lost.isEmpty() && declaresEarlier && likeliest(releases).isBefore(release)) {
            return Optional.of(writtenForAnother(release, lost));
        }
        // A fault in the format fields has been reported there, with the same remedy.
        boolean isReported = findings.stream()
                .anyMatch(finding -> finding.is(LoadRules.PACK_METADATA)
                        && finding.at().start() == declared.at().start()
                        && finding.at()
                                .file()
                                .name()
                                .equals(declared.at().file().name()));
        boolean isLabelled = declared.formats()
                .map(range -> range.includes(release))
                .orElse(declared.releases().contains(release));
        return isLabelled || isReported || declared.text().isEmpty()
                ? Optional.empty()
                : Optional.of(mislabelled(release));
    }

    private boolean isClaimed(Release release) {
        return releases.contains(release);
    }

    private boolean isForPreviewOnly() {
        return isDeclared() && releases.get(0).isPreview();
    }

    /** The command that ports a pack to a release. */
    private static String migrate(Release release, String options) {
        return "`worldlint migrate PACK " + (release.isPreview() ? "--to " + release + " " : "") + options + "`";
    }

    private int fewestMisfits() {
        return releases.stream()
                .mapToInt(release -> fit.misfits(release).size())
                .min()
                .orElseThrow();
    }

    private Optional<Finding> unsupported() {
        if (!declared.releases().isEmpty()) {
            return Optional.empty();
        }
        if (declared.side() == Declaration.Side.NEWER) {
            return isClaimed(Release.newest()) || isClaimed(Release.latest())
                    ? Optional.of(LoadRules.GAME_VERSION.at(
                            declared.at(),
                            "This pack declares " + declared.text() + ", which is newer than " + Release.latest()
                                    + ", the newest release that this worldlint knows. So it was not checked.",
                            "Upgrade worldlint. If the pack is for " + Release.newest() + ", declare "
                                    + Declaration.fieldsFor(Release.newest()) + "."))
                    : Optional.empty();
        }
        Release nearest = likeliest(releases);
        // Releases before 1.21 named their folders in the plural.
        List<Location> signs = pack.under(nearest).ignoredFiles().stream()
                .filter(file -> file.cause() == IgnoredFile.Cause.OLD_FOLDER
                        && Folders.inAnyRelease(file.folder()).isEmpty())
                .map(file -> file.finding().at())
                .toList();
        boolean hasNewFolders = pack.under(nearest).files().keySet().stream()
                .anyMatch(key -> key.registry().kind() != Registry.Kind.DOCUMENT);
        List<Location> refused = declared.side() == Declaration.Side.OLDER ? fit.refused(nearest) : List.of();
        int files = fit.documents(nearest).size();
        if (2 * refused.size() > files || (refused.size() >= FILE_AFTER_FILE && refused.size() * ONE_IN >= files)) {
            signs = refused;
        } else if (signs.isEmpty() || hasNewFolders || !isClaimed(Release.oldest())) {
            return Optional.empty();
        }
        String versions = declared.formats()
                .flatMap(range -> OlderVersions.ofFormat(range.max().major()))
                .orElse("a version before " + Release.oldest().first());
        return Optional.of(withExample(
                LoadRules.GAME_VERSION.at(
                        declared.at(),
                        "This pack is written for " + versions + ". worldlint checks packs for "
                                + Release.oldest().first() + " and later, so it was not checked.",
                        "Port it with `worldlint migrate PACK --out DIR`, which then checks the result. What changed before 1.21 is left to you."),
                signs));
    }

    private Optional<Finding> widened(Release release) {
        if (!isDeclared()
                || releases.size() == 1
                || fit.misfits(release).size() < FILE_AFTER_FILE
                || fit.misfits(release).size() < fewestMisfits() + FILE_AFTER_FILE) {
            return Optional.empty();
        }
        int fewest = fewestMisfits();
        List<Release> served = releases.stream()
                .filter(each -> fit.misfits(each).size() < fewest + FILE_AFTER_FILE)
                .toList();
        return Optional.of(withExample(
                LoadRules.GAME_VERSION.at(
                        declared.at(),
                        "This pack declares " + declared.text() + ", but its files are written for "
                                + Releases.describe(served)
                                + ". The game does not convert them, and other releases refuse file after file.",
                        "Declare only the releases that it works in, or give the others an overlay: "
                                + migrate(release, "--overlay --out DIR") + " adds one for "
                                + (release.isPreview() ? release : Release.newest()) + "."),
                fit.misfits(release)));
    }

    private Finding writtenForAnother(Release release, List<Location> places) {
        Release own = isDeclared()
                ? Collections.min(
                        releases,
                        Comparator.comparing((Release each) -> fit.misfits(each).size())
                                .thenComparing(Release.BY_PREFERENCE.reversed()))
                : likeliest(releases);
        String basis = isDeclared()
                ? ""
                : ", to judge by its content"
                        + (declared.text().isEmpty() ? "" : " (it declares " + declared.text() + ")");
        boolean isOlder = own.isBefore(release);
        return withExample(
                LoadRules.GAME_VERSION.at(
                        declared.at(),
                        "This pack is written for " + own.span() + basis + ". Minecraft " + release
                                + (isOlder
                                        ? " does not convert it, and refuses or ignores its old forms."
                                        : " cannot read its newer forms."),
                        own.isPreview()
                                ? "Checking it needs the data of " + own
                                        + ", which is never downloaded. Pass --game-data, or set "
                                        + GameSources.PATH_VARIABLE + ", with the client jar or the server jar of "
                                        + own.basis() + " or later."
                                : "Check it for its own release, with `--release " + own
                                        + "` and that release's game data or none"
                                        + (isOlder
                                                ? ", or port it with " + migrate(release, "--out DIR")
                                                        + ", which then checks the result."
                                                : ".")),
                places);
    }

    private Finding mislabelled(Release release) {
        String fields = declared.formats().isPresent() ? Declaration.fieldsFor(release) : "that release";
        if (!isDeclared() && isClaimed(release)) {
            return LoadRules.PACK_METADATA.warning(
                    declared.at(),
                    "The pack declares " + declared.text() + ", but its files fit " + release
                            + ", so it was checked for that release.",
                    "Declare " + fields + ", or name the releases to check with `--release`.");
        }
        if (declared.formats().isEmpty()) {
            return LoadRules.PACK_METADATA.warning(
                    declared.at(),
                    "The mod declares " + declared.text() + ", so its loader does not start it in " + release + ".",
                    "If it is meant for " + release + ", declare that release.");
        }
        boolean isOlder = declared.formats().get().max().major() < release.format();
        return LoadRules.PACK_METADATA.warning(
                declared.at(),
                "The pack declares " + declared.text() + ", but " + release + " reads format " + release.format() + "."
                        + release.minorFormat() + ", so the game labels it as made for "
                        + (isOlder ? "an older" : "a newer") + " release.",
                "If it is meant for " + release + ", declare " + fields + ".");
    }

    private static Finding withExample(Finding finding, List<Location> places) {
        return finding.withNote(
                places.size() == 1
                        ? "this is what gives it away"
                        : "the first of " + Words.count(places.size(), "such place"),
                places.get(0));
    }
}
