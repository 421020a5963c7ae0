package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Ground;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.StartRules;
import io.github.worldlint.schema.model.Structure;
import java.util.List;

/** One try of a structure, in a chunk that its set may or may not choose. */
public record Trial(Structure structure, Ground ground, StartRules rules, ChunkPos chunk, StartRules.Verdict verdict) {
    Trial(Structure structure, Ground ground, StartRules rules, ChunkPos chunk) {
        this(structure, ground, rules, chunk, rules.test(structure, chunk));
    }

    public boolean starts() {
        return verdict.refusal() == null;
    }

    public Spot spot() {
        return new Spot(ground.seed(), verdict.testPoint());
    }

    /** Assembles it. */
    public List<Piece> pieces() {
        return rules.pieces(structure, chunk);
    }

    /** Another structure's try in the same chunk. */
    public Trial of(Structure other) {
        return new Trial(other, ground, rules, chunk);
    }
}
