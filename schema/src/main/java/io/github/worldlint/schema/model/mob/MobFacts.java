package io.github.worldlint.schema.model.mob;

import io.github.worldlint.schema.Id;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What one release's code knows of mobs.
 *
 * @param mobs every entity type that is not of the category {@code misc}
 * @param hasSpawners whether a biome holds its spawns itself, as before they became an attribute. The size of a group then
 *     always takes a draw, and the chance of a group is that of the biome whose list is used.
 * @param fixedSeaLevel what mobs take for the sea level, in a release where that is not the generator's
 */
public record MobFacts(Map<Id, MobType> mobs, boolean hasSpawners, OptionalInt fixedSeaLevel) {}
