package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the keywords by which a schema differs between releases: {@code x-since}, {@code x-until} and {@code x-when}. */
final class Versioned {
    private Versioned() {}

    /** Whether a release has the type, field or form that a schema describes. */
    static boolean exists(Json schema, Release release) {
        Json since = schema.find("x-since").orElse(null);
        Json until = schema.find("x-until").orElse(null);
        return (since == null || !release.isBefore(named(since)))
                && (until == null || !named(until).isBefore(release));
    }

    /** The schema with the release's entries of {@code x-when} applied. A lone form takes the place of its {@code anyOf}. */
    static Json resolve(Json schema, Release release) {
        Json.Obj object = (Json.Obj) schema;
        if (!object.members().containsKey("x-when") && !object.members().containsKey("anyOf")) {
            return schema;
        }
        Map<String, Json.Member> keywords = new LinkedHashMap<>(object.members());
        for (Json change : existing(schema, "x-when", release)) {
            keywords.putAll(change.asMap());
        }
        List<Json> forms = existing(schema, "anyOf", release);
        if (forms.size() == 1) {
            keywords.remove("anyOf");
            for (Json.Member member : resolve(forms.get(0), release).asMap().values()) {
                keywords.putIfAbsent(member.key(), member);
            }
        }
        return new Json.Obj(schema.at(), keywords);
    }

    /** The entries of a keyword's list that a release has. */
    static List<Json> existing(Json schema, String keyword, Release release) {
        List<Json> existing = new ArrayList<>();
        Json list = schema.find(keyword).orElse(null);
        for (Json entry : list == null ? List.<Json>of() : list.asList()) {
            if (exists(entry, release)) {
                existing.add(entry);
            }
        }
        return existing;
    }

    private static Release named(Json version) {
        return Release.valueOf("V".concat(version.asString().replace('.', '_')));
    }
}
