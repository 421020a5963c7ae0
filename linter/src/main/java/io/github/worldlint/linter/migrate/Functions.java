package io.github.worldlint.linter.migrate;

import static io.github.worldlint.schema.NodeKind.DENSITY_FUNCTION;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.FunctionSampling;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.Port.HeightDependence;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Shape;
import io.github.worldlint.schema.validate.Shapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What porting a density function needs to know of the others, and the copies that shared ones need. */
final class Functions {
    private static final List<String> CLIMATE = List.of("continents", "erosion", "depth", "ridges");

    private record Use(Id function, FunctionSampling sampling) {}

    private record Variant(Json content, Json reference) {}

    private final PackPort pack;

    /** A rewritten node keeps its location, so this tells what it used to be. */
    private final Map<Location, String> oldTypes = new HashMap<>();

    private final Map<Id, HeightDependence> dependence = new HashMap<>();
    private final Map<Use, Json> uses = new HashMap<>();
    private final Map<Id, List<Variant>> variants = new HashMap<>();
    private final Set<Id> searchedForSteps = new HashSet<>();

    Functions(PackPort pack) {
        this.pack = pack;
    }

    void rewrote(Json old) {
        if (old.at().isChecked() && old.find("cell_size_y").isEmpty()) {
            oldTypes.put(old.at(), Nodes.type(old));
        }
    }

    Optional<Json> definition(Id function) {
        return pack.ported(key(function));
    }

    /** The ids under which a function was copied, for uses that sampled it in other ways. */
    List<Id> copiesOf(Id function) {
        return variants.getOrDefault(function, List.of()).stream()
                .flatMap(variant -> variant.reference().findId().stream())
                .filter(id -> !id.equals(function))
                .distinct()
                .toList();
    }

    HeightDependence dependenceOnY(Json function) {
        if (function instanceof Json.Str) {
            return function.findId().map(this::dependenceOnY).orElse(HeightDependence.UNKNOWN);
        }
        String type = Nodes.type(function);
        boolean alongY = Nodes.name(function, "axis").equals("y");
        if (type.contains(":")) {
            return HeightDependence.UNKNOWN;
        }
        if ((type.equals("slice") && alongY) || type.equals("find_top_surface")) {
            return function.find("upper_bound").map(this::dependenceOnY).orElse(HeightDependence.NONE);
        }
        boolean readsY = switch (type) {
            case "noise" -> Nodes.number(function, "y_scale", 1) != 0;
            case "gradient" -> alongY;
            case "shift", "old_blended_noise", "beardifier", "distance_to_point" -> true;
            default -> false;
        };
        return readsY
                ? HeightDependence.CERTAIN
                : operands(function).stream()
                        .map(this::dependenceOnY)
                        .max(Comparator.naturalOrder())
                        .orElse(HeightDependence.NONE);
    }

    private HeightDependence dependenceOnY(Id function) {
        if (dependence.putIfAbsent(function, HeightDependence.UNKNOWN) == null) {
            definition(function).ifPresent(content -> dependence.put(function, dependenceOnY(content)));
        }
        return Objects.requireNonNull(dependence.get(function));
    }

    /** Reports each old {@code flat_cache} that is sampled at every block, where it used to make steps. */
    void reportSteps(Json function) {
        if (function instanceof Json.Str) {
            function.findId()
                    .filter(searchedForSteps::add)
                    .flatMap(this::definition)
                    .ifPresent(this::reportSteps);
        } else if ("flat_cache".equals(oldTypes.get(function.at()))) {
            pack.journal.note(
                    function.at(),
                    "This `flat_cache` is sampled outside `interpolated`, where it made steps of 4 by 4 blocks. It is now smooth, and costs more.",
                    "The steps cannot be had again. Wrap it in `interpolated` to get the speed back.");
        } else if (!Nodes.type(function).equals("interpolated")) {
            operands(function).forEach(this::reportSteps);
        }
    }

    /** The pack's overrides of vanilla's functions are reached by vanilla's settings, whatever the pack's own do. */
    void sampleOverrides() {
        List<Key> overrides = pack.keys(Registry.DENSITY_FUNCTION).stream()
                .filter(key -> Catalogue.of(Release.newest()).contains(key) && pack.release(key) != Release.V26_3)
                .toList();
        overrides.forEach(key -> reference(key.id(), FunctionSampling.ofVanilla(key.id())));
        if (overrides.isEmpty()
                || !oldTypes.containsValue("interpolated")
                || pack.owns(Key.of(Registry.NOISE_SETTINGS, Id.minecraft("overworld")))) {
            return;
        }
        for (String slot : CLIMATE) {
            Json function = Nodes.vanillaId("overworld/" + slot);

            Reached.from(pack, ShapeWalk.shape(DENSITY_FUNCTION, function), function, DENSITY_FUNCTION).stream()
                    .filter(this::tookCellsFromSettings)
                    .forEach(
                            node -> pack.journal.note(
                                    node.at(),
                                    "Vanilla's overworld reads this `interpolated` for its climate, where it used to have no effect and now has.",
                                    "If biomes should not follow the interpolated value, override the noise settings and give the climate a copy without it."));
        }
    }

    /** A node in which every density function acts as it did under one way of sampling. */
    Json sampled(Shape shape, Json node, FunctionSampling sampling) {
        return sampled(shape, node, sampling, false);
    }

    private Json sampled(Shape shape, Json node, FunctionSampling sampling, boolean resizesAll) {
        Optional<Key> target = shape.target(node).filter(key -> key.registry() == Registry.DENSITY_FUNCTION);
        if (target.isPresent()) {
            return follow(node, target.get().id(), sampling);
        }
        if (!(node instanceof Json.Obj) || !ShapeWalk.is(DENSITY_FUNCTION, shape, node)) {
            return ShapeWalk.map(shape, node, child -> sampled(child.shape(), child.value(), sampling, resizesAll));
        }
        if (ShapeWalk.modType(DENSITY_FUNCTION, node).isPresent()) {
            return mapForeign(
                    node, operand -> sampled(ShapeWalk.shape(DENSITY_FUNCTION, operand), operand, sampling, false));
        }
        Json now = sampling.retune(
                ShapeWalk.map(shape, node, child -> sampled(child.shape(), child.value(), sampling, resizesAll)));
        if (tookCellsFromSettings(node) || (resizesAll && Nodes.type(node).equals("interpolated"))) {
            return sampling.resize(now);
        }
        Optional<Json> constant = now.find("input").filter(Json.Num.class::isInstance);
        return Nodes.type(now).equals("cache") && !Nodes.untouched(node, now) ? constant.orElse(now) : now;
    }

    private boolean tookCellsFromSettings(Json node) {
        return "interpolated".equals(oldTypes.get(node.at()));
    }

    private Json follow(Json written, Id function, FunctionSampling sampling) {
        Json reference = reference(function, sampling);
        return reference.findId().filter(function::equals).isPresent() ? written : reference;
    }

    /**
     * What to write for a function under one way of sampling. The first use keeps the id, which for an id that others
     * know too is the use that they make of it; a later one that needs other content gets a copy.
     */
    private Json reference(Id function, FunctionSampling sampling) {
        Use use = new Use(function, sampling);
        Json itself = Nodes.text(function.toString());
        Json known = uses.putIfAbsent(use, itself);
        Json original = definition(function).orElse(null);
        if (known != null || original == null) {
            return known != null ? known : itself;
        }
        Key key = key(function);
        if (Catalogue.of(Release.newest()).contains(key) || !pack.owns(key)) {
            reference(function, FunctionSampling.ofVanilla(function));
        }
        boolean resizesAll = !pack.defines(key) && FunctionSampling.wasResizable(function);
        Json content = FunctionSampling.asFile(
                sampled(Shapes.of(Release.newest()).node(DENSITY_FUNCTION), original, sampling, resizesAll));
        List<Variant> others = variants.computeIfAbsent(function, id -> new ArrayList<>());
        Json reference = others.stream()
                .filter(other -> Nodes.same(other.content(), content))
                .map(Variant::reference)
                .findFirst()
                .orElseGet(
                        () -> others.isEmpty() ? settle(key, original, content, itself) : copy(key, content, sampling));
        others.add(new Variant(content, reference));
        uses.put(use, reference);
        return reference;
    }

    private Json settle(Key key, Json original, Json content, Json reference) {
        if (!Nodes.untouched(original, content)) {
            pack.revise(key, content, "Sample it as the noise settings that reach it did.");
        }
        return reference;
    }

    private Json copy(Key key, Json content, FunctionSampling sampling) {
        if (content instanceof Json.Num) {
            return content;
        }
        Id wanted = new Id(key.id().namespace(), key.id().path() + "_" + sampling.suffix());
        Key copy = pack.freeKey(key(wanted), "ported");
        pack.define(copy, content, "A copy of " + key + ", for a use that sampled it in another way.");
        return Nodes.text(copy.id().toString());
    }

    /** The functions that one reads directly, those of a spline included. */
    private List<Json> operands(Json function) {
        List<Json> operands = new ArrayList<>();
        if (ShapeWalk.modType(DENSITY_FUNCTION, function).isPresent()) {
            mapForeign(function, operand -> {
                operands.add(operand);
                return operand;
            });
        } else {
            collectOperands(Shapes.of(Release.newest()).node(DENSITY_FUNCTION), function, operands);
        }
        return operands;
    }

    private static void collectOperands(Shape shape, Json node, List<Json> operands) {
        for (Shape.Child child : shape.children(node)) {
            boolean named = child.shape()
                    .target(child.value())
                    .filter(key -> key.registry() == Registry.DENSITY_FUNCTION)
                    .isPresent();
            if (named || ShapeWalk.is(DENSITY_FUNCTION, child.shape(), child.value())) {
                operands.add(child.value());
            } else {
                collectOperands(child.shape(), child.value(), operands);
            }
        }
    }

    /** Replaces what looks like an operand of a mod's function: a typed object, or the id of a function. */
    private Json mapForeign(Json node, UnaryOperator<Json> change) {
        if (!(node instanceof Json.Obj object)) {
            return Nodes.mapChildren(node, item -> mapOperand(item, change));
        }
        Draft draft = Draft.of(node);
        object.members().forEach((name, member) -> {
            if (!name.equals("type") && !name.equals("noise")) {
                draft.put(name, mapOperand(member.value(), change));
            }
        });
        return draft.json();
    }

    private Json mapOperand(Json value, UnaryOperator<Json> change) {
        boolean named = value instanceof Json.Str text
                && text.value().contains(":")
                && value.findId()
                        .map(Functions::key)
                        .filter(key -> pack.defines(key)
                                || Catalogue.of(Release.newest()).contains(key))
                        .isPresent();
        return named || !Nodes.type(value).isEmpty() ? change.apply(value) : mapForeign(value, change);
    }

    private static Key key(Id function) {
        return Key.of(Registry.DENSITY_FUNCTION, function);
    }
}
