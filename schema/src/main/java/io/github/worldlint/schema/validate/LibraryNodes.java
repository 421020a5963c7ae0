package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.ModLibrary;
import io.github.worldlint.schema.support.Nearest;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Reads the objects whose type is a mod library's. */
final class LibraryNodes {
    private static final int NEAR_EDITS = 2;

    private LibraryNodes() {}

    /**
     * @param fields checks the object against a type's shape, and gives it as the game reads it
     * @return null if the type is to be taken as any mod's
     */
    static @Nullable Json read(Shape family, Json.Obj object, Ids ids, BiFunction<Shape, Id, Json> fields) {
        Keywords rules = family.keywords();
        Id id = LibraryTypes.typeOf(rules, object)
                .filter(type -> ids.names().mayBeModType(type, ids.document()))
                .orElse(null);
        if (id == null) {
            return null;
        }
        Report report = ids.report();
        Location at = object.get(Objects.requireNonNull(rules.discriminator)).at();
        ModLibrary library = ModLibrary.ofNamespace(id.namespace()).orElseThrow();
        Optional<String> version =
                library.versions().isEmpty() ? Optional.empty() : ids.names().version(library);
        LibraryType type = LibraryTypes.find(family, object, version).orElse(null);
        if (type == null) {
            nearest(library, Objects.requireNonNull(rules.kind), id)
                    .ifPresent(meant -> report.sayOfMod(id, () -> misspelt(library, id, meant, at)));
            return null;
        } else if (type.isRetired() || !type.renamed(object).isEmpty()) {
            report.refuse(at, () -> outdated(type, object, at));
            report.skip(object);
            return object;
        } else if (!type.isChecked(object)) {
            return null;
        }
        version.filter(used -> !type.version().isEmpty() && !used.equals(type.version()))
                .ifPresent(used -> report.say(() -> ofOtherVersion(type, used, at)));
        Json.Obj asRead = (Json.Obj) fields.apply(type.shape(), id);
        checkChoices(type.shape().keywords(), object, report);
        boolean hasSettings = type.shape().keywords().has("x-setting");
        if (hasSettings) {
            checkSetting(type, object, report);
        }
        Map<String, Json.Member> members = new LinkedHashMap<>(asRead.members());
        members.put(
                LibraryTypes.LOWERED,
                new Json.Member(
                        LibraryTypes.LOWERED,
                        object.at(),
                        new LoweringRow(type, asRead, hasSettings ? ids.names().config(library) : Map.of(), object.at())
                                .apply("x-lower")));
        return new Json.Obj(object.at(), members);
    }

    private static Optional<String> nearest(ModLibrary library, NodeKind kind, Id id) {
        ToIntFunction<String> edits = name -> new DamerauLevenshteinDistance().apply(name, id.path());
        return LibraryTypes.sections(library).stream()
                .flatMap(version -> LibraryTypes.table(library, version, kind).keySet().stream())
                .filter(name -> Math.abs(name.length() - id.path().length()) <= NEAR_EDITS
                        && edits.applyAsInt(name) <= NEAR_EDITS)
                .min(Comparator.comparingInt(edits));
    }

    private static Finding misspelt(ModLibrary library, Id id, String path, Location at) {
        String meant = new Id(id.namespace(), path).toString();
        return Fixes.word(
                LoadRules.UNKNOWN_TYPE
                        .warning(
                                at,
                                "`" + id + "` is not a type that " + library.name() + " is known to have here.",
                                "Did you mean `" + meant + "`?")
                        .withSubject(id.toString()),
                at,
                meant,
                false);
    }

    private static Finding outdated(LibraryType type, Json.Obj object, Location at) {
        String build = type.library().name() + " for " + type.shape().release();
        return type.renamed(object).entrySet().stream()
                .findFirst()
                .map(key -> LoadRules.OUTDATED_FORMAT.error(
                        object.get(key.getKey()).at(),
                        build + " no longer reads `" + key.getKey() + "` in `" + type.id() + "`.",
                        "Rename it to `" + key.getValue() + "`."))
                .orElseGet(() -> LoadRules.OUTDATED_FORMAT.error(
                        at,
                        build + " no longer has the type `" + type.id() + "`.",
                        type.shape().own("x-instead")))
                .withSubject(type.id().toString());
    }

    private static Finding ofOtherVersion(LibraryType type, String used, Location at) {
        return LoadRules.UNKNOWN_TYPE
                .warning(
                        at,
                        "`" + type.id() + "` is a type of " + type.library().name() + " " + type.version()
                                + ", but the packs are read with version " + used + ".",
                        "Use the names and fields of one version throughout. `--mod "
                                + type.library().modId() + "=VERSION` says which.")
                .withSubject(type.id().toString());
    }

    private static void checkChoices(Keywords rules, Json.Obj object, Report report) {
        List<String> wanted = rules.list("x-some-of");
        if (!wanted.isEmpty()
                && wanted.stream().allMatch(key -> object.find(key).isEmpty())) {
            report.refuse(
                    object.at(),
                    () -> LoadRules.MISSING_FIELD.error(
                            object.at(),
                            "This object needs " + Wording.either(wanted) + ".",
                            "Add at least one of them."));
        }
        List<String> rivals = rules.list("x-not-both");
        if (!rivals.isEmpty()
                && rivals.stream().allMatch(key -> object.find(key).isPresent())) {
            report.refuse(
                    object.at(),
                    () -> ValueFaults.invalid(
                            object,
                            "This object has " + Wording.all(rivals) + ", but may have only one of them.",
                            "Keep the one that you mean."));
        }
    }

    private static void checkSetting(LibraryType type, Json.Obj object, Report report) {
        Json choice = type.shape().keywords().get("x-setting");
        Set<String> known = type.settings().keySet();
        if (!(object.find(choice.get("field").asString()).orElse(object) instanceof Json.Str name)
                || known.contains(name.value())) {
            return;
        }
        String problem = type.library().name() + " " + type.version() + " has no setting " + Wording.code(name.value())
                + " here";
        String remedy = Nearest.word(name.value(), known)
                .map(meant -> "Did you mean `" + meant + "`?")
                .orElse("Use " + Wording.either(known) + ".");
        if (Nodes.isTrue(choice, "fatal")) {
            report.refuse(name.at(), () -> ValueFaults.invalid(name, problem + ".", remedy));
        } else {
            report.say(() -> LoadRules.IGNORED_VALUE.warning(name.at(), problem + ", so it takes 0.", remedy));
        }
    }
}
