package io.github.worldlint.schema.change;

import io.github.worldlint.schema.Release;

/**
 * A sign that content is older than a release.
 *
 * @param fatal whether that release refuses it. What it merely ignores may be a leftover in a newer pack.
 */
public record Evidence(Release before, boolean fatal) {}
