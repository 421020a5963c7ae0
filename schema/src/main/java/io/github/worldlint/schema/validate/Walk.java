package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.change.FormatChanges;
import io.github.worldlint.schema.change.Hints;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.pack.StandIn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One descent through a document. Each step gives the value back without the parts that the game drops. */
@SuppressWarnings("ReferenceEquality") // A value that nothing was dropped from is handed back as the same object.
final class Walk {
    private final Report report;
    private final boolean strict;
    private final Ids ids;
    private final Deque<Hints> hints = new ArrayDeque<>();
    private @Nullable DocumentNode enclosingNode;
    private @Nullable Fields enclosingFields;

    Walk(Key document, Names names, Report report, boolean strict) {
        this.report = report;
        this.strict = strict;
        ids = new Ids(document, names, report);
    }

    Json root(Shape shape, Json value) {
        return Objects.requireNonNullElse(place(shape, value), value);
    }

    /** Null if the game drops the value. */
    @Nullable
    Json place(Shape shape, Json value) {
        Keywords rules = shape.keywords();
        boolean shapedTerrain = report.shapesTerrain;
        report.shapesTerrain &= rules.shapesTerrain;
        Json asRead = rules.lenient == null ? node(shape, value) : lenient(shape, value, rules.lenient, false);
        report.shapesTerrain = shapedTerrain;
        return asRead;
    }

    private @Nullable Json lenient(Shape shape, Json value, String consequence, boolean excusesOldForms) {
        Report.Mark mark = report.mark();
        Json asRead = node(shape, value);
        if (!report.failedSince(mark)) {
            return asRead;
        }
        report.forgive(mark, consequence, excusesOldForms);
        return null;
    }

    private Json node(Shape shape, Json value) {
        Json set = ComposedSet.mayBe(value)
                ? ComposedSet.read(this, ids, shape, value).orElse(null)
                : null;
        if (set != null) {
            return set;
        }
        NodeKind kind = shape.kindOf(value);
        if (kind == null || Substitution.isOwn(value.at())) {
            return value(shape, value);
        }
        Id modType = ids.modType(value);
        StandInKind replaceable = modType == null ? null : StandInKind.of(kind).orElse(null);
        return modType == null || replaceable == null
                ? written(shape, kind, value)
                : ofMod(shape, kind, (Json.Obj) value, replaceable, modType);
    }

    private Json ofMod(Shape shape, NodeKind kind, Json.Obj value, StandInKind replaceable, Id type) {
        Location at = value.get("type").at();
        StandIn standIn = ids.names().standIn(replaceable, type).orElse(null);
        if (standIn == null) {
            // Chunks are made without a carver that is unknown.
            boolean isLeftOut = kind == NodeKind.CARVER && ids.names().substitutes();
            boolean shapedTerrain = report.shapesTerrain;
            report.shapesTerrain &= !isLeftOut;
            Json asRead = written(shape, kind, value);
            report.shapesTerrain = shapedTerrain;
            if (isLeftOut) {
                report.standIns.add(new StandInUse(replaceable, type, ids.document(), at, true));
            }
            return asRead;
        }
        report.sayOfMod(type, () -> TypeFaults.withStandIn(kind, type, at));
        report.skip(value);
        DocumentNode outer = enclosingNode;
        DocumentNode node = new DocumentNode(kind, "", value, outer);
        report.nodes.add(node);
        enclosingNode = node;
        Json substitute = new Substitution(standIn, value, report)
                .read(shape, this::node)
                .filter(sound -> ids.names().substitutes())
                .orElse(null);
        enclosingNode = outer;
        report.standIns.add(new StandInUse(replaceable, type, ids.document(), at, false));
        if (substitute == null) {
            report.modContent(at);
            return value;
        }
        if (replaceable.shapesTerrain()) {
            report.approximations.add(new Approximation(type, Approximation.Cause.STAND_IN, ids.document(), at));
        }
        node.finish(substitute, false);
        return substitute;
    }

    private Json written(Shape shape, NodeKind kind, Json value) {
        Hints old = report.isWorded() && !report.muted ? FormatChanges.at(kind, value, shape.release()) : Hints.NONE;
        for (Finding finding : old.findings()) {
            report.add(finding);
        }
        if (old.opaque()) {
            report.fault(value.at());
            report.skip(value);
            return value;
        }
        Shape form = shape.form(value);
        boolean isReference = value instanceof Json.Str && kind != NodeKind.BLOCK_STATE && kind != NodeKind.FLUID_STATE;
        DocumentNode outer = enclosingNode;
        DocumentNode node = new DocumentNode(
                kind, form == null || form.variant(value) == null ? "" : form.typeName(value), value, outer);
        Report.Mark mark = report.mark();
        if (!isReference) {
            report.nodes.add(node);
        }
        enclosingNode = node;
        hints.push(old);
        Json asRead = value(shape, value);
        hints.pop();
        enclosingNode = outer;
        node.finish(asRead, report.isSoundSince(mark));
        return asRead;
    }

    private Json value(Shape shape, Json value) {
        Keywords rules = shape.keywords();
        if (rules.forms.isEmpty()) {
            return plain(shape, shape, value);
        }
        Shape form = shape.form(value);
        if (form == null) {
            wrongType(shape, value);
            return value;
        }
        for (Shape above = shape; above != null && above != form; above = above.choose(value)) {
            if (above.isAmbiguous(value)) {
                report.refuse(value.at(), () -> ValueFaults.ambiguous(value));
                return value;
            }
        }
        Report.Mark mark = report.mark();
        Json asRead = plain(form, shape, value);
        // The limits of a place, such as the bounds of a provider, are stated above the forms that it may take.
        for (Shape above = shape; strict && above != null && above != form; above = above.choose(value)) {
            if (report.isSoundSince(mark)) {
                CrossChecks.apply(above.keywords(), asRead, Set.of(), report);
            }
        }
        return asRead;
    }

    private void wrongType(Shape place, Json value) {
        report.refuse(
                value.at(), () -> JsonReader.slipBehind(value).orElseGet(() -> ValueFaults.wrongType(place, value)));
        report.skip(value);
    }

    /** @param place the shape that the form was chosen from, which messages describe */
    private Json plain(Shape form, Shape place, Json value) {
        Keywords rules = form.keywords();
        if (value instanceof Json.Obj object && rules.type == ValueType.OBJECT) {
            return object(form, object);
        }
        int faults = report.faults();
        if (value instanceof Json.Str text && rules.idForm != IdForm.NONE && !ids.read(rules, place, text)) {
            return value;
        }
        if (strict) {
            assertOn(rules, place, value);
        }
        Json asRead = value instanceof Json.Arr list && rules.items != null ? items(rules.items, list) : value;
        if (strict && report.faults() == faults) {
            CrossChecks.apply(rules, asRead, Set.of(), report);
        }
        return asRead;
    }

    private void assertOn(Keywords rules, Shape place, Json value) {
        Json.Num whole = value instanceof Json.Num number && rules.type.isWhole() ? number : null;
        if (whole != null && !Numbers.isReadable(whole)) {
            report.refuse(value.at(), () -> ValueFaults.unreadable(whole));
        } else if (holds(rules.confirmed, place, value)
                && (rules.unconfirmed == null || holds(rules.unconfirmed, place, value))
                && whole != null
                && Numbers.isCut(whole, rules.type)) {
            report.say(() -> ValueFaults.cut(whole, rules.type));
        }
    }

    private boolean holds(Limits limits, Shape place, Json value) {
        List<Assertions.Violation> violations = limits.check(value);
        if (violations.isEmpty()) {
            return true;
        }
        if (violations.stream().anyMatch(violation -> violation.keyword().equals("type"))) {
            wrongType(place, value);
        } else {
            report.breach(limits, value.at(), () -> ValueFaults.outside(limits, place, value));
        }
        return false;
    }

    private Json items(Shape shape, Json.Arr list) {
        Fields outer = enclosingFields;
        enclosingFields = null;
        List<Json> kept = new ArrayList<>(list.items().size());
        boolean changed = false;
        for (Json item : list.items()) {
            Json asRead = place(shape, item);
            changed |= asRead != item;
            if (asRead != null) {
                kept.add(asRead);
            }
        }
        enclosingFields = outer;
        return changed ? new Json.Arr(list.at(), List.copyOf(kept)) : list;
    }

    private Json object(Shape form, Json.Obj object) {
        Keywords family = form.keywords();
        Shape shape = form;
        boolean understood = true;
        if (family.discriminator != null) {
            Shape variant = form.variant(object);
            Json ofLibrary = variant == null ? ofLibrary(form, object) : null;
            if (ofLibrary != null) {
                return ofLibrary;
            } else if (variant == null) {
                variant = muting(object, family.discriminator, () -> TypeFaults.resolve(form, object, ids));
                understood = variant != null;
            }
            shape = variant == null ? form : variant;
        }
        Keywords rules = shape.keywords();
        if (rules.approximate != null && family.discriminator != null) {
            Json type = object.get(family.discriminator);
            report.approximations.add(new Approximation(type.asId(), rules.approximate, ids.document(), type.at()));
        }
        if (rules.keys != null) {
            return map(shape, object);
        }
        if (!understood) {
            report.skip(object);
        }
        boolean holdsAnything = rules.properties.isEmpty() && family.discriminator == null && !rules.isType;
        // A mod's type need not have the fields that vanilla's share.
        if (holdsAnything || (!understood && (form.typeName(object).isEmpty() || family.has("x-wrapper")))) {
            return object;
        }
        return members(
                form, new Fields(family, rules, form.typeName(object), object, understood, enclosingFields), object);
    }

    private @Nullable Json ofLibrary(Shape form, Json.Obj object) {
        return LibraryNodes.read(form, object, ids, (type, id) -> {
            Keywords rules = type.keywords();
            if (rules.approximate != null) {
                report.approximations.add(new Approximation(
                        id,
                        rules.approximate,
                        ids.document(),
                        object.get(Objects.requireNonNull(form.keywords().discriminator))
                                .at()));
            }
            return members(
                    form, new Fields(form.keywords(), rules, id.toString(), object, true, enclosingFields), object);
        });
    }

    private Json members(Shape form, Fields fields, Json.Obj object) {
        Keywords rules = fields.rules();
        if (rules.has("x-open")) {
            report.skip(object);
        }
        Map<String, String> misspelt = strict ? KeyFaults.check(form, fields, report, this::isExplained) : Map.of();
        Fields outer = enclosingFields;
        enclosingFields = fields;
        MemberEdits edits = new MemberEdits(object);
        Set<String> faulty = misspelt.isEmpty() ? Set.of() : Set.copyOf(misspelt.values());
        for (Json.Member member : object.members().values()) {
            Shape shape = rules.properties.get(misspelt.getOrDefault(member.key(), member.key()));
            // A renamed key with a value of the wrong sort is still one fault.
            if (shape == null
                    || member.value() instanceof Json.Null
                    || (misspelt.containsKey(member.key())
                            && member.value() instanceof Json.Str
                            && !shape.accepts(member.value()))) {
                continue;
            }
            Report.Mark mark = report.mark();
            edits.put(member, member(rules, edits, member, shape));
            if (!report.isSoundSince(mark)) {
                faulty = new HashSet<>(faulty);
                faulty.add(member.key());
            }
        }
        enclosingFields = outer;
        Json asRead = edits.result();
        if (asRead instanceof Json.Obj edited && rules.has("x-state") && faulty.isEmpty() && strict) {
            asRead = BlockProperties.check(rules, edited, report, this::isExplained);
        }
        if (strict) {
            CrossChecks.apply(rules, asRead, faulty, report);
        }
        return asRead;
    }

    private @Nullable Json member(Keywords owner, MemberEdits object, Json.Member member, Shape shape) {
        boolean wasMuted = report.muted;
        report.muted |= isExplained(object.original(), member.key());
        Json asRead;
        if (owner.has("x-first-of")) {
            asRead = firstOf(owner.list("x-first-of"), owner, object.original(), member, shape);
        } else if (owner.has("x-lenient-defaults") && shape.keywords().has("default")) {
            asRead = lenient(shape, member.value(), "uses the default", true);
        } else {
            asRead = place(shape, member.value());
        }
        report.muted = wasMuted;
        return asRead;
    }

    /** Of two fields the game reads the first, and the second only if the first is absent or invalid. */
    private @Nullable Json firstOf(
            List<String> pair, Keywords owner, Json.Obj object, Json.Member member, Shape shape) {
        if (!pair.contains(member.key())
                || object.find(pair.get(0)).isEmpty()
                || object.find(pair.get(1)).isEmpty()) {
            return place(shape, member.value());
        }
        if (member.key().equals(pair.get(0))) {
            return lenient(shape, member.value(), "falls back on `" + pair.get(1) + "`", false);
        }
        Report trial = new Report(false);
        Report.Mark start = trial.mark();
        new Walk(ids.document(), ids.names(), trial, true)
                .root(Objects.requireNonNull(owner.properties.get(pair.get(0))), object.get(pair.get(0)));
        if (trial.failedSince(start)) {
            return place(shape, member.value());
        }
        report.say(() -> KeyFaults.overshadowed(member, pair.get(0)));
        report.skip(member.value());
        return null;
    }

    /** An object whose keys are data. The game refuses a key that it cannot read, a comment too. */
    private Json map(Shape shape, Json.Obj object) {
        Fields outer = enclosingFields;
        enclosingFields = null;
        MemberEdits edits = new MemberEdits(object);
        Map<Id, Json.Member> seen = new HashMap<>();
        Set<String> faulty = new HashSet<>();
        for (Json.Member member : object.members().values()) {
            boolean wasMuted = report.muted;
            report.muted |= isExplained(object, member.key());
            Shape values = mapKey(shape, object, member, seen);
            if (values == null) {
                faulty.add(member.key());
                report.skip(member.value());
            } else {
                edits.put(member, place(values, member.value()));
            }
            report.muted = wasMuted;
        }
        enclosingFields = outer;
        if (strict) {
            CrossChecks.apply(shape.keywords(), object, faulty, report);
        }
        return edits.result();
    }

    /** The shape of the member's value, or null if its key is at fault. */
    private @Nullable Shape mapKey(Shape map, Json.Obj object, Json.Member member, Map<Id, Json.Member> seen) {
        Shape keys = Objects.requireNonNull(map.keywords().keys);
        if (Json.isCommentKey(member.key()) && !(member.value() instanceof Json.Obj)) {
            report.refuse(member.keyAt(), () -> KeyFaults.commentInMap(member));
            return null;
        }
        int faults = report.faults();
        place(keys, new Json.Str(member.keyAt(), member.key()));
        if (report.faults() > faults) {
            return null;
        }
        if (keys.keywords().idForm == IdForm.NONE) {
            return map.member(member.key());
        }
        Id id = Id.of(member.key());
        Json.Member earlier = seen.put(id, member);
        if (earlier != null) {
            report.refuse(member.keyAt(), () -> KeyFaults.sameId(member, earlier));
        }
        Shape values = map.member(member.key());
        if (values == null) {
            TypeFaults.unknownAttribute(map.keywords(), object, member, id, report);
        }
        return values;
    }

    private boolean isExplained(Json owner, String key) {
        if (report.isWorded()) {
            for (Hints each : hints) {
                if (each.silences(owner, key)) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable Shape muting(Json owner, String key, Supplier<@Nullable Shape> step) {
        boolean wasMuted = report.muted;
        report.muted |= isExplained(owner, key);
        Shape result = step.get();
        report.muted = wasMuted;
        return result;
    }
}
