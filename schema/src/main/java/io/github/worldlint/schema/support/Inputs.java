package io.github.worldlint.schema.support;

/** The present state of what one kind of query reads. */
public interface Inputs {
    /** Reads of other kinds are not recorded. They must follow from these, or from the query's key. */
    boolean covers(String kind);

    /** A text that changes whenever the input does. */
    String digest(Input input);
}
