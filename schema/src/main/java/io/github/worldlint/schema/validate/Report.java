package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInUse;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one walk over a document gathers. Findings are worded only if someone will read them. */
final class Report {
    /** How much had been gathered at some moment. */
    record Mark(int findings, int faults, int missing, int mods, int nodes, int references, int standIns) {}

    /** What {@link #withdraw} took out. */
    record Gathered(List<Finding> findings, List<Location> faults, List<Location> mods) {
        boolean isSound() {
            return faults.isEmpty() && mods.isEmpty();
        }
    }

    private final boolean worded;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Location> faults = new ArrayList<>();
    private final List<@Nullable Location> mods = new ArrayList<>();
    private final List<Location> allMods = new ArrayList<>();
    private final Set<Id> modIds = new HashSet<>();
    private final Set<Id> mentions = new HashSet<>();
    private final Set<Location> passedOver = new HashSet<>();
    private int missing;
    private boolean hasFindings;

    final List<DocumentNode> nodes = new ArrayList<>();
    final List<Reference> references = new ArrayList<>();
    final List<Approximation> approximations = new ArrayList<>();
    final List<StandInUse> standIns = new ArrayList<>();

    /** How many times the stand-ins around the present value take it. */
    int copies = 1;

    /** Set inside a value that a finding about an old spelling accounts for. */
    boolean muted;

    /** Cleared inside the parts of a document that chunks are made without. */
    boolean shapesTerrain = true;

    Report(boolean worded) {
        this.worded = worded;
    }

    boolean isWorded() {
        return worded;
    }

    /** Whether there was anything to say. */
    boolean hasFindings() {
        return hasFindings;
    }

    int faults() {
        return faults.size();
    }

    /** Whether to word the finding that the caller has. */
    boolean wants() {
        hasFindings = true;
        return worded && !muted;
    }

    void add(Finding finding) {
        findings.add(finding);
        // An old key is a warning only where nothing is lost.
        if (finding.is(LoadRules.UNKNOWN_FIELD)
                || (finding.is(LoadRules.OUTDATED_FORMAT) && finding.severity() == Severity.WARNING)) {
            passOver(finding.at());
        }
    }

    void say(Supplier<Finding> finding) {
        if (wants()) {
            add(finding.get());
        }
    }

    void fault(Location at) {
        hasFindings = true;
        faults.add(at);
    }

    void refuse(Location at, Supplier<Finding> finding) {
        fault(at);
        say(finding);
    }

    /** Reports a broken limit as an error, or as a warning if the game is not known to enforce it. */
    void breach(Limits limits, Location at, Supplier<Finding> finding) {
        if (limits.confirmed) {
            refuse(at, finding);
        } else {
            say(() -> finding.get()
                    .withSeverity(Severity.WARNING)
                    .withNote("whether the game refuses this is unconfirmed"));
        }
    }

    /** Marks the finding at a place as one that another release of the pack may make needless. */
    void passOver(Location at) {
        passedOver.add(at);
    }

    void missingFile() {
        missing++;
    }

    void modContent(Location at) {
        mods.add(shapesTerrain ? at : null);
        allMods.add(at);
    }

    /** Notes an id of a mod, once for each document. */
    void sayOfMod(Id id, Supplier<Finding> finding) {
        if (modIds.add(id)) {
            say(finding);
        }
    }

    /** Keeps the ids in a value that could not be read, so that what they name is not reported as unused. */
    void skip(Json value) {
        if (value instanceof Json.Str text) {
            Id id = IdForm.ID_OR_TAG.parse(text.value());
            if (id != null) {
                mentions.add(id);
            }
        } else if (value instanceof Json.Arr list) {
            list.items().forEach(this::skip);
        } else if (value instanceof Json.Obj object) {
            object.members().values().forEach(member -> skip(member.value()));
        }
    }

    Mark mark() {
        return new Mark(
                findings.size(), faults.size(), missing, mods.size(), nodes.size(), references.size(), standIns.size());
    }

    boolean isSoundSince(Mark mark) {
        return faults.size() == mark.faults() && mods.size() == mark.mods() && standIns.size() == mark.standIns();
    }

    boolean failedSince(Mark mark) {
        return faults.size() > mark.faults() || missing > mark.missing();
    }

    /**
     * Takes back the faults of a value that the game drops rather than refuses, and turns its errors into warnings.
     *
     * @param consequence what the game does, such as "uses the default"
     * @param excusesOldForms whether another release's spelling becomes a warning too
     */
    void forgive(Mark mark, String consequence, boolean excusesOldForms) {
        faults.subList(mark.faults(), faults.size()).clear();
        mods.subList(mark.mods(), mods.size()).clear();
        allMods.subList(mark.mods(), allMods.size()).clear();
        nodes.subList(mark.nodes(), nodes.size()).clear();
        List<Reference> dropped = references.subList(mark.references(), references.size());
        dropped.stream().map(Reference::target).map(Key::id).forEach(mentions::add);
        dropped.clear();
        missing = mark.missing();
        findings.subList(mark.findings(), findings.size())
                .replaceAll(finding -> finding.is(LoadRules.OUTDATED_FORMAT) && !excusesOldForms
                        ? finding
                        : forgiven(finding, consequence));
    }

    /**
     * Takes out what was gathered at places that are in no pack, and what was gathered twice.
     *
     * @param instead the place for the references and the other things that stay
     */
    Gathered withdraw(Mark mark, Predicate<Location> isForeign, Location instead) {
        List<Finding> recent = findings.subList(mark.findings(), findings.size());
        Gathered gathered = new Gathered(
                recent.stream().filter(finding -> isForeign.test(finding.at())).toList(),
                faults.stream().skip(mark.faults()).filter(isForeign).toList(),
                allMods.stream().skip(mark.mods()).filter(isForeign).toList());
        Set<Object> seen = new HashSet<>();
        recent.removeIf(finding -> isForeign.test(finding.at()) || !seen.add(finding));
        nodes.subList(mark.nodes(), nodes.size()).removeIf(node -> !seen.add(node.at()));
        List<Reference> named = references.subList(mark.references(), references.size());
        named.replaceAll(each -> isForeign.test(each.at())
                ? new Reference(each.from(), instead, each.target(), each.ifMissing(), each.shapesTerrain())
                : each);
        named.removeIf(reference -> !seen.add(reference));
        standIns.replaceAll(each -> isForeign.test(each.at())
                ? new StandInUse(each.kind(), each.id(), each.document(), instead, each.isLeftOut())
                : each);
        approximations.replaceAll(each -> isForeign.test(each.at())
                ? new Approximation(each.type(), each.cause(), each.document(), instead)
                : each);
        return gathered;
    }

    private static Finding forgiven(Finding finding, String consequence) {
        if (finding.severity() != Severity.ERROR) {
            return finding;
        }
        return finding.withRule(
                        finding.is(LoadRules.UNBOUND_REFERENCE) ? LoadRules.UNBOUND_REFERENCE : LoadRules.IGNORED_VALUE)
                .withSeverity(Severity.WARNING)
                .withProblem(finding.problem().replace(", and the game refuses it", "") + " The game " + consequence
                        + " and loads on.");
    }

    Validated result(Json json) {
        Location mod = null;
        for (int i = 0; mod == null && i < mods.size(); i++) {
            mod = mods.get(i);
        }
        return new Validated(
                json,
                List.copyOf(findings),
                List.copyOf(faults),
                Optional.ofNullable(mod),
                List.copyOf(allMods),
                Set.copyOf(passedOver),
                List.copyOf(nodes),
                List.copyOf(references),
                Set.copyOf(mentions),
                List.copyOf(approximations),
                List.copyOf(standIns));
    }
}
