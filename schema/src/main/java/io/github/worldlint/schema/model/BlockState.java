package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** A block with a value for every one of its properties, in key order. */
public record BlockState(Id block, SortedMap<String, String> properties) {
    /** Such as {@code minecraft:deepslate[axis=y]}. */
    @Override
    public String toString() {
        if (properties.isEmpty()) {
            return block.toString();
        }
        return properties.entrySet().stream()
                .map(property -> property.getKey() + "=" + property.getValue())
                .collect(Collectors.joining(",", block + "[", "]"));
    }
}
