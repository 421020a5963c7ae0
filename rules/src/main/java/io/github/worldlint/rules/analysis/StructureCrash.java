package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.PoolAlias;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.model.structure.TemplatePool;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code generation-crash} in structures, their sets, their pools and the templates of those. The unconfirmed ones are warnings. */
public final class StructureCrash implements Check<StackContext> {
    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (DocumentContext document : context.checked()) {
            Id id = document.key().id();
            switch (document.key().registry()) {
                case STRUCTURE -> {
                    if (context.find(Structure.class, id).map(Structure::layout).orElse(null)
                            instanceof StructureLayout.Jigsaw layout) {
                        aliases(layout.aliases(), Set.of(), document.ifRun(reporter));
                    }
                }
                case STRUCTURE_SET -> context.find(StructureSet.class, id).ifPresent(set -> inline(set, reporter));
                case TEMPLATE_POOL ->
                    context.find(TemplatePool.class, id)
                            .ifPresent(pool -> pool.elements().forEach(entry -> emptyLists(entry.data(), reporter)));
                default -> {}
            }
        }
        for (CheckedTemplate template : context.templates()) {
            Coordinates bare = template.contents().bareJigsaw();
            if (bare != null && isInPool(context, template.id())) {
                reporter.report(
                        SharedRules.GENERATION_CRASH.warning(
                                template.at(),
                                "The jigsaw at " + CheckedTemplate.position(bare)
                                        + " has no `nbt`, so the game throws when it looks for this piece's jigsaws.",
                                "Give the block its `nbt`, with `name`, `target`, `pool` and `final_state`, or replace it by another block."));
            }
        }
    }

    private static boolean isInPool(StackContext context, Id template) {
        return context.stack().referencesTo(Key.of(Registry.TEMPLATE, template)).stream()
                        .anyMatch(reference -> reference.from().registry() == Registry.TEMPLATE_POOL)
                || context.jigsaws().walks().stream()
                        .flatMap(walk -> walk.joints.stream())
                        .flatMap(joint -> joint.offer().candidates().stream())
                        .anyMatch(piece -> template.equals(piece.template));
    }

    /** @param earlier the aliases that the same draw may have bound already */
    private static void aliases(List<PoolAlias> aliases, Set<Id> earlier, Reporter reporter) {
        Set<Id> bound = new HashSet<>(earlier);
        for (PoolAlias alias : aliases) {
            if (alias instanceof PoolAlias.Direct direct) {
                once(direct.alias(), bound, reporter);
            } else if (alias instanceof PoolAlias.OneOf choice) {
                once(choice.alias(), bound, reporter);

            } else if (alias instanceof PoolAlias.OneGroup choice) {
                PossibleAliases.drawn(choice.groups()).forEach(group -> aliases(group, bound, reporter));
            }
            bound.addAll(PossibleAliases.of(List.of(alias)).targets().keySet());
        }
    }

    private static void once(Ref alias, Set<Id> bound, Reporter reporter) {
        if (bound.contains(alias.id())) {
            reporter.report(SharedRules.GENERATION_CRASH.warning(
                    alias.at(),
                    "The alias `" + alias.id()
                            + "` is bound a second time here, so the game throws when the structure starts.",
                    "Bind it once. To choose among pools, list them as the `targets` of one `random` alias."));
        }
    }

    private static void inline(StructureSet set, Reporter reporter) {
        for (Weighted<Holder<Structure>> entry : set.structures()) {
            if (entry.data() instanceof Holder.Inline<Structure> inline) {
                reporter.report(SharedRules.GENERATION_CRASH.warning(
                        inline.at(),
                        "A structure that is written inline has no id, so the game never builds it, and fails to save the chunk where it starts.",
                        "Move it to a file under `worldgen/structure`, and name it by id."));
            }
        }
    }

    private static void emptyLists(PoolElement element, Reporter reporter) {
        if (element instanceof PoolElement.OfElements list) {
            if (list.elements().stream().allMatch(PoolElement.Empty.class::isInstance)) {
                reporter.report(SharedRules.GENERATION_CRASH.at(
                        list.at(),
                        "This list holds only empty elements, so it has no box, and the game throws when it asks for one.",
                        "Write one `empty_pool_element` in place of the list."));
            }
            list.elements().forEach(part -> emptyLists(part, reporter));
        }
    }
}
