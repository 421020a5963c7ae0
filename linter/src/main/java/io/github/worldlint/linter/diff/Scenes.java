package io.github.worldlint.linter.diff;

import io.github.worldlint.rules.compare.ChunkDiff;
import io.github.worldlint.rules.compare.ColumnChange;
import io.github.worldlint.rules.compare.TerrainMap;
import java.util.List;

/** The same terrain in two versions: as seen from above, and the ground under any overhang that came or went. */
record Scenes(Scene before, Scene after, Scene groundBefore, Scene groundAfter) {
    static Scenes of(TerrainMap.Versions maps) {
        return new Scenes(
                Scene.of(maps.before()),
                Scene.of(maps.after()),
                Scene.of(maps.groundBefore()),
                Scene.of(maps.groundAfter()));
    }

    static Scenes of(List<ChunkDiff> chunks) {
        return new Scenes(
                Scene.of(chunks, chunk -> chunk.before().relief()),
                Scene.of(chunks, chunk -> chunk.after().relief()),
                Scene.of(chunks, chunk -> chunk.ground().before()),
                Scene.of(chunks, chunk -> chunk.ground().after()));
    }

    /** By its place in {@link Scene#columns}. */
    ColumnChange change(int column) {
        return new ColumnChange(
                groundBefore.columns().get(column), groundAfter.columns().get(column));
    }

    boolean hasOtherOverhang(int column) {
        return before.columns().get(column).ground()
                        != groundBefore.columns().get(column).ground()
                || after.columns().get(column).ground()
                        != groundAfter.columns().get(column).ground();
    }
}
