package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.NbtType;
import io.github.worldlint.schema.nbt.Template;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a template names and how it is written, for the rules to judge. It is the same in every release.
 *
 * @param keys the members of its root
 * @param states the entries of its palettes that some block has, without repeats
 * @param strays the blocks whose index lies outside the palettes
 * @param unpositioned how many blocks have no list as their {@code pos}
 * @param bareJigsaw the first jigsaw block without a block entity
 * @param malformedIds the names, targets and pools of jigsaws that are no ids, and so read as {@link JigsawBlock#EMPTY}
 * @param lootTables as written in block entities and entities
 */
public record TemplateContents(
        int dataVersion,
        Map<String, NbtType> keys,
        List<Use<Template.PaletteEntry>> states,
        @Nullable Use<Integer> strays,
        int unpositioned,
        @Nullable Coordinates bareJigsaw,
        List<MalformedId> malformedIds,
        List<Use<String>> lootTables) {
    static final TemplateContents NONE =
            new TemplateContents(0, Map.of(), List.of(), null, 0, null, List.of(), List.of());

    /** That of 1.16. Older templates have other blocks and other fields in their jigsaws, which the game upgrades. */
    private static final int JUDGED_SINCE = 2566;

    /** Something that some blocks have, with the first of them. */
    public record Use<T>(T value, Coordinates first, int count) {
        public Use<T> and(Use<?> other) {
            return new Use<>(value, first, count + other.count);
        }
    }

    public record MalformedId(Coordinates jigsaw, String key, String written) {}

    /** Whether its ids and jigsaws are, a few renamed blocks aside, what the game has after its upgrade. */
    public boolean isRecent() {
        return dataVersion >= JUDGED_SINCE;
    }

    /** Whether a release finds no block in an entry, because it looks under the other key. */
    public boolean hasOtherKeys(Template.PaletteEntry entry, Release release) {
        boolean readsNewKeys = release.dataVersion() >= Template.NEW_KEYS_SINCE;
        return entry.hasOldKeys()
                ? readsNewKeys && dataVersion >= Template.NEW_KEYS_SINCE
                : !readsNewKeys && !entry.block().isEmpty();
    }
}
