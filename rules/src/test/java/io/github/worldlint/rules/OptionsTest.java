package io.github.worldlint.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.worldlint.rules.registry.Rules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.WorldlintException;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OptionsTest {
    private final Options defaults = Options.defaults();

    @Test
    void anIntentHoldsForItsDimensionOnly() {
        Options options = defaults.withIntents(
                Id.of("demo:canvas"), Set.of(Intent.byId("open-floor").orElseThrow()));
        assertThat(options.intends(Id.of("demo:canvas"), Intent.OPEN_FLOOR)).isTrue();
        assertThat(options.intends(Id.of("demo:canvas"), Intent.VOID)).isFalse();
        assertThat(options.intends(Id.of("demo:realm"), Intent.OPEN_FLOOR)).isFalse();
    }

    @Test
    void aThresholdCanBeSetWithinItsLimitsOnly() {
        for (Threshold threshold : Rules.thresholds()) {
            assertThat(defaults.threshold(threshold)).isBetween(threshold.min(), threshold.max());
            assertThat(defaults.withThreshold(threshold, threshold.max()).threshold(threshold))
                    .isEqualTo(threshold.max());
            assertThatThrownBy(() -> defaults.withThreshold(threshold, threshold.max() + 1))
                    .hasMessageContaining(threshold.id());
            assertThatThrownBy(() -> defaults.withThreshold(threshold, Double.NaN))
                    .isInstanceOf(WorldlintException.class);
        }
    }

    @Test
    void countsBelowOneAreRefused() {
        assertThatThrownBy(() -> defaults.withChunks(0)).hasMessageContaining("chunks must be at least 1");
        assertThatThrownBy(() -> defaults.withThreads(-1)).hasMessageContaining("threads must be at least 1");
    }

    @Test
    void itsTextHoldsEveryComponent() {
        assertThat(defaults.toString().split(", ")).hasSameSizeAs(Options.class.getRecordComponents());
    }
}
