package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.structure.PoolAlias;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a structure's aliases can be bound to, over all of their draws.
 *
 * @param always the aliases that every draw binds
 */
record PossibleAliases(Map<Id, List<Ref>> targets, Set<Id> always) {
    static final PossibleAliases NONE = of(List.of());

    static PossibleAliases of(List<PoolAlias> aliases) {
        Map<Id, List<Ref>> targets = new LinkedHashMap<>();
        Set<Id> always = new HashSet<>();
        for (PoolAlias alias : aliases) {
            if (alias instanceof PoolAlias.Direct direct) {
                targets.computeIfAbsent(direct.alias().id(), first -> new ArrayList<>())
                        .add(direct.target());
                always.add(direct.alias().id());
            } else if (alias instanceof PoolAlias.OneOf choice) {
                targets.computeIfAbsent(choice.alias().id(), first -> new ArrayList<>())
                        .addAll(drawn(choice.targets()));
                always.add(choice.alias().id());
            } else if (alias instanceof PoolAlias.OneGroup choice) {
                List<PossibleAliases> groups =
                        drawn(choice.groups()).stream().map(PossibleAliases::of).toList();
                for (PossibleAliases group : groups) {
                    group.targets.forEach((id, refs) -> targets.computeIfAbsent(id, first -> new ArrayList<>())
                            .addAll(refs));
                    group.always.stream()
                            .filter(id -> groups.stream().allMatch(other -> other.always.contains(id)))
                            .forEach(always::add);
                }
            }
        }
        return new PossibleAliases(targets, always);
    }

    static <T> List<T> drawn(List<Weighted<T>> choices) {
        return choices.stream()
                .filter(choice -> choice.weight() > 0)
                .map(Weighted::data)
                .toList();
    }

    /** The pools that a name can stand for. */
    List<Id> pools(Id name) {
        if (!targets.containsKey(name)) {
            return List.of(name);
        }
        return Stream.concat(
                        targets.get(name).stream().map(Ref::id),
                        always.contains(name) ? Stream.empty() : Stream.of(name))
                .distinct()
                .toList();
    }
}
