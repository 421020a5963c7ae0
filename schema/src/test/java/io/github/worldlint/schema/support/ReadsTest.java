package io.github.worldlint.schema.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReadsTest {
    private static final Inputs ALL = new Inputs() {
        @Override
        public boolean covers(String kind) {
            return true;
        }

        @Override
        public String digest(Input input) {
            return "";
        }
    };

    @Test
    void aLaterRecordOnATrailHoldsWhatTheEarlierOneRead() {
        Reads.Trail trail = new Reads.Trail();

        assertThat(names(trail, "terrain")).containsExactly("terrain");
        assertThat(names(trail, "spawns")).containsExactly("terrain", "spawns");
    }

    private static List<Object> names(Reads.Trail trail, String read) {
        Recorded<String> recorded = Reads.record(
                ALL,
                () -> trail.follow(() -> {
                    Reads.note("file", read);
                    return read;
                }));
        return recorded.reads().keySet().stream().map(Input::name).toList();
    }
}
