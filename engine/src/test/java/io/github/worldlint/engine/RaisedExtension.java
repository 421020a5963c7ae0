package io.github.worldlint.engine;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;

/** A made-up library's type: its child, moved up by so many blocks. The main sources know nothing of it. */
public final class RaisedExtension implements DensityExtension {
    @Override
    public Id type() {
        return Id.of("test:raised");
    }

    @Override
    public Interval range(DensityFunction.Extension node, List<Interval> children) {
        return children.get(0);
    }

    @Override
    public int ownAxes(DensityFunction.Extension node) {
        return 0;
    }

    @Override
    public Formula bind(DensityFunction.Extension node, SeededNoises noises) {
        int blocks = ((Double) node.arguments().get(0)).intValue();
        return (inputs, x, y, z) -> inputs.at(0, x, y - blocks, z);
    }
}
