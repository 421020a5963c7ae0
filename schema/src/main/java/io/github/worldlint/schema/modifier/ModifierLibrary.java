package io.github.worldlint.schema.modifier;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.structure.StartCondition;
import io.github.worldlint.schema.support.LibraryCode;
import java.util.Optional;

/** The library that reads worldgen modifiers. {@link LibraryCode} finds it as the part {@code Modifiers}. */
public interface ModifierLibrary {
    /** The key under which a modified structure lists the conditions of its start. */
    String START_CONDITIONS = "@conditions";

    static ModifierLibrary get() {
        return LibraryCode.find(Registry.WORLDGEN_MODIFIER.mod().orElseThrow(), "Modifiers", ModifierLibrary.class)
                .orElseThrow();
    }

    /** Empty for a modifier that changes nothing of the model, and for an unknown type. */
    Optional<Modification> read(Json modifier);

    /** The type of density function that stands for a marker. */
    String typeOf(Marker marker);

    StartCondition startCondition(Json condition);

    /** The key by which a parameter list gives a layout of its own. */
    Id layoutKey();
}
