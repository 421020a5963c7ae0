package io.github.worldlint.engine.template;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.load.StackLoader;
import io.github.worldlint.schema.model.structure.Rotation;
import io.github.worldlint.schema.testing.TestPack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurningTest {
    private static final BlockStates BLOCKS =
            BlockStates.of(StackLoader.load(TestPack.create().stack()).worldgen());

    private static int turned(int state, Rotation rotation, Mirror mirror) {
        return Turning.state(BLOCKS, state, new Pose(BlockPos.ZERO, rotation, mirror, 0, 0));
    }

    @Test
    void everyStateHasANumberOfItsOwnAndTurningBackRestoresIt() {
        for (int state = 0; state < BLOCKS.size(); state += 7) {
            assertThat(BLOCKS.of(BLOCKS.model(state))).isEqualTo(state);
            assertThat(turned(
                            turned(state, Rotation.CLOCKWISE_90, Mirror.NONE),
                            Rotation.COUNTERCLOCKWISE_90,
                            Mirror.NONE))
                    .as(BLOCKS.name(state))
                    .isEqualTo(state);
            assertThat(turned(
                            turned(state, Rotation.NONE, Mirror.LEFT_RIGHT), Rotation.CLOCKWISE_180, Mirror.FRONT_BACK))
                    .as(BLOCKS.name(state))
                    .isEqualTo(state);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rail, shape, south_east, CLOCKWISE_90, NONE, south_west",
        "rail, shape, south_east, NONE, LEFT_RIGHT, north_east",
        "oak_door, hinge, left, NONE, FRONT_BACK, right",
        "oak_sign, rotation, 1, NONE, LEFT_RIGHT, 7",
        "oak_log, axis, x, CLOCKWISE_90, FRONT_BACK, z",
        "furnace, facing, east, CLOCKWISE_90, FRONT_BACK, north"
    })
    void aStateIsMirroredAndThenTurned(
            String block, String property, String value, Rotation rotation, Mirror mirror, String expected) {
        assertThat(BLOCKS.value(turned(BLOCKS.with(BLOCKS.named(block), property, value), rotation, mirror), property))
                .isEqualTo(expected);
    }
}
