package io.github.worldlint.linter.why;

import io.github.worldlint.engine.structure.Joint;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one jigsaw block of a template, over all the pieces made of it.
 *
 * @param template null for a feature's
 * @param pool through the aliases
 */
record JigsawTally(@Nullable Id template, JigsawBlock jigsaw, Id pool, Map<Joint.Outcome, Long> outcomes) {
    /** The outcomes that leave a jigsaw without the child that it asks for, faults first. */
    static final List<Joint.Outcome> OPEN = List.of(
            Joint.Outcome.NO_POOL,
            Joint.Outcome.NAME,
            Joint.Outcome.FACING,
            Joint.Outcome.NO_ROOM,
            Joint.Outcome.DISTANCE,
            Joint.Outcome.DEPTH,
            Joint.Outcome.EMPTY_ELEMENT);

    /** Those of them that do not depend on the pieces around. */
    static final Set<Joint.Outcome> FAULTS = Set.of(Joint.Outcome.NO_POOL, Joint.Outcome.NAME, Joint.Outcome.FACING);

    /** Leaves out the jigsaws that ask for nothing, and those by which their own piece was attached. */
    static List<JigsawTally> of(List<Piece.Pooled> pieces) {
        Map<JigsawTally, JigsawTally> tallies = new LinkedHashMap<>();
        for (Piece.Pooled piece : pieces) {
            for (Joint joint : piece.joints()) {
                if (joint.outcome() == Joint.Outcome.JOINED || OPEN.contains(joint.outcome())) {
                    tallies.computeIfAbsent(
                                    new JigsawTally(
                                            piece.template().orElse(null), joint.jigsaw(), joint.pool(), Map.of()),
                                    key -> new JigsawTally(
                                            key.template(),
                                            key.jigsaw(),
                                            key.pool(),
                                            new EnumMap<>(Joint.Outcome.class)))
                            .outcomes()
                            .merge(joint.outcome(), 1L, Long::sum);
                }
            }
        }
        return List.copyOf(tallies.values());
    }

    long count(Joint.Outcome outcome) {
        return outcomes.getOrDefault(outcome, 0L);
    }

    long total() {
        return outcomes.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Whether it never joined, for a cause that no other layout would cure. */
    boolean isHopeless() {
        return outcomes.keySet().stream().anyMatch(FAULTS::contains)
                && Stream.of(Joint.Outcome.JOINED, Joint.Outcome.NO_ROOM, Joint.Outcome.DISTANCE)
                        .noneMatch(outcomes::containsKey);
    }
}
