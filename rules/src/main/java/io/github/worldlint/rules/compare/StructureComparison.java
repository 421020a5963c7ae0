package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Compares the structures of one dimension in two versions. */
final class StructureComparison {
    private static final int LISTED = 3;

    /** @param effect the change in a few words, with the name */
    private record Told(PartDiff.Change change, String effect) {}

    private final StructureRecord before;
    private final StructureRecord after;
    private final Set<Id> biomes;
    private final List<SampledStart> oldStarts = new ArrayList<>();
    private final List<SampledStart> newStarts;
    private final List<Told> told = new ArrayList<>();
    private final Set<Id> explained = new HashSet<>();

    /**
     * @param biomes those that both versions have
     * @param isCovered whether the area of some radius holds a start
     */
    StructureComparison(
            StructureRecord before,
            StructureRecord after,
            Set<Id> biomes,
            BiPredicate<Integer, SampledStart> isCovered) {
        this.before = before;
        this.after = after;
        this.biomes = biomes;
        newStarts = after.starts();
        for (SampledSet old : before.sets()) {
            int radius = after.set(old.name())
                    .map(SampledSet::radius)
                    .filter(now -> now > 0)
                    .orElse(old.radius());
            old.starts().stream()
                    .filter(start -> radius >= old.radius() || isCovered.test(radius, start))
                    .forEach(oldStarts::add);
        }
    }

    /** Those that the old version started and the new one cannot. */
    Map<String, Omission> lost() {
        Map<String, Omission> lost = new TreeMap<>(after.leftOut());
        lost.keySet()
                .removeIf(name -> name.equals(Omission.ALL)
                        ? before.biomes().isEmpty()
                        : before.leftOut().containsKey(name) || !before.biomes().containsKey(Id.of(name)));
        return lost;
    }

    /**
     * @param edits for each structure, a phrase for the changed files that it is built from
     * @param unusable the structures that are faulty or a mod's
     * @param mayBeTerrain whether a difference without an edit is the terrain's doing
     */
    PartDiff result(
            Map<Id, String> edits,
            Map<String, Omission> unusable,
            boolean mayBeTerrain,
            Map<Limit, Double> tolerances) {
        after.sets().forEach(now -> before.set(now.name()).ifPresent(old -> compare(old, now)));
        Set<Id> ids = new TreeSet<>(
                after.leftOut().containsKey(Omission.ALL)
                        ? Set.of()
                        : before.biomes().keySet());
        ids.addAll(after.biomes().keySet());
        Set<Id> following = new HashSet<>();
        for (Id id : ids) {
            Omission cause = (after.biomes().containsKey(id) ? lost() : unusable).get(Words.name(id));
            StartShift shift = shift(Set.of(id));
            if (cause != null) {
                tell(
                        "the structure ",
                        Words.name(id),
                        PartDiff.Kind.EDITED,
                        List.of("can no longer be started, " + cause.phrase()),
                        1,
                        shift(Set.of()),
                        " can no longer be started");
            } else if (!compare(id, shift, Optional.ofNullable(edits.get(id)))
                    && !explained.contains(id)
                    && !shift.isSame()) {
                if (mayBeTerrain) {
                    following.add(id);
                } else {
                    tell(
                            "the structure ",
                            Words.name(id),
                            PartDiff.Kind.AFFECTED,
                            phrases(List.of(), shift),
                            shift.share(),
                            shift,
                            effect(shift));
                }
            }
        }
        int compared = after.measured();
        String sample = Part.STRUCTURES.count(compared) + " with " + Words.count(newStarts.size(), "sampled start");
        List<String> remarks = following.isEmpty()
                ? List.of()
                : List.of("with the terrain, among " + Part.STRUCTURES.count(following.size()) + " with no edit: "
                        + String.join("; ", phrases(List.of(), shift(following))));
        told.sort(Comparator.comparing((Told each) -> each.change().kind()));
        PartDiff.Status status = compared == 0 && !after.leftOut().isEmpty()
                ? PartDiff.Status.LEFT_OUT
                : following.isEmpty() ? PartDiff.Status.IDENTICAL : PartDiff.Status.FOLLOWS_TERRAIN;
        PartDiff diff = new PartDiff(
                Part.STRUCTURES,
                status,
                compared,
                sample,
                told.stream().map(Told::effect).distinct().limit(LISTED).toList(),
                List.of(),
                told.stream().map(Told::change).toList(),
                remarks,
                after.leftOut(),
                List.of());
        return told.isEmpty()
                ? diff
                : diff.judged(
                        told.stream()
                                .mapToDouble(each -> each.change().share())
                                .max()
                                .orElseThrow(),
                        tolerances);
    }

    /** A new placement is told once, for all the structures of its set. */
    private void compare(SampledSet old, SampledSet now) {
        List<String> edits = now.editsSince(old);
        if (!edits.isEmpty()) {
            Set<Id> members = new HashSet<>(now.weights().keySet());
            members.retainAll(old.weights().keySet());
            explained.addAll(members);
            StartShift shift = shift(members);
            tell(
                    "the set ",
                    now.name(),
                    PartDiff.Kind.EDITED,
                    phrases(List.of(Words.list(edits, LISTED)), shift),
                    shift.isSame() ? 1 : shift.share(),
                    shift,
                    old.density() > 0 && now.density() > 0 && old.density() != now.density()
                            ? " has " + StartShift.trend(now.density() / old.density())
                            : shift.hasMoved() ? effect(shift) : " has a new placement");
        }
    }

    /** It tells whether the structure itself was added, removed or edited. */
    private boolean compare(Id id, StartShift shift, Optional<String> edit) {
        String name = Words.name(id);
        Set<Id> was = before.biomes().get(id);
        Set<Id> is = after.biomes().get(id);
        if (was == null || is == null) {
            PartDiff.Kind kind = was == null ? PartDiff.Kind.ADDED : PartDiff.Kind.REMOVED;
            tell(
                    "the structure ",
                    name,
                    kind,
                    List.of((shift.hasMoved() ? shift.movement() : "no start in the samples") + ", in "
                            + BiomeLists.names(was == null ? Objects.requireNonNull(is) : was)),
                    1,
                    shift,
                    " was " + kind);
            return true;
        }
        List<String> causes = new ArrayList<>(BiomeLists.changes(was, is, biomes));
        edit.ifPresent(causes::add);
        if (causes.isEmpty()) {
            return false;
        }
        StartShift own = explained.contains(id) ? new StartShift(shift.kept(), List.of(), List.of(), List.of()) : shift;
        tell(
                "the structure ",
                name,
                PartDiff.Kind.EDITED,
                phrases(causes, own),
                edit.isPresent() || own.isSame() ? 1 : own.share(),
                own,
                own.hasMoved() ? effect(own) : edit.isPresent() ? " is built differently" : " has other biomes");
        return true;
    }

    private StartShift shift(Set<Id> structures) {
        Predicate<SampledStart> counts = start ->
                structures.contains(start.structure()) && !after.leftOut().containsKey(Words.name(start.structure()));
        return StartShift.of(
                oldStarts.stream().filter(counts).toList(),
                newStarts.stream().filter(counts).toList());
    }

    private static List<String> phrases(List<String> causes, StartShift shift) {
        List<String> phrases = new ArrayList<>(causes);
        if (shift.hasMoved()) {
            phrases.add(shift.movement());
        }
        phrases.addAll(shift.alterations());
        return phrases;
    }

    private static String effect(StartShift shift) {
        return shift.trend()
                .map(trend -> " has " + trend)
                .orElse(shift.hasMoved() ? " starts in other places" : " is built differently");
    }

    private void tell(
            String noun,
            String name,
            PartDiff.Kind kind,
            List<String> phrases,
            double share,
            StartShift shift,
            String effect) {
        told.add(new Told(
                new PartDiff.Change(name, kind, phrases, share, shift.place(), Optional.of(shift)),
                noun + name + effect));
    }
}
