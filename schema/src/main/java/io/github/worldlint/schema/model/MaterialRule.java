package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;

/** Chooses the state of a ground block, or leaves it alone. */
public sealed interface MaterialRule extends Tree<MaterialRule> {

    record Reference(Location at, Id id) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reference(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return Parts.leaf(this, id);
        }
    }

    record Block(Location at, BlockState resultState) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.block(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return Parts.leaf(this, resultState);
        }
    }

    record Sequence(Location at, List<MaterialRule> sequence) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sequence(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return new Parts<>(List.of(), sequence, rules -> new Sequence(at, rules));
        }
    }

    record Condition(Location at, MaterialCondition ifTrue, MaterialRule thenRun) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.condition(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return Parts.around(thenRun, other -> new Condition(at, ifTrue, other), ifTrue);
        }
    }

    record Bandlands(Location at) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.bandlands(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return Parts.leaf(this);
        }
    }

    record OreVein(
            Location at,
            BlockState oreBlock,
            BlockState rawOreBlock,
            BlockState fillerBlock,
            float rawOreChance,
            DensityFunction density,
            DensityFunction richness,
            DensityFunction fillerGap)
            implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.oreVein(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return Parts.leaf(this, oreBlock, rawOreBlock, fillerBlock, rawOreChance, density, richness, fillerGap);
        }
    }

    /** A faulty node or a mod's, with the nodes that could be read inside it. */
    record Unknown(Location at, Obstacle.Cause cause, List<MaterialRule> children) implements MaterialRule {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unknown(this);
        }

        @Override
        public Parts<MaterialRule> parts() {
            return new Parts<>(List.of(cause), children, others -> new Unknown(at, cause, others));
        }
    }

    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new type fails to compile until it is handled everywhere. */
    interface Visitor<R> {
        R reference(Reference node);

        R block(Block node);

        R sequence(Sequence node);

        R condition(Condition node);

        R bandlands(Bandlands node);

        R oreVein(OreVein node);

        R unknown(Unknown node);
    }
}
