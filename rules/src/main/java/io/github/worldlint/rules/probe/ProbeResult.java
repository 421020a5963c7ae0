package io.github.worldlint.rules.probe;

import io.github.worldlint.schema.Finding;
import java.util.List;
import java.util.Optional;

/**
 * What probing gave.
 *
 * @param terrain empty if the chunks could not be generated, or were not what was judged
 * @param notChecked what could not be judged and why, as whole sentences
 */
public record ProbeResult(List<Finding> findings, Optional<TerrainSummary> terrain, List<String> notChecked) {}
