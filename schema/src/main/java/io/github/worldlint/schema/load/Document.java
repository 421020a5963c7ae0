package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Reference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The file that defines an entry of a registry.
 *
 * @param json its content as the game reads it, so without the parts that the game drops; empty if it is not JSON
 * @param flaw why it cannot be had as a model; the documents that it names have no bearing on this
 * @param faults the places that the game refuses
 * @param mods the places of a mod's types and built-in ids
 * @param nodes in written order, outer before inner
 * @param references in written order
 * @param standIns the places where something else is taken for a mod's type or block; {@code json} has it in place of the type
 * @param mentions the ids in the parts that could not be understood, which may or may not be references
 */
public record Document(
        Key key,
        SourceFile file,
        Optional<Json> json,
        Optional<Obstacle> flaw,
        List<Location> faults,
        List<Location> mods,
        List<DocumentNode> nodes,
        List<Reference> references,
        Set<Id> mentions,
        List<Approximation> approximations,
        List<StandInUse> standIns) {
    public SourceFile.Owner owner() {
        return file.owner();
    }

    public boolean isChecked() {
        return owner() == SourceFile.Owner.CHECKED;
    }

    /** Whether the game would decode it, and no part of it that shapes terrain needs a mod. */
    public boolean isSound() {
        return flaw.isEmpty();
    }

    /** Its root value. */
    public Location at() {
        return json.map(Json::at).orElseGet(() -> Location.of(file));
    }

    /** The value that is written at one of its places, for comparing it with another. */
    public Optional<Json> valueAt(Location place) {
        Optional<Json> value = json;
        while (value.isPresent() && !value.get().at().equals(place)) {
            value = inner(value.get())
                    .filter(each -> each.at().start() <= place.start()
                            && place.end() <= each.at().end())
                    .findFirst();
        }
        return value;
    }

    /** The references inside one of its values, such as one dimension of a preset. */
    public List<Reference> referencesWithin(Location value) {
        return references.stream()
                .filter(reference -> reference.at().start() >= value.start()
                        && reference.at().end() <= value.end())
                .toList();
    }

    /** The ids that are written under a key, at any depth. For a mod's type, whose fields have no model. */
    public List<Id> idsUnder(String member) {
        return json.stream().flatMap(root -> idsUnder(member, root)).toList();
    }

    private static Stream<Id> idsUnder(String member, Json value) {
        return Stream.concat(
                value.find(member).flatMap(Json::findId).stream(),
                inner(value).flatMap(each -> idsUnder(member, each)));
    }

    static Stream<Json> inner(Json value) {
        return value instanceof Json.Obj object
                ? object.members().values().stream().map(Json.Member::value)
                : value instanceof Json.Arr list ? list.items().stream() : Stream.empty();
    }
}
