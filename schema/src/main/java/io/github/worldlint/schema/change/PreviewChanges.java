package io.github.worldlint.schema.change;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What 26.4 changed. The model reads both forms, so these serve only hints, fixes and {@code migrate}. */
public final class PreviewChanges {
    /** Vanilla's material rules that gained stone as their last entry. */
    public static final Set<String> ENDING_IN_STONE =
            Set.of("overworld", "overworld_caves", "overworld_floating_islands");

    private static final int LARGEST_CELL = 64;
    private static final int LARGEST_CUBOID = 16;
    private static final String FLOWING = "flowing_";
    private static final Set<String> PROVIDER_NUMBERS =
            Set.of("value", "min_inclusive", "max_inclusive", "min", "max", "mean");

    private static final List<Change> FUNCTIONS = List.of(Change.in(Release.V26_4)
            .oldType("interpolated")
            .say(
                    "Write the type `minecraft:upscale`. Each of `x`, `y` and `z` takes \"mode\": \"interpolate_linear\" and a `cell_size` of at most 64.")
            .edit(PreviewChanges::upscale));

    private static final List<Change> SETTINGS = List.of(Change.in(Release.V26_4)
            .oldKeys("default_block")
            .silent(
                    "the ground is no longer made of it. The material rule alone decides, and leaves air where it gives no block")
            .harmlessWhen(
                    settings -> !losesDefaultBlock(settings), "leaves air wherever the material rule gives no block")
            .say(
                    "Remove `default_block`, and end the material rule in that block. Vanilla's overworld rules already end in stone, which hides what follows them.")
            .guess()
            .fixWhen(settings -> settings.find("material_rule").isPresent() && !isHiddenByStone(settings))
            .edit((settings, port) -> settings.take("default_block")
                    .ifPresent(block -> settings.find("material_rule")
                            .filter(rule -> !isAir(block) && !endsInBlock(rule, PreviewChanges::isVanillaRoot))
                            .ifPresent(rule -> settings.put("material_rule", followedBy(rule, block))))));

    private static final List<Change> FEATURES = List.of(Change.in(Release.V26_4)
            .oldType("large_dripstone")
            .say(
                    "Write the type `minecraft:large_speleothem`, with \"base_block\": {\"id\": \"minecraft:dripstone_block\"}.")
            .edit((feature, port) -> feature.retype("large_speleothem")
                    .put("base_block", Draft.object().put("id", Nodes.vanillaId("dripstone_block")))));

    private static final List<Change> MODIFIERS = List.of(
            Change.in(Release.V26_4)
                    .ofType("cuboid")
                    .lookalike()
                    .say("Add 1 to both sizes, since the box is no longer one larger than they say.")
                    .edit(PreviewChanges::growCuboid),
            Change.in(Release.V26_4)
                    .ofType("fixed_placement")
                    .oldKeys("positions")
                    .when(modifier -> modifier.get("positions") instanceof Json.Arr list
                            && list.items().isEmpty())
                    .say(
                            "The list may no longer be empty. To place nothing, write the type `minecraft:count` with a `count` of 0.")
                    .edit((modifier, port) -> modifier.retype("count")
                            .splice("positions", Draft.object().put("count", 0))));

    private static final List<Change> PREDICATES = List.of(Change.in(Release.V26_4)
            .ofType("matching_fluids")
            .lookalike()
            .say("Name each fluid once, and tell its source from its flow by `state`.")
            .edit(PreviewChanges::matchFluids));

    private static final List<Change> FLUID_STATES = List.of(Change.in(Release.V26_4)
            .lookalike()
            .when(state -> isFlowing(state.find("id").orElse(state)))
            .say("Name the fluid itself, with \"source\": \"false\".")
            .edit((state, port) -> state.put("id", stillFluid(state.json().get("id")))
                    .edit("properties", properties -> properties.put("source", "false"))));

    private PreviewChanges() {}

    /** The changes to one kind of node. */
    public static List<Change> of(NodeKind kind) {
        return switch (kind) {
            case BLOCK_PREDICATE -> PREDICATES;
            case DENSITY_FUNCTION -> FUNCTIONS;
            case FEATURE -> FEATURES;
            case FLUID_STATE -> FLUID_STATES;
            case NOISE_SETTINGS -> SETTINGS;
            case PLACEMENT_MODIFIER -> MODIFIERS;
            default -> List.of();
        };
    }

    /**
     * Whether a material rule gives a block everywhere.
     *
     * @param named answers for a rule that is named by its id
     */
    public static boolean endsInBlock(Json rule, Predicate<Json> named) {
        return switch (Nodes.type(rule)) {
            case "block", "bandlands" -> true;
            case "sequence" -> Nodes.items(rule, "sequence").stream().anyMatch(entry -> endsInBlock(entry, named));
            default -> rule instanceof Json.Str && named.test(rule);
        };
    }

    /** A material rule that gives a block wherever another gives none. */
    public static Json followedBy(Json rule, Json block) {
        boolean isSequence =
                Nodes.type(rule).equals("sequence") && rule.find("sequence").orElse(rule) instanceof Json.Arr;
        List<Json> entries = new ArrayList<>(isSequence ? Nodes.items(rule, "sequence") : List.of(rule));
        entries.add(Draft.typed("block").put("result_state", block).json());
        return isSequence
                ? Draft.of(rule)
                        .put("sequence", new Json.Arr(rule.get("sequence").at(), entries))
                        .json()
                : Draft.typed("sequence").put("sequence", Nodes.list(entries)).json();
    }

    /** The block of a state, without {@code minecraft:}. */
    public static String blockOf(Json state) {
        return Nodes.name(state.find("id").orElse(state));
    }

    public static boolean isAir(Json state) {
        return blockOf(state).equals("air");
    }

    public static boolean isFlowing(Json fluid) {
        return Set.of("flowing_water", "flowing_lava").contains(Nodes.name(fluid));
    }

    /** The id that took the place of a flowing fluid's. */
    public static Json stillFluid(Json flowing) {
        return Nodes.text(flowing.asString().replace(FLOWING, ""));
    }

    private static boolean isVanillaRoot(Json id) {
        return ENDING_IN_STONE.contains(Nodes.name(id))
                || Set.of("nether", "end").contains(Nodes.name(id));
    }

    private static boolean isHiddenByStone(Json settings) {
        return !blockOf(settings.get("default_block")).equals("stone")
                && endsInBlock(settings.get("material_rule"), id -> ENDING_IN_STONE.contains(Nodes.name(id)))
                && !endsInBlock(settings.get("material_rule"), id -> false);
    }

    /** A rule in another file cannot be seen from here. The probes find the ground that it loses. */
    private static boolean losesDefaultBlock(Json settings) {
        return settings.find("material_rule")
                .filter(rule -> isHiddenByStone(settings)
                        || !(isAir(settings.get("default_block")) || endsInBlock(rule, id -> true)))
                .isPresent();
    }

    private static void upscale(Draft node, LocalPort port) {
        int width = Nodes.integer(node.json(), "cell_size_xz", 0);
        int height = Nodes.integer(node.json(), "cell_size_y", 0);
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_CELL) {
            port.note(
                    node.at(),
                    "`upscale` takes cells of 1 to " + LARGEST_CELL
                            + " blocks, so this `interpolated` was left as it is.",
                    "Choose such cells, and port again.");
            return;
        }
        node.retype("upscale")
                .remove("cell_size_y")
                .splice(
                        "cell_size_xz",
                        Draft.object()
                                .put("x", linear(width))
                                .put("y", linear(height))
                                .put("z", linear(width)));
    }

    private static Draft linear(int cellSize) {
        return Draft.object().put("mode", "interpolate_linear").put("cell_size", cellSize);
    }

    private static void growCuboid(Draft cuboid, LocalPort port) {
        for (String key : List.of("xz_size", "y_size")) {
            cuboid.find(key).ifPresent(size -> cuboid.put(key, plusOne(size, port)));
        }
    }

    /** An int provider whose every value is one more. */
    private static Json plusOne(Json provider, LocalPort port) {
        if (provider instanceof Json.Num) {
            double more = provider.asDouble() + 1;
            if (more > LARGEST_CUBOID) {
                port.note(
                        provider.at(),
                        "This `cuboid` could be " + (LARGEST_CUBOID + 1) + " blocks long, and the most is now "
                                + LARGEST_CUBOID + ". It is one block shorter there.",
                        "Split the box in two if that block matters.");
                return provider;
            }
            return more == Math.rint(more) ? Nodes.whole((long) more) : Nodes.decimal(more);
        }
        if (!(provider instanceof Json.Obj object)) {
            return Nodes.mapChildren(provider, entry -> plusOne(entry, port));
        }
        Draft draft = Draft.of(provider);
        object.members().forEach((key, member) -> {
            if (PROVIDER_NUMBERS.contains(key)
                    || Set.of("source", "distribution", "data").contains(key)) {
                draft.put(key, plusOne(member.value(), port));
            }
        });
        return draft.json();
    }

    /** A fluid's id used to mean its source alone, and now means its flow too. */
    private static void matchFluids(Draft predicate, LocalPort port) {
        Json written = predicate.find("fluids").orElse(null);
        if (written == null || predicate.has("state")) {
            return;
        }
        List<Json> fluids = Nodes.holders(written);
        Set<String> sources = fluids.stream()
                .map(Nodes::name)
                .filter(Set.of("water", "lava")::contains)
                .collect(Collectors.toSet());
        Set<String> flows = fluids.stream()
                .filter(PreviewChanges::isFlowing)
                .map(fluid -> Nodes.name(stillFluid(fluid)))
                .collect(Collectors.toSet());
        if (!flows.isEmpty()) {
            predicate.put("fluids", written instanceof Json.Arr ? withoutFlowing(written) : stillFluid(written));
        }
        if (sources.equals(flows)) {
            return;
        }
        if (sources.size() + flows.size() == fluids.size() && (sources.isEmpty() || flows.isEmpty())) {
            predicate.put("state", Draft.object().put("source", flows.isEmpty()));
        } else {
            port.note(
                    written.at(),
                    "This list told a fluid's source from its flow, and now matches both.",
                    "Split it into an `any_of`, and give each part a `state` with `source`.");
        }
    }

    /** A list of fluids in which each flowing one is dropped if its source is listed, and else becomes that. */
    public static Json withoutFlowing(Json list) {
        List<Json> kept = new ArrayList<>();
        for (Json entry : list.asList()) {
            Json id = entry.find("id").orElse(entry);
            if (!isFlowing(id)) {
                kept.add(entry);
            } else if (list.asList().stream()
                    .noneMatch(other -> Nodes.same(other.find("id").orElse(other), stillFluid(id)))) {
                kept.add(
                        entry instanceof Json.Obj
                                ? Draft.of(entry).put("id", stillFluid(id)).json()
                                : stillFluid(id));
            }
        }
        return new Json.Arr(list.at(), kept);
    }
}
