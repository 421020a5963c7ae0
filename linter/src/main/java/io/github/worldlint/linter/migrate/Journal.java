package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.change.Evidence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one run over a pack's documents saw and did. */
final class Journal {
    final Set<Note> notes = new LinkedHashSet<>();
    final Set<Evidence> evidence = new HashSet<>();

    /** The documents that show an old form. */
    final Set<Key> outdated = new HashSet<>();

    final Set<Key> referenced = new HashSet<>();
    private final Map<Key, Set<String>> edits = new HashMap<>();

    void note(Location at, String problem, String remedy) {
        notes.add(new Note(at, problem, remedy));
    }

    void saw(Key document, Evidence sign) {
        evidence.add(sign);
        outdated.add(document);
    }

    void edited(Key document, String how) {
        edits.computeIfAbsent(document, key -> new LinkedHashSet<>()).add(how);
    }

    List<String> edits(Key document) {
        return List.copyOf(edits.getOrDefault(document, Set.of()));
    }
}
