package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A biome or block whose share, from 0 to 1, differs between two versions. */
public record Shift(Kind kind, Id id, double before, double after) {
    private static final Pattern ORE = Pattern.compile(".*_ore|raw_.*_block|ancient_debris");
    private static final Set<Id> FLUIDS = Set.of(Id.minecraft("water"), Id.minecraft("lava"));

    /** What is counted, and of what it is a share. */
    public enum Kind {
        /** Of the surface. */
        BIOME,
        /** A biome that is far rarer on the surface than below it, as a share of the level's volume. So are the rest. */
        CAVE_BIOME,
        FLUID,
        ORE,
        BLOCK;

        public boolean isOfBiomes() {
            return this == BIOME || this == CAVE_BIOME;
        }

        @Override
        public String toString() {
            return Words.name(this);
        }
    }

    public double change() {
        return after - before;
    }

    /** By kind, and the largest first. */
    static List<Shift> between(Census before, Census after) {
        Stream<Shift> caves = shifts(before.cells(), after.cells(), id -> Kind.CAVE_BIOME)
                .filter(shift -> Census.share(before.surface(), shift.id) + Census.share(after.surface(), shift.id)
                        < (shift.before + shift.after) / 4);
        return Stream.of(
                        shifts(before.surface(), after.surface(), id -> Kind.BIOME),
                        caves,
                        shifts(before.blocks(), after.blocks(), Shift::kindOf))
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(Shift::kind)
                        .thenComparingDouble(shift -> -Math.abs(shift.change()))
                        .thenComparing(Shift::id))
                .toList();
    }

    private static Stream<Shift> shifts(Map<Id, Long> before, Map<Id, Long> after, Function<Id, Kind> kind) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .map(id -> new Shift(kind.apply(id), id, Census.share(before, id), Census.share(after, id)))
                .filter(shift -> shift.before != shift.after);
    }

    private static Kind kindOf(Id block) {
        return FLUIDS.contains(block) ? Kind.FLUID : ORE.matcher(block.path()).matches() ? Kind.ORE : Kind.BLOCK;
    }
}
