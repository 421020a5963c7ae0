package io.github.worldlint.rules.probe;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Finding;
import java.util.List;
import java.util.stream.Stream;

/** A way in which a whole world lacks something that play needs: ground, room or dry land. */
abstract class Degeneracy {
    /** Finds what covers a fiftieth of the chunks nineteen times in twenty. */
    private static final int CONFIRMATION_CHUNKS = 144;

    /** Fewer of the distant chunks than this could be stray peaks. */
    private static final int NO_STRAY = 4;

    abstract Intent intent();

    /** Whether some chunks lack it. */
    abstract boolean isLacking(ProbeContext probe, Sample sample, List<ChunkFigures> chunks);

    /** Whether one chunk shows it. */
    abstract boolean isShownBy(ProbeContext probe, Sample sample, ChunkFigures chunk);

    abstract Finding finding(ProbeContext probe, Sample sample);

    /** Makes the sample as large as the verdict needs. */
    abstract void settle(ProbeContext probe, Sample sample);

    final boolean applies(ProbeContext probe, Sample sample) {
        if (!probe.intends(intent())) {
            settle(probe, sample);
            if (isLacking(probe, sample, sample.chunks()) && sample.growTo(probe.affordable(CONFIRMATION_CHUNKS))) {
                settle(probe, sample);
            }
        }
        return isLacking(probe, sample, sample.chunks());
    }

    /** Whether it is there after all: just beyond a small sample, near the origin on every seed, or far away. */
    final boolean isFoundElsewhere(ProbeContext probe, Sample sample) {
        List<ChunkFigures> beyond = sample.beyond();
        return (!beyond.isEmpty()
                        && !isLacking(
                                probe,
                                sample,
                                Stream.concat(sample.chunks().stream(), beyond.stream())
                                        .toList()))
                || probe.seeds().stream()
                        .allMatch(seed -> sample.central().stream()
                                .anyMatch(chunk -> chunk.seed == seed && isShownBy(probe, sample, chunk)))
                || sample.distant().stream()
                                .filter(chunk -> isShownBy(probe, sample, chunk))
                                .count()
                        >= NO_STRAY;
    }
}
