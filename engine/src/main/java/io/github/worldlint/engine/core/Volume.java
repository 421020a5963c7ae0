package io.github.worldlint.engine.core;

/** A grid of block positions. Its values are ordered y fastest, then x, then z. */
public record Volume(int sizeX, int sizeY, int sizeZ, int minX, int minY, int minZ, int stepX, int stepY, int stepZ) {
    /** Twenty times the tallest chunk. */
    private static final long MAX_COUNT = 20 << 20;

    public Volume {
        if (sizeX <= 0 || sizeY <= 0 || sizeZ <= 0 || stepX <= 0 || stepY <= 0 || stepZ <= 0) {
            throw new GenerationException(
                    null,
                    "The coordinates overflow here, which leaves a volume of size " + sizeX + "x" + sizeY + "x" + sizeZ
                            + ".");
        }
        if ((double) sizeX * sizeY * sizeZ > MAX_COUNT) {
            throw new WorkLimitException(
                    null, "A density function is asked for " + sizeX + "x" + sizeY + "x" + sizeZ + " values at once.");
        }
    }

    /** Every block of a box. */
    public static Volume ofBlocks(int sizeX, int sizeY, int sizeZ, int minX, int minY, int minZ) {
        return new Volume(sizeX, sizeY, sizeZ, minX, minY, minZ, 1, 1, 1);
    }

    public int count() {
        return sizeX * sizeY * sizeZ;
    }

    public int x(int index) {
        return minX + index * stepX;
    }

    public int y(int index) {
        return minY + index * stepY;
    }

    public int z(int index) {
        return minZ + index * stepZ;
    }

    public int index(int ix, int iy, int iz) {
        return iy + (ix + iz * sizeX) * sizeY;
    }

    /** The index of a block, or -1 if it is not one of the positions. */
    public int indexOf(int x, int y, int z) {
        int dx = x - minX;
        int dy = y - minY;
        int dz = z - minZ;
        return holds(dx, sizeX, stepX) && holds(dz, sizeZ, stepZ) && holds(dy, sizeY, stepY)
                ? index(dx / stepX, dy / stepY, dz / stepZ)
                : -1;
    }

    private static boolean holds(int offset, int size, int step) {
        return offset >= 0 && offset < size * step && offset % step == 0;
    }

    /** As {@code equals}, which for a record is linked at first use and slow until compiled. */
    public boolean sameAs(Volume other) {
        return sizeX == other.sizeX
                && sizeY == other.sizeY
                && sizeZ == other.sizeZ
                && minX == other.minX
                && minY == other.minY
                && minZ == other.minZ
                && stepX == other.stepX
                && stepY == other.stepY
                && stepZ == other.stepZ;
    }
}
