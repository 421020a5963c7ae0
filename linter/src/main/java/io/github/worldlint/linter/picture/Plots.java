package io.github.worldlint.linter.picture;

import io.github.worldlint.schema.Id;
import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures of one world's blocks and biomes. */
public final class Plots {
    /** Features bring many rare blocks, whose key would outgrow the picture. */
    private static final int MOST_BLOCKS = 30;

    private final ChunkSupply chunks;
    private final BlockColors blocks;
    private final BiomeColors biomes;
    private final Job job;

    public Plots(ChunkSupply chunks, BlockColors blocks, Job job) {
        this(chunks, blocks, new BiomeColors(chunks.world().possibleBiomes()), job);
    }

    public Plots(ChunkSupply chunks, BlockColors blocks, BiomeColors biomes, Job job) {
        this.chunks = chunks;
        this.blocks = blocks;
        this.biomes = biomes;
        this.job = job;
    }

    public Plot terrain(Area area, Viewpoint view) {
        return terrain(Survey.of(chunks, area, view, job), view);
    }

    public Plot terrain(Survey survey, Viewpoint view) {
        Legend legend = new Legend();
        BufferedImage image = legend.add(survey, Maps.terrain(survey, blocks), Column::topName);
        return Plot.of(
                (chunks.isBare() ? "bare terrain" : "terrain") + view.phrase(),
                image,
                survey.area(),
                null,
                LegendEntry.commonest(legend.entries(), MOST_BLOCKS));
    }

    public Plot heights(Area area, Viewpoint view) {
        Survey survey = Survey.of(chunks, area, view, job);
        IntSummaryStatistics ground = survey.groundHeights();
        Ramp ramp = ground.getCount() == 0
                ? Ramp.ofHeights(0, 0, 0)
                : Ramp.ofHeights(ground.getMin(), ground.getMax(), survey.seaLevel());
        return Plot.of(
                "heights" + view.phrase(),
                Maps.heights(survey, ramp),
                area,
                ground.getCount() == 0 ? null : ramp,
                hidden(survey));
    }

    /** The biome of each column's top block. */
    public Plot biomes(Area area, Viewpoint view) {
        return biomes(Survey.of(chunks, area, view, job), view);
    }

    public Plot biomes(Survey survey, Viewpoint view) {
        return Plot.of(
                "biomes" + view.phrase(),
                Maps.biomes(survey, biomes),
                survey.area(),
                null,
                LegendEntry.of(survey.biomes(), biomes::of));
    }

    /** The biomes at one height, which come straight from the climate and need no chunks. */
    public Plot biomes(Area area, int y) {
        Id[] found = new Id[area.width() * area.height()];
        job.run(
                IntStream.range(0, area.height()).boxed().toList(),
                row -> IntStream.range(0, area.width())
                        .mapToObj(i -> chunks.world().biomeAt(area.x(i), y, area.z(row)))
                        .toArray(Id[]::new),
                (row, ids) -> System.arraycopy(ids, 0, found, row * area.width(), ids.length));
        BufferedImage image =
                Images.draw(area.width(), area.height(), (x, z) -> biomes.of(found[z * area.width() + x]));
        return Plot.of(
                "biomes at y=" + y, image, area, null, LegendEntry.of(LegendEntry.count(Stream.of(found)), biomes::of));
    }

    public Plot section(Cut cut) {
        Section section = Section.of(chunks, cut, blocks, job);
        return Plot.of(
                chunks.isBare() ? "bare section" : "section",
                section.image(),
                cut,
                null,
                LegendEntry.commonest(section.legend().entries(), MOST_BLOCKS));
    }

    /** Names the dark parts of a map. */
    private static List<LegendEntry> hidden(Survey survey) {
        double all = survey.area().width() * survey.area().height();
        return Stream.of(
                        new LegendEntry(
                                "void",
                                Maps.VOID,
                                survey.columns().filter(Column::isVoid).count() / all),
                        new LegendEntry(
                                "solid",
                                Maps.BURIED,
                                survey.columns().filter(Column::isBuried).count() / all))
                .filter(share -> share.share() > 0)
                .toList();
    }
}
