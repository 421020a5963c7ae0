package io.github.worldlint.schema.library.lithostitched;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.LibraryGuard;
import io.github.worldlint.schema.pack.LoadCondition;
import io.github.worldlint.schema.pack.Loader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the {@code predicate} of a modifier or an injector, which acts as a load condition on either loader. */
public final class LithostitchedPredicates implements LibraryGuard {
    private static final String KEY = "predicate";
    private static final String NAMESPACE = "lithostitched";

    @Override
    public Optional<Json> writtenIn(Registry registry, Json root) {
        return registry == Registry.BANDLANDS ? Optional.empty() : root.find(KEY);
    }

    @Override
    public Optional<LoadCondition> condition(Json written, Loader loader) {
        return read(written, loader);
    }

    private static Optional<LoadCondition> read(Json predicate, Loader loader) {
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
                        .filter(name -> Stream.of(Loader.FABRIC, Loader.NEOFORGE)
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
