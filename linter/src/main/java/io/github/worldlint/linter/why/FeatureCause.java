package io.github.worldlint.linter.why;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Briefs;
import io.github.worldlint.schema.model.UnusableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What decoration did with a block.
 *
 * @param feature the listed feature that set it, if one did
 */
record FeatureCause(Optional<String> feature, Step step) {
    static FeatureCause of(Target target, World world, BlockTrace trace, Briefs briefs) {
        Writes writes;
        try {
            writes = Writes.around(target, world, trace.pos());
        } catch (GenerationException | UnusableException e) {
            return new FeatureCause(
                    Optional.empty(),
                    new Step("unknown", trace.result(), "The features cannot be placed. " + e.getMessage()));
        }
        String gaps = writes.failures.isEmpty()
                ? ""
                : " " + writes.failures.get(0)
                        + (writes.failures.size() > 1
                                ? " So it is with " + (writes.failures.size() - 1) + " more."
                                : "");
        Writes.Write write = writes.last.get(trace.pos());
        if (write == null) {
            return new FeatureCause(
                    Optional.empty(),
                    new Step(
                            gaps.isEmpty() ? "untouched" : "unknown",
                            trace.result(),
                            (gaps.isEmpty() ? "No feature changes it." : "No feature that can be placed changes it.")
                                    + gaps));
        }
        List<Step.Source> sources = new ArrayList<>();
        for (Location at : write.path()) {
            sources.add(new Step.Source(
                    sources.size() + 1 == write.path().size() ? "by" : "through",
                    briefs.type(at).orElse("a feature"),
                    at));
        }
        String name = write.listed().name();
        return new FeatureCause(
                Optional.of(name),
                new Step(
                        "placed",
                        writes.state(write),
                        "It is set by " + name + ", in " + write.listed().stepTitle() + "." + gaps,
                        sources));
    }
}
