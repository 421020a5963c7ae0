package io.github.worldlint.schema.validate;

import com.networknt.schema.keyword.KeywordType;
import io.github.worldlint.schema.json.Json;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a schema demands of a value itself, its children aside: either what is confirmed, or what is not. */
final class Limits {
    private final Map<String, Json> written;
    private final boolean isTypeOnly;
    private volatile @Nullable Assertions assertions;

    final Set<String> required;
    final Keywords owner;
    final boolean confirmed;
    final List<String> comparisons;
    final List<String> checks;
    final @Nullable Json bounds;

    Limits(Map<String, Json> written, Set<String> required, Keywords owner, boolean confirmed) {
        this.written = written;
        this.required = required;
        this.owner = owner;
        this.confirmed = confirmed;
        comparisons = Keywords.strings(written.get("x-compare"));
        checks = Keywords.strings(written.get("x-checks"));
        bounds = written.get("x-bounds");
        isTypeOnly = confirmed
                && required.isEmpty()
                && Assertions.KEYWORDS.stream()
                        .noneMatch(keyword -> keyword != KeywordType.TYPE && written.containsKey(keyword.getValue()));
    }

    static Limits unconfirmed(Json schema, Keywords owner) {
        Map<String, Json> written = new HashMap<>();
        for (Json.Member member : schema.asMap().values()) {
            written.put(member.key(), member.value());
        }
        Set<String> required = new LinkedHashSet<>(Keywords.strings(written.get("required")));
        required.retainAll(owner.properties.keySet());
        return new Limits(written, required, owner, false);
    }

    @Nullable
    Json find(String keyword) {
        return written.get(keyword);
    }

    boolean spansFields() {
        return bounds != null || !comparisons.isEmpty() || !checks.isEmpty();
    }

    /** Most schemas state only a type, which needs no validator. */
    List<Assertions.Violation> check(Json value) {
        return isTypeOnly && owner.type.admits(value) ? List.of() : assertions().check(value);
    }

    private Assertions assertions() {
        Assertions known = assertions;
        if (known == null) {
            known = new Assertions(this);
            assertions = known;
        }
        return known;
    }
}
