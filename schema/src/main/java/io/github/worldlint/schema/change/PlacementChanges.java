package io.github.worldlint.schema.change;

import static io.github.worldlint.schema.Release.V1_21_3;
import static io.github.worldlint.schema.Release.V26_3;

import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Changes to placed features, their modifiers and number providers. */
public final class PlacementChanges {
    /** A port deletes the placed features that have it. */
    public static final Change CARVING_MASK = Change.in(V1_21_3)
            .oldType("carving_mask")
            .say(
                    "Nothing succeeds it. Delete the placed feature, or find caves with `height_range` and `environment_scan`.");

    static final List<Change> PLACED_FEATURES = List.of(Change.in(V26_3)
            .lookalike()
            .say("Append the modifiers that vanilla moved out of the feature.")
            .porting(PlacementChanges::appendMoved));

    static final List<Change> MODIFIERS = List.of(
            CARVING_MASK,
            Change.in(V26_3)
                    .oldType("random_offset")
                    .say("Write the type `minecraft:offset`, with xz_spread as both `x` and `z`, and y_spread as `y`.")
                    .edit((modifier, port) -> {
                        Optional<Json> across = modifier.find("xz_spread");
                        modifier.retype("offset").rename("xz_spread", "x").rename("y_spread", "y");
                        across.ifPresent(
                                spread -> modifier.supply(Draft.object().put("z", spread)));
                    }));

    static final List<Change> NUMBER_PROVIDERS = List.of(Change.beforeOldest("1.20.5")
            .oldKeys("value")
            .when(provider -> provider.get("value") instanceof Json.Obj
                    && !Nodes.type(provider).equals("constant"))
            .opaque()
            .say("Put the fields of `value` beside `type`.")
            .edit((provider, port) ->
                    provider.splice("value", Draft.of(provider.json().get("value")))));

    private PlacementChanges() {}

    /** What a placed feature tells of its age, if it rests on the modifier that has no equivalent. */
    public static Optional<Evidence> carvingMask(Json placed) {
        return Nodes.items(placed, "placement").stream()
                .flatMap(modifier -> CARVING_MASK.evidence(modifier).stream())
                .findFirst();
    }

    static boolean hasOffset(Json placed) {

        return Nodes.items(placed, "placement").stream()
                .anyMatch(modifier -> Nodes.type(modifier).equals("offset"));
    }

    private static void appendMoved(Draft placed, Port port) {
        Json old = placed.json();
        MovedModifiers moved = MovedModifiers.of(Nodes.name(old, "feature")).orElse(null);
        if (moved == null
                || port.defines(moved.oldKey())
                || !(old.find("placement").orElse(old) instanceof Json.Arr placement)) {
            return;
        }
        List<Json> modifiers = moved.modifiers(port);
        // Under an unchanged id, an `offset` or the closing filter shows that the work has been moved already.
        if (moved.oldId().equals(moved.id())
                && (!port.source().isBefore(moved.since())
                        || hasOffset(old)
                        || placement.items().stream()
                                .anyMatch(own -> Nodes.same(own, modifiers.get(modifiers.size() - 1))))) {
            return;
        }
        List<Json> all = new ArrayList<>(placement.items());
        all.addAll(modifiers);
        placed.put("placement", new Json.Arr(placement.at(), all));
    }
}
