package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolElement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An element of a pool, as far as it matters for joining. Compared by identity. */
final class PoolPiece {
    /** A jigsaw and the template that holds it. */
    record Site(Id template, JigsawBlock jigsaw) {}

    final PoolElement element;

    /** The template whose jigsaws it has. Null for a feature. */
    final @Nullable Id template;

    final Coordinates size;
    final List<JigsawBlock> jigsaws;
    final boolean isRigid;

    /** The elements of a list after its first, whose jigsaws the game never sees. */
    final List<PoolPiece> later;

    private PoolPiece(
            PoolElement element,
            PoolElement.Projection projection,
            @Nullable Id template,
            Coordinates size,
            List<JigsawBlock> jigsaws,
            List<PoolPiece> later) {
        this.element = element;
        this.template = template;
        this.size = size;
        this.jigsaws = jigsaws;
        this.later = later;
        isRigid = projection == PoolElement.Projection.RIGID;
    }

    /** Empty for an empty element, and for one that cannot be judged: a mod's, or one whose template is missing or faulty. */
    static Optional<PoolPiece> of(StackContext context, PoolElement element) {
        if (element instanceof PoolElement.Single single) {
            Id id = single.template().id();
            return context.outline(id)
                    .map(outline -> new PoolPiece(
                            element, single.projection(), id, outline.size(), outline.jigsaws(), List.of()));
        } else if (element instanceof PoolElement.OfFeature feature) {
            return Optional.of(new PoolPiece(
                    element,
                    feature.projection(),
                    null,
                    new Coordinates(1, 1, 1),
                    List.of(JigsawBlock.of(feature)),
                    List.of()));
        }
        return element instanceof PoolElement.OfElements list ? ofList(context, list) : Optional.empty();
    }

    private static Optional<PoolPiece> ofList(StackContext context, PoolElement.OfElements list) {
        List<PoolElement> real = list.elements().stream()
                .filter(part -> !(part instanceof PoolElement.Empty))
                .toList();
        List<PoolPiece> parts =
                real.stream().flatMap(part -> of(context, part).stream()).toList();
        if (parts.isEmpty() || parts.size() < real.size()) {
            return Optional.empty();
        }
        Coordinates size = parts.stream()
                .map(part -> part.size)
                .reduce(
                        Coordinates.ZERO,
                        (a, b) -> new Coordinates(
                                Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z())));
        PoolPiece first = parts.get(0);
        return Optional.of(
                list.elements().get(0) instanceof PoolElement.Empty
                        ? new PoolPiece(list, list.projection(), null, size, List.of(), parts)
                        : new PoolPiece(
                                list,
                                list.projection(),
                                first.template,
                                size,
                                first.jigsaws,
                                parts.subList(1, parts.size())));
    }

    /** None for a feature's jigsaw. */
    Optional<Site> site(JigsawBlock jigsaw) {
        return Optional.ofNullable(template).map(id -> new Site(id, jigsaw));
    }

    /** What a message calls it. */
    String name() {
        return template != null
                ? "`" + template + "`"
                : element instanceof PoolElement.OfFeature ? "a feature element" : "a list element";
    }
}
