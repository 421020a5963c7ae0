package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Id;
import java.util.List;
import java.util.stream.Stream;

/** A test by which a loader skips a file or an overlay. */
public sealed interface LoadCondition {
    boolean holds(ModSetup setup);

    /** The tests inside it that would help it to an outcome by holding. */
    default Stream<LoadCondition> favouring(boolean outcome) {
        return outcome ? Stream.of(this) : Stream.empty();
    }

    /** The types inside it that nothing decides. */
    default Stream<Id> undecided(ModSetup setup) {
        return Stream.empty();
    }

    record Not(LoadCondition inner) implements LoadCondition {
        @Override
        public boolean holds(ModSetup setup) {
            return !inner.holds(setup);
        }

        @Override
        public Stream<LoadCondition> favouring(boolean outcome) {
            return inner.favouring(!outcome);
        }

        @Override
        public Stream<Id> undecided(ModSetup setup) {
            return inner.undecided(setup);
        }
    }

    record All(List<LoadCondition> parts) implements LoadCondition {
        public static final LoadCondition ALWAYS = new All(List.of());
        public static final LoadCondition NEVER = new Not(ALWAYS);

        public static LoadCondition any(List<LoadCondition> parts) {
            return new Not(new All(parts.stream().<LoadCondition>map(Not::new).toList()));
        }

        @Override
        public boolean holds(ModSetup setup) {
            return parts.stream().allMatch(part -> part.holds(setup));
        }

        @Override
        public Stream<LoadCondition> favouring(boolean outcome) {
            return parts.stream().flatMap(part -> part.favouring(outcome));
        }

        @Override
        public Stream<Id> undecided(ModSetup setup) {
            // One part that is certainly false settles it.
            return parts.stream()
                            .anyMatch(part -> !part.holds(setup)
                                    && part.undecided(setup).findAny().isEmpty())
                    ? Stream.empty()
                    : parts.stream().flatMap(part -> part.undecided(setup));
        }
    }

    record ModLoaded(String modId) implements LoadCondition {
        @Override
        public boolean holds(ModSetup setup) {
            return setup.has(modId);
        }

        @Override
        public String toString() {
            return "`" + modId + "` installed";
        }
    }

    /** Of a library's settings. */
    record Switch(String modId, String key, boolean byDefault) implements LoadCondition {
        @Override
        public boolean holds(ModSetup setup) {
            return setup.assumed.contains(this)
                    || setup.choices
                            .conditions()
                            .apply(new Id(modId, "config"))
                            .orElseGet(() -> setup.config(modId).getOrDefault(key, byDefault ? 1.0 : 0.0) != 0);
        }

        @Override
        public String toString() {
            return "`" + key + "` on";
        }
    }

    /** False, unless the user says otherwise. */
    record Undecidable(Id type) implements LoadCondition {
        @Override
        public boolean holds(ModSetup setup) {
            return setup.assumed.contains(this)
                    || setup.choices.conditions().apply(type).orElse(false);
        }

        @Override
        public Stream<Id> undecided(ModSetup setup) {
            return setup.assumed.contains(this)
                            || setup.choices.conditions().apply(type).isPresent()
                    ? Stream.empty()
                    : Stream.of(type);
        }

        @Override
        public String toString() {
            return "`" + type + "` true";
        }
    }
}
