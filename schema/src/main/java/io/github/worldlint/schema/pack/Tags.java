package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A stack's tags, merged and built as the game builds them. Safe to share between threads.
 *
 * <p>Vanilla's tag files are read only when members are asked for, or when a pack may have broken one of its tags.
 */
public final class Tags {
    /** The inputs that the tags hand out, beyond those of their stack. */
    public static final String DROPPED = "dropped";

    public static final String MEMBERS = "members";

    private static final Queries.Query<TagGraph> GRAPH = new Queries.Query<>(1);

    private final PackStack stack;
    private final PackInputs inputs;
    private final Map<Registry, TagGraph> graphs = new EnumMap<>(Registry.class);
    private final Map<Key, List<Id>> members = new ConcurrentHashMap<>();

    private Tags(PackStack stack, Predicate<Key> suppliedByMod) {
        this.stack = stack;
        inputs = stack.inputs(suppliedByMod);
        Map<Registry, List<Key>> written = new EnumMap<>(Registry.class);
        for (Key key : stack.keys()) {
            if (key.isTag()) {
                written.computeIfAbsent(key.registry(), registry -> new ArrayList<>())
                        .add(key);
            }
        }
        for (Registry registry : Registry.values()) {
            List<Key> tags = written.getOrDefault(registry, List.of());
            graphs.put(
                    registry,
                    stack.queries()
                            .get(
                                    GRAPH,
                                    List.of(stack.game().release(), registry),
                                    inputs,
                                    () -> new TagResolver(stack, inputs, registry).resolve(tags)));
        }
    }

    /** @param suppliedByMod whether a key that nothing defines is known to come from a mod */
    public static Tags resolve(PackStack stack, Predicate<Key> suppliedByMod) {
        return new Tags(stack, suppliedByMod);
    }

    /** The tags of items, sounds and the like are another kind of data, and their faults are left alone. */
    static boolean isWorldgen(Registry registry) {
        return registry.kind() != Registry.Kind.BUILT_IN
                || registry == Registry.BLOCK
                || registry == Registry.FLUID
                || registry == Registry.ENTITY_TYPE;
    }

    public PackInputs inputs() {
        return inputs;
    }

    /** Whether an entry exists, or a tag exists and is not dropped. */
    public boolean exists(Key key) {
        return stack.contains(key) && dropCause(key) == null;
    }

    /** Why an entry or tag that has a file is missing all the same. */
    public Optional<Absence> absence(Key key) {
        Finding cause = dropCause(key);
        if (cause == null) {
            return stack.absence(key);
        }
        String explanation = "The game drops the tag `" + key + "` because of " + cause.at() + ": " + cause.problem();
        return Optional.of(new Absence(Absence.Cause.DROPPED, cause.at(), explanation, cause.remedy()));
    }

    /** The tags that have a file but that the game drops, vanilla's included, in order. */
    public List<Key> dropped() {
        Reads.note(PackInputs.PACKS, "");
        return graphs.values().stream()
                .flatMap(graph -> graph.dropped().keySet().stream())
                .sorted()
                .toList();
    }

    /** The entries that the packs' files give a tag. Vanilla's are left out. */
    public List<TagEntry> packEntries(Key tag) {
        return entriesOf(tag).packEntries(tag);
    }

    /**
     * A tag's entries after merging, vanilla's first.
     *
     * @throws MissingGameDataException if vanilla has a part in it and the game's data cannot be had
     */
    public List<TagEntry> entries(Key tag) {
        return entriesOf(tag).entries(tag);
    }

    /**
     * A tag's members in the game's order, a mod's included; none if it is missing or dropped.
     *
     * @throws MissingGameDataException if vanilla has a part in it and the game's data cannot be had
     */
    public List<Id> members(Key tag) {
        Reads.note(MEMBERS, tag);
        return members.computeIfAbsent(tag, first -> Reads.unrecorded(() -> expand(tag)));
    }

    /**
     * The faults in the checked packs' tags.
     *
     * @param needed whether a holder set names a tag, which makes its loss fatal
     */
    public List<Finding> findings(Predicate<Key> needed) {
        List<Finding> findings = new ArrayList<>();
        graphs.values().forEach(graph -> findings.addAll(graph.findings(needed)));
        findings.removeIf(finding -> !finding.at().isChecked());
        return findings;
    }

    /** What could not be checked for lack of the game's data, a phrase each. */
    public List<String> notChecked() {
        return graphs.values().stream()
                .flatMap(graph -> graph.notChecked().stream())
                .toList();
    }

    // Chains of tags can be long, so this keeps its own stack.
    private List<Id> expand(Key tag) {
        TagEntries graph = entriesOf(tag);
        Set<Id> ids = new LinkedHashSet<>();
        Set<Key> seen = new HashSet<>();
        Deque<Key> pending = new ArrayDeque<>(List.of(tag));
        while (!pending.isEmpty()) {
            Key next = pending.pop();
            if (!next.isTag()) {
                ids.add(next.id());
            } else if (exists(next) && seen.add(next)) {
                List<TagEntry> entries = graph.entries(next);
                for (int i = entries.size() - 1; i >= 0; i--) {
                    TagEntry entry = entries.get(i);
                    if (stack.contains(entry.target()) || graph.comesFromMod(entry)) {
                        pending.push(entry.target());
                    }
                }
            }
        }
        return List.copyOf(ids);
    }

    private @Nullable Finding dropCause(Key key) {
        if (!key.isTag()) {
            return null;
        }
        Reads.note(DROPPED, key);
        return graph(key).dropped().get(key);
    }

    private TagEntries entriesOf(Key tag) {
        return new TagEntries(stack, inputs, tag.registry(), graph(tag).merged());
    }

    private TagGraph graph(Key key) {
        return Objects.requireNonNull(graphs.get(key.registry()));
    }
}
