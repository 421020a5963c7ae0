package io.github.worldlint.linter.packaging;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Every form of lambda and record that {@link Desugar} meets, with what each gives. */
public final class Lambdas implements Supplier<List<Object>> {
    private record Fields(
            boolean flag,
            byte small,
            char letter,
            int count,
            long large,
            float single,
            double real,
            String text,
            int[] array) {}

    private record Empty() {}

    private interface Named {
        default Supplier<String> name() {
            return this::secret;
        }

        private String secret() {
            return "secret";
        }
    }

    private final class Inner implements Named {
        Supplier<String> ofOuter() {
            return Lambdas.this::hidden;
        }
    }

    private String hidden() {
        return "hidden";
    }

    private static long twice(long number) {
        return 2 * number;
    }

    private static Runnable uncapturing() {
        return () -> {};
    }

    @Override
    public List<Object> get() {
        List<Object> results = new ArrayList<>(calls(7L, 0.5));
        Consumer<Object> droppingResult = results::add;
        droppingResult.accept("added");
        results.add(uncapturing() == uncapturing());
        results.addAll(records());
        return results;
    }

    private List<Object> calls(long wide, double real) {
        DoubleSupplier capturing = () -> wide * real + hidden().length();
        IntToLongFunction widening = Lambdas::twice;
        Function<Integer, Object> unboxingAndBoxing = Lambdas::twice;
        LongFunction<String> boxing = Objects::toString;
        ToLongFunction<String> unbound = String::length;
        ToDoubleFunction<List<Integer>> unboxingResult = list -> list.get(0);
        ToLongFunction<Supplier<Integer>> genericResult = Supplier::get;
        Function<String, StringBuilder> constructing = StringBuilder::new;
        IntFunction<int[]> ofArray = int[]::new;
        Supplier<String> serializable = (Supplier<String> & Serializable) () -> "kept";
        return List.of(
                capturing.getAsDouble(),
                widening.applyAsLong(-3),
                unboxingAndBoxing.apply(4),
                boxing.apply(5),
                unbound.applyAsLong("abc"),
                unboxingResult.applyAsDouble(List.of(6)),
                genericResult.applyAsLong(() -> 8),
                constructing.apply("new").toString(),
                ofArray.apply(2).length,
                serializable.get(),
                new Inner().name().get(),
                new Inner().ofOuter().get());
    }

    private static List<Object> records() {
        List<Object> all = List.of(
                new Fields(true, (byte) -1, 'a', 1, -1L << 40, 0f, Double.NaN, null, null),
                new Fields(true, (byte) -1, 'a', 1, -1L << 40, 0f, Double.NaN, null, null),
                new Fields(true, (byte) -1, 'a', 1, -1L << 40, -0f, Double.NaN, null, null),
                new Fields(false, (byte) -1, 'a', 1, -1L << 40, 0f, Double.NaN, "text", null),
                new Fields(true, (byte) -1, 'a', 1, -1L << 41, 0f, Double.NaN, null, null),
                new Empty(),
                new Empty());
        List<Object> results = new ArrayList<>();
        for (Object one : all) {
            results.add(List.of(
                    one.hashCode(),
                    one.toString(),
                    Objects.equals(one, null),
                    all.stream().map(one::equals).toList()));
        }
        results.add(new Fields(true, (byte) 0, 'a', 0, 0, 0, 0, "", new int[0])
                .equals(new Fields(true, (byte) 0, 'a', 0, 0, 0, 0, "", new int[0])));
        return results;
    }
}
