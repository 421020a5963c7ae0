package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Renames the types and fields of a value to one release's names, so that one stand-in serves every release. */
final class Respelling {
    private Respelling() {}

    /** It need not be valid. What no release knows stays as it is. */
    static Json of(Shape place, Json value) {
        Shape form = place.form(value);
        if (form != null && value instanceof Json.Arr && form.keywords().items != null) {
            Shape items = form.keywords().items;
            return Nodes.mapChildren(value, item -> of(items, item));
        }
        return form != null && value instanceof Json.Obj object ? ofObject(form, object) : value;
    }

    private static Json ofObject(Shape form, Json.Obj object) {
        String discriminator = form.keywords().discriminator;
        Map<String, Json.Member> members = new LinkedHashMap<>(object.members());
        Json.Member type = discriminator == null ? null : members.remove(discriminator);
        Map<String, Json.Member> spelt = new LinkedHashMap<>();
        Shape owner = form;
        if (type != null) {
            String name = name(form, form.typeName(object), rules -> rules.types);
            owner = form.keywords().types.get(name);
            if (owner == null) {
                return object;
            }
            spelt.put(
                    type.key(),
                    new Json.Member(
                            type.key(), type.keyAt(), new Json.Str(type.value().at(), name)));
            String wrapper = owner.keywords().wrapper;
            if (!wrapper.isEmpty() && !members.containsKey(wrapper)) {
                members = Map.of(wrapper, new Json.Member(wrapper, type.keyAt(), new Json.Obj(object.at(), members)));
            }
        }
        for (Json.Member member : members.values()) {
            String renamed = name(owner, member.key(), rules -> rules.properties);
            String key = members.containsKey(renamed) ? member.key() : renamed;
            Shape field = owner.member(key);
            spelt.put(
                    key,
                    new Json.Member(key, member.keyAt(), field == null ? member.value() : of(field, member.value())));
        }
        return new Json.Obj(object.at(), spelt);
    }

    @SuppressWarnings("ReferenceEquality") // Every release reads the same schemas.
    private static String name(Shape owner, String written, Function<Keywords, Map<String, Shape>> parts) {
        Map<String, Shape> here = parts.apply(owner.keywords());
        for (Release release : here.containsKey(written) ? List.<Release>of() : Release.all()) {
            Shape there = parts.apply(owner.in(release).keywords()).get(written);
            for (Map.Entry<String, Shape> part : here.entrySet()) {
                if (there != null && part.getValue().source() == there.source()) {
                    return part.getKey();
                }
            }
        }
        return written;
    }
}
