package io.github.worldlint.linter.picture;

import io.github.worldlint.engine.core.Heights;

/**
 * An upright plane through a world, with a pixel for every block of its height.
 *
 * @param line one row of columns from west to east, or one from north to south
 * @param maxY inclusive
 */
public record Cut(Area line, int minY, int maxY) {
    /** Over the whole height of a level. */
    public static Cut of(Area line, Heights heights) {
        return new Cut(line, heights.levelMin(), heights.levelEnd() - 1);
    }

    public boolean runsAlongX() {
        return line.height() == 1;
    }

    public int width() {
        return runsAlongX() ? line.width() : line.height();
    }

    public int height() {
        return maxY - minY + 1;
    }

    public int x(int across) {
        return line.x(runsAlongX() ? across : 0);
    }

    public int z(int across) {
        return line.z(runsAlongX() ? 0 : across);
    }

    public int y(int down) {
        return maxY - down;
    }
}
