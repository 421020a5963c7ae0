package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.Reference;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The structures that a command asks for.
 *
 * @param name as it is shown, such as "#minecraft:village"
 * @param ids empty for any structure
 */
public record StructureChoice(String name, Set<Id> ids) {
    public static final StructureChoice ANY = new StructureChoice("any structure", Set.of());

    /**
     * @param text an id, a {@code #tag} or {@code *}
     * @throws WorldlintException if there is no such structure or tag
     */
    public static StructureChoice parse(Target target, String text) {
        if (text.equals("*")) {
            return ANY;
        }
        boolean isTag = text.startsWith("#");
        Id id = Id.parse(text.substring(isTag ? 1 : 0))
                .orElseThrow(
                        () -> new WorldlintException(
                                "'" + text
                                        + "' is not a structure. Write an id in lower case such as minecraft:igloo, a tag such as '#minecraft:village', or '*' in quotes."));
        if (!isTag) {
            return of(target, id);
        }
        require(target, Key.tag(Registry.STRUCTURE, id));
        List<Id> members = target.loaded().worldgen().tag(Registry.STRUCTURE, id);
        if (members.isEmpty()) {
            throw new WorldlintException("The tag #" + id + " holds no structure.");
        }
        return new StructureChoice("#" + id, new LinkedHashSet<>(members));
    }

    /** @throws WorldlintException if there is no such structure */
    public static StructureChoice of(Target target, Id id) {
        require(target, Key.of(Registry.STRUCTURE, id));
        return new StructureChoice(id.toString(), Set.of(id));
    }

    private static void require(Target target, Key key) {
        PackStack packs = target.loaded().packs();
        if (!packs.contains(key)) {
            String mark = key.isTag() ? "#" : "";
            throw new WorldlintException("There is no structure " + (key.isTag() ? "tag " : "") + mark + key.id() + "."
                    + packs.nearest(key)
                            .map(nearest -> " Did you mean " + mark + nearest.id() + "?")
                            .orElse(""));
        }
    }

    public boolean includes(Id id) {
        return ids.isEmpty() || ids.contains(id);
    }

    /** The first dimension in which one of them can start, preferring those that the packs change. */
    public Optional<Id> dimension(Target target) {
        return Stream.concat(target.dimensions().changed().stream(), target.dimensions().all().stream())
                .filter(dimension -> !ids.isEmpty()
                        && dimension.findStructures().found().orElse(List.of()).stream()
                                .anyMatch(start -> Id.parse(start.name())
                                        .filter(ids::contains)
                                        .isPresent()))
                .map(StackDimension::id)
                .findFirst();
    }

    /** The active sets that can give one of them. */
    public List<Structures.ActiveSet> sets(Structures structures) {
        return structures.sets().stream().filter(set -> !members(set).isEmpty()).toList();
    }

    /** Those of a set that can start in its dimension. */
    public List<Structures.Member> members(Structures.ActiveSet set) {
        return set.members().stream()
                .map(Weighted::data)
                .filter(member -> member.structure() != null && includes(member.id()))
                .toList();
    }

    /** The sets and structures that are faulty or a mod's, and bear on these. */
    public List<Starts.Failure> leftOut(Target target, Structures structures) {
        return structures.leftOut().stream()
                .filter(failure -> ids.isEmpty()
                        || Id.parse(failure.name())
                                .filter(id -> ids.contains(id) || lists(target, id))
                                .isPresent())
                .toList();
    }

    /** Why no set of a dimension gives any of them, as whole sentences. */
    public String absence(Target target, Structures structures, Id dimension) {
        List<Starts.Failure> leftOut = leftOut(target, structures);
        if (!leftOut.isEmpty()) {
            return StrictDecoration.describe(target, leftOut.get(0));
        }
        if (ids.isEmpty()) {
            return "No structure can start in " + dimension + ".";
        }
        List<Id> listers = target.loaded().packs().ids(Registry.STRUCTURE_SET).stream()
                .filter(set -> lists(target, set))
                .toList();
        if (listers.isEmpty()) {
            return "No structure set lists " + name + ", so it never starts. Add it to one in worldgen/structure_set.";
        }
        Set<Id> biomes = ids.stream()
                .flatMap(id ->
                        structures.rules().biomesOf(target.loaded().worldgen().structure(id)).stream())
                .collect(Collectors.toCollection(TreeSet::new));
        return name + " never starts in " + dimension
                + (biomes.isEmpty()
                        ? ": its \"biomes\" are empty."
                        : Collections.disjoint(
                                        biomes,
                                        target.dimensions().find(dimension).biomes())
                                ? ", which has none of its biomes: " + Words.list(biomes, 4) + "."
                                : ", whose generator does not use " + Words.list(listers, 3) + ".");
    }

    private boolean lists(Target target, Id set) {
        return target.loaded().referencesFrom(Key.of(Registry.STRUCTURE_SET, set)).stream()
                .map(Reference::target)
                .anyMatch(key -> key.registry() == Registry.STRUCTURE && ids.contains(key.id()));
    }
}
