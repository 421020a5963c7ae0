package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.support.Fingerprint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** @param all in the order of the settings */
public record StandIns(List<StandIn> all) {
    public static final StandIns NONE = new StandIns(List.of());

    /** An exact key wins, and otherwise the first pattern that matches. The game's own ids have none. */
    public Optional<StandIn> find(StandInKind kind, Id id) {
        List<StandIn> matching = all.stream()
                .filter(each -> each.kind() == kind
                        && !id.isMinecraft()
                        && each.covers().test(id))
                .toList();
        return matching.stream()
                .filter(each -> each.key().equals(id.toString()))
                .findFirst()
                .or(() -> matching.stream().findFirst());
    }

    public List<StandIn> of(StandInKind kind) {
        return all.stream().filter(each -> each.kind() == kind).toList();
    }

    /** By the keys as they are written. */
    public Map<String, Boolean> conditions() {
        Map<String, Boolean> taken = new LinkedHashMap<>();
        of(StandInKind.CONDITION)
                .forEach(each -> taken.put(each.key(), each.value().asBoolean()));
        return taken;
    }

    /** Short, for a baseline. Empty if there are none. */
    public String digest() {
        return all.isEmpty()
                ? ""
                : new Fingerprint().add(all.toString()).toHex().substring(0, 12);
    }

    /** What a load condition of some type is taken to say. */
    public Optional<Boolean> condition(Id type) {
        return find(StandInKind.CONDITION, type).map(each -> each.value().asBoolean());
    }
}
