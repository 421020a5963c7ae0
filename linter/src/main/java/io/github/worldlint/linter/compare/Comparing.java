package io.github.worldlint.linter.compare;

import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.baseline.BaselineFile;
import io.github.worldlint.linter.cache.Outcome;
import io.github.worldlint.linter.diff.StackDiff;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.compare.Comparer;
import io.github.worldlint.rules.compare.Comparison;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.LiveStack;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.rules.compare.Snapshot;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.rules.compare.Workers;
import io.github.worldlint.schema.SourceFile;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares one stack with older terrain, for {@code diff} and for {@code check}. */
final class Comparing {
    private Comparing() {}

    static Workers workers(Target target) {
        return new Workers(target.options().threads(), target.workspace().progress()::update);
    }

    static StackDiff withBaseline(Target target, Baseline baseline, BaselineFile.Content content) {
        Snapshot snapshot = content.snapshot();
        Sampling sampling = baseline.asked(snapshot.sampling());
        Comparison comparison = comparer(target, sampling)
                .with(
                        snapshot,
                        () -> new LiveStack(
                                target.withPacks(List.of())
                                        .under(target.release())
                                        .loaded(),
                                snapshot.sampling().preset(),
                                "vanilla"));
        return new StackDiff(
                target.name(),
                "the baseline " + baseline.name()
                        + (content.standIns().equals(target.setup().standIns().digest())
                                ? ""
                                : " (recorded with other stand-ins)"),
                comparison,
                "If that is meant, accept it with `" + baseline.command(snapshot.sampling())
                        + "` and commit the baseline.");
    }

    static StackDiff withPacks(Target target, OldPacks old) {
        old.requireLoading(target);
        Sampling sampling = Baseline.of(target).sampling();
        Comparison comparison =
                comparer(target, sampling).with(new LiveStack(old.loaded(), sampling.preset(), old.label()));
        return new StackDiff(
                target.name(),
                old.label(),
                comparison,
                "If that is meant, pass --exit-zero to report it without failing, or gate on a baseline, where `"
                        + Baseline.of(target).command(sampling) + "` accepts a change.");
    }

    static Outcome outcome(Target target, StackDiff diff) {
        List<DimensionDiff> dimensions = diff.comparison().dimensions();
        SourceFile metadata = target.packs()
                .get(target.packs().size() - 1)
                .metadata()
                .formatsAt()
                .file();
        return new Outcome(
                        TerrainChanged.in(diff.comparison(), diff.old(), diff.remedy(), metadata),
                        dimensions.stream()
                                .map(dimension -> new DimensionSummary(
                                        target.name(),
                                        dimension.name().id(),
                                        dimension.name().presets(),
                                        dimension
                                                .terrain()
                                                .map(terrain -> terrain.chunks().size())
                                                .orElse(0),
                                        summary(dimension, diff.comparison())))
                                .toList(),
                        List.of(),
                        dimensions.stream()
                                .filter(dimension -> !dimension.unknowns().isEmpty())
                                .map(dimension -> "The comparison with " + diff.old() + ". "
                                        + String.join(" ", dimension.unknowns()))
                                .toList())
                .under(target.release());
    }

    private static String summary(DimensionDiff dimension, Comparison comparison) {
        return Stream.of(
                        Stream.of(dimension.headline() + "."),
                        dimension.omissions().stream().map(omission -> "Left out: " + omission + "."),
                        comparison.leftOut().stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining(" "));
    }

    private static Comparer comparer(Target target, Sampling sampling) {

        return new Comparer(
                new LiveStack(target.loaded(), sampling.preset(), ""),
                sampling,
                target.unprobed(),
                target.baselineSettings().tolerances(),
                workers(target));
    }
}
