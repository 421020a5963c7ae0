package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.decode.CarverDecoder;
import io.github.worldlint.schema.decode.DensityDecoder;
import io.github.worldlint.schema.decode.MaterialDecoder;
import io.github.worldlint.schema.decode.ModelDecoder;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.NoiseSettings;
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
        return parse(json, Registry.DENSITY_FUNCTION, "density_function.json#/$defs/holder", DensityDecoder::function);
    }

    public Parsed<NoiseParameters> noise(String json) {
        return parse(json, Registry.NOISE, "noise.json", DensityDecoder::noise);
    }

    public Parsed<NoiseSettings> noiseSettings(String json) {
        return parse(
                json,
                Registry.NOISE_SETTINGS,
                "noise_settings.json",
                root -> ModelDecoder.noiseSettings(root, catalogue));
    }

    public Parsed<BiomeSource> biomeSource(String json) {
        return parse(json, Registry.DIMENSION, "biome_source.json", ModelDecoder::biomeSource);
    }

    public Parsed<MaterialRule> materialRule(String json) {
        return parse(
                json,
                Registry.MATERIAL_RULE,
                "material_rule.json#/$defs/holder",
                root -> MaterialDecoder.rule(root, catalogue));
    }

    public Parsed<HolderSet<Carver>> carvers(String json) {
        return parse(json, Registry.BIOME, "carver.json#/$defs/set", CarverDecoder::carvers);
    }

    private <T> Parsed<T> parse(String text, Registry registry, String shape, Function<Json, T> decoder) {
        JsonReader.Result read = JsonReader.read(new SourceFile(NAME, NAME, SourceFile.Owner.CHECKED, text));
        if (read.root().isEmpty()) {
            return new Parsed<>(Optional.empty(), read.findings());
        }
        Validated result = Validator.validate(
                Key.of(registry, new Id("worldlint", NAME)),
                Shapes.of(Release.newest()).named(shape),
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
}
