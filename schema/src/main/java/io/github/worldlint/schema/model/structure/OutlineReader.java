package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Coordinates;
import io.github.worldlint.schema.nbt.BlockCensus;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.Nbt;
import io.github.worldlint.schema.nbt.NbtType;
import io.github.worldlint.schema.nbt.PaletteReader;
import io.github.worldlint.schema.nbt.Template;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes the outline of a template in one pass over its blocks. */
final class OutlineReader {
    /** Several times the jigsaws of all of vanilla's templates together. */
    private static final int MOST_KEPT = 1 << 14;

    private static final Optional<Id> JIGSAW = Optional.of(Id.minecraft("jigsaw"));

    private static final Comparator<JigsawBlock> GAME_ORDER = Comparator.comparing(
            JigsawBlock::position,
            Comparator.comparingInt(Coordinates::y)
                    .thenComparingInt(Coordinates::x)
                    .thenComparingInt(Coordinates::z));

    private final Template template;
    private final List<List<Template.PaletteEntry>> palettes;
    private final BitSet jigsawStates = new BitSet();
    private final List<JigsawBlock> jigsaws = new ArrayList<>();
    private final List<TemplateContents.MalformedId> malformedIds = new ArrayList<>();
    private final Map<String, TemplateContents.Use<String>> lootTables = new LinkedHashMap<>();

    OutlineReader(Template template, PaletteReader reader) {
        this.template = template;
        palettes = template.palettes(reader);
        for (int state = 0; state < palettes.get(0).size(); state++) {
            Template.PaletteEntry entry = palettes.get(0).get(state);
            jigsawStates.set(
                    state,
                    entry.block().endsWith("jigsaw") && template.blockOf(entry).equals(JIGSAW));
        }
    }

    TemplateOutline read() throws InvalidNbtException {
        int length = palettes.stream().mapToInt(List::size).max().orElse(0);
        BlockCensus census = template.census(length, this::addBlock);
        template.entities()
                .forEach(entity ->
                        addLoot(coordinates(entity.block()), entity.nbt().members()));
        if (isFull()) {
            throw InvalidNbtException.beyondLimit("it holds more than " + MOST_KEPT + " jigsaws and loot tables");
        }
        jigsaws.sort(GAME_ORDER);
        List<TemplateContents.Use<Template.PaletteEntry>> states = new ArrayList<>();
        Set<Template.PaletteEntry> seen = Collections.newSetFromMap(new IdentityHashMap<>(length));
        for (List<Template.PaletteEntry> palette : palettes) {
            for (int state = 0; state < palette.size(); state++) {
                Template.PaletteEntry entry = palette.get(state);
                if (census.count(state) > 0 && seen.add(entry)) {
                    states.add(use(census, state, entry));
                }
            }
        }
        Map<String, NbtType> keys = new TreeMap<>();
        template.root().forEach((key, value) -> keys.put(key, value.type()));
        return new TemplateOutline(
                coordinates(template.size()),
                List.copyOf(jigsaws),
                new TemplateContents(
                        template.dataVersion(),
                        Collections.unmodifiableMap(keys),
                        List.copyOf(states),
                        census.count(length) == 0 ? null : use(census, length, length),
                        census.unpositioned(),
                        bareJigsaw(census),
                        List.copyOf(malformedIds),
                        List.copyOf(lootTables.values())));
    }

    private static <T> TemplateContents.Use<T> use(BlockCensus census, int state, T value) {
        return new TemplateContents.Use<>(value, coordinates(census.first(state).orElseThrow()), census.count(state));
    }

    private @Nullable Coordinates bareJigsaw(BlockCensus census) {
        for (int state = jigsawStates.nextSetBit(0); state >= 0; state = jigsawStates.nextSetBit(state + 1)) {
            Optional<Template.Extent> first = census.firstWithoutData(state);
            if (first.isPresent()) {
                return coordinates(first.get());
            }
        }
        return null;
    }

    private boolean isFull() {
        return jigsaws.size() + lootTables.size() > MOST_KEPT;
    }

    private void addBlock(Template.PlacedBlock block) {
        Coordinates position = coordinates(block.position());
        Map<String, Nbt> data = block.nbt().map(Nbt::members).orElse(Map.of());
        if (block.state() < 0 || !jigsawStates.get(block.state())) {
            addLoot(position, data);
        } else if (!isFull()) {
            jigsaws.add(JigsawBlock.of(
                    position, palettes.get(0).get(block.state()).properties().getOrDefault("orientation", ""), data));
            for (String key : List.of("name", "target", "pool")) {
                Optional.ofNullable(data.get(key))
                        .flatMap(Nbt::text)
                        .filter(text -> Id.parse(text).isEmpty())
                        .ifPresent(text -> malformedIds.add(new TemplateContents.MalformedId(position, key, text)));
            }
        }
    }

    /** Those of containers and suspicious blocks, of mobs, and of vaults. */
    private void addLoot(Coordinates position, Map<String, Nbt> data) {
        Nbt vault = data.get("config");
        for (Nbt table : Arrays.asList(
                data.get("LootTable"),
                data.get("DeathLootTable"),
                vault == null ? null : vault.members().get("loot_table"))) {
            String id = table == null ? "" : table.text().orElse("");
            if (!id.isEmpty() && !isFull()) {
                lootTables.merge(id, new TemplateContents.Use<>(id, position, 1), TemplateContents.Use::and);
            }
        }
    }

    private static Coordinates coordinates(Template.Extent extent) {
        return new Coordinates(extent.x(), extent.y(), extent.z());
    }
}
