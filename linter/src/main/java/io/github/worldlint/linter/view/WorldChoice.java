package io.github.worldlint.linter.view;

import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The world that a page asks for. What it leaves open, or what the packs no longer have, is chosen for it. */
record WorldChoice(
        Target target, StackDimension dimension, Id preset, long seed, List<Id> dimensions, List<Release> releases) {
    private static final Id OVERWORLD = Id.minecraft("overworld");

    static WorldChoice of(Target stack, Parameters asked) {
        List<Release> releases = stack.paths().isEmpty()
                ? stack.releasesAtHand().orElse(List.of(stack.release()))
                : stack.releases().checked();
        Target target = stack.under(releases.stream()
                .filter(release -> asked.find("release").equals(Optional.of(release.toString())))
                .findFirst()
                .orElse(stack.release()));
        Optional<Id> preset = asked.find("preset")
                .flatMap(Id::parse)
                .filter(id -> target.loaded().packs().contains(Key.of(Registry.WORLD_PRESET, id)));
        StackDimensions all = preset.map(id ->
                        StackDimensions.of(target.loaded(), target.options().withPreset(id)))
                .orElseGet(target::dimensions);
        Optional<Id> named = asked.find("dimension")
                .flatMap(Id::parse)
                .filter(id -> all.all().stream().anyMatch(each -> each.id().equals(id)));
        // Under a named preset there is only one of each id, so whether the packs change it need not be found out.
        List<StackDimension> likeliest = named.isPresent() && preset.isPresent()
                ? List.of()
                : all.changed().stream()
                        .sorted(Comparator.comparing(each -> !each.id().equals(OVERWORLD)))
                        .toList();
        StackDimension dimension = Stream.concat(likeliest.stream(), all.all().stream())
                .filter(each -> named.map(each.id()::equals).orElse(true))
                .findFirst()
                .orElseThrow(() -> new WorldlintException("This preset has no dimension that can be read."));
        Id chosen = preset.orElse(dimension.presets().get(0));
        return new WorldChoice(
                target,
                dimension,
                chosen,
                seed(asked.find("seed").orElse("0")),
                all.all().stream()
                        .filter(each -> each.presets().contains(chosen))
                        .map(StackDimension::id)
                        .toList(),
                releases);
    }

    /** As in the game, any other text stands for its hash. The page then shows the number. */
    private static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException notANumber) {
            return text.hashCode();
        }
    }
}
