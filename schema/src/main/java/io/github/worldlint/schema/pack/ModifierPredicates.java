package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Optional;

/** Reads the {@code predicate} of one of Lithostitched's files, which acts as a load condition on either loader. */
final class ModifierPredicates {
    static final String KEY = "predicate";

    private static final String NAMESPACE = "lithostitched";

    private ModifierPredicates() {}

    /** Empty if it is malformed. The file is then read, and its schema tells why. */
    static Optional<LoadCondition> read(Json predicate, Loader loader) {
        Id type = predicate
                .find("type")
                .flatMap(Json::findId)
                .filter(id -> !id.isMinecraft())
                .orElse(null);
        if (type == null) {
            return Optional.empty();
        }
        return switch (type.namespace().equals(NAMESPACE) ? type.path() : "") {
            case "true" -> Optional.of(LoadCondition.All.ALWAYS);
            case "mod_loaded" -> text(predicate, "mod_id").map(LoadCondition.ModLoaded::new);
            case "loader" ->
                text(predicate, "loader")
                        .filter(name -> Loader.MODDED.stream()
                                .anyMatch(each -> each.toString().equals(name)))
                        .map(name ->
                                name.equals(loader.toString()) ? LoadCondition.All.ALWAYS : LoadCondition.All.NEVER);
            case "not" ->
                predicate.find(KEY).flatMap(inner -> read(inner, loader)).map(LoadCondition.Not::new);
            case "all_of" -> each(predicate, loader).map(LoadCondition.All::new);
            case "any_of" -> each(predicate, loader).map(LoadCondition.All::any);
            default -> Optional.of(new LoadCondition.Undecidable(type));
        };
    }

    private static Optional<String> text(Json predicate, String key) {
        return predicate.find(key).filter(Json.Str.class::isInstance).map(Json::asString);
    }

    private static Optional<List<LoadCondition>> each(Json predicate, Loader loader) {
        if (!(predicate.find("predicates").orElse(null) instanceof Json.Arr list)) {
            return Optional.empty();
        }
        List<LoadCondition> parts = list.items().stream()
                .flatMap(item -> read(item, loader).stream())
                .toList();
        return parts.size() == list.items().size() ? Optional.of(parts) : Optional.empty();
    }
}
