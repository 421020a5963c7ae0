package io.github.worldlint.linter.baseline;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.linter.baseline.BaselineLines.Line;
import io.github.worldlint.rules.compare.ContentRecord;
import io.github.worldlint.rules.compare.DecoratedArea;
import io.github.worldlint.rules.compare.Estimate;
import io.github.worldlint.rules.compare.FeatureRecord;
import io.github.worldlint.rules.compare.FeatureYield;
import io.github.worldlint.rules.compare.Omission;
import io.github.worldlint.rules.compare.SampledSet;
import io.github.worldlint.rules.compare.SampledStart;
import io.github.worldlint.rules.compare.Sighting;
import io.github.worldlint.rules.compare.StructureRecord;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines of a baseline for a dimension's features and structures. docs/baselines.md describes them. */
final class ContentText {
    private static final int DIGESTS_PER_LINE = 16;

    private ContentText() {}

    static List<String> write(ContentRecord contents) {
        FeatureRecord features = contents.features();
        List<String> lines = new ArrayList<>();
        lines.add(" biomes" + words(contents.biomes().stream().map(Words::name)));
        lines.add(" features");
        writeOmissions(features.leftOut(), lines);
        for (FeatureYield feature : features.features()) {
            lines.add("  feature " + feature.name() + " step=" + feature.step() + " index=" + feature.index()
                    + " biomes="
                    + text(feature.biomes(), contents.biomes())
                    + " digest=" + feature.digest()
                    + feature.place()
                            .map(place -> " y=" + text(feature.y()) + " at=" + text(place))
                            .orElse(""));
            if (!feature.blocks().isEmpty()) {
                lines.add("   places"
                        + words(feature.blocks().entrySet().stream()
                                .map(block -> Words.name(block.getKey()) + "=" + text(block.getValue()))));
            }
        }
        for (DecoratedArea each : features.areas()) {
            ChunkArea area = each.area();
            lines.add("  area seed=" + each.seed() + " x=" + area.x() + " z=" + area.z() + " width=" + area.width()
                    + " depth=" + area.depth());
            for (int i = 0; i < area.count(); i += DIGESTS_PER_LINE) {
                lines.add("   digests" + words(each.digests().stream().skip(i).limit(DIGESTS_PER_LINE)));
            }
        }
        lines.add(" structures");
        writeOmissions(contents.structures().leftOut(), lines);
        contents.structures()
                .biomes()
                .forEach((id, biomes) ->
                        lines.add("  structure " + Words.name(id) + " biomes=" + text(biomes, contents.biomes())));
        contents.structures().sets().forEach(set -> writeSet(set, lines));
        return lines;
    }

    private static void writeSet(SampledSet set, List<String> lines) {
        lines.add("  set " + set.name() + " radius=" + set.radius());
        lines.add("   placement"
                + words(set.placement().entrySet().stream().map(field -> field.getKey() + "=" + field.getValue())));
        set.weights()
                .forEach((id, weight) -> lines.add("   starts " + Words.name(id) + " weight=" + weight
                        + words(set.starts().stream()
                                .filter(start -> start.structure().equals(id))
                                .map(start -> start.seed() + "," + start.chunk().x() + ","
                                        + start.chunk().z() + "," + start.y()
                                        + start.layout()
                                                .map(layout -> "," + layout.pieces() + "," + layout.digest())
                                                .orElse("")))));
    }

    static ContentRecord read(BaselineLines lines) {
        List<Id> biomes = lines.take("biomes").words().stream().map(Id::of).toList();
        lines.take("features");
        Map<String, Omission> leftOut = omissions(lines);
        List<FeatureYield> features = lines.each("feature", line -> feature(line, biomes, lines));
        List<DecoratedArea> areas = lines.each("area", line -> area(line, lines));
        lines.take("structures");
        Map<String, Omission> unstarted = omissions(lines);
        Map<Id, Set<Id>> structures = lines.each("structure", Function.identity()).stream()
                .collect(Collectors.toMap(Line::id, line -> among(biomes, line)));
        return new ContentRecord(
                biomes,
                new FeatureRecord(features, areas, leftOut),
                new StructureRecord(structures, lines.each("set", line -> set(line, lines)), unstarted));
    }

    private static SampledSet set(Line line, BaselineLines lines) {
        Map<String, String> placement =
                pairs(lines.take("placement").words(), Function.identity(), Function.identity());
        List<Line> members = lines.each("starts", Function.identity());
        return new SampledSet(
                line.words().get(0),
                placement,
                members.stream().collect(Collectors.toMap(Line::id, member -> member.number("weight"))),
                line.number("radius"),
                members.stream()
                        .flatMap(member -> member.words().stream().skip(2).map(word -> start(member.id(), word)))
                        .toList());
    }

    private static SampledStart start(Id structure, String word) {
        String[] parts = word.split(",", -1);
        return new SampledStart(
                structure,
                Long.parseLong(parts[0]),
                new ChunkPos(Integer.parseInt(parts[1]), Integer.parseInt(parts[2])),
                Integer.parseInt(parts[3]),
                parts.length > 4
                        ? Optional.of(new SampledStart.Layout(Integer.parseInt(parts[4]), parts[5]))
                        : Optional.empty());
    }

    private static <K, V> Map<K, V> pairs(List<String> words, Function<String, K> key, Function<String, V> value) {
        return words.stream()
                .map(word -> word.split("=", -1))
                .collect(Collectors.toMap(pair -> key.apply(pair[0]), pair -> value.apply(pair[1])));
    }

    /** A 1 or a 0 for each of the dimension's biomes. */
    private static String text(Set<Id> chosen, List<Id> biomes) {
        return DeltaCodec.encode(biomes.stream()
                .mapToInt(biome -> chosen.contains(biome) ? 1 : 0)
                .toArray());
    }

    private static Set<Id> among(List<Id> biomes, Line line) {
        int[] isChosen = DeltaCodec.decode(line.text("biomes"), biomes.size());
        return IntStream.range(0, biomes.size())
                .filter(i -> isChosen[i] != 0)
                .mapToObj(biomes::get)
                .collect(Collectors.toSet());
    }

    private static void writeOmissions(Map<String, Omission> leftOut, List<String> lines) {
        leftOut.forEach((name, cause) -> lines.add("  left-out " + name + " " + cause));
    }

    private static Map<String, Omission> omissions(BaselineLines lines) {
        return lines.each("left-out", Function.identity()).stream()
                .collect(Collectors.toMap(line -> line.words().get(0), line -> line.constant(1, Omission.class)));
    }

    private static FeatureYield feature(Line line, List<Id> biomes, BaselineLines lines) {
        return new FeatureYield(
                line.words().get(0),
                line.number("step"),
                line.number("index"),
                among(biomes, line),
                line.text("digest"),
                lines.isAt("places") ? pairs(lines.take("places").words(), Id::of, ContentText::estimate) : Map.of(),
                estimate(line.find("y").orElse("0~0")),
                line.find("at").map(ContentText::sighting));
    }

    private static DecoratedArea area(Line line, BaselineLines lines) {
        ChunkArea area = new ChunkArea(line.number("x"), line.number("z"), line.number("width"), line.number("depth"));
        List<String> digests = lines.each("digests", Line::words).stream()
                .flatMap(List::stream)
                .toList();
        if (area.width() < 1 || area.depth() < 1 || digests.size() != (long) area.width() * area.depth()) {
            throw new IllegalArgumentException(digests.size() + " digests");
        }
        return new DecoratedArea(line.count("seed"), area, digests);
    }

    private static String text(Estimate estimate) {
        return text(estimate.value()) + "~" + text(estimate.error());
    }

    /** Not by {@code Double.toString}, whose last digits differ between JDKs. */
    private static String text(double value) {
        return new BigDecimal(value)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Estimate estimate(String word) {
        String[] parts = word.split("~", -1);
        return new Estimate(new BigDecimal(parts[0]).doubleValue(), new BigDecimal(parts[1]).doubleValue());
    }

    private static String text(Sighting place) {
        return place.seed() + "," + place.at().x() + "," + place.at().y() + ","
                + place.at().z();
    }

    private static Sighting sighting(String word) {
        String[] parts = word.split(",", -1);
        return new Sighting(
                Long.parseLong(parts[0]),
                new BlockPos(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]), Integer.parseInt(parts[3])));
    }

    private static String words(Stream<String> words) {
        return words.map(word -> " " + word).collect(Collectors.joining());
    }
}
