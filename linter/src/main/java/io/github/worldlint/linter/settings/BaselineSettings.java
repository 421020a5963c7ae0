package io.github.worldlint.linter.settings;

import io.github.worldlint.rules.compare.Limit;
import io.github.worldlint.rules.compare.Place;
import io.github.worldlint.rules.compare.Sampling;
import io.github.worldlint.schema.pack.InnerPacks;
import io.github.worldlint.schema.pack.PackFinder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The {@code [baseline]} table: what {@code snapshot} records, and how much change passes.
 *
 * @param file where <code>{pack}</code> stands for the name of the top pack's folder or zip
 * @param seeds empty if none are set
 * @param tolerances those that are set
 */
public record BaselineSettings(
        Optional<Path> file,
        List<Long> seeds,
        OptionalInt chunks,
        boolean map,
        List<Place> places,
        Map<Limit, Double> tolerances) {
    public static final String FILE_NAME = "worldlint.baseline";
    private static final Table.Reader<Long> SEED = Table.whole(Long.MIN_VALUE, Long.MAX_VALUE);

    /** The baseline of a stack. By default it goes with the top pack, wherever that and the settings are moved. */
    public Path fileFor(Path pack) {
        String name = String.valueOf(pack.getFileName());
        return file.map(path -> Path.of(path.toString().replace("{pack}", name)))
                .or(() -> InnerPacks.jarOf(pack)
                        .map(jar -> jar.resolveSibling(jar.getFileName() + "." + name + ".baseline")))
                .orElseGet(() ->
                        PackFinder.isArchive(pack) ? pack.resolveSibling(name + ".baseline") : pack.resolve(FILE_NAME));
    }

    static BaselineSettings read(Table table, Table.Reader<Path> path) {
        Table tolerance = table.table("tolerance");
        Map<Limit, Double> tolerances = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            tolerance
                    .get(limit.toString(), Table.number(0, limit.max()))
                    .ifPresent(value -> tolerances.put(limit, value));
        }
        return new BaselineSettings(
                table.get("file", path),
                table.list("seeds", SEED),
                table.get("chunks", Table.whole(1, Sampling.MOST_CHUNKS)).stream()
                        .mapToInt(Long::intValue)
                        .findFirst(),
                table.get("map", Table::flag).orElse(true),
                table.tables("places").stream().map(BaselineSettings::place).toList(),
                Collections.unmodifiableMap(tolerances));
    }

    private static Place place(Table table) {
        return new Place(
                table.get("dimension", Table::id),
                table.get("seed", SEED).stream().mapToLong(Long::longValue).findFirst(),
                coordinate(table, "x"),
                coordinate(table, "z"),
                table.get("radius", Table.whole(0, Place.LARGEST_RADIUS))
                        .orElse(1L)
                        .intValue());
    }

    private static int coordinate(Table table, String axis) {
        return table.require(axis, Table.whole(-Place.WORLD_BORDER, Place.WORLD_BORDER), "Give the block coordinate.")
                .orElse(0L)
                .intValue();
    }
}
