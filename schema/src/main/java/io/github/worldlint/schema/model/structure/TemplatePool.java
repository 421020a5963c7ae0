package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;

/** The pieces that a jigsaw may join. */
public record TemplatePool(Location at, Holder<TemplatePool> fallback, List<Weighted<PoolElement>> elements)
        implements Node {}
