package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Reads;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The entries of one registry's tags, with vanilla's read when they are asked for. */
record TagEntries(PackStack stack, PackInputs inputs, Registry registry, Map<Key, TagGraph.Merged> merged) {
    List<TagEntry> packEntries(Key tag) {
        Reads.note(PackInputs.FILES, tag);
        TagGraph.Merged packs = merged.get(tag);
        return packs == null ? List.of() : packs.entries();
    }

    List<TagEntry> entries(Key tag) {
        Reads.note(PackInputs.FILES, tag);
        TagGraph.Merged packs = merged.get(tag);
        if (packs == null ? !stack.inVanilla(tag) : !packs.keepsVanilla()) {
            return packEntries(tag);
        }
        List<TagEntry> entries = new ArrayList<>(vanillaEntries(tag));
        entries.addAll(packEntries(tag));
        return entries;
    }

    /** Only code can add a block, so a required one in another namespace is a mod's. */
    boolean comesFromMod(TagEntry entry) {
        Key target = entry.target();
        boolean needsCode = !target.isTag()
                && registry.kind() == Registry.Kind.BUILT_IN
                && !target.id().isMinecraft();
        return (needsCode && entry.required()) || inputs.isSuppliedByMod(target);
    }

    private List<TagEntry> vanillaEntries(Key tag) {
        Optional<Catalogue.BlockTag> builtIn = registry == Registry.BLOCK
                        && !stack.filtersVanilla(registry)
                        && !stack.game().catalogue().isListed()
                ? stack.game().catalogue().blockTag(tag.id())
                : Optional.empty();
        if (builtIn.isPresent()
                && builtIn.get().nestedTags().stream().noneMatch(id -> merged.containsKey(Key.tag(registry, id)))) {
            Location at = stack.vanillaPlace(tag);
            return builtIn.get().members().stream()
                    .map(id -> new TagEntry(Key.of(registry, id), true, at))
                    .toList();
        }
        return stack.vanillaFile(tag).map(file -> TagFile.read(file).entries()).orElse(List.of());
    }
}
