package io.github.worldlint.rules.terrain;

import io.github.worldlint.schema.support.Words;
import java.util.Collection;
import java.util.List;

/**
 * How much work a survey of decorated chunks may reach after its first look. A chunk of the vanilla overworld counts about 20 million.
 *
 * @param soft beyond this, no verdict gets more than the fewest chunks that it needs
 * @param hard beyond this, what is still open is reported as not checked
 */
record SurveyLimit(long soft, long hard) {
    private static final long SOFT = 4_000_000_000L;
    private static final long HARD = 16_000_000_000L;

    /** The limits grow in proportion for a survey of more than this many features or biomes. */
    private static final int USUAL_SUBJECTS = 600;

    /** @param spent the work of the first look */
    static SurveyLimit of(ProbedDimension probe, long spent, int subjects) {
        if (probe.options().chunks().isPresent()) {
            return new SurveyLimit(Long.MAX_VALUE, Long.MAX_VALUE);
        }
        double scale = Math.max(1, (double) subjects / USUAL_SUBJECTS);
        return new SurveyLimit(spent + (long) (scale * SOFT), spent + (long) (scale * HARD));
    }

    /** A sentence on what the hard limit left open, if anything. */
    static List<String> notChecked(ProbedDimension probe, String question, Collection<?> unjudged) {
        return unjudged.isEmpty()
                ? List.of()
                : List.of(question + " in " + probe.dimension() + ": " + Words.list(unjudged, 5)
                        + ". The probe has reached its limit on work. `--chunks 16` lifts that limit.");
    }
}
