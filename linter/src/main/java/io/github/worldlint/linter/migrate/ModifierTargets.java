package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps modifiers aimed at what they changed, where the port moves or copies that. */
final class ModifierTargets {
    private static final String RULE = "material_rule";

    private ModifierTargets() {}

    static Optional<Id> ruleFileOf(PackPort pack, Id dimension) {
        Key file = Key.of(Registry.DIMENSION, dimension);
        if (pack.exists(file)) {
            return ruleFile(pack, file, List.of("generator", "settings"), dimension);
        }
        return Stream.concat(
                        Stream.of(Key.of(Registry.WORLD_PRESET, Id.minecraft("normal"))),
                        pack.keys(Registry.WORLD_PRESET).stream())
                .flatMap(preset -> Stream.of(dimension.toString(), Words.name(dimension))
                        .flatMap(name ->
                                ruleFile(pack, preset, List.of("dimensions", name, "generator", "settings"), dimension)
                                        .stream()))
                .findFirst();
    }

    /** @param path from the root of a document to noise settings, which may be given by id */
    private static Optional<Id> ruleFile(PackPort pack, Key document, List<String> path, Id dimension) {
        Optional<Json> value = pack.result(document);
        for (String key : path) {
            value = value.flatMap(outer -> outer.find(key));
        }
        if (value.orElse(null) instanceof Json.Str id && !path.isEmpty()) {
            return id.findId()
                    .flatMap(named -> ruleFile(pack, Key.of(Registry.NOISE_SETTINGS, named), List.of(), dimension));
        }
        Json rule = value.flatMap(settings -> settings.find(RULE)).orElse(null);
        if (!(rule instanceof Json.Obj) || !pack.owns(document)) {
            return Optional.ofNullable(rule).flatMap(Json::findId);
        }
        Key own = pack.freeKey(Key.of(Registry.MATERIAL_RULE, path.isEmpty() ? document.id() : dimension), "ported");
        pack.define(own, rule, "The rule of " + dimension + ", which a modifier needs an id for.");
        Draft edited = Draft.of(pack.result(document).orElseThrow());
        putRule(edited, path, own.id());
        pack.revise(document, edited.json(), "Move its material rule to a file, for a modifier to aim at.");
        return Optional.of(own.id());
    }

    private static void putRule(Draft owner, List<String> path, Id rule) {
        if (path.isEmpty()) {
            owner.put(RULE, rule.toString());
        } else {
            owner.edit(path.get(0), inner -> putRule(inner, path.subList(1, path.size()), rule));
        }
    }

    /** A function that noise settings sampled in several ways now has copies, and each needs the wrapper too. */
    static void wrapCopies(PackPort pack) {
        for (Key key : pack.keys(Registry.WORLDGEN_MODIFIER)) {
            Json modifier = pack.result(key).orElse(Nodes.list());
            modifier.find("target_function").flatMap(Json::findId).ifPresent(target -> {
                for (Id copy : pack.functions.copiesOf(target)) {
                    Id name = new Id(
                            key.id().namespace(),
                            key.id().path()
                                    + copy.path().substring(target.path().length()));
                    pack.define(
                            pack.freeKey(Key.of(key.registry(), name), "ported"),
                            Draft.of(modifier)
                                    .put("target_function", copy.toString())
                                    .json(),
                            "A copy of " + key + ", for " + copy + ".");
                }
            });
        }
    }
}
