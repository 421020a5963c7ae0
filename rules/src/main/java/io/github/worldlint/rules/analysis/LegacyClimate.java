package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * {@code outdated-format}: settings with the legacy random source still name the overworld's climate noises. The game
 * used to swap in the Nether's, and now has ids for those. It is a warning, since the swap is unconfirmed.
 */
public final class LegacyClimate implements Check<DocumentContext> {
    private static final List<Id> SWAPPED = List.of(Id.minecraft("temperature"), Id.minecraft("vegetation"));

    @Override
    public List<Rule> rules() {
        return List.of(LoadRules.OUTDATED_FORMAT);
    }

    @Override
    public void run(DocumentContext document, Reporter reporter) {
        StackContext context = document.stack();
        if (document.key().registry() != Registry.NOISE_SETTINGS
                || !context.catalogue().contains(Key.of(Registry.NOISE, successor(SWAPPED.get(0))))) {
            return;
        }
        List<Holder.Named<NoiseParameters>> noises = context.find(
                        NoiseSettings.class, document.key().id())
                .filter(NoiseSettings::legacyRandomSource)
                .map(settings -> swappedNoises(context, settings.router()))
                .orElse(List.of());
        if (!noises.isEmpty() && picksBiomesByClimate(document)) {
            reporter.report(finding(noises));
        }
    }

    /** Vanilla's functions are not followed: to name the overworld's climate by those is a choice. */
    private static List<Holder.Named<NoiseParameters>> swappedNoises(
            StackContext context, NoiseSettings.NoiseRouter router) {
        List<Holder.Named<NoiseParameters>> noises = new ArrayList<>();
        Set<Id> seen = new HashSet<>();
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(router.temperature(), router.vegetation()));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.remove();
            if (function instanceof DensityFunction.Noise sampler
                    && sampler.noise() instanceof Holder.Named<NoiseParameters> noise
                    && SWAPPED.contains(noise.id())
                    && noise.at().isChecked()) {
                noises.add(noise);
            } else if (function instanceof DensityFunction.Reference reference && seen.add(reference.id())) {
                context.packDocument(Key.of(Registry.DENSITY_FUNCTION, reference.id()))
                        .flatMap(file -> context.find(DensityFunction.class, reference.id()))
                        .ifPresent(pending::add);
            }
            pending.addAll(function.children());
        }
        return noises;
    }

    private static boolean picksBiomesByClimate(DocumentContext settings) {
        return settings.stack().dimensions().stream()
                .anyMatch(dimension ->
                        settings.stack().get(dimension.findDefinition()).isPresent()
                                && dimension.keys().contains(settings.key())
                                && dimension
                                        .biomeSource()
                                        .filter(source -> source instanceof BiomeSource.MultiNoise
                                                || source instanceof BiomeSource.MultiNoisePreset)
                                        .isPresent());
    }

    private static Finding finding(List<Holder.Named<NoiseParameters>> noises) {
        List<Id> ids = noises.stream().map(Holder.Named::id).distinct().toList();
        String successors =
                Words.list(ids.stream().map(LegacyClimate::successor).toList(), 2);
        return LoadRules.OUTDATED_FORMAT
                .warning(
                        noises.get(0).at(),
                        "Before 26.1, \"legacy_random_source\" made the game use the Nether's smaller noise in place of "
                                + Words.list(ids, 2) + ". It now reads the overworld's, so the biomes grow and move.",
                        "To keep them as they were, write " + successors
                                + ", in an overlay if the pack also serves earlier releases.")
                .withSubject("legacy climate");
    }

    private static Id successor(Id noise) {
        return Id.minecraft("nether/" + noise.path());
    }
}
