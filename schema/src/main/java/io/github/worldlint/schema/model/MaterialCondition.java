package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;

/** A test in a material rule. */
public sealed interface MaterialCondition extends Tree<MaterialCondition> {

    enum SurfaceType {
        FLOOR,
        CEILING
    }

    record Reference(Location at, Id id) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reference(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, id);
        }
    }

    /** The type {@code biome}. */
    record InBiome(Location at, HolderSet<Biome> biomeIs) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.inBiome(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, biomeIs);
        }
    }

    record NoiseThreshold(Location at, Ref noise, double minThreshold, double maxThreshold, boolean is3d)
            implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.noiseThreshold(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, noise, minThreshold, maxThreshold, is3d);
        }
    }

    record VerticalGradient(Location at, Id randomName, VerticalAnchor trueAtAndBelow, VerticalAnchor falseAtAndAbove)
            implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.verticalGradient(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, randomName, trueAtAndBelow, falseAtAndAbove);
        }
    }

    record YAbove(Location at, VerticalAnchor anchor, int surfaceDepthMultiplier, boolean addStoneDepth)
            implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.yAbove(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, anchor, surfaceDepthMultiplier, addStoneDepth);
        }
    }

    record Water(Location at, int offset, int surfaceDepthMultiplier, boolean addStoneDepth)
            implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.water(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, offset, surfaceDepthMultiplier, addStoneDepth);
        }
    }

    record StoneDepth(
            Location at, int offset, boolean addSurfaceDepth, int secondaryDepthRange, SurfaceType surfaceType)
            implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.stoneDepth(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, offset, addSurfaceDepth, secondaryDepthRange, surfaceType);
        }
    }

    record Temperature(Location at) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.temperature(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this);
        }
    }

    record Steep(Location at) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.steep(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this);
        }
    }

    /** A library's test of the ground around the column, whose neighbours are clamped into the chunk. Both ends are included. */
    record Slope(Location at, Measure measure, int min, int max) implements MaterialCondition {
        public enum Measure {
            /** The column's height less that of its lowest neighbour. */
            DROP,
            /** The highest neighbour's height less the lowest one's. */
            SPREAD,
            /** The difference between the two neighbours on x, or between those on z. */
            EITHER_AXIS
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.slope(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, measure, min, max);
        }
    }

    /** A library's test that all, or else any, of some conditions hold. */
    record Joined(Location at, boolean needsAll, List<MaterialCondition> conditions) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.joined(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return new Parts<>(List.of(needsAll), conditions, others -> new Joined(at, needsAll, others));
        }
    }

    /** A library's test of a density function at the block. Both ends are included. */
    record DensityWithin(Location at, DensityFunction function, float min, float max) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.densityWithin(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this, function, min, max);
        }
    }

    record Hole(Location at) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.hole(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this);
        }
    }

    record AbovePreliminarySurface(Location at) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.abovePreliminarySurface(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.leaf(this);
        }
    }

    record Not(Location at, MaterialCondition invert) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.not(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return Parts.around(invert, other -> new Not(at, other));
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<MaterialCondition> children) implements MaterialCondition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }

        @Override
        public Parts<MaterialCondition> parts() {
            return new Parts<>(List.of(cause), children, others -> new Unknown(at, cause, others));
        }
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new type fails to compile until it is handled everywhere. */
    interface Visitor<R> {
        R reference(Reference node);

        R inBiome(InBiome node);

        R noiseThreshold(NoiseThreshold node);

        R verticalGradient(VerticalGradient node);

        R yAbove(YAbove node);

        R water(Water node);

        R stoneDepth(StoneDepth node);

        R temperature(Temperature node);

        R steep(Steep node);

        R slope(Slope node);

        R joined(Joined node);

        R densityWithin(DensityWithin node);

        R hole(Hole node);

        R abovePreliminarySurface(AbovePreliminarySurface node);

        R not(Not node);

        R unknown(Unknown node);
    }
}
