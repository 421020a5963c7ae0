package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lowered modifier, from which a loader's or a library's reader makes a {@link Modification}. Any field may be absent or unknown. */
public record ModifierFile(Json json, int rank) {
    public Optional<Modification> change(Registry registry, String targets, Modification.Edit edit) {
        return json.find(targets)
                .map(set -> new Modification(
                        registry, set, List.of(), rank, Optional.empty(), Modification.Effect.AMENDS, edit));
    }

    /** @param payload the field whose value the targets come to hold */
    public Optional<Modification> bring(
            Registry registry,
            String targets,
            String payload,
            Modification.Effect effect,
            Function<Json, Modification.Edit> edit) {
        return bring(registry, targets, List.of(), payload, effect, edit);
    }

    public Optional<Modification> bring(
            Registry registry,
            String targets,
            List<String> slots,
            String payload,
            Modification.Effect effect,
            Function<Json, Modification.Edit> edit) {
        Json value = value(payload);
        return json.find(targets)
                .map(set ->
                        new Modification(registry, set, slots, rank, Optional.of(value), effect, edit.apply(value)));
    }

    /** An empty list if it is absent. */
    public Json value(String key) {
        return json.find(key).orElseGet(() -> new Json.Arr(json.at(), List.of()));
    }

    /** The words of a field that takes one or a list. */
    public List<String> words(String key) {
        return Nodes.holders(value(key)).stream().map(Nodes::name).toList();
    }

    /** Replaces the entries of an object's list, unless that is at fault. */
    public static Json editList(Json owner, String key, UnaryOperator<List<Json>> edit) {
        return owner.find(key).orElse(null) instanceof Json.Arr list
                ? Draft.of(owner)
                        .put(key, new Json.Arr(list.at(), edit.apply(list.items())))
                        .json()
                : owner;
    }

    public static List<Json> joined(List<Json> first, List<Json> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The entries whose id is none of those to remove. */
    public static List<Json> without(List<Json> entries, Function<Json, Optional<Id>> idOf, List<Json> removed) {
        Set<Id> ids = removed.stream().flatMap(each -> each.findId().stream()).collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> idOf.apply(entry).filter(ids::contains).isEmpty())
                .toList();
    }
}
