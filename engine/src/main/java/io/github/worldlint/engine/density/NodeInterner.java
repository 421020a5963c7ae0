package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseParameters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers density functions so that two get the same number if they are written alike, wherever they stand. That is
 * the game's test for two caches being one, and it finds common subexpressions too.
 */
final class NodeInterner {
    private final IdentityHashMap<Object, Integer> byNode = new IdentityHashMap<>();
    private final Map<List<Object>, Integer> byFields = new HashMap<>();

    int of(Node node) {
        Integer known = byNode.get(node);
        if (known == null) {
            List<Object> fields = fields(node);
            known = byFields.computeIfAbsent(fields, key -> byFields.size());
            byNode.put(node, known);
        }
        return known;
    }

    private List<Object> fields(Node node) {
        List<Object> fields = new ArrayList<>();
        fields.add(node.getClass());
        if (node instanceof CubicSpline spline) {
            addCurve(spline, fields);
            return fields;
        }
        if (node instanceof DensityFunction function) {
            (function instanceof DensityFunction.Spline spline ? List.<Node>of(spline.spline()) : function.children())
                    .forEach(child -> fields.add(of(child)));
            fields.addAll(ownFields(function));
        }
        return fields;
    }

    private void addCurve(CubicSpline spline, List<Object> fields) {
        if (spline instanceof CubicSpline.Multipoint curve) {
            fields.add(of(curve.coordinate()));
            for (CubicSpline.Point point : curve.points()) {
                Collections.addAll(fields, point.location(), point.derivative(), of(point.value()));
            }
        } else if (spline instanceof CubicSpline.Fixed fixed) {
            fields.add(fixed.value());
        }
    }

    /** Boxed floats compare by bits, as the game's do, except for thresholds. */
    private static List<?> ownFields(DensityFunction function) {
        if (function instanceof DensityFunction.Reference node) {
            return List.of(node.id());
        } else if (function instanceof DensityFunction.Constant node) {
            return List.of(node.value());
        } else if (function instanceof DensityFunction.Noise node) {
            return List.of(name(node.noise()), node.xzScale(), node.yScale());
        } else if (function instanceof DensityFunction.Shift node) {
            return List.of(node.type(), name(node.noise()));
        } else if (function instanceof DensityFunction.OldBlendedNoise node) {
            return List.of(node.xzScale(), node.yScale(), node.xzFactor(), node.yFactor(), node.smearScaleMultiplier());
        } else if (function instanceof DensityFunction.Builtin node) {
            return List.of(node.type());
        } else if (function instanceof DensityFunction.Gradient node) {
            return List.of(
                    node.axis(),
                    node.tiling(),
                    node.fromCoordinate(),
                    node.toCoordinate(),
                    node.fromValue(),
                    node.toValue());
        } else if (function instanceof DensityFunction.DistanceToPoint node) {
            return List.of(node.x(), node.y(), node.z(), node.metric());
        } else if (function instanceof DensityFunction.Unary node) {
            return List.of(node.type());
        } else if (function instanceof DensityFunction.Rounding node) {
            return List.of(node.type());
        } else if (function instanceof DensityFunction.Binary node) {
            return List.of(node.type());
        } else if (function instanceof DensityFunction.Clamp node) {
            return List.of(node.min(), node.max());
        } else if (function instanceof DensityFunction.RangeChoice node) {
            return List.of(node.minInclusive(), node.maxExclusive());
        } else if (function instanceof DensityFunction.IntervalSelect node) {
            return node.thresholds().stream().map(threshold -> threshold + 0f).toList();
        } else if (function instanceof DensityFunction.Interpolated node) {
            return List.of(node.cellSizeXz(), node.cellSizeY());
        } else if (function instanceof DensityFunction.Slice node) {
            return List.of(node.axis(), node.coordinate());
        } else if (function instanceof DensityFunction.FindTopSurface node) {
            return List.of(node.lowerBound(), node.cellHeight());
        }
        return List.of();
    }

    private static Object name(Holder<NoiseParameters> noise) {
        return noise instanceof Holder.Named<NoiseParameters> named ? named.id() : noise;
    }
}
