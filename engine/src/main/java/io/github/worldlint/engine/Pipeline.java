package io.github.worldlint.engine;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.chunk.ChunkBiomes;
import io.github.worldlint.engine.chunk.ProtoChunk;
import java.util.ArrayList;
import java.util.List;

/** One chunk on its way through the stages, which are called in order. */
interface Pipeline {
    ProtoChunk chunk();

    ChunkBiomes biomes();

    void fill();

    void applyMaterials();

    void carve();

    /** The chunk after each stage from {@code first} to {@code last}. */
    default List<Chunk> run(Stage first, Stage last) {
        List<Chunk> views = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            switch (stage) {
                case BIOMES -> {}
                case FILL -> fill();
                case MATERIALS -> applyMaterials();
                case CARVERS -> carve();
            }
            if (stage.compareTo(first) >= 0) {
                views.add(chunk().view(biomes(), stage == last));
            }
            if (stage == last) {
                break;
            }
        }
        return views;
    }
}
