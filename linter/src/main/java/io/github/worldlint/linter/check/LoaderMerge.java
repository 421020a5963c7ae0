package io.github.worldlint.linter.check;

import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.pack.Loader;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Makes one outcome of those under each loader, in which a fault is one finding however many it holds on. */
final class LoaderMerge {
    private LoaderMerge() {}

    /** @param outcomes one for each of the target's set-ups */
    static Outcome of(Target target, List<Outcome> outcomes) {
        List<String> loaders = loaders(target);
        if (loaders.isEmpty()) {
            return outcomes.get(0);
        }
        return new Outcome(
                merged(
                        outcomes,
                        loaders,
                        Outcome::findings,
                        finding -> List.of(ReleaseMerge.identity(finding), finding.severity()),
                        (finding, on) -> finding.withLoaders(on).withProblem(finding.problem() + only(on, loaders))),
                merged(
                        outcomes,
                        loaders,
                        Outcome::dimensions,
                        dimension ->
                                List.of(dimension.id(), dimension.presets(), dimension.releases(), dimension.text()),
                        (dimension, on) -> dimension.withText(dimension.text() + only(on, loaders))),
                outcomes.stream()
                        .flatMap(outcome -> outcome.skipped().stream())
                        .distinct()
                        .toList(),
                merged(
                        outcomes,
                        loaders,
                        Outcome::notChecked,
                        reason -> reason,
                        (reason, on) -> on.equals(loaders) ? reason : "On " + Words.list(on, 2) + ": " + reason),
                outcomes.get(0).releases(),
                target.describeMods().stream().toList());
    }

    private static List<String> loaders(Target target) {
        return target.mods().loaders().stream().map(Loader::toString).toList();
    }

    private static String only(List<String> on, List<String> all) {
        return on.equals(all) ? "" : " This holds only on " + Words.list(on, 2) + ".";
    }

    private static <T> List<T> merged(
            List<Outcome> outcomes,
            List<String> loaders,
            Function<Outcome, List<T>> part,
            Function<T, Object> identity,
            BiFunction<T, List<String>, T> marked) {
        return Gathered.from(loaders, loader -> part.apply(outcomes.get(loaders.indexOf(loader))), identity).stream()
                .map(each -> marked.apply(each.value(), each.runs()))
                .toList();
    }
}
