package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.Lowering;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Input;
import io.github.worldlint.schema.support.Inputs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** The inputs that a loaded stack hands out: those of its files, and its tags, documents and models. */
final class StackInputs implements Inputs {
    /** A document as written, with all that validation made of it. */
    static final String DOCUMENT = "document";

    /** What generation takes from a document. Releases whose files lower to the same agree in it. */
    static final String MODEL = "model";

    static final String BIOME_TABLES = "biome tables";

    /** For whatever rests on the facts of one release's blocks. */
    static final String RELEASE = "blocks of the release";

    static final String MOD_BLOCKS = "blocks of mods";

    /** Every modifier, with what it aims at. */
    static final String MODIFIERS = "modifiers";

    private static final Set<String> KINDS =
            Set.of(Tags.DROPPED, Tags.MEMBERS, DOCUMENT, MODEL, BIOME_TABLES, RELEASE, MOD_BLOCKS, MODIFIERS);

    /** The documents of which generation takes only these fields. */
    private static final Map<Registry, List<String>> TERRAIN_FIELDS = Map.of(
            Registry.BIOME, List.of("temperature", "temperature_modifier", "carvers"),
            Registry.DIMENSION_TYPE, List.of("min_y", "height", "logical_height", "has_ceiling", "has_skylight"));

    private static final String NO_GAME_DATA = "no game data";

    private final PackStack packs;
    private final Tags tags;
    private final Function<Key, Optional<Document>> documents;
    private final Function<Key, Optional<Obstacle>> obstacles;
    private final Supplier<String> modBlocks;
    private final Supplier<StackModifiers> modifiers;
    private final Map<Input, String> known = new ConcurrentHashMap<>();

    StackInputs(
            PackStack packs,
            Tags tags,
            Function<Key, Optional<Document>> documents,
            Function<Key, Optional<Obstacle>> obstacles,
            Supplier<String> modBlocks,
            Supplier<StackModifiers> modifiers) {
        this.modBlocks = modBlocks;
        this.modifiers = modifiers;
        this.packs = packs;
        this.tags = tags;
        this.documents = documents;
        this.obstacles = obstacles;
    }

    @Override
    public boolean covers(String kind) {
        return KINDS.contains(kind) || tags.inputs().covers(kind);
    }

    @Override
    public String digest(Input input) {
        if (!KINDS.contains(input.kind())) {
            return tags.inputs().digest(input);
        }
        if (input.kind().equals(MOD_BLOCKS)) {
            return modBlocks.get();
        }
        // Not computeIfAbsent: reading a document asks for further digests.
        String digest = known.get(input);
        if (digest == null) {
            digest = input.name() instanceof Key key
                    ? ofKey(input.kind(), key)
                    : input.kind().equals(MODIFIERS)
                            ? modifiers.get().digest()
                            : input.kind().equals(RELEASE)
                                    ? packs.game().release().toString()
                                    : packs.game().catalogue().biomeTables().toString();
            known.put(input, digest);
        }
        return digest;
    }

    private String ofKey(String kind, Key key) {
        try {
            return switch (kind) {
                case Tags.DROPPED ->
                    tags.absence(key)
                            .map(absence -> absence.at() + absence.explanation())
                            .orElse("");
                case Tags.MEMBERS -> ofMembers(key);
                default -> ofDocument(key, kind.equals(MODEL));
            };
        } catch (MissingGameDataException e) {
            return NO_GAME_DATA;
        }
    }

    /** Blocks are tested against a tag, so their order does not count, as that of biomes and features does. */
    private String ofMembers(Key tag) {
        List<Id> members = tags.members(tag);
        return new Fingerprint()
                .add((tag.registry() == Registry.BLOCK ? new TreeSet<>(members) : members).toString())
                .toHex();
    }

    private String ofDocument(Key key, boolean terrainOnly) {
        Fingerprint digest = new Fingerprint()
                .add(obstacles.apply(key).map(Obstacle::explanation).orElse(""));
        packs.packFile(key).ifPresent(file -> digest.add(file.digest()));
        modifiers
                .get()
                .bearingOn(key)
                .forEach(modifier ->
                        digest.add(packs.packFile(modifier.key()).orElseThrow().digest()));
        documents.apply(key).filter(document -> document.json().isPresent()).ifPresent(document -> {
            Json lowered = lowered(document);
            StringBuilder text = new StringBuilder();
            List<String> fields = terrainOnly ? TERRAIN_FIELDS.get(key.registry()) : null;
            if (fields != null) {
                fields.forEach(field -> lowered.find(field).ifPresent(value -> spell(value, text.append(field))));
            } else {
                spell(lowered, text);
            }
            // The same text makes another world where the game's code differs.
            digest.add(text.toString()).add(packs.game().catalogue().mechanics().isOnePass() ? 1 : 0);
            if (key.registry() == Registry.TEMPLATE_POOL && text.indexOf("feature_pool_element") >= 0) {
                digest.add(packs.game().catalogue().featureJigsawName().toString());
            }
        });
        return digest.toHex();
    }

    private Json lowered(Document document) {
        try {
            return modifiers.get().changes(document.key())
                    ? modifiers.get().json(document)
                    : Lowering.document(
                            packs.game().release(),
                            document.key(),
                            document.json().orElseThrow());
        } catch (UnusableException e) {
            return new Json.Str(document.at(), e.obstacle().explanation());
        }
    }

    private static void spell(Json value, StringBuilder text) {
        if (value instanceof Json.Obj object) {
            text.append('{');
            for (Json.Member member : object.members().values()) {
                spell(member.value(), text.append(member.key()).append(':'));
            }
            text.append('}');
        } else if (value instanceof Json.Arr list) {
            text.append('[');
            for (Json item : list.items()) {
                spell(item, text);
            }
            text.append(']');
        } else if (value instanceof Json.Str string) {
            text.append('"').append(string.value()).append('"');
        } else if (value instanceof Json.Num number) {
            text.append(number.literal()).append(',');
        } else {
            text.append(value instanceof Json.Bool flag ? flag.value() : "null");
        }
    }
}
