package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.json.Json;
import java.util.List;

/** Something in pack.mcmeta or a load condition that the game cannot read. What that costs depends on the section, which the catcher knows. */
final class MetadataFault extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Location at;
    private final String remedy;

    /** @param problem a clause with no full stop, to which the consequence is added */
    MetadataFault(Location at, String problem, String remedy) {
        super(problem);
        this.at = at;
        this.remedy = remedy;
    }

    Finding dropsPack() {
        return LoadRules.PACK_METADATA.error(at, getMessage() + ", so the game leaves the whole pack out.", remedy);
    }

    Finding warning(String consequence) {
        return LoadRules.PACK_METADATA.warning(at, getMessage() + ", so " + consequence + ".", remedy);
    }

    /** The items of the list that a section must have. */
    static List<Json> listIn(Json section, String name, String key) throws MetadataFault {
        Json list = section.find(key).orElse(section);
        if (section instanceof Json.Obj && list instanceof Json.Arr array) {
            return array.items();
        }
        throw new MetadataFault(
                list.at(),
                "`" + name + "` is not an object with a list named `" + key + "`",
                "Write `\"" + name + "\": {\"" + key + "\": [...]}`.");
    }
}
