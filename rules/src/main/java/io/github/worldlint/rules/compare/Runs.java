package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.chunk.Chunk;

/** Walks a chunk by its runs of one state: column by column with x fastest, and each column upward. */
final class Runs {
    interface Visitor {
        /** @param to the first y above the run */
        void visit(int column, int from, int to, int state);
    }

    private Runs() {}

    static void forEach(Chunk chunk, Visitor visitor) {
        int end = chunk.minY() + chunk.height();
        for (int column = 0; column < Relief.AREA; column++) {
            for (int y = chunk.minY(); y < end; ) {
                int next = chunk.runEnd(column, y, column >> 4);
                visitor.visit(column, y, next, chunk.get(column, y, column >> 4));
                y = next;
            }
        }
    }
}
