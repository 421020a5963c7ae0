package io.github.worldlint.schema.model;

/** An entry of a weighted list. */
public record Weighted<T>(T data, int weight) {}
