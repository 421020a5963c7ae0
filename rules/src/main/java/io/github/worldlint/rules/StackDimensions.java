package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The distinct dimensions of a stack: those of {@code minecraft:normal} and of each preset that the packs define, or of
 * one chosen preset, with the dimension files laid over them.
 *
 * <p>No game data is read for packs that override nothing of vanilla's and name none of its documents.
 */
public final class StackDimensions {
    static final Id NORMAL = Id.minecraft("normal");

    private final LoadedStack stack;
    private final List<Id> chosen;
    private final StackInfluence influence;
    private final List<StackDimension> all = new ArrayList<>();
    private final List<StackDimension> affected = new ArrayList<>();

    private StackDimensions(LoadedStack stack, List<Id> presets) {
        this.stack = stack;
        chosen = presets;
        influence = new StackInfluence(stack);
        boolean readVanilla = influence.reachesVanilla();
        Set<Id> files = stack.documents(Registry.DIMENSION).stream()
                .map(document -> document.key().id())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Map<List<?>, List<Id>> presetsOfDefinition = new LinkedHashMap<>();
        for (Id preset : presets) {
            Key key = presetKey(preset);
            boolean read = readVanilla || isFromPack(key);
            for (Id id : dimensionIds(key)) {
                if (!files.contains(id)) {
                    Optional<String> content = read
                            ? new StackDimension(stack, influence, id, List.of(preset), key).content()
                            : Optional.empty();
                    presetsOfDefinition
                            .computeIfAbsent(List.of(id, content.orElse(preset.toString())), same -> new ArrayList<>())
                            .add(preset);
                }
            }
        }
        presetsOfDefinition.forEach((definition, same) -> {
            Key source = presetKey(same.get(0));
            add(
                    new StackDimension(stack, influence, (Id) definition.get(0), same, source),
                    readVanilla || isFromPack(source));
        });
        files.forEach(id ->
                add(new StackDimension(stack, influence, id, presets, Key.of(Registry.DIMENSION, id)), true));
    }

    /** @throws WorldlintException if the options name a preset that does not exist */
    public static StackDimensions of(LoadedStack stack, Options options) {
        if (options.preset().isPresent()) {
            Key chosen = presetKey(options.preset().get());
            if (!stack.packs().contains(chosen)) {
                throw notFound("world preset", chosen.id(), stack.packs().ids(Registry.WORLD_PRESET));
            }
            return new StackDimensions(stack, List.of(chosen.id()));
        }
        Stream<Id> own = stack.documents(Registry.WORLD_PRESET).stream()
                .map(document -> document.key().id());
        return new StackDimensions(
                stack, Stream.concat(Stream.of(NORMAL), own).distinct().toList());
    }

    /** Those of {@link LoadedStack#asWritten}. */
    public StackDimensions asWritten() {
        return stack.asWritten().equals(stack) ? this : new StackDimensions(stack.asWritten(), chosen);
    }

    /** Vanilla's too. To ask one of those anything but its id and presets takes the game's data. */
    public List<StackDimension> all() {
        return Collections.unmodifiableList(all);
    }

    /** Those that the packs can have any bearing on, through features too. The static rules judge these. */
    public List<StackDimension> affected() {
        return Collections.unmodifiableList(affected);
    }

    /** Those that the checked packs define or change. The probes judge these. */
    public List<StackDimension> changed() {
        return affected.stream().filter(StackDimension::isChanged).toList();
    }

    /**
     * The dimension of that id: as {@code minecraft:normal} has it, or else as the one preset that has it.
     *
     * @throws WorldlintException if there is none, or several
     */
    public StackDimension find(Id id) {
        List<StackDimension> found =
                all.stream().filter(dimension -> dimension.id().equals(id)).toList();
        if (found.isEmpty()) {
            throw notFound(
                    "dimension",
                    id,
                    all.stream().map(StackDimension::id).distinct().toList());
        }
        if (found.size() > 1 && !found.get(0).presets().contains(NORMAL)) {
            List<Id> presets = found.stream()
                    .flatMap(dimension -> dimension.presets().stream())
                    .toList();
            throw new WorldlintException("The dimension " + id + " differs between the presets "
                    + Words.list(presets, 10) + ". Choose one with --preset.");
        }
        return found.get(0);
    }

    private void add(StackDimension dimension, boolean isAffected) {
        all.add(dimension);
        if (isAffected) {
            affected.add(dimension);
        }
    }

    private boolean isFromPack(Key preset) {
        return stack.packs().packFile(preset).isPresent();
    }

    private Collection<Id> dimensionIds(Key preset) {
        if (isFromPack(preset)) {
            return stack.worldgen()
                    .find(WorldPreset.class, preset.id())
                    .found()
                    .map(WorldPreset::dimensions)
                    .orElse(Map.of())
                    .keySet();
        }
        return stack.packs().contains(preset) ? stack.catalogue().presetDimensions(preset.id()) : List.of();
    }

    private static Key presetKey(Id preset) {
        return Key.of(Registry.WORLD_PRESET, preset);
    }

    private static WorldlintException notFound(String noun, Id wanted, List<Id> known) {
        return new WorldlintException("There is no " + noun + " " + wanted + "."
                + Nearest.id(wanted, known)
                        .map(nearest -> " Did you mean " + nearest + "?")
                        .orElse("")
                + " The " + noun + "s are " + Words.list(known, 20) + ".");
    }
}
