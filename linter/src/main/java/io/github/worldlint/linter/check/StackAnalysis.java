package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.analysis.StaticRules;
import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.rules.registry.StaticChecks;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.Claim;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.ReleaseChoice;
import io.github.worldlint.schema.pack.ModNotes;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.release.Releases;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.validate.Validator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stages of checking one stack, on one loader and under each of its releases: loading, the static rules and the probes. */
final class StackAnalysis {
    private static final Queries.Query<Outcome> CHECK = new Queries.Query<>(1);

    static final Queries.Query<Queries.Derived<Outcome>> OF_EDIT = new Queries.Query<>(1);

    /** One release after the static rules. */
    private record Loaded(Target under, List<Finding> findings, List<String> lacking, boolean isProbed) {}

    private final Target target;
    private final ReleaseChoice choice;
    private final int setup;
    private final SharedProbes probes;
    private final SharedFixes fixes;
    private final Map<Release, Outcome> outcomes = new EnumMap<>(Release.class);
    private final Map<Release, LoadedStack> stacks = new EnumMap<>(Release.class);
    private final Map<Release, List<String>> lacking = new EnumMap<>(Release.class);

    private boolean wasRefused;

    /** @param setup which of the target's, and so which loader */
    private StackAnalysis(Target target, int setup, SharedProbes probes, SharedFixes fixes) {
        this.fixes = fixes;
        this.setup = setup;
        this.probes = probes;
        this.target = target;
        choice = target.releases();
    }

    static Outcome of(Target target) {
        String key = "check " + target.name();
        if (target.workspace().isEdited() && !target.probes()) {
            // To record what it reads would mean to digest every template at each keystroke.
            List<?> sources = Stream.concat(Stream.of(target.settings()), target.packs().stream())
                    .toList();
            return target.queries().derived(OF_EDIT, key, sources, () -> prepared(target));
        }
        if (!target.workspace().choices().cache && !target.workspace().isEdited()) {
            // The result is not kept, so what it reads need not be digested.
            return prepared(target);
        }
        return target.queries()
                .remember(
                        CHECK,
                        key,
                        target.state(),
                        () -> target.workspace().cache().get(key, target.state(), () -> prepared(target)));
    }

    /** Until the documents are validated one thread does all the work, so another does what will be needed later. */
    private static Outcome prepared(Target target) {
        if (target.options().threads() == 1) {
            return Threads.call(() -> onEachLoader(target));
        }
        return Threads.beside(Validator::warmUp, () -> {
            List<Pack> own = checked(target);
            return Threads.beside(() -> own.forEach(Pack::readOutlines), () -> onEachLoader(target));
        });
    }

    private static List<Pack> checked(Target target) {
        return target.packs().stream()
                .filter(pack -> pack.owner() == SourceFile.Owner.CHECKED)
                .toList();
    }

    private static Outcome onEachLoader(Target target) {
        SharedProbes probes = new SharedProbes();
        SharedFixes fixes = new SharedFixes(target);
        return fixes.settle(LoaderMerge.of(
                target,
                IntStream.range(0, target.setups().size())
                        .mapToObj(setup -> new StackAnalysis(target, setup, probes, fixes).run())
                        .toList()));
    }

    private Outcome run() {
        // The newest goes first, since its wording is shown where releases agree.
        List<Release> releases =
                choice.checked().stream().sorted(Comparator.reverseOrder()).toList();
        if (releases.size() == 1 || target.options().threads() == 1) {
            releases.forEach(release -> probe(load(release)));
        } else {
            // One thread loads the next releases, in order, while this one probes.
            Threads.inOrder(releases.size(), 1, index -> load(releases.get(index)), this::probe);
        }
        outcomes.replaceAll(new SharedFiles(target, choice, stacks)::withoutPassedOver);
        Outcome merged = ReleaseMerge.of(choice, outcomes);
        return lacking.isEmpty() ? merged : merged.and(Outcome.notChecked(List.of(forLackOfData())));
    }

    /** Spares the loading of a pack that the release after this one refused file after file, if this one does too. */
    private List<Finding> refusals(Release release) {
        return checked(target).stream()
                .flatMap(pack -> Claim.of(pack, target.queries()).refusal(release).stream())
                .toList();
    }

    private Loaded load(Release release) {
        Target under =
                target.under(release).under(target.under(release).setups().get(setup));
        List<Finding> refusals = wasRefused ? refusals(release) : List.of();
        return refusals.isEmpty() ? analyse(under) : new Loaded(under, refusals, List.of(), false);
    }

    private Loaded analyse(Target under) {
        Release release = under.release();
        LoadedStack loaded = under.loaded();
        StackDimensions dimensions = under.dimensions();
        List<Finding> findings = new ArrayList<>(loaded.findings());
        List<String> phrases = new ArrayList<>();
        wasRefused = !loaded.otherReleases().isEmpty();
        if (!wasRefused) {
            StaticRules.Result rules =
                    StaticChecks.run(loaded, dimensions, target.options().threads());
            findings.addAll(rules.findings());
            findings.addAll(ModNotes.findings(under.mods(), under.setup(), release));
            findings.addAll(OptionalOverlays.check(under));
            phrases.addAll(loaded.notChecked());
            phrases.addAll(rules.notChecked());
            stacks.put(release, loaded);
            fixes.add(under, findings);
        }
        return new Loaded(under, findings, phrases, under.probes());
    }

    private void probe(Loaded loaded) {
        Target under = loaded.under();
        List<String> phrases = new ArrayList<>(loaded.lacking());
        Outcome outcome = Outcome.of(loaded.findings());
        if (loaded.isProbed()) {
            Outcome probed = ProbeStep.of(under, under.dimensions(), loaded.findings(), probes, phrases::add);
            outcome = Outcome.of(loaded.findings().stream()
                            .filter(finding -> probed.findings().stream()
                                    .noneMatch(later -> UnusedDefinition.isReplacedBy(finding, later)))
                            .toList())
                    .and(probed);
        }
        if (!phrases.isEmpty()) {
            lacking.put(under.release(), phrases);
        }
        outcomes.put(under.release(), outcome);
    }

    private String forLackOfData() {
        List<Release> releases = List.copyOf(lacking.keySet());
        Target newest = target.under(releases.get(releases.size() - 1));
        return forLackOfData(newest, Objects.requireNonNull(lacking.get(newest.release())))
                + (releases.size() == 1
                        ? ""
                        : " The same goes for " + Releases.describe(releases.subList(0, releases.size() - 1)) + ".");
    }

    static String forLackOfData(Target target, List<String> phrases) {
        return "The parts of " + target.name() + " that rest on vanilla's files:\n"
                + phrases.stream()
                        .distinct()
                        .map(phrase -> "- " + phrase + "\n")
                        .collect(Collectors.joining())
                + target.game().data().problem().orElse("");
    }
}
