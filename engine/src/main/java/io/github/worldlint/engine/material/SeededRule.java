package io.github.worldlint.engine.material;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Sampler;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.engine.random.RandomSource;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;

/** A material rule under one seed. */
abstract class SeededRule {
    static final int NOTHING = -1;

    final MaterialRule source;

    SeededRule(MaterialRule source) {
        this.source = source;
    }

    /** The definition: the state for the site's block, or {@link #NOTHING}. */
    abstract int state(Site site);

    /** Writes the states of many blocks, and returns the lanes that got none. */
    long place(Site site, long lanes) {
        long left = lanes;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            site.moveToLowest(rest);
            int state = state(site);
            if (state != NOTHING) {
                site.chunk.set(site.x, site.y, site.z, state);
                left &= ~(rest & -rest);
            }
        }
        return left;
    }

    static final class Block extends SeededRule {
        private final int state;

        Block(MaterialRule source, int state) {
            super(source);
            this.state = state;
        }

        @Override
        int state(Site site) {
            return site.matched(source, state);
        }

        @Override
        long place(Site site, long lanes) {
            site.fill(lanes, state);
            return 0;
        }
    }

    static final class Sequence extends SeededRule {
        private final SeededRule[] rules;

        /** For each rule, the signature of the biomes that it is for, or -1 if it does not begin by testing that. */
        private final long[] biomes;

        Sequence(MaterialRule source, SeededRule[] rules) {
            super(source);
            this.rules = rules;
            this.biomes = new long[rules.length];
            for (int i = 0; i < rules.length; i++) {
                biomes[i] = rules[i] instanceof Conditional test && test.condition instanceof Condition.InBiome in
                        ? in.set.signature()
                        : -1;
            }
        }

        @Override
        int state(Site site) {
            int state = NOTHING;
            int tried = 0;
            while (state == NOTHING && tried < rules.length) {
                state = rules[tried++].state(site);
            }
            site.context.work().charge(source, (long) Work.STEP * tried);
            return state;
        }

        @Override
        long place(Site site, long lanes) {
            long left = lanes;
            int tried = 0;
            long present = 0;
            for (; left != 0 && tried < rules.length; tried++) {
                if (biomes[tried] != -1 && present == 0) {
                    present = site.biomes.signature(site.x, site.baseY, site.z, left);
                }
                if (biomes[tried] == -1 || (biomes[tried] & present) != 0) {
                    left = rules[tried].place(site, left);
                }
            }
            site.context.work().charge(source, (long) Work.STEP * tried);
            return left;
        }
    }

    static final class Conditional extends SeededRule {
        private final Node written;
        private final Condition condition;
        private final SeededRule rule;

        Conditional(MaterialRule.Condition source, Condition condition, SeededRule rule) {
            super(source);
            this.written = source.ifTrue();
            this.condition = condition;
            this.rule = rule;
        }

        @Override
        int state(Site site) {
            return condition.holds(site) ? site.matched(written, rule.state(site)) : NOTHING;
        }

        @Override
        long place(Site site, long lanes) {
            long chosen = condition.among(site, lanes);
            return chosen == 0 ? lanes : (lanes & ~chosen) | rule.place(site, chosen);
        }
    }

    static final class Bandlands extends SeededRule {
        private final ClayBands bands;
        private final int slot;

        Bandlands(MaterialRule source, ClayBands bands, int slot) {
            super(source);
            this.bands = bands;
            this.slot = slot;
        }

        @Override
        int state(Site site) {
            return site.matched(
                    source, bands.at(source, site.y + Math.round(site.columnNoise(source, bands.offset, slot) * 4f)));
        }
    }

    static final class OreVein extends SeededRule {
        private final int firstValues;
        private final Sampler fillerGap;
        private final PositionalRandom randoms;
        private final float rawOreChance;
        private final int ore;
        private final int rawOre;
        private final int filler;

        /** @param firstValues where its density lies in {@link Site#veins} */
        OreVein(
                MaterialRule.OreVein source,
                int firstValues,
                Sampler fillerGap,
                PositionalRandom randoms,
                Palette palette) {
            super(source);
            this.firstValues = firstValues;
            this.fillerGap = fillerGap;
            this.randoms = randoms;
            this.rawOreChance = source.rawOreChance();
            this.ore = palette.add(source.oreBlock());
            this.rawOre = palette.add(source.rawOreBlock());
            this.filler = palette.add(source.fillerBlock());
        }

        @Override
        int state(Site site) {
            int state = site.y < site.veinEnd ? vein(site) : NOTHING;
            // Where veins belong to the fill, one that leaves the default block hands it on to the rules.
            return state == site.materials.onlyState ? NOTHING : site.matched(source, state);
        }

        private int vein(Site site) {
            float density = site.veins[firstValues].at(site.x, site.y, site.z);
            if (density <= 0) {
                return NOTHING;
            }
            RandomSource random = randoms.at(site.x, site.y, site.z);
            if (random.nextFloat() > density) {
                return NOTHING;
            }
            if (random.nextFloat() < site.veins[firstValues + 1].at(site.x, site.y, site.z)
                    && fillerGap.at(site.context, site.x, site.y, site.z) < 0) {
                return random.nextFloat() < rawOreChance ? rawOre : ore;
            }
            return filler;
        }

        @Override
        long place(Site site, long lanes) {
            long likely = site.veins[firstValues].maybePositive(site.x, site.baseY, site.z, lanes);
            return likely == 0 ? lanes : (lanes & ~likely) | super.place(site, likely);
        }
    }
}
