package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.linter.locate.StartReport;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Figure;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Landmark;
import io.github.worldlint.linter.picture.Marks;
import io.github.worldlint.linter.picture.Plot;
import io.github.worldlint.linter.picture.Plots;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.StagedDrawing;
import io.github.worldlint.linter.workspace.Target;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A story's example from above, on its terrain, with the box of each piece.
 *
 * @param warnings what it lacks, as whole sentences
 */
public record AssemblyPicture(BufferedImage image, List<String> warnings) {
    private static final int MARGIN = 16;
    private static final int SIDE = 1100;
    private static final int MOST_ZOOM = 12;

    /** Empty if the story has no start to show. */
    public static Optional<AssemblyPicture> of(Target target, StructureStory story, Job job) {
        return story.example.map(start -> {
            World world = story.world;
            BlockBox box = start.box().grown(MARGIN, 0, MARGIN);
            int width = Math.max(box.sizeX(), box.sizeZ());
            Area area = Area.around(box.middle().x(), box.middle().z(), width, box.sizeZ(), 1);
            Landmark landmark = Landmark.of(world, start);
            Viewpoint above = Viewpoint.of(world);
            Viewpoint view = landmark.isBuried() && above instanceof Viewpoint.Sky
                    ? new Viewpoint.Level(widestLayer(start, world.heights()))
                    : above;
            StagedDrawing<Plot> plot = StagedDrawing.of(
                    target,
                    world,
                    ChunkStage.FULL,
                    true,
                    chunks -> new Plots(chunks, new BlockColors(target.loaded()), job).terrain(area, view));
            // Its pieces are in plain view, so their boxes are not dashed.
            Marks marks = Marks.fromAbove(
                    area, List.of(new Landmark(start.id(), start.chunk(), start, false)), true, hopeless(story, start));
            Figure figure = new Figure(plot.result(), marks, Math.max(1, Math.min(MOST_ZOOM, SIDE / width)));
            return new AssemblyPicture(
                    figure.framed(story.id.toString(), "seed " + world.seed() + plot.shortfall()),
                    Stream.concat(plot.warning().stream(), StartReport.warning(plot.unbuilt()).stream())
                            .toList());
        });
    }

    /** The height, a little above some piece's floor, that cuts through most of the start. */
    private static int widestLayer(StructureStart start, Heights heights) {
        List<BlockBox> boxes = start.pieces().stream().map(Piece::box).toList();
        int widest = boxes.stream()
                .map(box -> box.min().y() + 2)
                .distinct()
                .max(Comparator.comparingLong(y -> boxes.stream()
                        .filter(box -> box.min().y() < y && y < box.max().y())
                        .mapToLong(box -> (long) box.sizeX() * box.sizeZ())
                        .sum()))
                .orElseThrow();
        return Math.max(heights.levelMin(), Math.min(heights.levelEnd() - 1, widest));
    }

    private static List<BlockPos> hopeless(StructureStory story, StructureStart start) {
        List<JigsawTally> hopeless =
                story.jigsaws.stream().filter(JigsawTally::isHopeless).toList();
        List<BlockPos> places = new ArrayList<>();
        for (Piece piece : start.pieces()) {
            if (piece instanceof Piece.Pooled pooled) {
                pooled.joints().stream()
                        .filter(joint -> JigsawTally.OPEN.contains(joint.outcome())
                                && hopeless.stream()
                                        .anyMatch(tally -> tally.jigsaw().equals(joint.jigsaw())
                                                && piece.template().equals(Optional.ofNullable(tally.template()))))
                        .map(joint -> joint.jigsaw().position())
                        .forEach(at -> places.add(pooled.pose().toWorld(at.x(), at.y(), at.z())));
            }
        }
        return places;
    }
}
