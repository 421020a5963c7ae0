package io.github.worldlint.engine.template;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.region.BlockEntity;
import org.jspecify.annotations.Nullable;

/**
 * One block of a template, on its way into the world.
 *
 * @param pos in the template at first, and in the world once it is processed
 * @param state as in the template, before it is turned
 * @param templateY its height in the template
 * @param entity null if it has no data for a block entity
 */
record TemplateBlock(BlockPos pos, int state, int templateY, BlockEntity.@Nullable Saved entity) {
    TemplateBlock at(BlockPos moved) {
        return new TemplateBlock(moved, state, templateY, entity);
    }

    TemplateBlock with(int changed) {
        return with(changed, entity);
    }

    TemplateBlock with(int changed, BlockEntity.@Nullable Saved data) {
        return new TemplateBlock(pos, changed, templateY, data);
    }
}
