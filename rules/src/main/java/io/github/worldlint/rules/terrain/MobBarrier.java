package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.mob.SpawnRules;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.DimensionType;
import io.github.worldlint.schema.model.Field;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.model.mob.SpawnCondition;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What keeps a mob from spawning anywhere in a dimension, whatever its terrain.
 *
 * @param at the value that raises it
 * @param why a clause that follows a colon
 * @param isToldOnce whether its finding lies at {@code at} even for the packs' own lists
 */
record MobBarrier(Location at, String why, String remedy, boolean isToldOnce) {
    /** @throws UnusableException if it needs game data that is not at hand */
    static Optional<MobBarrier> of(LoadedStack stack, Dimension dimension, MobType mob) {
        Worldgen worldgen = stack.worldgen();
        DimensionType type = dimension.type().resolve(worldgen::dimensionType);
        Field<Float> ambient = type.mobs().ambientLight();
        if (mob.comfort() == MobType.Comfort.DIM && mob.comfortableGround().isEmpty() && ambient.get() > 0.5f) {
            return Optional.of(new MobBarrier(
                    ambient.at(),
                    "most monsters need a brightness of at most 0.5, and `ambient_light` makes it at least "
                            + Words.number(ambient.get()) + " everywhere.",
                    "Lower `ambient_light` to 0.5 or less, or take those mobs off the lists.",
                    true));
        } else if (!type.hasSkylight()
                && mob.anyOf().stream()
                        .allMatch(condition -> condition.needs().contains(SpawnCondition.Need.SEES_SKY))) {
            return Optional.of(new MobBarrier(
                    type.mobs().skylightAt(),
                    "such a mob must see the sky, and `has_skylight` is false.",
                    "List another mob, or give the dimension sky light.",
                    false));
        }
        return ofEmptyTag(stack, mob)
                .or(() -> dimension.generator() instanceof Generator.Noise noise
                        ? ofHeight(worldgen, type, noise.settings().resolve(worldgen::noiseSettings), mob)
                        : Optional.empty());
    }

    private static Optional<MobBarrier> ofHeight(
            Worldgen worldgen, DimensionType type, NoiseSettings settings, MobType mob) {
        int sea = worldgen.mobFacts().fixedSeaLevel().orElse(settings.seaLevel());
        int top = type.minY() + type.height() - 1;
        // A mob needs ground or water below it, so the lowest layer does not count.
        if (mob.anyOf().stream()
                .anyMatch(condition ->
                        IntStream.rangeClosed(type.minY() + 1, top).anyMatch(y -> condition.allowsHeight(y, sea)))) {
            return Optional.empty();
        }
        return Optional.of(new MobBarrier(
                sea == settings.seaLevel()
                        ? settings.sea().at()
                        : type.span().minY().at(),
                "such a mob spawns only near the sea level, which is " + sea + ", and the world spans y " + type.minY()
                        + " to " + top + ".",
                "List another mob, or let the world reach the sea level.",
                false));
    }

    /** A tag that the game drops has a finding of its own. */
    static Optional<MobBarrier> ofEmptyTag(LoadedStack stack, MobType mob) {
        List<Key> ground = mob.anyOf().stream()
                .flatMap(condition -> condition.ground().stream())
                .toList();
        return ground.stream()
                .flatMap(key -> (key.isTag() ? stack.packs().packFile(key) : Optional.<PackFile>empty())
                        .stream()
                                .filter(file -> stack.tags().exists(key)
                                        && SpawnRules.members(stack.worldgen(), ground)
                                                .isEmpty())
                                .map(file -> new MobBarrier(
                                        Location.of(file.source()),
                                        "such a mob needs ground of " + key + ", which is empty.",
                                        "Add blocks to the tag, or take those mobs off the lists.",
                                        false)))
                .findFirst();
    }
}
