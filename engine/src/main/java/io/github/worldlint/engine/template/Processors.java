package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.Providers;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.BlockEntity;
import io.github.worldlint.engine.region.BlockTests;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.structure.Processor;
import io.github.worldlint.schema.nbt.Nbt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Changes or drops the blocks of a template before any is written.
 *
 * @param random what {@code block_rot} and {@code block_age} draw from; null in a structure, where each block has its own
 * @param anchor what position tests measure from
 */
record Processors(RegionView level, @Nullable RandomSource random, BlockPos corner, BlockPos anchor) {
    private static final Pattern STATE = Pattern.compile("([\\w:./-]+)(?:\\[([^]]*)])?.*", Pattern.DOTALL);

    List<TemplateBlock> apply(List<Processor> processors, List<TemplateBlock> blocks) {
        List<TemplateBlock> kept = new ArrayList<>();
        for (TemplateBlock block : blocks) {
            TemplateBlock changed = block;
            for (int i = 0; i < processors.size() && changed != null; i++) {
                changed = apply(processors.get(i), changed);
            }
            if (changed != null) {
                kept.add(changed);
            }
        }
        for (Processor processor : processors) {
            if (processor instanceof Processor.Capped capped && !kept.isEmpty()) {
                applyCapped(capped, kept);
            }
        }
        return kept;
    }

    private void applyCapped(Processor.Capped capped, List<TemplateBlock> blocks) {
        RandomSource own = new LegacyRandom(level.seed()).forkPositional().at(corner.x(), corner.y(), corner.z());
        int left = Providers.sample(capped.limit(), own);
        for (int index : own.shuffled(IntStream.range(0, blocks.size()).boxed().toList())) {
            TemplateBlock changed = left > 0 ? apply(capped.delegate(), blocks.get(index)) : null;
            if (changed != null && !changed.equals(blocks.set(index, changed))) {
                left--;
            }
        }
    }

    /** Null if it is dropped. */
    private @Nullable TemplateBlock apply(Processor processor, TemplateBlock block) {
        BlockStates blocks = level.blocks();
        if (processor instanceof Processor.Replacing replacing) {
            return replace(replacing.rules(), block);
        } else if (processor instanceof Processor.BlockRot rot) {
            boolean mayRot = rot.rottableBlocks() == null
                    || level.states(rot.rottableBlocks()).get(block.state());
            return mayRot && randomFor(block).nextFloat() > rot.integrity() ? null : block;
        } else if (processor instanceof Processor.ProtectedBlocks protection) {
            return level.is(block.pos(), protection.blocks()) ? null : block;
        } else if (processor instanceof Processor.BlockIgnore ignore) {
            return ignore.blocks().stream().anyMatch(each -> blocks.isSameBlock(level.state(each), block.state()))
                    ? null
                    : block;
        } else if (processor instanceof Processor.Gravity gravity) {
            return block.at(block.pos()
                    .atY(level.height(gravity.heightmap(), block.pos()) + gravity.offset() + block.templateY()));
        } else if (processor instanceof Processor.BlockAge age) {
            return block.with(Weathering.aged(level, randomFor(block), block.state(), age.mossiness()));
        } else if (processor instanceof Processor.Capped) {
            return block;
        } else if (processor instanceof Processor.Builtin builtin) {
            return switch (builtin.type()) {
                case NOP -> block;
                case BLACKSTONE_REPLACE -> block.with(Weathering.blackened(blocks, block.state()));
                case JIGSAW_REPLACEMENT ->
                    blocks.is(block.state(), "jigsaw") && block.entity() != null ? finalState(block) : block;
                case LAVA_SUBMERGED_BLOCK ->
                    level.is(block.pos(), "lava") && blocks.form(block.state()).collision() != 3
                            ? block.with(blocks.named("lava"))
                            : block;
            };
        }
        throw GenerationException.unknown(processor);
    }

    private @Nullable TemplateBlock finalState(TemplateBlock jigsaw) {
        BlockStates blocks = level.blocks();
        Matcher text = STATE.matcher(Optional.ofNullable(jigsaw.entity())
                .map(BlockEntity.Saved::data)
                .flatMap(data -> data.find("final_state"))
                .flatMap(Nbt::text)
                .orElse("air"));
        int state =
                text.matches() ? Id.parse(text.group(1)).map(blocks::find).orElse(BlockStates.NONE) : BlockStates.NONE;
        if (state == BlockStates.NONE || blocks.is(state, "structure_void")) {
            return null;
        }
        for (String pair :
                Objects.requireNonNullElse(text.group(2), "").replace(" ", "").split(",", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && blocks.values(state, parts[0]).contains(parts[1])) {
                state = blocks.with(state, parts[0], parts[1]);
            } else if (!pair.isEmpty()) {
                return null;
            }
        }
        return jigsaw.with(state, null);
    }

    private RandomSource randomFor(TemplateBlock block) {
        return random != null ? random : randomAt(block.pos());
    }

    /** It depends on the position alone, and not on the world's seed. */
    static RandomSource randomAt(BlockPos pos) {
        return new PositionalRandom.Legacy(0).at(pos.x(), pos.y(), pos.z());
    }

    private TemplateBlock replace(List<Processor.Replacement> rules, TemplateBlock block) {
        BlockPos pos = block.pos();
        RandomSource own = randomAt(pos);
        BlockEntity.Saved saved = Objects.requireNonNullElse(block.entity(), BlockEntity.Saved.EMPTY);
        for (Processor.Replacement rule : rules) {
            if (BlockTests.bind(level, rule.input()).passes(block.state(), pos.y(), own)
                    && BlockTests.bind(level, rule.location()).passes(level.get(pos), pos.y(), own)
                    && (rule.position() == null || passes(rule.position(), pos, own))) {
                return block.with(
                        level.state(rule.output()),
                        switch (rule.dataChange()) {
                            case PASSTHROUGH -> block.entity();
                            case CLEAR -> BlockEntity.Saved.EMPTY;
                            case APPEND_STATIC -> saved;
                            case APPEND_LOOT -> new BlockEntity.Saved(saved.data(), rule.lootTable(), own.nextLong());
                        });
            }
        }
        return block;
    }

    private boolean passes(Processor.PositionTest test, BlockPos pos, RandomSource own) {
        String axes = test.axes();
        int distance = anchor.taxicab(new BlockPos(
                axes.contains("x") ? pos.x() : anchor.x(),
                axes.contains("y") ? pos.y() : anchor.y(),
                axes.contains("z") ? pos.z() : anchor.z()));
        float share = Math.min(
                Math.max((float) (distance - test.minDistance()) / (test.maxDistance() - test.minDistance()), 0), 1);
        return own.nextFloat() <= test.minChance() + share * (test.maxChance() - test.minChance());
    }
}
