package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.schema.Rule;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A way in which a whole world lacks something that play needs: ground, room or dry land. */
abstract class Degeneracy extends TerrainCheck {
    /** Finds what covers a fiftieth of the chunks nineteen times in twenty. */
    private static final int CONFIRMATION_CHUNKS = 144;

    /** Fewer of the distant chunks than this could be stray peaks. */
    private static final int LEAST_DISTANT_CHUNKS = 4;

    private final TerrainKind kind;

    Degeneracy(Rule rule, TerrainKind kind, Intent intent) {
        super(rule, intent);
        this.kind = kind;
    }

    /** Whether some chunks lack it. */
    abstract boolean isLacking(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks);

    /** Whether one chunk has it. */
    abstract boolean isFoundIn(ProbedDimension probe, Sample sample, ChunkFigures chunk);

    /** Makes the sample as large as the verdict needs. */
    abstract void settle(ProbedDimension probe, Sample sample);

    abstract void report(ProbedDimension probe, Sample sample, ProbeReporter reporter);

    @Override
    final void judge(ProbedDimension probe, ProbeReporter reporter) {
        if (probe.kind() == kind
                && !isFoundElsewhere(probe, probe.sample())
                && !UndecidedGround.report(probe, reporter, "has lost its ground")) {
            report(probe, probe.sample(), reporter);
        }
    }

    final TerrainKind kind() {
        return kind;
    }

    /** Unless the lack is meant, the sample grows to confirm it. */
    final boolean isShownBySample(ProbedDimension probe) {
        Sample sample = probe.sample();
        if (intents().stream().noneMatch(probe::intends)) {
            settle(probe, sample);
            if (isLacking(probe, sample, sample.chunks()) && sample.growTo(probe.affordable(CONFIRMATION_CHUNKS))) {
                settle(probe, sample);
            }
        }
        return isLacking(probe, sample, sample.chunks());
    }

    /** Whether it is there after all: just beyond a small sample, near the origin on every seed, or far away. */
    private boolean isFoundElsewhere(ProbedDimension probe, Sample sample) {
        List<ChunkFigures> beyond = sample.beyond();
        List<ChunkFigures> wider =
                Stream.concat(sample.chunks().stream(), beyond.stream()).toList();
        Predicate<ChunkFigures> hasIt = chunk -> isFoundIn(probe, sample, chunk);
        return (!beyond.isEmpty() && !isLacking(probe, sample, wider))
                || probe.seeds().stream()
                        .allMatch(seed -> sample.central().stream()
                                .filter(chunk -> chunk.seed() == seed)
                                .anyMatch(hasIt))
                || sample.distant().stream().filter(hasIt).count() >= LEAST_DISTANT_CHUNKS;
    }
}
