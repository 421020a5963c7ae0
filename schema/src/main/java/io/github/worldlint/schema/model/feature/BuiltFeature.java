package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.structure.ProcessorList;
import io.github.worldlint.schema.model.structure.Rotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The features with a fixed plan: templates, fossils and the End's buildings. */
public sealed interface BuiltFeature extends Feature {
    record TemplateChoice(Ref template, List<Rotation> rotations) {}

    /** The type "template". */
    record FromTemplate(
            Location at,
            List<Weighted<TemplateChoice>> templates,
            @Nullable Holder<ProcessorList> processors) implements BuiltFeature {}

    record Fossil(
            Location at,
            List<Ref> fossils,
            List<Ref> overlays,
            Holder<ProcessorList> fossilProcessors,
            Holder<ProcessorList> overlayProcessors,
            int maxEmptyCorners)
            implements BuiltFeature {}

    record Pillar(int x, int z, int radius, int height, boolean isGuarded) {}

    /** Without spikes of its own, it places the world's ten. */
    record EndSpike(
            Location at,
            List<Pillar> spikes,
            boolean isCrystalInvulnerable,
            @Nullable Coordinates beamTarget) implements BuiltFeature {}

    record EndGateway(Location at, @Nullable Coordinates exit, boolean isExact) implements BuiltFeature {}

    record EndPodium(Location at, boolean isActive) implements BuiltFeature {}
}
