package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The {@code terrain-changed} rule: one finding for each dimension that changed, came or went. */
public final class TerrainChanged {
    public static final Rule RULE = new Rule("terrain-changed", Rule.Stage.COMPARISON, Severity.ERROR);

    private static final int LISTED = 5;

    private TerrainChanged() {}

    /**
     * @param old what the packs were compared with, such as "the baseline"
     * @param pack where a finding goes that no file of the pack is left to bear
     */
    public static List<Finding> in(Comparison comparison, String old, String remedy, SourceFile pack) {
        return comparison.dimensions().stream()
                .filter(dimension -> dimension.verdict().isFinding())
                .map(dimension -> withEvidence(
                                RULE.at(Location.of(blame(dimension).orElse(pack)), problem(dimension, old), remedy),
                                dimension)
                        .withSubject(dimension.name().toString()))
                .toList();
    }

    private static Optional<SourceFile> blame(DimensionDiff dimension) {
        Optional<SourceFile> definition = dimension.sources().after().flatMap(LiveDimension::definedIn);
        return dimension.verdict() == DimensionDiff.Verdict.ADDED
                ? definition
                : dimension.files().stream()
                        .sorted(Comparator.comparingInt(change -> -suspicion(change, dimension)))
                        .flatMap(change -> change.file().stream())
                        .filter(file -> file.owner() == SourceFile.Owner.CHECKED)
                        .findFirst()
                        .or(() -> definition);
    }

    /** Highest for the file of the feature or structure that is named first, and lowest for one of a part that is as it was. */
    private static int suspicion(FileChange file, DimensionDiff dimension) {
        if (dimension.changedTerrain().isPresent()) {
            return file.isPlaced() ? 0 : 1;
        }
        boolean isNamed = dimension.changedParts().stream()
                .flatMap(part -> part.changes().stream())
                .limit(1)
                .anyMatch(change -> file.entry()
                        .endsWith("/" + change.name().substring(change.name().indexOf(':') + 1) + ".json"));
        return !file.isPlaced() ? 0 : isNamed ? 2 : 1;
    }

    private static String problem(DimensionDiff dimension, String old) {
        return switch (dimension.verdict()) {
            case ADDED -> "The dimension " + dimension.name() + " was added: " + old + " does not have it.";
            case REMOVED ->
                "The dimension " + dimension.name() + " was removed: " + old
                        + " has it, and worlds that hold it would lose it.";
            default -> {
                TerrainDiff terrain = dimension.terrain().orElseThrow();
                if (terrain.isIdentical()) {
                    yield "In " + dimension.name() + ", the "
                            + Words.list(
                                    dimension.changedParts().stream()
                                            .map(PartDiff::part)
                                            .toList(),
                                    2) + " differ from " + old + ": "
                            + dimension.lead().orElseThrow() + ".";
                }
                yield "In " + dimension.name() + ", " + dimension.lead().orElseThrow() + ". It differs from " + old
                        + " in " + terrain.changedChunks()
                        + " of " + Words.count(terrain.chunks().size(), "sampled chunk")
                        + terrain.firstStage()
                                .map(stage -> ", first at the " + Words.name(stage) + " stage")
                                .orElse("")
                        + ".";
            }
        };
    }

    private static Finding withEvidence(Finding finding, DimensionDiff dimension) {
        Id id = dimension.name().id();
        List<String> notes = new ArrayList<>();
        List<Sighting> places = new ArrayList<>();
        dimension.changedTerrain().ifPresent(terrain -> {
            terrain.effects().forEach(effect -> notes.add("Effect: " + effect + "."));
            Fact.main(terrain).forEach(fact -> notes.add(fact.label() + ": " + fact.text() + "."));
            terrain.worstPlaces().stream().limit(1).forEach(place -> {
                places.add(new Sighting(place.seed(), place.at()));
                notes.add("Worst place found: " + place.what() + ". " + howToLook(places.get(0), id));
            });
        });
        for (PartDiff part : dimension.changedParts()) {
            part.changes().stream()
                    .limit(LISTED)
                    .forEach(change -> notes.add(part.part().title() + ": " + change + "."));
            if (part.changes().size() > LISTED) {
                notes.add(part.part().title() + ": " + (part.changes().size() - LISTED)
                        + " more changed, which `worldlint diff` shows.");
            }
            if (part.changes().isEmpty()) {
                part.remarks().forEach(remark -> notes.add(part.part().title() + ": " + remark + "."));
            }
            if (places.isEmpty()) {
                part.changes().stream()
                        .flatMap(change -> change.place().stream())
                        .findFirst()
                        .ifPresent(place -> {
                            places.add(place);
                            notes.add(howToLook(place, id));
                        });
            }
        }
        if (dimension.terrain().isPresent()) {
            notes.add(
                    dimension.files().isEmpty()
                            ? "None of the files that reach it has changed, so the game's data or worldlint itself may differ."
                            : "Changed files that reach it: " + Words.list(dimension.files(), LISTED) + ".");
        }
        if (!dimension.excesses().isEmpty()) {
            notes.add("Beyond the tolerance: " + String.join("; ", dimension.excesses()) + ".");
        }
        Finding noted = finding;
        for (String note : notes) {
            noted = noted.withNote(note);
        }
        return places.isEmpty() ? noted : noted.withLookAt(places.get(0).in(id));
    }

    private static String howToLook(Sighting place, Id dimension) {
        return "To look, use seed " + place.seed() + " and `" + place.teleport(dimension) + "`.";
    }
}
