package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Approximation;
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
    private static final List<String> SHARED_WITH_TYPES = List.of("x-unconfirmed", "x-lenient-defaults");

    private final Map<String, Json> written = new HashMap<>();

    final Shape shape;
    final boolean isType;

    /** The key under which a type's fields stand; empty if they stand beside the type. */
    final String wrapper;

    final Set<String> ignored = new LinkedHashSet<>();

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
    final Approximation.@Nullable Cause approximate;
    final Limits confirmed;
    final @Nullable Limits unconfirmed;

    Keywords(Shape self, @Nullable Shape family, @Nullable NodeKind formOf, boolean isWrapped) {
        shape = self;
        Json schema = self.schema();
        Keywords common = family == null ? null : family.keywords();
        wrapper = common == null || isWrapped ? "" : common.text("x-wrapper");
        isType = common != null;
        Keywords base = null;
        if (common != null) {
            written.put("type", common.get("type"));
        }
        if (wrapper.isEmpty()) {
            base = inherit(common, schema.find("$ref").orElse(null));
            addOwn(schema);
        } else {
            written.put("description", schema.get("description"));
            properties.put(wrapper, self.wrapped());
            required.add(wrapper);
        }
        type = ValueType.of(text("type"), text("x-number"));
        kind = has("x-kind") ? NodeKind.valueOf(text("x-kind").toUpperCase(Locale.ROOT)) : formOf;
        for (Json form : Versioned.existing(schema, "anyOf", self.release())) {
            forms.add(self.newForm(form, kind));
        }
        registry = has("x-registry") ? Registry.byFolder(text("x-registry")).orElseThrow() : null;
        idForm = IdForm.of(registry != null || has("x-id"), text("x-reference"));
        discriminator = has("x-dispatch") ? text("x-dispatch") : null;
        items = child("items", base == null ? null : base.items);
        keys = child("propertyNames", base == null ? null : base.keys);
        values = child("additionalProperties", base == null ? null : base.values);
        lenient = has("x-lenient") ? text("x-lenient") : null;
        shapesTerrain = !has("x-terrain") || get("x-terrain").asBoolean();
        approximate = has("x-approximate")
                ? Approximation.Cause.valueOf(text("x-approximate").toUpperCase(Locale.ROOT))
                : null;
        confirmed = new Limits(written, required, this, true);
        unconfirmed = has("x-unconfirmed") ? Limits.unconfirmed(get("x-unconfirmed"), this) : null;
    }

    /** Takes over what a type shares with its family and what a {@code $ref} names, and returns the latter. */
    private @Nullable Keywords inherit(@Nullable Keywords common, @Nullable Json ref) {
        if (common != null) {
            for (String keyword : SHARED_WITH_TYPES) {
                if (common.has(keyword)) {
                    written.put(keyword, common.get(keyword));
                }
            }
            properties.putAll(common.properties);
            required.addAll(common.required);
            ignored.addAll(common.ignored);
        }
        if (ref == null) {
            return null;
        }
        Keywords base = shape.shapes().named(Shapes.address(ref)).keywords();
        written.putAll(base.written);
        properties.putAll(base.properties);
        required.addAll(base.required);
        ignored.addAll(base.ignored);
        types.putAll(base.types);
        forms.addAll(base.forms);
        return base;
    }

    private void addOwn(Json schema) {
        for (Json.Member member : schema.asMap().values()) {
            switch (member.key()) {
                case "properties" ->
                    addFields(member.value(), strings(schema.find("required").orElse(null)));
                case "x-types" -> addTypes(member.value());
                case "x-ignored" -> ignored.addAll(strings(member.value()));
                default -> written.put(member.key(), member.value());
            }
        }
    }

    /** @param needed names as in {@code properties}, which a release may spell otherwise or lack */
    private void addFields(Json fields, List<String> needed) {
        Map<String, String> neededAs = new HashMap<>();
        for (Json.Member member : fields.asMap().values()) {
            if (Versioned.exists(member.value(), shape.release())) {
                Shape field = new Shape(shape.shapes(), member.value());
                String name = name(member, field);
                properties.put(name, field);
                Json optional = field.schema().find("x-optional").orElse(null);
                if (optional == null) {
                    neededAs.put(member.key(), name);
                } else if (!optional.asBoolean()) {
                    required.add(name);
                }
            }
        }
        for (String key : needed) {
            if (neededAs.containsKey(key)) {
                required.add(neededAs.get(key));
            }
        }
    }

    private void addTypes(Json variants) {
        for (Json.Member member : variants.asMap().values()) {
            if (Versioned.exists(member.value(), shape.release())) {
                Shape variant = shape.newType(member.value());
                types.put(name(member, variant), variant);
            }
        }
    }

    private static String name(Json.Member member, Shape part) {
        String renamed = part.own("x-name");
        return renamed.isEmpty() ? member.key() : renamed;
    }

    private @Nullable Shape child(String keyword, @Nullable Shape inherited) {
        return shape.schema().find(keyword).orElse(null) instanceof Json.Obj own
                ? new Shape(shape.shapes(), own)
                : inherited;
    }

    /** The keywords of the object that holds a type's own fields. */
    Keywords unwrapped() {
        return wrapper.isEmpty()
                ? this
                : Objects.requireNonNull(properties.get(wrapper)).keywords();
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
