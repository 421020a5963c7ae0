package io.github.worldlint.engine.region;

/** A mob or another entity that generation adds. */
public record Entity(String type, double x, double y, double z, float yaw, float pitch) {}
