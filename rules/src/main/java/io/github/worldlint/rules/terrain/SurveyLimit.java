package io.github.worldlint.rules.terrain;

import io.github.worldlint.schema.support.Words;
import java.util.Collection;
import java.util.List;

/**
 * How much work a survey of decorated chunks may reach after its first look. A chunk of the vanilla overworld counts about 16 million.
 *
 * @param least for the fewest chunks that a finding needs. What is still open beyond it is reported as not checked
 * @param close for the usual sample
 * @param last for the largest
 */
record SurveyLimit(long least, long close, long last) {
    private static final double LEAST = 16e9;
    private static final double CLOSE = 8e9;
    private static final double LAST = 2.5e9;

    /** The limits grow in proportion for a survey of more than this many features or biomes. */
    private static final int USUAL_SUBJECTS = 600;

    /** @param spent the work of the first look */
    static SurveyLimit of(ProbedDimension probe, long spent, int subjects) {
        if (probe.options().chunks().isPresent()) {
            return new SurveyLimit(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
        }
        double scale = Math.max(1, (double) subjects / USUAL_SUBJECTS);
        return new SurveyLimit(
                spent + (long) (scale * LEAST), spent + (long) (scale * CLOSE), spent + (long) (scale * LAST));
    }

    /** A sentence on what {@link #least} left open, if anything. */
    static List<String> notChecked(ProbedDimension probe, String question, Collection<?> unjudged) {
        return unjudged.isEmpty()
                ? List.of()
                : List.of(question + " in " + probe.dimension() + ": " + Words.list(unjudged, 5)
                        + ". The probe has reached its limit on work. `--chunks 16` lifts that limit.");
    }
}
