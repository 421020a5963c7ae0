package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.PeakSearch;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Generator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** What a terrain check looks at: a dimension's worlds, and the measurements that all checks share, each made once. */
public final class ProbedDimension extends ProbeContext {
    private static final Set<Id> AIR = Set.of(Id.minecraft("air"), Id.minecraft("cave_air"), Id.minecraft("void_air"));

    private final Sample.Listener listener;
    private final Map<Class<?>, Object> measurements = new HashMap<>();

    public ProbedDimension(LoadedStack stack, StackDimension dimension, Options options, Sample.Listener listener) {
        super(stack, dimension, options, options.threshold(SlowGeneration.SLOW_GENERATION_RATIO));
        this.listener = listener;
    }

    public Sample sample() {
        return measured(Sample.class, probe -> new Sample(probe, listener, hasNoise() ? Sample.FIRST_LOOK : 1));
    }

    /** Air as the default block declares the void, as the settings can. */
    public boolean intends(Intent intent) {
        return options().intends(dimension().id(), intent) || (intent == Intent.VOID && isMadeOfAir());
    }

    Blame blame() {
        return measured(Blame.class, Blame::new);
    }

    /** The measurement of a type, which is made when a check first asks for it. */
    <T> T measured(Class<T> type, Function<? super ProbedDimension, T> measure) {
        // A measurement may ask for another, which computeIfAbsent forbids.
        if (!measurements.containsKey(type)) {
            measurements.put(type, measure.apply(this));
        }
        return type.cast(Objects.requireNonNull(measurements.get(type)));
    }

    PeakSearch peaks() {
        return measured(PeakSearch.class, probe -> new PeakSearch(probe, sample().heights()));
    }

    TerrainKind kind() {
        return measured(TerrainKind.class, TerrainKind::of);
    }

    boolean hasNoise() {
        return definition().generator() instanceof Generator.Noise;
    }

    private boolean isMadeOfAir() {
        return hasNoise()
                && plainGround()
                        .map(worldgen()::behavesAs)
                        .filter(AIR::contains)
                        .isPresent();
    }

    /**
     * Whether no chunk of it can be generated, which its own probes have then reported.
     *
     * @throws GenerationFailure if it has no probes of its own to report that
     */
    boolean hasStopped() {
        try {
            workRatio();
            return false;
        } catch (GenerationFailure failure) {
            if (!dimension().isChanged()) {
                throw failure;
            }
            return true;
        }
    }
}
