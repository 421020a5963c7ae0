package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The elements of the checked pools that no jigsaw takes, or whose own jigsaws a list hides. */
final class IdlePieces {
    private static final Queries.Query<Queries.Derived<Set<PoolPiece>>> TAKEN = new Queries.Query<>(1);

    private final JigsawSurvey survey;
    private final Set<Id> asked = new HashSet<>();
    private final Set<PoolPiece> taken = new HashSet<>();
    private final Set<Id> unjudged;

    /** @param blamed the pools that have a finding already */
    IdlePieces(JigsawSurvey survey, Set<Id> blamed) {
        this.survey = survey;
        unjudged = new HashSet<>(blamed);
        for (PieceWalk walk : survey.walks()) {
            taken.addAll(survey.ofWalk(TAKEN, walk, () -> takenBy(walk)));
            asked.addAll(walk.pools);
        }
    }

    private static Set<PoolPiece> takenBy(PieceWalk walk) {
        Set<PoolPiece> pieces = new HashSet<>();
        walk.startPools.forEach(pool -> pieces.addAll(pool.pieces()));
        walk.joints.forEach(joint -> pieces.addAll(joint.offer().accepted()));
        return pieces;
    }

    void report(Reporter reporter) {
        for (PiecePool pool : survey.checkedPools()) {
            pool.pieces().stream()
                    .filter(taken::contains)
                    .forEach(piece -> hiddenJigsaw(piece).ifPresent(reporter::report));
            List<PoolPiece> idle = pool.pieces().stream().filter(this::isIdle).toList();
            if (!idle.isEmpty()
                    && asked.contains(pool.id())
                    && !unjudged.contains(pool.id())
                    && pool.pieces().stream().anyMatch(taken::contains)) {
                reporter.report(neverTaken(pool, idle));
            }
        }
    }

    private boolean isIdle(PoolPiece piece) {
        return !taken.contains(piece)
                && survey.checkedFile(piece.template).isPresent()
                && !piece.jigsaws.isEmpty()
                && piece.jigsaws.stream().noneMatch(jigsaw -> VanillaLooseEnds.has(piece, jigsaw));
    }

    /** Vanilla has such elements, and another pack's jigsaw may take it, so this is only worth knowing. */
    private Finding neverTaken(PiecePool pool, List<PoolPiece> idle) {
        PoolPiece piece = idle.get(0);
        List<String> wanted = survey.walks().stream()
                .filter(walk -> walk.pools.contains(pool.id()))
                .flatMap(walk -> walk.joints.stream())
                .filter(joint -> joint.pool().equals(pool.id()))
                .map(joint -> joint.jigsaw().target())
                .distinct()
                .sorted()
                .map(id -> "`" + id + "`")
                .toList();
        List<String> own = piece.jigsaws.stream()
                .map(jigsaw -> "`" + jigsaw.name() + "` at " + CheckedTemplate.position(jigsaw.position()) + " facing "
                        + jigsaw.front().word())
                .toList();
        Finding finding = JigsawNeverConnects.RULE.info(
                piece.element.at(),
                "No jigsaw that uses this pool can take " + piece.name() + ", so it never generates. They target "
                        + Words.list(wanted, 3) + ", and it has " + Words.list(own, 3) + ".",
                "Give it a jigsaw with such a name, facing as those of the pool's other pieces do.");
        return idle.size() == 1
                ? finding
                : finding.withNote("The same holds for "
                        + Words.list(idle.stream().skip(1).map(PoolPiece::name).toList(), 5) + ".");
    }

    /** Lists often lay a variant over a template, with the same jigsaws, so only a pool that the first lacks counts. */
    private static Optional<Finding> hiddenJigsaw(PoolPiece list) {
        for (PoolPiece part : list.later) {
            for (JigsawBlock jigsaw : part.jigsaws) {
                if (!jigsaw.pool().equals(JigsawBlock.EMPTY)
                        && list.jigsaws.stream()
                                .noneMatch(seen -> seen.pool().equals(jigsaw.pool())
                                        || seen.position().equals(jigsaw.position()))) {
                    return Optional.of(JigsawNeverConnects.RULE.at(
                            part.element.at(),
                            "Nothing can join the jigsaw at " + CheckedTemplate.position(jigsaw.position()) + " of "
                                    + part.name()
                                    + ": it is in a later element of a list, and the game sees only the jigsaws of the first.",
                            "Move the jigsaw into the list's first template, or this template to the front."));
                }
            }
        }
        return Optional.empty();
    }
}
