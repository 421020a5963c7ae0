package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.rules.compare.Comparison;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.TerrainChanged;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.support.Words;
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
    public static final String NO_DIMENSION = "Neither version defines or changes a dimension.";

    /** Changed files that were not compared, under a heading that says why. */
    public record Unseen(String reason, List<FileChange> files) {}

    public List<Unseen> unseen() {
        Map<Boolean, List<FileChange>> placed =
                comparison.notCompared().stream().collect(Collectors.partitioningBy(FileChange::isPlaced));
        return Stream.of(
                        new Unseen(
                                "Not compared, since sample chunks hold no features or structures",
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
            return "Terrain changed in " + Words.count(changed, "dimension")
                    + (isPartial ? ", and not all could be compared" : "");
        }
        if (isPartial) {
            return chunks > 0
                    ? "Terrain was only partly compared"
                    : obstacles(result).isEmpty()
                            ? "Terrain could not be compared"
                            : "Terrain was not compared, because the pack does not load";
        }
        if (all.stream().anyMatch(dimension -> dimension.verdict() == DimensionDiff.Verdict.TOLERATED)) {
            return "Terrain changed within the tolerance";
        }
        return chunks == 0
                ? "There is no terrain to compare"
                : "Terrain is identical in " + Words.count(chunks, "chunk");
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
