package io.github.worldlint.schema.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.JsonReader;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A component that is neither a parameter nor a child would let two different nodes share one sampler. */
class TreeTest {
    private static final Location AT = JsonReader.parse("test", "0").at();

    static Stream<Class<?>> records() {
        return Stream.of(
                        DensityFunction.class,
                        MaterialRule.class,
                        MaterialCondition.class,
                        IntProvider.class,
                        FloatProvider.class,
                        HeightProvider.class,
                        CubicSpline.class)
                .flatMap(family -> Stream.of(family.getPermittedSubclasses()));
    }

    /** One of two different values of a type. */
    private static Object value(Type type, int variant) {
        if (type instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == List.class) {
                return List.of(value(item, variant), value(item, 0));
            } else if (generic.getRawType() == Weighted.class) {
                return new Weighted<>(value(item, variant), 1 + variant);
            }
            Id id = Id.of("id" + variant);
            return generic.getRawType() == Holder.class ? new Holder.Named<>(AT, id) : new HolderSet.Tag<>(AT, id);
        }
        if (!(type instanceof Class<?> plain)) {
            return variant;
        } else if (plain.isEnum()) {
            return plain.getEnumConstants()[variant];
        }
        Map<Class<?>, Object> simple = Map.of(
                Location.class,
                AT,
                Id.class,
                Id.of("id" + variant),
                BlockState.class,
                new BlockState(Id.of("id" + variant), Collections.emptySortedMap()),
                int.class,
                variant,
                float.class,
                (float) variant,
                Float.class,
                (float) variant,
                double.class,
                (double) variant,
                boolean.class,
                variant > 0);
        if (simple.containsKey(plain)) {
            return simple.get(plain);
        }
        Class<?> record = plain.isRecord()
                ? plain
                : Stream.of(plain.getPermittedSubclasses())
                        .filter(leaf -> Set.of("Reference", "Constant", "Fixed").contains(leaf.getSimpleName()))
                        .findFirst()
                        .orElseThrow();
        return instance(record, component -> variant);
    }

    private static Object instance(Class<?> record, ToIntFunction<String> variants) {
        RecordComponent[] components = record.getRecordComponents();
        try {
            return record.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(Stream.of(components)
                            .map(component ->
                                    value(component.getGenericType(), variants.applyAsInt(component.getName())))
                            .toArray());
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static Tree<?> tree(Object node) {
        return node instanceof CubicSpline curve ? new DensityFunction.Spline(AT, curve) : (Tree<?>) node;
    }

    @ParameterizedTest
    @MethodSource("records")
    void everyComponentIsAParameterOrAChild(Class<?> record) {
        Tree<?> node = tree(instance(record, name -> 0));
        assertThat(record.getRecordComponents()[0].getName()).isEqualTo("at");
        Stream.of(record.getRecordComponents())
                .skip(1)
                .map(RecordComponent::getName)
                .forEach(changed -> {
                    Tree<?> other = tree(instance(record, name -> name.equals(changed) ? 1 : 0));
                    assertThat(List.of(other.parameters(), other.children()))
                            .as(changed)
                            .isNotEqualTo(List.of(node.parameters(), node.children()));
                });
    }

    @ParameterizedTest
    @MethodSource("records")
    void withChildrenReplacesThemInOrderAndKeepsTheRest(Class<?> record) {
        for (RecordComponent changed : record.getRecordComponents()) {
            assertRebuilds(tree(instance(record, name -> name.equals(changed.getName()) ? 1 : 0)));
        }
    }

    private static <T> void assertRebuilds(Tree<T> node) {
        assertThat(node.withChildren(node.children())).isEqualTo(node);
        List<T> reversed = new ArrayList<>(node.children());
        Collections.reverse(reversed);
        Tree<?> copy = (Tree<?>) node.withChildren(reversed);
        assertThat(copy.children()).isEqualTo(reversed);
        assertThat(copy.parameters()).isEqualTo(node.parameters());
    }

    @Test
    void everyPartOfASplinesPointIsAParameter() {
        Set<Object> distinct = new HashSet<>();
        for (RecordComponent changed : CubicSpline.Point.class.getRecordComponents()) {
            CubicSpline.Point point = (CubicSpline.Point)
                    instance(CubicSpline.Point.class, name -> name.equals(changed.getName()) ? 1 : 0);
            assertThat(distinct.add(new CubicSpline.Multipoint(AT, new DensityFunction.Constant(AT, 0), List.of(point))
                            .parameters()))
                    .as(changed.getName())
                    .isTrue();
        }
    }
}
