package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.decode.CarverDecoder;
import io.github.worldlint.schema.decode.NodeDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.lower.Lowering;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.validate.Names;
import io.github.worldlint.schema.validate.Reference;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validated;
import io.github.worldlint.schema.validate.Validator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Validates and decodes a lone value against a stack, as if it were written inline in one of its documents. */
public final class Fragments {
    /** @param model empty if the game would refuse the value, or if it needs a mod */
    public record Parsed<T>(Optional<T> model, List<Finding> findings) {
        public T orElseThrow() {
            return model.orElseThrow(() -> new WorldlintException(
                    findings.stream().map(Finding::message).collect(Collectors.joining(" "))));
        }
    }

    private static final String NAME = "fragment";

    private final Names names;

    private final Catalogue catalogue;

    private Fragments(Names names, Catalogue catalogue) {
        this.catalogue = catalogue;
        this.names = names;
    }

    public static Fragments of(LoadedStack stack) {
        return new Fragments(((Stack) stack).names(), stack.catalogue());
    }

    /** For validating a value that has no model. */
    public Names names() {
        return names;
    }

    public Parsed<DensityFunction> densityFunction(String json) {
        return node(json, DensityFunction.class, NodeKind.DENSITY_FUNCTION, "density_function.json#/$defs/holder");
    }

    public Parsed<BiomeSource> biomeSource(String json) {
        return node(json, BiomeSource.class, NodeKind.BIOME_SOURCE, "biome_source.json");
    }

    public Parsed<MaterialRule> materialRule(String json) {
        return node(json, MaterialRule.class, NodeKind.MATERIAL_RULE, "material_rule.json#/$defs/holder");
    }

    public Parsed<HolderSet<Carver>> carvers(String json) {
        return parse(
                json,
                "carver.json#/$defs/set",
                set -> CarverDecoder.carvers(
                        set instanceof Json.Arr list
                                ? new Json.Arr(
                                        list.at(),
                                        list.items().stream()
                                                .map(carver -> lower(NodeKind.CARVER, carver))
                                                .toList())
                                : lower(NodeKind.CARVER, set)));
    }

    private <T> Parsed<T> node(String text, Class<T> type, NodeKind kind, String shape) {
        return parse(
                text,
                shape,
                json -> type.cast(
                        NodeDecoder.decode(kind, lower(kind, json), catalogue).orElseThrow()));
    }

    private Json lower(NodeKind kind, Json json) {
        return Lowering.node(catalogue.release(), kind, json);
    }

    private <T> Parsed<T> parse(String text, String shape, Function<Json, T> decoder) {
        JsonReader.Result read =
                JsonReader.read(new SourceFile(NAME, NAME, SourceFile.Owner.CHECKED, text), catalogue.release());
        if (read.root().isEmpty()) {
            return new Parsed<>(Optional.empty(), read.findings());
        }
        Validated result = Validator.validate(
                Key.of(Registry.DIMENSION, new Id("worldlint", NAME)),
                Shapes.of(catalogue.release()).named(shape),
                read.root().get(),
                names,
                Validator.Depth.FINDINGS);
        boolean loads = result.fault().isEmpty()
                && result.modContent().isEmpty()
                && result.references().stream()
                        .noneMatch(reference -> reference.ifMissing() == Reference.IfMissing.REFUSES
                                && names.presence(reference.target()) != Names.Presence.PRESENT);
        return new Parsed<>(loads ? Optional.of(decoder.apply(result.json())) : Optional.empty(), result.findings());
    }

    public Parsed<Holder<PlacedFeature>> placedFeature(String json) {
        return parse(
                json,
                "placed_feature.json#/$defs/holder",
                value -> value instanceof Json.Str
                        ? new Holder.Named<>(value.at(), value.asId())
                        : new Holder.Inline<>(value.at(), (PlacedFeature) NodeDecoder.decode(
                                        NodeKind.PLACED_FEATURE, lower(NodeKind.PLACED_FEATURE, value), catalogue)
                                .orElseThrow()));
    }
}
