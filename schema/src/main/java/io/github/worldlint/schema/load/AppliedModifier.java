package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.modifier.Modification;
import io.github.worldlint.schema.validate.Reference;
import java.util.Comparator;
import java.util.List;

/** A modifier file with what it does. A faulty one is only an obstacle to its targets. */
record AppliedModifier(Document document, Modification what) {
    /** By rank, and then as the loaders sort files. */
    static final Comparator<AppliedModifier> ORDER = Comparator.comparingInt(
                    (AppliedModifier each) -> each.what().rank())
            .thenComparing(each -> each.document().key().registry())
            .thenComparing(each -> each.document().key().id().path() + ".json")
            .thenComparing(each -> each.document().key().id().namespace());

    boolean runs() {
        return document.faults().isEmpty();
    }

    boolean shapesTerrain() {
        return what.effect() != Modification.Effect.SPAWNS;
    }

    boolean wraps() {
        return what.effect() == Modification.Effect.WRAPS;
    }

    /** Whether a place lies in the part that the targets come to hold. */
    boolean brings(Location place) {
        return what.payload()
                .map(Json::at)
                .filter(at -> at.file().equals(place.file()) && at.start() <= place.start() && place.end() <= at.end())
                .isPresent();
    }

    /** What a target names through it. */
    List<Reference> broughtTo(Key target) {
        return document.references().stream()
                .filter(reference -> brings(reference.at()))
                .map(reference -> new Reference(
                        target, reference.at(), reference.target(), reference.ifMissing(), reference.shapesTerrain()))
                .toList();
    }

    /** By this, a target is made from the modifier's file too. */
    Reference linkFrom(Key target) {
        return new Reference(target, what.targets().at(), document.key(), Reference.IfMissing.REFUSES, shapesTerrain());
    }
}
