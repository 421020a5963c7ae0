package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.StandIn;
import io.github.worldlint.schema.support.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Puts a stand-in in the place of one object of a mod's type. */
final class Substitution {
    /** A stand-in that takes a field twice doubles all that lies inside it. */
    private static final int MOST_COPIES = 256;

    private final StandIn standIn;
    private final Json.Obj replaced;
    private final Report report;
    private final Map<String, Integer> taken = new HashMap<>();

    Substitution(StandIn standIn, Json.Obj replaced, Report report) {
        this.standIn = standIn;
        this.replaced = replaced;
        this.report = report;
    }

    /** Whether a place is in the stand-in's own text, and not in a field that it takes. */
    static boolean isOwn(Location at) {
        return at.file().name().equals(StandIn.FILE);
    }

    /**
     * Reads the stand-in with its fields filled in. Of that, the report keeps what concerns the pack's own places.
     *
     * @return empty if a field that it takes is faulty
     * @throws WorldlintException if the stand-in itself is
     */
    Optional<Json> read(Shape place, BiFunction<Shape, Json, Json> walk) {
        NodeKind kind = NodeKind.valueOf(standIn.kind().name());
        Shape shape = takesIds(standIn.kind()) ? place.shapes().named(kind.id() + ".json#/$defs/holder") : place;
        Json filled = filled(Respelling.of(shape, standIn.value()));
        int outerCopies = report.copies;
        report.copies *= taken.values().stream().reduce(1, Math::max);
        if (report.copies > MOST_COPIES) {
            throw standIn.refused("takes a field more than once, so the nested types at " + replaced.at()
                    + " grow too large. Take each field once.");
        }
        Report.Mark mark = report.mark();
        Json asRead = walk.apply(shape, filled);
        report.copies = outerCopies;
        Report.Gathered own = report.withdraw(mark, Substitution::isOwn, typePlace());
        // The walk that words its findings comes next.
        if (report.isWorded()) {
            requireSound(own, shape.release());
        }
        return report.faults() > mark.faults() || !own.isSound() ? Optional.empty() : Optional.of(placed(asRead));
    }

    /** These may be given by id wherever they stand, even as the whole of a file. */
    private static boolean takesIds(StandInKind kind) {
        return kind.shapesTerrain() && kind != StandInKind.BIOME_SOURCE;
    }

    private void requireSound(Report.Gathered own, Release release) {
        if (!own.mods().isEmpty()) {
            Location at = own.mods().get(0);
            throw standIn.refused(
                    "uses " + at.file().text().substring(at.start(), at.end()).replace('"', '`')
                            + ", which is unknown itself. Write it with the game's own types.");
        }
        Optional<Finding> fault = own.findings().stream()
                .filter(finding -> finding.severity() != Severity.INFO)
                .findFirst();
        if (fault.isPresent() || !own.isSound()) {
            throw standIn.refused("is no " + standIn.kind().toString().replace('_', ' ') + " of " + release + "."
                    + fault.map(finding -> " " + finding.message()).orElse(""));
        }
    }

    private Json filled(Json value) {
        if (!(value instanceof Json.Str text) || !text.value().startsWith("$")) {
            return Nodes.mapChildren(value, this::filled);
        }
        String path = text.value().substring(1);
        // Taking `a` and `a.b` takes the latter twice.
        taken.merge(path.split("\\.", -1)[0], 1, Integer::sum);
        return Nodes.find(replaced, path).orElseThrow(() -> lacking(path));
    }

    private WorldlintException lacking(String path) {
        List<String> fields = replaced.members().keySet().stream()
                .filter(key -> !key.equals("type"))
                .map(Wording::code)
                .toList();
        return standIn.refused("takes the field " + Wording.code(path) + ", which the object at " + replaced.at()
                + " lacks. " + (fields.isEmpty() ? "It has no fields." : "It has " + Words.list(fields, 8) + "."));
    }

    /** The stand-in's own values take the place of the replaced object, or of its type if they hold nothing. */
    private Json placed(Json value) {
        if (!isOwn(value.at())) {
            return value;
        } else if (value instanceof Json.Obj object) {
            Map<String, Json.Member> members = new LinkedHashMap<>();
            object.members()
                    .forEach((key, member) ->
                            members.put(key, new Json.Member(key, typePlace(), placed(member.value()))));
            return new Json.Obj(replaced.at(), members);
        } else if (value instanceof Json.Arr list) {
            return new Json.Arr(
                    replaced.at(), list.items().stream().map(this::placed).toList());
        } else if (value instanceof Json.Num number) {
            return new Json.Num(typePlace(), number.literal());
        }
        return value instanceof Json.Bool flag
                ? new Json.Bool(typePlace(), flag.value())
                : new Json.Str(typePlace(), value.asString());
    }

    private Location typePlace() {
        return replaced.get("type").at();
    }
}
