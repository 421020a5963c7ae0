package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The {@code terrain-changed} rule: one finding for each dimension that changed, came or went. */
public final class TerrainChanged {
    public static final Rule RULE = new Rule("terrain-changed", Rule.Stage.COMPARISON, Severity.ERROR);

    private static final int LISTED_FILES = 5;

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
                        .flatMap(change -> change.file().stream())
                        .filter(file -> file.owner() == SourceFile.Owner.CHECKED)
                        .findFirst()
                        .or(() -> definition);
    }

    private static String problem(DimensionDiff dimension, String old) {
        return switch (dimension.verdict()) {
            case ADDED -> "The dimension " + dimension.name() + " was added: " + old + " does not have it.";
            case REMOVED ->
                "The dimension " + dimension.name() + " was removed: " + old
                        + " has it, and worlds that hold it would lose it.";
            default -> {
                TerrainDiff terrain = dimension.terrain().orElseThrow();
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
        List<String> notes = new ArrayList<>();
        dimension.terrain().ifPresent(terrain -> {
            terrain.effects().forEach(effect -> notes.add("Effect: " + effect + "."));
            Fact.main(terrain).forEach(fact -> notes.add(fact.label() + ": " + fact.text() + "."));
            terrain.worstPlaces().stream()
                    .limit(1)
                    .forEach(place ->
                            notes.add("Worst place found: " + place.what() + ". To look, use seed " + place.seed()
                                    + " and `" + place.teleport(dimension.name().id()) + "`."));
            notes.add(
                    dimension.files().isEmpty()
                            ? "None of the files that reach it has changed, so the game's data or worldlint itself may differ."
                            : "Changed files that reach it: " + Words.list(dimension.files(), LISTED_FILES) + ".");
        });
        if (!dimension.reasons().isEmpty()) {
            notes.add("Beyond the tolerance: " + String.join("; ", dimension.reasons()) + ".");
        }
        Finding noted = finding;
        for (String note : notes) {
            noted = noted.withNote(note);
        }
        return dimension.terrain().stream()
                .flatMap(terrain -> terrain.worstPlaces().stream())
                .findFirst()
                .map(place -> new WorldPosition(
                        dimension.name().id(),
                        place.seed(),
                        place.at().x(),
                        place.at().y(),
                        place.at().z()))
                .map(noted::withLookAt)
                .orElse(noted);
    }
}
