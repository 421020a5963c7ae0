package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The keywords of one schema, merged with those that it inherits through {@code $ref}. The annotations that start with
 * {@code x-} are explained in docs/schemas.md.
 */
final class Keywords {
    private final Map<String, Json> written = new HashMap<>();

    final Map<String, Shape> properties = new LinkedHashMap<>();
    final Set<String> required = new LinkedHashSet<>();
    final Map<String, Shape> types = new LinkedHashMap<>();
    final List<Shape> forms = new ArrayList<>();
    final ValueType type;
    final @Nullable NodeKind kind;
    final @Nullable Registry registry;
    final IdForm idForm;
    final @Nullable String discriminator;
    final @Nullable Shape items;
    final @Nullable Shape keys;
    final @Nullable Shape values;
    final @Nullable String lenient;
    final boolean shapesTerrain;
    final Limits confirmed;
    final @Nullable Limits unconfirmed;

    Keywords(Json schema, Shape self, @Nullable Shape family, @Nullable NodeKind formOf) {
        if (family != null) {
            Keywords common = family.keywords();
            written.put("type", common.get("type"));
            properties.putAll(common.properties);
            required.addAll(common.required);
        }
        Json ref = schema.find("$ref").orElse(null);
        Keywords base = ref == null
                ? null
                : Shapes.of(Release.newest()).named(Shapes.address(ref)).keywords();
        if (base != null) {
            written.putAll(base.written);
            properties.putAll(base.properties);
            required.addAll(base.required);
            types.putAll(base.types);
            forms.addAll(base.forms);
        }
        for (Json.Member member : schema.asMap().values()) {
            add(member, self);
        }
        type = ValueType.of(text("type"), text("x-number"));
        kind = has("x-kind") ? NodeKind.valueOf(text("x-kind").toUpperCase(Locale.ROOT)) : formOf;
        for (Json form : schema.find("anyOf").map(Json::asList).orElse(List.of())) {
            forms.add(new Shape(form, null, kind));
        }
        registry = has("x-registry") ? Registry.byFolder(text("x-registry")).orElseThrow() : null;
        idForm = IdForm.of(registry != null || has("x-id"), text("x-reference"));
        discriminator = has("x-dispatch") ? text("x-dispatch") : null;
        items = child(schema, "items", base == null ? null : base.items);
        keys = child(schema, "propertyNames", base == null ? null : base.keys);
        values = child(schema, "additionalProperties", base == null ? null : base.values);
        lenient = has("x-lenient") ? text("x-lenient") : null;
        shapesTerrain = !has("x-terrain") || get("x-terrain").asBoolean();
        confirmed = new Limits(written, required, this, true);
        unconfirmed = has("x-unconfirmed") ? Limits.unconfirmed(get("x-unconfirmed"), this) : null;
    }

    private void add(Json.Member member, Shape self) {
        Json value = member.value();
        switch (member.key()) {
            case "properties" -> {
                for (Json.Member field : value.asMap().values()) {
                    properties.put(field.key(), new Shape(field.value()));
                }
            }
            case "x-types" -> {
                for (Json.Member variant : value.asMap().values()) {
                    types.put(variant.key(), new Shape(variant.value(), self, null));
                }
            }
            case "required" -> required.addAll(strings(value));
            default -> written.put(member.key(), value);
        }
    }

    private static @Nullable Shape child(Json schema, String keyword, @Nullable Shape inherited) {
        return schema.find(keyword).orElse(null) instanceof Json.Obj own ? new Shape(own) : inherited;
    }

    static List<String> strings(@Nullable Json list) {
        List<String> strings = new ArrayList<>();
        for (Json item : list == null ? List.<Json>of() : list.asList()) {
            strings.add(item.asString());
        }
        return strings;
    }

    boolean has(String keyword) {
        return written.containsKey(keyword);
    }

    Json get(String keyword) {
        return Objects.requireNonNull(written.get(keyword), keyword);
    }

    /** Empty if the keyword is absent. */
    String text(String keyword) {
        return has(keyword) ? get(keyword).asString() : "";
    }

    List<String> list(String keyword) {
        return strings(written.get(keyword));
    }
}
