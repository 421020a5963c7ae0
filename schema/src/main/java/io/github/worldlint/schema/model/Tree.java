package io.github.worldlint.schema.model;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A node of a family that nests, such as density functions. Code that only walks or copies one needs no cases. */
public interface Tree<T> extends Node {
    /** @param rebuild makes the same node around other children */
    record Parts<T>(List<?> parameters, List<T> children, Function<List<T>, T> rebuild) {
        static <T> Parts<T> leaf(T node, Object... parameters) {
            return new Parts<>(List.of(parameters), List.of(), none -> node);
        }

        static <T> Parts<T> around(T child, UnaryOperator<T> rebuild, Object... parameters) {
            return new Parts<>(List.of(parameters), List.of(child), children -> rebuild.apply(children.get(0)));
        }

        /** The weights are the parameters. */
        static <T> Parts<T> weighted(List<Weighted<T>> entries, Function<List<Weighted<T>>, T> rebuild) {
            return new Parts<>(
                    entries.stream().map(Weighted::weight).toList(),
                    entries.stream().map(Weighted::data).toList(),
                    children -> rebuild.apply(IntStream.range(0, entries.size())
                            .mapToObj(i -> new Weighted<>(
                                    children.get(i), entries.get(i).weight()))
                            .toList()));
        }
    }

    Parts<T> parts();

    /** The nodes of its family that are written inside it, in field order. A reference has none. */
    default List<T> children() {
        return parts().children();
    }

    /** All that is neither a child nor its place, nodes of other families included. */
    default List<?> parameters() {
        return parts().parameters();
    }

    /** The same node, at the same place, with one new child for each of {@link #children}. */
    default T withChildren(List<T> children) {
        Parts<T> parts = parts();
        if (children.size() != parts.children().size()) {
            throw new IllegalArgumentException(
                    at() + " takes " + parts.children().size() + " children");
        }
        return parts.rebuild().apply(List.copyOf(children));
    }
}
