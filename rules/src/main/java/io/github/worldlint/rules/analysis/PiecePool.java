package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.structure.JigsawBlock;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.TemplatePool;
import java.util.List;
import java.util.Optional;

/**
 * A template pool with its pieces.
 *
 * @param isCertain whether the pieces are all that it can give
 */
record PiecePool(Id id, TemplatePool model, List<PoolPiece> pieces, boolean isCertain) {
    static PiecePool of(StackContext context, Id id, TemplatePool model, boolean isSound) {
        List<PoolElement> real = model.elements().stream()
                .map(Weighted::data)
                .filter(element -> !(element instanceof PoolElement.Empty))
                .toList();
        List<PoolPiece> pieces = real.stream()
                .flatMap(element -> PoolPiece.of(context, element).stream())
                .toList();
        return new PiecePool(id, model, pieces, isSound && pieces.size() == real.size());
    }

    /** Whether the game refuses to use it, and with it the pool whose fallback it is, or its own fallback. */
    boolean isEmpty() {
        return isCertain && model.elements().isEmpty() && !id.equals(JigsawBlock.EMPTY);
    }

    Optional<Id> fallback() {
        return model.fallback() instanceof Holder.Named<TemplatePool> named
                ? Optional.of(named.id())
                : Optional.empty();
    }
}
