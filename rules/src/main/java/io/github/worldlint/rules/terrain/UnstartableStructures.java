package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.analysis.InvalidTemplate;
import io.github.worldlint.rules.analysis.UnusedDefinition;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.model.structure.TemplatePool;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The causes of {@code structure-never-starts} that the files show, with no world. */
final class UnstartableStructures {
    private static final Rule RULE = StructureNeverStarts.RULE;

    private UnstartableStructures() {}

    /** The static rules have found these, and have allowed for functions and mods that place them. */
    static List<Finding> inNoSet(ProbedStack probed) {
        Map<Location, List<Finding>> unused = probed.earlier().stream()
                .filter(finding -> finding.is(UnusedDefinition.RULE))
                .collect(Collectors.groupingBy(Finding::at));
        return probed.stack().documents(Registry.STRUCTURE).stream()
                .flatMap(document -> unused.getOrDefault(document.at(), List.of()).stream()
                        .map(finding -> RULE.at(finding.at(), finding.problem(), finding.remedy())
                                .withSubject(document.key().id().toString())))
                .toList();
    }

    /** @param entries those of one structure */
    static Optional<Finding> of(ProbedStack probed, List<SetEntry> entries) {
        return lacksFirstPiece(probed.stack(), entries.get(0)).or(() -> inNoDimension(probed, entries.get(0)));
    }

    static Optional<Finding> lacksFirstPiece(LoadedStack stack, SetEntry entry) {
        Worldgen worldgen = stack.worldgen();
        if (!(entry.structure().layout() instanceof StructureLayout.Jigsaw jigsaw)) {
            return Optional.empty();
        }
        String never = entry.name() + " never starts: ";
        if (jigsaw.size().get() == 0) {
            return Optional.of(RULE.at(
                    jigsaw.size().at(),
                    never + "with a `size` of 0 the game builds no piece, not even the first.",
                    "Use 1 for a single piece. The size is how many jigsaws may follow each other, up to 20."));
        }
        Ref name = jigsaw.startPool();
        TemplatePool pool = binds(jigsaw.aliases(), name.id())
                ? null
                : worldgen.find(TemplatePool.class, name.id()).sound().found().orElse(null);
        if (pool == null) {
            return Optional.empty();
        }
        List<PoolElement> elements = pool.elements().stream()
                .map(Weighted::data)
                .filter(element -> !(element instanceof PoolElement.Empty))
                .toList();
        if (elements.isEmpty()) {
            return Optional.of(RULE.at(
                    name.at(),
                    never + "its start pool " + name.id()
                            + " has no piece, and a first piece never comes from the fallback.",
                    "Add an element to that pool."));
        }
        return Optional.ofNullable(jigsaw.startJigsaw()).flatMap(wanted -> lacksJigsaw(stack, elements, wanted, never));
    }

    private static boolean binds(List<PoolAlias> aliases, Id name) {
        return aliases.stream()
                .anyMatch(each -> each instanceof PoolAlias.OneGroup choice
                        ? choice.groups().stream().anyMatch(group -> binds(group.data(), name))
                        : (each instanceof PoolAlias.Direct direct ? direct.alias() : ((PoolAlias.OneOf) each).alias())
                                .id()
                                .equals(name));
    }

    /** A template that is missing or faulty has a finding of its own, and a very old one gets other names as it is upgraded. */
    private static Optional<Finding> lacksJigsaw(
            LoadedStack stack, List<PoolElement> elements, Ref wanted, String never) {
        SortedSet<Id> names = new TreeSet<>();
        for (PoolElement element : elements) {
            Optional<TemplateOutline> outline = element.firstTemplate()
                    .flatMap(template -> stack.worldgen().findOutline(template).found())
                    .filter(found ->
                            InvalidTemplate.canBeJudged(found, stack.catalogue().release()));
            if (outline.isEmpty()) {
                return Optional.empty();
            }
            outline.get().jigsaws().forEach(jigsaw -> names.add(Objects.requireNonNull(jigsaw.name())));
        }
        return names.contains(wanted.id())
                ? Optional.empty()
                : Optional.of(RULE.at(
                        wanted.at(),
                        never + "no piece of its start pool has a jigsaw named `" + wanted.id() + "`. "
                                + (names.isEmpty()
                                        ? "They have no jigsaw at all."
                                        : "Their names are " + Words.list(names, 5) + "."),
                        Nearest.id(wanted.id(), names)
                                .map(meant -> "Did you mean `" + meant + "`?")
                                .orElse("Give a jigsaw of the first piece that `name`, or remove this field.")));
    }

    /** No dimension lists its biomes. That is certain only if all can be read, and no mod's code adds biomes. */
    private static Optional<Finding> inNoDimension(ProbedStack probed, SetEntry entry) {
        if (probed.stack().packs().hasMod()
                || probed.stack().modifiers().movesBiomes()
                || probed.dimensionsOfEveryPreset().stream()
                        .anyMatch(dimension -> dimension.biomes().isEmpty()
                                ? !probed.canProbe(dimension)
                                : entry.hasBiomeOf(dimension))) {
            return Optional.empty();
        }
        String why = entry.biomes().isEmpty()
                ? "its `biomes` are empty."
                : "no dimension's biome source lists " + StructureNeverStarts.anyOf(entry.biomes()) + ".";
        return Optional.of(RULE.at(
                entry.place(probed.stack()),
                entry.name() + " never starts: " + why,
                "Add one of its biomes to a dimension's biome source, or add a biome that does occur to `biomes`."));
    }
}
