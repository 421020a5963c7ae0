package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Input;
import io.github.worldlint.schema.support.Inputs;
import io.github.worldlint.schema.support.Reads;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The inputs that a {@link PackStack} hands out. */
public final class PackInputs implements Inputs {
    /** Whether there is a file for a key, and whose. This is how a key's absence is recorded. */
    static final String OWNER = "owner";

    static final String FILES = "files";
    static final String VANILLA_FILE = "vanilla file";
    static final String ABSENCE = "absence";
    static final String LISTING = "listing";
    public static final String KEYS = "keys";
    static final String HAS_MOD = "has mod";
    static final String MODS = "mods";
    static final String LOADER = "loader";
    static final String SUPPLIED = "supplied by a mod";

    /** Everything about the packs, for whatever looks at them as a whole. */
    public static final String PACKS = "packs";

    private static final Set<String> KINDS =
            Set.of(OWNER, FILES, VANILLA_FILE, ABSENCE, LISTING, KEYS, HAS_MOD, MODS, LOADER, SUPPLIED, PACKS);

    /** The namespace of the tags that both loaders define. */
    private static final String CONVENTIONS = "c";

    private final PackStack stack;
    private final Predicate<Key> suppliedByMod;
    private final Map<Input, String> known = new ConcurrentHashMap<>();

    PackInputs(PackStack stack, Predicate<Key> suppliedByMod) {
        this.stack = stack;
        this.suppliedByMod = suppliedByMod;
    }

    /** Whether the settings say that a mod supplies a key, or it is one of the tags that the loaders bring. */
    public boolean isSuppliedByMod(Key key) {
        Reads.note(SUPPLIED, key);
        return isSupplied(key);
    }

    private boolean isSupplied(Key key) {
        return suppliedByMod.test(key)
                || (key.isTag()
                        && key.id().namespace().equals(CONVENTIONS)
                        && Reads.unrecorded(() -> stack.mods().loader().isPresent()));
    }

    @Override
    public boolean covers(String kind) {
        return KINDS.contains(kind);
    }

    @Override
    public String digest(Input input) {
        if (input.name() instanceof Key key) {
            return ofKey(input.kind(), key);
        }
        return known.computeIfAbsent(input, this::ofWhole);
    }

    private String ofKey(String kind, Key key) {
        return switch (kind) {
            case OWNER -> stack.presence(key);
            case FILES -> ofFiles(stack.layers(key));
            case VANILLA_FILE -> ofVanilla(key);
            case ABSENCE ->
                stack.absence(key)
                        .map(absence -> absence.at() + absence.explanation() + absence.remedy())
                        .orElse("");
            default -> Boolean.toString(isSupplied(key));
        };
    }

    private static String ofFiles(List<PackFile> files) {
        return files.size() == 1
                ? files.get(0).digest()
                : files.stream().map(PackFile::digest).collect(Collectors.joining("\n"));
    }

    private String ofVanilla(Key key) {
        try {
            return stack.vanillaFile(key).map(PackFile::contentDigest).orElse("");
        } catch (MissingGameDataException e) {
            return "no game data";
        }
    }

    private String ofWhole(Input input) {
        Fingerprint digest = new Fingerprint();
        switch (input.kind()) {
            case LISTING -> {
                String name = input.name().toString();
                stack.names(Registry.valueOf(name.replace("#", "")), name.startsWith("#"))
                        .forEach(id -> digest.add(id.toString()));
            }
            case KEYS -> {
                stack.keys().forEach(key -> digest.add(key.path()));
                stack.filteredKeys().forEach(key -> digest.add("-" + key.path()));
            }
            case MODS -> digest.add(stack.mods().digest());
            case LOADER -> digest.add(stack.mods().loader().toString());
            case HAS_MOD -> digest.add(stack.hasMod() ? 1 : 0);
            default -> {
                stack.packs()
                        .forEach(view -> digest.add(view.pack().fingerprint())
                                .add(view.dataFolders().toString()));
                digest.add(stack.mods().digest() + stack.mods().loader());
                stack.keys().forEach(key -> digest.add(key.path()));
            }
        }
        return digest.toHex();
    }
}
