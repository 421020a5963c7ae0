package io.github.worldlint.rules.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Finding;
import org.junit.jupiter.api.DynamicTest;

/** Faults and their healthy lookalikes, a line each. */
final class Case {
    private Case() {}

    /** @param expected the one error or warning, as its rule, file name and pointer */
    static DynamicTest fault(String name, String expected, Realm realm) {
        return DynamicTest.dynamicTest(name, () -> {
            Probed probed = realm.probe();
            assertThat(probed.faults())
                    .as(
                            "%s: %s",
                            name,
                            probed.findings().stream().map(Finding::message).toList())
                    .containsExactly(expected);
        });
    }

    static DynamicTest healthy(String name, Realm realm) {
        return DynamicTest.dynamicTest(name, () -> {
            Probed probed = realm.probe();
            assertThat(probed.faults())
                    .as(
                            "%s: %s",
                            name,
                            probed.findings().stream().map(Finding::message).toList())
                    .isEmpty();
        });
    }
}
