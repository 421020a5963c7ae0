package io.github.worldlint.rules.probe;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value most likely at fault.
 *
 * @param evidence whole sentences on why, or nothing
 */
record Suspect(Location at, String evidence, List<Finding.Note> notes) {
    Suspect(Location at, String evidence) {
        this(at, evidence, List.of());
    }

    Suspect withNote(String text, @Nullable Location place) {
        return new Suspect(
                at,
                evidence,
                Stream.concat(notes.stream(), Stream.of(new Finding.Note(text, place)))
                        .toList());
    }
}
