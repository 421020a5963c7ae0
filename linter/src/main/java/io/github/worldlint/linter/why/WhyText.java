package io.github.worldlint.linter.why;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An explanation for people. */
final class WhyText {
    private static final int VALUE_WIDTH = 10;

    private final Why why;
    private final Style style;
    private final List<String> lines = new ArrayList<>();
    private final SourceNames places;

    WhyText(Why why, Style style) {
        this.why = why;
        this.style = style;
        this.places = new SourceNames(style);
    }

    String render() {
        BlockTrace trace = why.trace;
        lines.add(style.bold(why.structure.orElse(why.feature.step()).state().toString()) + " at "
                + position(trace.pos()) + " in " + why.dimension + ", seed " + why.world.seed());
        biome();
        DensityNode density = why.density;
        if (density != null) {
            BlockTrace.Fill fill = trace.fill();
            heading(
                    "Density",
                    fill == null
                            ? "not sampled here"
                            : number(fill.density()) + (fill.density() > 0 ? ", solid" : ", open"));
            node(density, null, "", "");
            if (density.isCutAnywhere()) {
                lines.add(
                        "  Inputs are left out at each `...`. See more with --depth N, or start lower with --function ID.");
            }
        }
        step(why.world.settings().isPresent() ? "Aquifer" : "Fill", why.fill);
        if (why.world.settings().isPresent()) {
            step("Material", why.material);
            step("Carver", why.carver);
        }
        step("Feature", why.feature.step());
        why.structure.ifPresent(step -> step("Structure", step));
        lines.addAll(places.footer());
        return String.join("\n", lines) + "\n";
    }

    private void heading(String stage, String result) {
        lines.add("");
        lines.add(style.frame(stage + ":") + " " + style.bold(Printable.line(result)));
    }

    private void biome() {
        BiomeChoice choice = why.biome;
        heading("Biome", why.trace.biome().toString());
        lines.add("  " + choice.text() + "  " + places.of(choice.at(), null));
        if (!choice.biome().equals(why.trace.biome())) {
            lines.add(
                    "  But biomes are chosen for cells of 4 x 4 x 4 blocks, and the ragged border gives this block its neighbour's.");
        }
        for (BiomeChoice.Axis axis : choice.axes()) {
            ClimateRange range = axis.range();
            String box = range == null
                    ? ""
                    : (range.gap(axis.quantised()) == 0 ? "in " : "outside ") + number(BiomeChoice.real(range.min()))
                            + ".." + number(BiomeChoice.real(range.max()));
            lines.add(value(axis.value())
                    + (box.isEmpty() ? axis.name() : String.format("%-17s", axis.name()) + style.dim(box)));
        }
    }

    private void node(DensityNode node, @Nullable DensityNode parent, String branch, String margin) {
        String field = node.field().endsWith("/coordinate") ? "coordinate" : node.field();
        String numbers = node.inputs().stream()
                .filter(DensityNode::isBareNumber)
                .map(input -> " " + input.field() + "=" + number(input.value()))
                .collect(Collectors.joining());
        List<DensityNode> inputs =
                node.inputs().stream().filter(input -> !input.isBareNumber()).toList();
        String label =
                Printable.line(field + ": " + (node.id() == null ? "" : node.id() + " = ") + node.brief() + numbers);
        String remark = (parent == null || node.pos().equals(parent.pos())
                        ? ""
                        : (parent.type().equals("interpolated") ? ", at the cell's corner " : ", at ")
                                + position(node.pos()))
                + (node.taken() ? "" : " (not taken)")
                + switch (node.shown()) {
                    case ALL, NOT_TAKEN -> "";
                    case ELSEWHERE -> " (shown elsewhere)";
                    case CUT -> " ...";
                };
        String value = value(node.value());
        lines.add((node.taken()
                        ? Float.isFinite(node.value()) ? value : style.of(Severity.ERROR, value)
                        : style.dim(value))
                + style.dim(branch) + (node.taken() ? label : style.dim(label)) + remark + "  "
                + places.of(node.at(), parent == null ? null : parent.at()));
        for (int i = 0; i < inputs.size(); i++) {
            boolean isLast = i == inputs.size() - 1;
            node(inputs.get(i), node, margin + (isLast ? "`-" : "|-"), margin + (isLast ? "  " : "| "));
        }
    }

    private void step(String stage, Step step) {
        heading(stage, step.state().toString());
        lines.add("  " + Printable.lines(step.text(), "  "));
        Location previous = null;
        for (Step.Source source : step.sources()) {
            lines.add("  " + source.role() + " " + Printable.line(source.brief()) + "  "
                    + places.of(source.at(), previous));
            previous = source.at();
        }
    }

    private static String value(double value) {
        return String.format("%" + VALUE_WIDTH + "s  ", number(value));
    }

    private static String number(double value) {
        double size = Math.abs(value);
        return Double.isFinite(value) && (size >= 1e9 || (size > 0 && size < 1e-4))
                ? String.format(Locale.ROOT, "%.2e", value)
                : Words.number(value);
    }

    private static String position(BlockPos pos) {
        return pos.x() + "," + pos.y() + "," + pos.z();
    }
}
