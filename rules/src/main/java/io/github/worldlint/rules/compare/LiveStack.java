package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.List;
import java.util.Optional;

/** One version of the packs that is at hand, so that any of its chunks can be generated. */
public final class LiveStack {
    private final Inventory inventory;
    private final List<LiveDimension> dimensions;

    /** @param label what messages call this version, where it is not the one under check; else empty */
    public LiveStack(LoadedStack stack, Optional<Id> preset, String label) {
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
                    .map(dimension ->
                            new LiveDimension(stack, dimension, all.affected().contains(dimension), inventory, label))
                    .toList();
        }
    }

    List<LiveDimension> dimensions() {
        return dimensions;
    }

    Inventory inventory() {
        return inventory;
    }
}
