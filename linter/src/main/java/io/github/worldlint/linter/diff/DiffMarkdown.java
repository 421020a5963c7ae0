package io.github.worldlint.linter.diff;

import static io.github.worldlint.linter.output.Markdown.code;

import io.github.worldlint.linter.CheckResult;
import io.github.worldlint.linter.output.Markdown;
import io.github.worldlint.rules.compare.DimensionDiff;
import io.github.worldlint.rules.compare.Fact;
import io.github.worldlint.rules.compare.FileChange;
import io.github.worldlint.rules.compare.PartDiff;
import io.github.worldlint.rules.compare.TerrainDiff;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The report for a pull request's comment or a job's summary, in GitHub's Markdown. */
public final class DiffMarkdown {
    private static final int LISTED = 20;

    /** What could start markup or a link. An underscore inside a word cannot. */
    private static final Pattern SPECIAL =
            Pattern.compile("[\\\\`*\\[\\]<>|&~#@$!]|(?<![a-z0-9])_|_(?![a-z0-9])|(?<=www)\\.|:(?=//)");

    private final StringBuilder text = new StringBuilder();

    private DiffMarkdown() {}

    public static String render(CheckResult result, List<StackDiff> stacks) {
        DiffMarkdown report = new DiffMarkdown();
        report.paragraph("## " + plain(StackDiff.title(result, stacks)));
        stacks.forEach(report::stack);
        report.list(
                "The pack does not load:",
                StackDiff.obstacles(result).stream()
                        .map(error -> code(error.at() + ": " + error.message()))
                        .toList());
        report.list(
                "Not checked:", result.notChecked().stream().map(Markdown::code).toList());
        return report.text.toString().stripTrailing() + "\n";
    }

    private void stack(StackDiff stack) {
        paragraph(code(stack.pack()) + " compared with " + code(stack.old()) + ".");
        List<DimensionDiff> dimensions = stack.comparison().dimensions();
        if (dimensions.isEmpty()) {
            paragraph(stack.noDimension());
        } else {
            table(
                    List.of(
                            "Dimension",
                            "Result",
                            "What changed",
                            "Blocks changed",
                            "Seam risk",
                            "Highest cliff found"),
                    dimensions.stream().map(DiffMarkdown::overview));
        }
        dimensions.forEach(this::dimension);
        stack.comparison().leftOut().forEach(sentence -> paragraph(plain(sentence)));
        stack.unseen().forEach(unseen -> list(unseen.reason() + ":", files(unseen.files())));
        if (stack.hasFindings()) {
            List<String> remedy = stack.remedyParts();
            paragraph(remedy.get(0) + code(remedy.get(1)) + remedy.get(2));
        }
    }

    private static List<String> overview(DimensionDiff dimension) {
        List<String> figures = dimension
                .changedTerrain()
                .map(terrain -> List.of(
                        plain(dimension.lead().orElse("")),
                        Fact.blocks(terrain),
                        terrain.seamRisk().toString(),
                        String.valueOf(terrain.worstCliff())))
                .orElse(List.of(plain(dimension.lead().orElse("")), "", "", ""));
        String headline = dimension.verdict().isFinding() ? "**" + dimension.headline() + "**" : dimension.headline();
        return Stream.concat(Stream.of(code(dimension.name().toString()), headline), figures.stream())
                .toList();
    }

    private void dimension(DimensionDiff dimension) {
        Optional<TerrainDiff> changed = dimension.changedTerrain();
        if (dimension.lead().isEmpty()
                && dimension.notableParts().isEmpty()
                && dimension.files().isEmpty()
                && dimension.omissions().isEmpty()
                && dimension.basis().isEmpty()) {
            return;
        }
        paragraph("### " + code(dimension.name().toString()));
        changed.ifPresent(terrain -> {
            paragraph(terrain.effects().stream()
                    .map(effect ->
                            "**" + plain(StringUtils.capitalize(effect.phrase())) + "**" + plain(effect.extent()) + ".")
                    .collect(Collectors.joining("\n")));
            list(
                    "",
                    Stream.concat(Fact.main(terrain).stream(), Fact.shifts(terrain).stream())
                            .map(fact -> "**" + fact.label() + ":** " + plain(fact.text()))
                            .toList());

            table(
                    List.of("Worst places found, by " + terrain.measure().phrase(), "Seed", "Go there"),
                    terrain.worstPlaces().stream()
                            .map(place -> List.of(
                                    plain(place.what()),
                                    String.valueOf(place.seed()),
                                    code(place.teleport(dimension.name().id())))));
        });
        dimension.notableParts().forEach(part -> part(part, dimension.name().id()));
        list("Beyond the tolerance:", dimension.excesses());
        list(
                "Left out:",
                dimension.omissions().stream().map(DiffMarkdown::plain).toList());
        list("Mods:", dimension.basis().stream().map(DiffMarkdown::plain).toList());
        list("Changed files that reach it:", files(dimension.files()));
    }

    private void part(PartDiff part, Id dimension) {
        List<?> effects = part.amounts().isEmpty() ? part.effects() : part.amounts();
        paragraph("**" + part.part().title()
                + (effects.isEmpty() ? "**" : ":** " + plain(Words.list(effects, LISTED / 2)) + "."));
        if (!part.changes().isEmpty()) {
            table(
                    List.of(part.part().title(), "Change", "Seed", "Go there"),
                    part.changes().stream()
                            .limit(LISTED)
                            .map(change -> List.of(
                                    code(change.name()) + " (" + change.kind() + ")",
                                    plain(change.text()),
                                    change.place()
                                            .map(place -> String.valueOf(place.seed()))
                                            .orElse(""),
                                    change.place()
                                            .map(place -> code(place.teleport(dimension)))
                                            .orElse(""))));
        }
        Stream<String> rest = part.changes().size() > LISTED
                ? Stream.of(part.changes().size() - LISTED + " more changed")
                : Stream.empty();
        list(
                "",
                Stream.concat(rest, part.remarks().stream())
                        .map(remark -> plain(StringUtils.capitalize(remark)) + ".")
                        .toList());
    }

    private static List<String> files(List<FileChange> files) {
        return files.stream()
                .map(file -> code(file.path()) + " (" + file.change() + ")")
                .toList();
    }

    private void list(String heading, List<String> items) {
        if (!items.isEmpty()) {
            Stream<String> rest =
                    items.size() > LISTED ? Stream.of("and " + (items.size() - LISTED) + " more") : Stream.empty();
            paragraph((heading.isEmpty() ? "" : heading + "\n\n")
                    + Stream.concat(items.stream().limit(LISTED), rest)
                            .map(item -> "- " + item)
                            .collect(Collectors.joining("\n")));
        }
    }

    /** Its cells hold ids and figures only, so none has a bar. */
    private void table(List<String> headings, Stream<List<String>> rows) {
        paragraph(Stream.concat(Stream.of(headings, Collections.nCopies(headings.size(), "---")), rows)
                .map(cells -> "| " + String.join(" | ", cells) + " |")
                .collect(Collectors.joining("\n")));
    }

    private void paragraph(String lines) {
        text.append(lines).append("\n\n");
    }

    /** For phrases whose only foreign words are ids. */
    static String plain(String phrase) {
        return SPECIAL.matcher(Fact.withArrows(phrase)).replaceAll("\\\\$0");
    }
}
