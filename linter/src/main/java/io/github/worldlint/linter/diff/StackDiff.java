package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.rules.compare.Comparison;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.Part;
import io.github.worldlint.rules.compare.PartDiff;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One stack's comparison, as reports show it.
 *
 * @param pack the top pack's name
 * @param old what it was compared with
 * @param remedy how to accept a change
 */
public record StackDiff(String pack, String old, Comparison comparison, String remedy) {
    /** What stands in place of the dimensions if there are none. */
    public String noDimension() {
        return comparison.leftOut().isEmpty()
                ? "Neither version defines or changes a dimension."
                : "No dimension was compared.";
    }

    /** Changed files that were not compared, under a heading that says why. */
    public record Unseen(String reason, List<FileChange> files) {}

    public List<Unseen> unseen() {
        Map<Boolean, List<FileChange>> placed =
                comparison.notCompared().stream().collect(Collectors.partitioningBy(FileChange::isPlaced));
        return Stream.of(
                        new Unseen(
                                comparison.isTerrainOnly()
                                        ? "Not compared, since the baseline holds no features or structures"
                                        : "Not compared, since the samples hold nothing that is made from them",
                                placed.getOrDefault(true, List.of())),
                        new Unseen(
                                "Not compared, since no compared dimension's chunks are made from them",
                                placed.getOrDefault(false, List.of())))
                .filter(group -> !group.files().isEmpty())
                .toList();
    }

    /** The verdict on all stacks, in a few words. */
    public static String headline(CheckResult result, List<StackDiff> stacks) {
        List<DimensionDiff> all = stacks.stream()
                .flatMap(stack -> stack.comparison.dimensions().stream())
                .toList();
        long changed = all.stream()
                .filter(dimension -> dimension.verdict().isFinding())
                .count();
        int chunks = all.stream()
                .flatMap(dimension -> dimension.terrain().stream())
                .mapToInt(terrain -> terrain.chunks().size())
                .sum();
        boolean isPartial = result.status() == CheckResult.Status.INCOMPLETE
                || !obstacles(result).isEmpty();
        if (changed > 0) {
            return subject(all.stream().filter(dimension -> dimension.verdict().isFinding())) + " changed in "
                    + Words.count(changed, "dimension") + (isPartial ? ", and not all could be compared" : "");
        }
        if (isPartial) {
            return chunks > 0
                    ? "Terrain was only partly compared"
                    : obstacles(result).isEmpty()
                            ? "Terrain could not be compared"
                            : "Terrain was not compared, because the pack does not load";
        }
        if (all.stream().anyMatch(dimension -> dimension.verdict() == DimensionDiff.Verdict.TOLERATED)) {
            return subject(all.stream().filter(dimension -> dimension.verdict() == DimensionDiff.Verdict.TOLERATED))
                    + " changed within the tolerance";
        }
        List<Part> compared = all.stream()
                .flatMap(dimension -> dimension.parts().stream())
                .filter(part -> part.compared() > 0)
                .map(PartDiff::part)
                .distinct()
                .sorted()
                .toList();
        boolean leavesOut = stacks.stream()
                        .anyMatch(stack -> !stack.comparison.leftOut().isEmpty())
                || all.stream().anyMatch(dimension -> !dimension.omissions().isEmpty());
        return (chunks == 0
                        ? "There is no terrain to compare"
                        : "Terrain is identical in " + Words.count(chunks, "chunk"))
                + (compared.isEmpty() ? "" : ", and so are the " + Words.list(compared, 2))
                + (!leavesOut
                        ? ""
                        : compared.isEmpty() ? "; features or structures were left out" : " that were not left out");
    }

    /** What changed in some dimensions, such as "Terrain and features". */
    private static String subject(Stream<DimensionDiff> changed) {
        List<DimensionDiff> dimensions = changed.toList();
        List<String> words = new ArrayList<>();
        if (dimensions.stream()
                .anyMatch(dimension -> dimension.changedTerrain().isPresent()
                        || dimension.terrain().isEmpty())) {
            words.add("terrain");
        }
        dimensions.stream()
                .flatMap(dimension -> dimension.changedParts().stream())
                .map(PartDiff::part)
                .distinct()
                .sorted()
                .forEach(part -> words.add(part.toString()));
        return StringUtils.capitalize(Words.list(words, 3));
    }

    /** The headline, and what changed if that is one dimension's story. */
    public static String title(CheckResult result, List<StackDiff> stacks) {
        List<DimensionDiff> changed = stacks.stream()
                .flatMap(stack -> stack.comparison.dimensions().stream())
                .filter(dimension -> dimension.verdict().isFinding())
                .toList();
        String headline = headline(result, stacks);
        return changed.size() == 1
                ? changed.get(0)
                        .lead()
                        .map(lead -> StringUtils.capitalize(lead) + ": " + StringUtils.uncapitalize(headline))
                        .orElse(headline)
                : headline;
    }

    /** The remedy's text before its command, the command and the rest. The command holds paths, which may hold backticks. */
    List<String> remedyParts() {
        int start = remedy.indexOf('`');
        int end = remedy.lastIndexOf('`');
        return List.of(remedy.substring(0, start), remedy.substring(start + 1, end), remedy.substring(end + 1));
    }

    /** The errors that keep a pack from loading. */
    public static List<Finding> obstacles(CheckResult result) {
        return result.findings().stream()
                .filter(finding -> !finding.is(TerrainChanged.RULE))
                .toList();
    }

    /** Whether there is a change to accept. */
    public boolean hasFindings() {
        return comparison.dimensions().stream()
                .anyMatch(dimension -> dimension.verdict().isFinding());
    }
}
