package io.github.worldlint.engine.feature.built;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.engine.template.TemplateBlocks;
import io.github.worldlint.engine.template.TemplatePlacer;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.feature.BuiltFeature;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.Rotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The features that place a template. */
public final class TemplateFeatures {
    private TemplateFeatures() {}

    public static boolean template(FeatureContext level, BuiltFeature.FromTemplate feature, BlockPos origin) {
        BuiltFeature.TemplateChoice choice = level.random().pickWeighted(feature.templates());
        Rotation rotation = level.random().pick(choice.rotations());
        TemplateBlocks template = TemplateBlocks.of(level, choice.template());
        BlockPos corner = new Pose(origin, rotation)
                .toWorld(-(template.size().x() / 2), 0, -(template.size().z() / 2));
        return new TemplatePlacer(level, level.random(), new Pose(corner, rotation), pos -> true, null)
                .place(template, processors(level, feature.processors()));
    }

    public static boolean fossil(FeatureContext level, BuiltFeature.Fossil fossil, BlockPos origin) {
        Rotation rotation = level.random().pick(Rotation.ALL);
        int index = level.random().nextInt(fossil.fossils().size());
        if (index >= fossil.overlays().size()) {
            throw new GenerationException(fossil.at(), "This fossil has no overlay.");
        }
        TemplateBlocks bones = TemplateBlocks.of(level, fossil.fossils().get(index));

        BlockBox turned = new Pose(BlockPos.ZERO, rotation).box(bones.size());
        BlockPos low = origin.offset(-(turned.sizeX() / 2), 0, -(turned.sizeZ() / 2));
        int ground = origin.y();
        for (BlockPos column : new BlockBox(low, low.offset(turned.sizeX() - 1, 0, turned.sizeZ() - 1))) {
            ground = Math.min(ground, level.height(Heightmap.OCEAN_FLOOR_WG, column));
        }
        low = low.atY(Math.max(ground - 15 - level.random().nextInt(10), level.minY() + 10));
        int open = 0;
        for (int i = 0; i < 8; i++) {
            BlockPos pos = low.offset(
                    (i & 1) * (turned.sizeX() - 1),
                    (i >> 1 & 1) * (turned.sizeY() - 1),
                    (i >> 2) * (turned.sizeZ() - 1));
            open += level.isAirOrWater(pos) || level.is(pos, "lava") ? 1 : 0;
        }
        if (open > fossil.maxEmptyCorners()) {
            return false;
        }
        BlockPos chunk = new BlockPos(origin.x() & ~15, level.minY(), origin.z() & ~15);
        BlockBox near = new BlockBox(chunk, chunk.offset(15, 0, 15).atY(level.maxY())).grown(16, 0, 16);
        TemplatePlacer placer = new TemplatePlacer(
                level,
                level.random(),
                new Pose(low.offset(-turned.min().x(), 0, -turned.min().z()), rotation),
                near::contains,
                null);
        placer.place(bones, processors(level, fossil.fossilProcessors()));
        placer.place(
                TemplateBlocks.of(level, fossil.overlays().get(index)), processors(level, fossil.overlayProcessors()));
        return true;
    }

    private static List<Processor> processors(FeatureContext level, @Nullable Holder<ProcessorList> list) {
        return list == null ? List.of() : level.find(list, ProcessorList.class).processors();
    }
}
