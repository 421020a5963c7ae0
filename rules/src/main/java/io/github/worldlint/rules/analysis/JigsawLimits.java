package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.support.Queries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** {@code jigsaw-never-connects} where the pieces would join, but a structure's size or distance keeps a whole pool out. */
public final class JigsawLimits implements Check<StackContext> {
    /** The greatest distance that the game takes for a structure of any terrain adaptation. */
    private static final int FURTHEST = 116;

    /** @param isCertain whether it is a fault even if another structure has a use for the pool */
    private record Cut(Id pool, int excess, boolean isCertain, Finding finding) {}

    /** The pools that one structure has a use for, and those that it keeps out. */
    private record Use(Set<Id> pools, List<Cut> cuts) {}

    private static final Queries.Query<Queries.Derived<Use>> USE = new Queries.Query<>(1);

    @Override
    public List<Rule> rules() {
        return List.of(JigsawNeverConnects.RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        JigsawSurvey survey = context.jigsaws();
        Set<Id> used = new HashSet<>();
        List<Cut> cuts = new ArrayList<>();
        for (PieceWalk walk : survey.walks()) {
            Use use = survey.ofWalk(USE, walk, () -> use(survey, walk));
            used.addAll(use.pools());
            cuts.addAll(use.cuts());
        }
        // The first finding at a place is kept, and the one that needs most covers the others.
        cuts.stream()
                .filter(cut -> cut.isCertain() || !used.contains(cut.pool()))
                .sorted(Comparator.comparingInt(Cut::excess).reversed())
                .forEach(cut -> reporter.report(cut.finding()));
    }

    private static Use use(JigsawSurvey survey, PieceWalk walk) {
        Set<Id> used = new HashSet<>();
        walk.startPools.forEach(pool -> used.add(pool.id()));
        Map<Id, PieceWalk.Joint> shallowest = new LinkedHashMap<>();
        for (PieceWalk.Joint joint : walk.joints) {
            Optional<PiecePool> pool = joint.offer().joining().isEmpty() ? Optional.empty() : survey.pool(joint.pool());
            pool.filter(own -> own.pieces().contains(joint.offer().joining().get(0)))
                    .ifPresent(own -> shallowest.putIfAbsent(own.id(), joint));
            pool.flatMap(PiecePool::fallback)
                    .filter(fallback -> !fallback.equals(joint.pool()))
                    .ifPresent(used::add);
        }
        List<Cut> own = walk.layout == null || !walk.layout.at().isChecked()
                ? List.of()
                : cuts(survey, walk, walk.layout, shallowest);
        own.forEach(cut -> shallowest.remove(cut.pool()));
        used.addAll(shallowest.keySet());
        return new Use(used, own);
    }

    private static List<Cut> cuts(
            JigsawSurvey survey, PieceWalk walk, StructureLayout.Jigsaw layout, Map<Id, PieceWalk.Joint> shallowest) {
        int size = layout.size().get();
        // A structure of size 0 never starts, which is another rule's to say.
        if (size == 0 || shallowest.isEmpty()) {
            return List.of();
        }
        List<Cut> cuts = new ArrayList<>();
        Set<Id> inReach = new HashSet<>();
        shallowest.forEach((pool, joint) -> {
            if (joint.depth() < size) {
                inReach.add(pool);
            } else if (isOwn(survey, joint)) {
                cuts.add(new Cut(pool, joint.depth(), false, tooDeep(layout, joint)));
            }
        });
        DistanceSearch search = new DistanceSearch(survey, walk, layout, inReach);
        search.misses().forEach((pool, miss) -> {
            if (!search.hasGrown() || isOwn(survey, miss.joint())) {
                cuts.add(new Cut(pool, miss.furthest(), !search.hasGrown(), tooFar(layout, miss, search.hasGrown())));
            }
        });
        return cuts;
    }

    /** A pack may well cut vanilla's own pieces short. */
    private static boolean isOwn(JigsawSurvey survey, PieceWalk.Joint joint) {
        return survey.checkedFile(joint.piece().template).isPresent();
    }

    private static Finding tooDeep(StructureLayout.Jigsaw layout, PieceWalk.Joint joint) {
        int needed = joint.depth() + 1;
        return JigsawNeverConnects.RULE.at(
                layout.size().at(),
                "A `size` of " + layout.size().get() + " ends the structure before any piece of the pool `"
                        + joint.pool() + "` joins " + JigsawFault.where(joint) + ". That takes a depth of " + needed
                        + ".",
                "Raise `size` to at least " + needed + ". It counts the joints from the first piece to the last.");
    }

    private static Finding tooFar(StructureLayout.Jigsaw layout, DistanceSearch.Miss miss, boolean hasGrown) {
        boolean isWide = miss.reach().horizontal() > layout.maxDistance().get().horizontal();
        int needed = isWide ? miss.reach().horizontal() : miss.reach().vertical();
        return JigsawNeverConnects.RULE.at(
                layout.maxDistance().at(),
                (hasGrown
                                ? "No piece of the pool `" + miss.joint().pool() + "` fits within this distance"
                                : "No piece fits beside the first within this distance")
                        + ". Joined to " + JigsawFault.where(miss.joint()) + ", "
                        + miss.child().name() + " reaches " + needed + " blocks " + (isWide ? "sideways" : "up or down")
                        + " from the centre.",
                "Raise it to at least " + needed
                        + (needed < FURTHEST ? "" : " if the game allows that, or start from a piece nearer the middle")
                        + ". It counts blocks, and a piece must lie wholly within it.");
    }
}
