package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What may stand at one place of a document. Where that depends on the value, as the fields of an object do on its
 * {@code type}, a method takes the value. It need not be valid.
 */
public final class Shape {
    /** A member of an object or an item of a list, whose key is then its index. */
    public record Child(String key, Json value, Shape shape) {}

    private final Shapes shapes;
    private final Json source;
    private final Json schema;
    private final @Nullable Shape family;
    private final @Nullable NodeKind formOf;
    private final boolean isWrapped;
    private volatile @Nullable Keywords keywords;
    private volatile @Nullable Map<Release, Shape> counterparts;

    Shape(Shapes shapes, Json source) {
        this(shapes, source, null, null, false);
    }

    /**
     * @param source the schema as written, for all releases
     * @param family the schema that lists this one among its {@code x-types}, and whose fields it shares
     * @param formOf the kind of the schema that lists this one under {@code anyOf}
     * @param isWrapped whether it is the object under its family's {@code x-wrapper}, rather than the one around it
     */
    private Shape(Shapes shapes, Json source, @Nullable Shape family, @Nullable NodeKind formOf, boolean isWrapped) {
        this.shapes = shapes;
        this.source = source;
        this.formOf = formOf;
        this.family = family;
        this.isWrapped = isWrapped;
        schema = Versioned.resolve(source, shapes.release());
    }

    /** The release whose reading it describes. */
    public Release release() {
        return shapes.release();
    }

    /** The kind of the place itself. A holder set has none, though a lone member written in its place does. */
    public Optional<NodeKind> kind() {
        return Optional.ofNullable(keywords().kind);
    }

    /** The kind of a value at this place. */
    public Optional<NodeKind> kind(Json value) {
        return Optional.ofNullable(kindOf(value));
    }

    /** The members or items that the format knows, in written order. */
    public List<Child> children(Json value) {
        List<Child> children = new ArrayList<>();
        if (value instanceof Json.Obj object) {
            for (Json.Member member : object.members().values()) {
                field(object, member.key())
                        .ifPresent(shape -> children.add(new Child(member.key(), member.value(), shape)));
            }
        } else if (value instanceof Json.Arr list) {
            item(list)
                    .ifPresent(shape -> list.items()
                            .forEach(each -> children.add(new Child(Integer.toString(children.size()), each, shape))));
        }
        return children;
    }

    /** The shape of an object's member, present or not. */
    public Optional<Shape> field(Json owner, String key) {
        Shape form = form(owner);
        if (form == null || !(owner instanceof Json.Obj)) {
            return Optional.empty();
        }
        Shape variant = form.variantOrLibrarys(owner);
        return Optional.ofNullable((variant == null ? form : variant).member(key));
    }

    /** Whether an object has a type whose fields are stated. */
    public boolean knowsType(Json owner) {
        Shape form = form(owner);
        Shape variant = form == null ? null : form.variant(owner);
        return variant != null && !variant.keywords().has("x-open");
    }

    /** Whether an object needs a member. */
    public boolean requires(Json owner, String key) {
        Shape form = form(owner);
        return form != null
                && Objects.requireNonNullElse(form.variantOrLibrarys(owner), form)
                        .keywords()
                        .required
                        .contains(key);
    }

    /** The shape of a list's items. */
    public Optional<Shape> item(Json list) {
        return Optional.ofNullable(form(list)).map(form -> form.keywords().items);
    }

    /** The entry or tag that a string names. */
    public Optional<Key> target(Json value) {
        Shape form = form(value);
        if (form == null || !(value instanceof Json.Str text)) {
            return Optional.empty();
        }
        Keywords rules = form.keywords();
        Registry registry = rules.registry;
        Id id = rules.idForm.parse(text.value());
        return registry == null || id == null
                ? Optional.empty()
                : Optional.of(new Key(registry, id, rules.idForm.namesTag(text.value())));
    }

    /** Whether the game would decode a value, supposing that everything it names exists. */
    public boolean accepts(Json value) {
        return Validator.accepts(this, value);
    }

    Shapes shapes() {
        return shapes;
    }

    Json source() {
        return source;
    }

    /** The schema as it holds in this release. */
    Json schema() {
        return schema;
    }

    /** A keyword of the schema itself, not one that it inherits; empty if it has none. */
    String own(String keyword) {
        Json value = schema.find(keyword).orElse(null);
        return value == null ? "" : value.asString();
    }

    Shape newType(Json type) {
        return new Shape(shapes, type, this, null, false);
    }

    Shape newForm(Json form, @Nullable NodeKind kind) {
        return new Shape(shapes, form, null, kind, false);
    }

    /** The object that holds this type's fields, where its family has an {@code x-wrapper}. */
    Shape wrapped() {
        return new Shape(shapes, source, family, null, true);
    }

    /** A family that is the only form of its place in one release may be one of several in another. */
    private Shape typedForm() {
        return keywords().forms.stream()
                .filter(form -> form.keywords().discriminator != null)
                .findFirst()
                .orElse(this);
    }

    /** The same schema as another release reads it. */
    Shape in(Release other) {
        Map<Release, Shape> known = counterparts;
        if (known == null) {
            known = new ConcurrentHashMap<>();
            counterparts = known;
        }
        return known.computeIfAbsent(
                other,
                release -> new Shape(
                        Shapes.of(release),
                        source,
                        family == null ? null : family.in(release).typedForm(),
                        formOf,
                        isWrapped));
    }

    Keywords keywords() {
        // Two threads may both build it, which does no harm.
        Keywords known = keywords;
        if (known == null) {
            known = new Keywords(this, family, formOf, isWrapped);
            keywords = known;
        }
        return known;
    }

    @Nullable
    NodeKind kindOf(Json value) {
        Shape shape = this;
        while (shape != null && shape.keywords().kind == null) {
            shape = shape.choose(value);
        }
        return shape == null ? null : shape.keywords().kind;
    }

    /** The shape without {@code anyOf} that a value is to be held to; null if no form takes its type. */
    @Nullable
    Shape form(Json value) {
        Shape shape = this;
        while (shape != null && !shape.keywords().forms.isEmpty()) {
            shape = shape.choose(value);
        }
        return shape;
    }

    /** One step of {@link #form}. Picking one form, rather than trying each, keeps nested values cheap and errors few. */
    @Nullable
    Shape choose(Json value) {
        Shape first = null;
        boolean several = false;
        for (Shape form : keywords().forms) {
            if (form.admits(value)) {
                several |= first != null;
                first = first == null ? form : first;
            }
        }
        return several ? likeliest(value) : first;
    }

    private boolean admits(Json value) {
        Keywords rules = keywords();
        return rules.forms.isEmpty() ? rules.type.admits(value) : choose(value) != null;
    }

    /** Of several forms of object, the first that has what it needs; failing that, the one that knows the most keys. */
    private @Nullable Shape likeliest(Json object) {
        List<Shape> forms = keywords().forms;
        for (Shape form : forms) {
            if (form.admits(object) && form.isComplete(object)) {
                return form;
            }
        }
        Shape best = null;
        int most = -1;
        for (Shape form : forms) {
            int known = form.admits(object) ? form.knownKeys(object) : -1;
            if (known > most) {
                best = form;
                most = known;
            }
        }
        return best;
    }

    /** Whether an object has all that two forms need, where {@code x-one-form} forbids that. */
    boolean isAmbiguous(Json value) {
        if (!(value instanceof Json.Obj object) || !keywords().has("x-one-form")) {
            return false;
        }
        return keywords().forms.stream()
                        .map(form -> form.keywords().discriminator == null ? form : form.variant(object))
                        .filter(form ->
                                form != null && object.members().keySet().containsAll(form.keywords().required))
                        .count()
                > 1;
    }

    private boolean isComplete(Json object) {
        Keywords rules = Objects.requireNonNull(form(object)).keywords();
        if (rules.discriminator != null) {
            return object.find(rules.discriminator).isPresent();
        }
        return object.asMap().keySet().containsAll(rules.required) && knownKeys(object) > 0;
    }

    int knownKeys(Json object) {
        Keywords rules = Objects.requireNonNull(form(object)).keywords();
        int known = 0;
        for (String key : object.asMap().keySet()) {
            if (rules.properties.containsKey(key)
                    || (!rules.types.isEmpty() && !typesWith(rules, key).isEmpty())) {
                known++;
            }
        }
        return known;
    }

    /** The types of a family that have a field. */
    static List<String> typesWith(Keywords family, String key) {
        return family.types.entrySet().stream()
                .filter(type -> type.getValue().keywords().properties.containsKey(key))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The name under {@code x-types} that an object's discriminator gives, known or not; empty if it gives none. */
    String typeName(Json object) {
        Keywords rules = keywords();
        if (rules.discriminator == null || !(object.find(rules.discriminator).orElse(null) instanceof Json.Str type)) {
            return "";
        }
        if (rules.has("x-plain-types")) {
            return type.value();
        }
        Id id = Id.parse(type.value()).orElse(null);
        return id == null
                ? ""
                : id.isMinecraft() ? id.path() : rules.types.containsKey(id.toString()) ? id.toString() : "";
    }

    @Nullable
    Shape variant(Json object) {
        return keywords().types.get(typeName(object));
    }

    @Nullable
    Shape variantOrLibrarys(Json object) {
        Shape own = variant(object);
        if (own != null || !namesMod(object)) {
            return own;
        }
        return LibraryTypes.find(this, object, Optional.empty())
                .filter(type -> type.isChecked(object))
                .map(LibraryType::shape)
                .orElse(null);
    }

    private boolean namesMod(Json object) {
        return keywords().discriminator != null && typeName(object).isEmpty();
    }

    /** Whether a value is of a library's type whose fields are known. */
    public boolean isLibrarys(Json value) {
        Shape form = form(value);
        return form != null && form.variant(value) == null && form.variantOrLibrarys(value) != null;
    }

    /** The shape of a member, for a shape without forms or types. */
    @Nullable
    Shape member(String key) {
        Keywords rules = keywords();
        if (rules.keys == null || rules.values != null) {
            return rules.properties.getOrDefault(key, rules.values);
        }
        return Id.parse(key).map(id -> rules.properties.get(id.toString())).orElse(null);
    }
}
