package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.PackView;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of the packs that is at hand, so that any of its chunks can be generated. */
public final class LiveStack {
    private final LoadedStack stack;
    private final Inventory inventory;
    private final List<LiveDimension> dimensions;
    private @Nullable LoadedStack below;

    /** @param label what messages call this version, where it is not the one under check; else empty */
    public LiveStack(LoadedStack stack, Optional<Id> preset, String label) {
        this.stack = stack;
        inventory = new Inventory(stack.packs());
        // A preset that only the other version has leaves this one without dimensions.
        boolean isAbsent = !label.isEmpty()
                && preset.filter(id -> !stack.packs().contains(Key.of(Registry.WORLD_PRESET, id)))
                        .isPresent();
        Options options = preset.map(Options.defaults()::withPreset).orElseGet(Options::defaults);
        if (isAbsent) {
            dimensions = List.of();
        } else {
            StackDimensions all = StackDimensions.of(stack, options);
            dimensions = all.all().stream()
                    .map(dimension -> new LiveDimension(
                            stack,
                            dimension,
                            all.affected().contains(dimension),
                            inventory,
                            () -> below(dimension),
                            label))
                    .toList();
        }
    }

    /** The dimension of the same id without the checked packs. */
    private synchronized Optional<DimensionContents.Original> below(StackDimension dimension) {
        if (below == null) {
            List<Pack> dependencies = stack.packs().packs().stream()
                    .filter(pack -> pack.owner() != SourceFile.Owner.CHECKED)
                    .map(PackView::pack)
                    .toList();
            below = StackLoader.load(PackStack.of(
                    dependencies, stack.packs().game(), stack.packs().mods(), new Queries()));
        }
        LoadedStack original = below;
        return StackDimensions.of(original, Options.defaults()).all().stream()
                .filter(other -> other.id().equals(dimension.id()))
                .findFirst()
                .map(other -> new DimensionContents.Original(original, other));
    }

    /** Sentences on the stand-ins and guesses that one dimension's chunks rest on. */
    public List<String> basis(DimensionName name) {
        return dimensions.stream()
                .filter(each -> each.name().equals(name))
                .flatMap(each -> each.basis().stream())
                .toList();
    }

    List<LiveDimension> dimensions() {
        return dimensions;
    }

    Inventory inventory() {
        return inventory;
    }

    /** Sentences on the features and structures of the packs that no dimension's record accounts for. */
    public List<String> unread() {
        Map<Omission, List<DimensionName>> names = new TreeMap<>();
        dimensions.forEach(dimension -> dimension
                .unreadContents()
                .ifPresent(cause ->
                        names.computeIfAbsent(cause, first -> new ArrayList<>()).add(dimension.name())));
        Stream<String> whole = names.entrySet().stream()
                .map(each -> "What the packs do to the features and structures of " + Words.list(each.getValue(), 3)
                        + " is left out, " + each.getKey().phrase() + ".");
        return Stream.concat(
                        whole,
                        Omission.describe(Part.STRUCTURES, DimensionContents.unusableStructures(stack)).stream()
                                .map(phrase -> "Left out: " + phrase + "."))
                .toList();
    }
}
