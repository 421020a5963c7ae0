package io.github.worldlint.rules.blame;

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
public record Suspect(Location at, String evidence, List<Finding.Note> notes) {
    public Suspect(Location at, String evidence) {
        this(at, evidence, List.of());
    }

    public Suspect withNote(String text, @Nullable Location place) {
        return new Suspect(
                at,
                evidence,
                Stream.concat(notes.stream(), Stream.of(new Finding.Note(text, place)))
                        .toList());
    }
}
