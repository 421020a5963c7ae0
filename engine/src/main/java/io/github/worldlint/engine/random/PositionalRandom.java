package io.github.worldlint.engine.random;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Digests;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Gives a fresh random source for each position or name. */
public sealed interface PositionalRandom {
    RandomSource at(int x, int y, int z);

    RandomSource named(String name);

    RandomSource fromSeed(long seed);

    /** The factory that belongs to an id, such as {@code minecraft:aquifer}. */
    default PositionalRandom factory(Id id) {
        return named(id.toString()).forkPositional();
    }

    private static long hash(int x, int y, int z) {
        // The first product wraps as an int.
        int wrapped = x * 3129871;
        long mixed = wrapped ^ (z * 116129781L) ^ y;
        return (mixed * mixed * 42317861 + mixed * 11) >> 16;
    }

    record Legacy(long key) implements PositionalRandom {
        @Override
        public RandomSource at(int x, int y, int z) {
            return new LegacyRandom(hash(x, y, z) ^ key);
        }

        @Override
        public RandomSource named(String name) {
            return new LegacyRandom(name.hashCode() ^ key);
        }

        @Override
        public RandomSource fromSeed(long seed) {
            return new LegacyRandom(seed);
        }
    }

    record Xoroshiro(long lo, long hi) implements PositionalRandom {
        @Override
        public RandomSource at(int x, int y, int z) {
            return new XoroshiroRandom(hash(x, y, z) ^ lo, hi);
        }

        @Override
        public RandomSource named(String name) {
            ByteBuffer digest = ByteBuffer.wrap(Digests.md5().digest(name.getBytes(StandardCharsets.UTF_8)));
            return new XoroshiroRandom(digest.getLong() ^ lo, digest.getLong() ^ hi);
        }

        @Override
        public RandomSource fromSeed(long seed) {
            return new XoroshiroRandom(seed ^ lo, seed ^ hi);
        }
    }
}
