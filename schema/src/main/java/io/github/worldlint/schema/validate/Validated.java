package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInUse;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The outcome of reading a value against its shape.
 *
 * @param json the value without the parts that the game drops
 * @param faults the places that the game refuses; a reference to a missing file or tag is not one
 * @param modContent the first type or built-in id of a mod in a part that shapes terrain
 * @param mods every type and built-in id of a mod
 * @param passedOver the places of the findings that another release of the pack may make needless: a key or block property that this release ignores, or an absent biome that it tolerates
 * @param mentions the ids in the parts that could not be understood
 */
public record Validated(
        Json json,
        List<Finding> findings,
        List<Location> faults,
        Optional<Location> modContent,
        List<Location> mods,
        Set<Location> passedOver,
        List<DocumentNode> nodes,
        List<Reference> references,
        Set<Id> mentions,
        List<Approximation> approximations,
        List<StandInUse> standIns) {

    public Optional<Location> fault() {
        return faults.stream().findFirst();
    }
}
