package io.github.worldlint.engine.template;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.CodeTag;
import io.github.worldlint.schema.model.feature.Direction;
import java.util.List;
import java.util.Set;

/** What the processors {@code block_age} and {@code blackstone_replace} make of a block. */
final class Weathering {
    private static final Set<String> BRICKS = Set.of("stone_bricks", "stone", "chiseled_stone_bricks");

    private Weathering() {}

    static int aged(RegionView level, RandomSource random, int state, float mossiness) {
        BlockStates blocks = level.blocks();
        if (BRICKS.contains(blocks.name(state))) {
            if (!random.chance(0.5f)) {
                return state;
            }
            List<Integer> cracked =
                    List.of(blocks.named("cracked_stone_bricks"), anyStairs(blocks, random, "stone_brick_stairs"));
            List<Integer> mossy =
                    List.of(blocks.named("mossy_stone_bricks"), anyStairs(blocks, random, "mossy_stone_brick_stairs"));
            return random.pick(random.chance(mossiness) ? mossy : cracked);
        } else if (level.states(CodeTag.STAIRS).get(state)) {
            if (!random.chance(0.5f)) {
                return state;
            }
            return random.pick(
                    random.chance(mossiness)
                            ? List.of(
                                    blocks.like(blocks.named("mossy_stone_brick_stairs"), state),
                                    blocks.named("mossy_stone_brick_slab"))
                            : List.of(blocks.named("stone_slab"), blocks.named("stone_brick_slab")));
        }
        boolean isSlab = level.states(CodeTag.SLABS).get(state);
        if (isSlab || level.states(CodeTag.WALLS).get(state)) {
            return random.chance(mossiness)
                    ? blocks.like(blocks.named(isSlab ? "mossy_stone_brick_slab" : "mossy_stone_brick_wall"), state)
                    : state;
        }
        return blocks.is(state, "obsidian") && random.chance(0.15f) ? blocks.named("crying_obsidian") : state;
    }

    private static int anyStairs(BlockStates blocks, RandomSource random, String name) {
        int turned = blocks.with(
                blocks.named(name), "facing", random.pick(Direction.SIDES).word());
        return blocks.with(turned, "half", random.pick(List.of("top", "bottom")));
    }

    static int blackened(BlockStates blocks, int state) {
        String name = blocks.name(state);
        String dark = switch (name) {
            case "stone", "stone_stairs", "stone_slab", "smooth_stone_slab" ->
                name.replaceFirst("(smooth_)?stone", "polished_blackstone");
            case "chiseled_stone_bricks" -> "chiseled_polished_blackstone";
            case "cracked_stone_bricks" -> "cracked_polished_blackstone_bricks";
            case "iron_bars" -> blocks.find(Id.minecraft("iron_chain")) == BlockStates.NONE ? "chain" : "iron_chain";
            default ->
                name.replaceFirst("^(mossy_)?cobblestone", "blackstone")
                        .replaceFirst("^(mossy_)?stone_brick", "polished_blackstone_brick");
        };
        if (dark.equals(name)) {
            return state;
        }
        int changed = blocks.named(dark);
        for (String kept : List.of("facing", "half", "type")) {
            changed = blocks.with(changed, kept, blocks.value(state, kept));
        }
        return changed;
    }
}
