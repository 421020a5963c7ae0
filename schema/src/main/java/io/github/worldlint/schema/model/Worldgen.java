package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.mob.MobFacts;
import io.github.worldlint.schema.model.mob.StateFacts;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.Template;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Supplier;

/**
 * The typed documents of a stack, by id. Safe to share between threads; the same id always gives the same object.
 *
 * <p>Rules use {@link #find}. The look-ups that are named after a registry are the engine's, and throw
 * {@link UnusableException} where that gives an obstacle or a flaw.
 */
public interface Worldgen {
    /**
     * A faulty document has a model too. It is blocked only if there is nothing to decode: the document is missing, is
     * not JSON, lies on a cycle, needs game data, or is a faulty noise or parameter list, which have only plain fields.
     *
     * @param type a model of a registry's documents
     */
    <T> Lookup<T> find(Class<T> type, Id id);

    /** A tag's members in the game's order. A missing tag has none in a release that goes on without it. */
    Lookup<List<Id>> findTag(Registry registry, Id id);

    /** Empty for an unknown block. */
    Optional<BlockState> defaultState(Id block);

    /** The game's block that a mod's is taken for. Each of the game's is itself. */
    default Id behavesAs(Id block) {
        return block;
    }

    /** The mods' blocks that the packs name, each with the one that it {@link #behavesAs}. */
    default SortedMap<Id, Id> modBlocks() {
        return Collections.emptySortedMap();
    }

    BiomeTables biomeTables();

    default GameChanges changes() {
        return GameChanges.NONE;
    }

    Mechanics mechanics();

    /** Every block of the release, in the order of their ids. */
    List<BlockType> blockTypes();

    /** For every block, one entry for all its states or one for each. */
    Map<Id, List<StateFacts>> stateFacts();

    MobFacts mobFacts();

    /**
     * The members of a tag of blocks or fluids that the game's code reads; none if it is missing. In a release that lacks
     * the tag, they are what its code tested instead.
     *
     * @throws UnusableException if the game's data is needed and not at hand
     */
    List<Id> codeTag(Registry registry, Id id);

    /** Blocked if it is missing or damaged, where the game takes an empty one. */
    Lookup<Template> findTemplate(Id id);

    /** As {@link #findTemplate}, but read only once. */
    Lookup<TemplateOutline> findOutline(Id id);

    /** The structure sets in the game's order, without vanilla's if those cannot have any of some biomes. */
    List<Id> structureSets(Collection<Id> biomes);

    /** Every structure of a step, in the game's order. It needs none of the game's data. */
    List<Id> structuresOf(DecorationStep step);

    /**
     * The one object of a type that this model's users share, for what is costly to derive from it. Its reads are noted
     * only for its first user, so it must derive from the nodes that it is given, and look nothing up.
     */
    <T> T shared(Class<T> type, Supplier<T> create);

    /** What the ground is where no condition says otherwise: the default block, or else the rule's first unconditional one. */
    default Optional<BlockState> groundOf(NoiseSettings settings) {
        if (!mechanics().isOnePass()) {
            return Optional.of(settings.defaultBlock());
        }
        Set<Id> seen = new HashSet<>();
        Deque<MaterialRule> pending = new ArrayDeque<>(List.of(settings.materialRule()));
        while (!pending.isEmpty()) {
            MaterialRule rule = pending.pop();
            if (rule instanceof MaterialRule.Block block) {
                return Optional.of(block.resultState());
            } else if (rule instanceof MaterialRule.Reference named && seen.add(named.id())) {
                pending.push(materialRule(named.id()));
            } else if (rule instanceof MaterialRule.Sequence rules) {
                for (int i = rules.sequence().size() - 1; i >= 0; i--) {
                    pending.push(rules.sequence().get(i));
                }
            }
        }
        return Optional.empty();
    }

    default DensityFunction densityFunction(Id id) {
        return find(DensityFunction.class, id).orElseThrow();
    }

    default NoiseParameters noise(Id id) {
        return find(NoiseParameters.class, id).orElseThrow();
    }

    default NoiseSettings noiseSettings(Id id) {
        return find(NoiseSettings.class, id).orElseThrow();
    }

    default MaterialRule materialRule(Id id) {
        return find(MaterialRule.class, id).orElseThrow();
    }

    default MaterialCondition materialCondition(Id id) {
        return find(MaterialCondition.class, id).orElseThrow();
    }

    default Carver carver(Id id) {
        return find(Carver.class, id).orElseThrow();
    }

    default Biome biome(Id id) {
        return find(Biome.class, id).orElseThrow();
    }

    default ClimatePreset parameterList(Id id) {
        return find(ClimatePreset.class, id).orElseThrow();
    }

    default DimensionType dimensionType(Id id) {
        return find(DimensionType.class, id).orElseThrow();
    }

    default Dimension dimension(Id id) {
        return find(Dimension.class, id).orElseThrow();
    }

    default WorldPreset worldPreset(Id id) {
        return find(WorldPreset.class, id).orElseThrow();
    }

    default Structure structure(Id id) {
        return find(Structure.class, id).orElseThrow();
    }

    default StructureSet structureSet(Id id) {
        return find(StructureSet.class, id).orElseThrow();
    }

    default List<Id> tag(Registry registry, Id id) {
        return findTag(registry, id).orElseThrow();
    }
}
