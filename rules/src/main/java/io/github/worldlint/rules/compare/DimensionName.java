package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** @param presets the world presets in which the dimension of this id is the same */
public record DimensionName(Id id, List<Id> presets) {
    private static final Id NORMAL = Id.minecraft("normal");

    public DimensionName {
        presets = List.copyOf(presets);
    }

    /** Only in those of its presets that pass a test, if any does. */
    public Optional<DimensionName> where(Predicate<Id> test) {
        List<Id> kept = presets.stream().filter(test).toList();
        return kept.isEmpty() ? Optional.empty() : Optional.of(new DimensionName(id, kept));
    }

    /** In the presets where both names mean the same dimension. */
    public Optional<DimensionName> sharedWith(DimensionName other) {
        return id.equals(other.id) ? where(other.presets::contains) : Optional.empty();
    }

    @Override
    public String toString() {
        return presets.contains(NORMAL) ? id.toString() : id + " (preset " + Words.list(presets, 3) + ")";
    }
}
