package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.World;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A density function that the user asked for by name. */
public record NamedFunction(String name, DensityFunction function) {
    /**
     * @param id a function's id or, without a namespace, a field of the dimension's router or aquifers
     * @throws WorldlintException if there is none, or it cannot be used
     */
    public static NamedFunction find(Target target, World world, Id id) {
        LoadedStack stack = target.loaded();
        Key key = Key.of(Registry.DENSITY_FUNCTION, id);
        Map<String, DensityFunction> fields =
                world.settings().map(NamedFunction::fields).orElse(Map.of());
        if (stack.packs().contains(key)) {
            stack.reach(List.of(key), Reach.Scope.TERRAIN).obstacle().ifPresent(obstacle -> {
                throw new WorldlintException(id + " cannot be sampled. " + target.explain(obstacle));
            });
            return new NamedFunction(id.toString(), stack.worldgen().densityFunction(id));
        }
        DensityFunction field = id.isMinecraft() ? fields.get(id.path()) : null;
        if (field != null) {
            return new NamedFunction(id.path(), field);
        }
        Optional<String> nearest = id.isMinecraft() ? Nearest.word(id.path(), fields.keySet()) : Optional.empty();
        throw new WorldlintException("There is no density function " + id + "."
                + nearest.or(() -> Nearest.id(id, stack.packs().ids(Registry.DENSITY_FUNCTION))
                                .map(Id::toString))
                        .map(name -> " Did you mean " + name + "?")
                        .orElse("")
                + (fields.isEmpty()
                        ? ""
                        : " Name one by its id, or by its field in the noise settings: "
                                + String.join(", ", fields.keySet()) + "."));
    }

    /** All that {@link #find} takes: the fields first. */
    public static List<String> names(Target target, World world) {
        return Stream.concat(
                        world.settings().map(NamedFunction::fields).orElse(Map.of()).keySet().stream(),
                        target.loaded().packs().ids(Registry.DENSITY_FUNCTION).stream()
                                .map(Id::toString))
                .toList();
    }

    private static Map<String, DensityFunction> fields(NoiseSettings settings) {
        NoiseSettings.NoiseRouter router = settings.router();
        List<DensityFunction> all = new ArrayList<>(router.climate());
        all.addAll(List.of(router.chunkSurfaceLevel(), router.finalDensity()));
        NoiseSettings.Aquifers aquifers = settings.aquifers();
        if (aquifers != null) {
            all.addAll(List.of(
                    aquifers.barrier(),
                    aquifers.fluidLevelFloodedness(),
                    aquifers.fluidLevelSpread(),
                    aquifers.lava(),
                    aquifers.exclusion(),
                    aquifers.surfaceLevel()));
        }
        Map<String, DensityFunction> fields = new LinkedHashMap<>();
        all.forEach(function -> fields.put(fieldOf(function), function));
        return fields;
    }

    /** The JSON key under which a function is written. */
    public static String fieldOf(DensityFunction function) {
        String pointer = function.at().pointer();
        return pointer.substring(pointer.lastIndexOf('/') + 1);
    }
}
