package io.github.worldlint.engine.material;

import io.github.worldlint.engine.biome.BiomeSet;
import io.github.worldlint.engine.biome.BiomeTemperature;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.noise.NoiseStack;
import io.github.worldlint.engine.random.PositionalRandom;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.MaterialCondition;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A material condition under one seed. */
abstract class Condition {
    /** The definition, for the site's block. */
    abstract boolean holds(Site site);

    /** Those of the lanes where it holds. A subclass that can tell for many blocks at once says so here. */
    long among(Site site, long lanes) {
        long found = 0;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            site.moveToLowest(rest);
            found |= holds(site) ? rest & -rest : 0;
        }
        return found;
    }

    /** The same for a whole column. */
    static Condition ofColumn(Predicate<Site> test) {
        return new Condition() {
            @Override
            boolean holds(Site site) {
                return test.test(site);
            }

            @Override
            long among(Site site, long lanes) {
                return test.test(site) ? lanes : 0;
            }
        };
    }

    static final class Not extends Condition {
        private final Condition inverted;

        Not(Condition inverted) {
            this.inverted = inverted;
        }

        @Override
        boolean holds(Site site) {
            return !inverted.holds(site);
        }

        @Override
        long among(Site site, long lanes) {
            return lanes & ~inverted.among(site, lanes);
        }
    }

    static final class Junction extends Condition {
        private final boolean needsAll;
        private final List<Condition> parts;

        Junction(boolean needsAll, List<Condition> parts) {
            this.needsAll = needsAll;
            this.parts = parts;
        }

        @Override
        boolean holds(Site site) {
            for (Condition part : parts) {
                if (part.holds(site) != needsAll) {
                    return !needsAll;
                }
            }
            return needsAll;
        }

        @Override
        long among(Site site, long lanes) {
            long undecided = lanes;
            for (int i = 0; i < parts.size() && undecided != 0; i++) {
                long holding = parts.get(i).among(site, undecided);
                undecided &= needsAll ? holding : ~holding;
            }
            return needsAll ? undecided : lanes & ~undecided;
        }
    }

    static final class InBiome extends Condition {
        final BiomeSet set;

        InBiome(BiomeSet set) {
            this.set = set;
        }

        @Override
        boolean holds(Site site) {
            return set.members()[site.biome()];
        }

        @Override
        long among(Site site, long lanes) {
            return site.biomes.among(set, site.x, site.baseY, site.z, lanes);
        }
    }

    static final class Cold extends Condition {
        private final List<Biome> biomes;
        private final Heights heights;

        Cold(List<Biome> biomes, Heights heights) {
            this.biomes = biomes;
            this.heights = heights;
        }

        @Override
        boolean holds(Site site) {
            return !(BiomeTemperature.at(biomes.get(site.biome()), heights, site.x, site.y, site.z) >= 0.15f);
        }
    }

    static final class NoiseThreshold extends Condition {
        private final MaterialCondition.NoiseThreshold fields;
        private final NoiseStack noise;
        private final int slot;

        NoiseThreshold(MaterialCondition.NoiseThreshold fields, NoiseStack noise, int slot) {
            this.fields = fields;
            this.noise = noise;
            this.slot = slot;
        }

        @Override
        boolean holds(Site site) {
            double value;
            if (fields.is3d()) {
                site.context.work().chargeOctaves(fields, noise.octaves());
                value = noise.sample(site.x, site.y, site.z);
            } else {
                value = site.columnNoise(fields, noise, slot);
            }
            return passes(value);
        }

        @Override
        long among(Site site, long lanes) {
            if (!fields.is3d()) {
                return holds(site) ? lanes : 0;
            }
            float[] values = site.laneNoise(fields, noise, lanes);
            long found = 0;
            for (long rest = lanes; rest != 0; rest &= rest - 1) {
                found |= passes(values[Long.numberOfTrailingZeros(rest)]) ? rest & -rest : 0;
            }
            return found;
        }

        private boolean passes(double value) {
            return fields.minThreshold() <= value && value <= fields.maxThreshold();
        }
    }

    static final class VerticalGradient extends Condition {
        private final int trueY;
        private final int falseY;
        private final PositionalRandom random;

        VerticalGradient(int trueY, int falseY, PositionalRandom random) {
            this.trueY = trueY;
            this.falseY = falseY;
            this.random = random;
        }

        @Override
        boolean holds(Site site) {
            int y = site.y;
            return y <= trueY
                    || (y < falseY
                            && random.at(site.x, y, site.z).nextFloat()
                                    < 1.0 - (y - trueY) / (double) (falseY - trueY));
        }

        @Override
        long among(Site site, long lanes) {
            long above = site.from(trueY + 1L);
            return (lanes & ~above) | super.among(site, lanes & above & ~site.from(falseY));
        }
    }

    /** Holds from some height upward: {@code y_above}, {@code water} and {@code above_preliminary_surface}. */
    static final class Above extends Condition {
        private final ToIntFunction<Site> lowest;
        private final boolean addStoneDepth;

        Above(ToIntFunction<Site> lowest, boolean addStoneDepth) {
            this.lowest = lowest;
            this.addStoneDepth = addStoneDepth;
        }

        @Override
        boolean holds(Site site) {
            return (addStoneDepth ? site.groundEnd : site.y) >= lowest.applyAsInt(site);
        }

        @Override
        long among(Site site, long lanes) {
            if (addStoneDepth) {
                return holds(site) ? lanes : 0;
            }
            return lanes & site.from(lowest.applyAsInt(site));
        }
    }

    static final class StoneDepth extends Condition {
        private final MaterialCondition.StoneDepth fields;
        private final boolean floor;
        private final NoiseStack secondary;
        private final int slot;

        StoneDepth(MaterialCondition.StoneDepth fields, NoiseStack secondary, int slot) {
            this.fields = fields;
            this.floor = fields.surfaceType() == MaterialCondition.SurfaceType.FLOOR;
            this.secondary = secondary;
            this.slot = slot;
        }

        private int limit(Site site) {
            int range = fields.secondaryDepthRange();
            int extra = range == 0 ? 0 : (int) ((site.columnNoise(fields, secondary, slot) + 1.0) / 2.0 * range);
            return 1 + fields.offset() + (fields.addSurfaceDepth() ? site.depth : 0) + extra;
        }

        @Override
        boolean holds(Site site) {
            return (floor ? site.groundEnd - site.y : site.y - site.runBottom + 1) <= limit(site);
        }

        @Override
        long among(Site site, long lanes) {
            long limit = limit(site);
            return lanes & (floor ? site.from(site.groundEnd - limit) : ~site.from(site.runBottom + limit));
        }
    }
}
