package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.modifier.Marker;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The markers of a stack: which files lead to one, which no wrapper resolves, and what a wrapper becomes. */
final class Markers {
    private final PackStack packs;
    private final Documents documents;
    private final Function<Key, List<Reference>> referrers;
    private final List<AppliedModifier> wrappers;

    /** The density functions that hold a marker, or name one that does. */
    private final Map<Key, Set<Marker>> reached = new HashMap<>();

    private final Map<Key, Location> stray = new TreeMap<>();

    Markers(
            PackStack packs,
            Documents documents,
            Function<Key, List<Reference>> referrers,
            List<AppliedModifier> wrappers) {
        this.packs = packs;
        this.documents = documents;
        this.referrers = referrers;
        this.wrappers = wrappers;
        for (Document document : documents.ofPacks()) {
            for (DocumentNode node : document.nodes()) {
                if (node.kind() == NodeKind.DENSITY_FUNCTION) {
                    Marker.of(node.json())
                            .filter(marker -> !isInWrapper(node.at()))
                            .ifPresent(marker -> spread(document.key(), node.at(), marker));
                }
            }
        }
    }

    private boolean isInWrapper(Location place) {
        return wrappers.stream().anyMatch(wrapper -> wrapper.brings(place));
    }

    /** Follows what names a marker's file. Only wrappers and other functions of the packs may. */
    private void spread(Key holder, Location place, Marker marker) {
        Set<Key> seen = new HashSet<>(List.of(holder));
        Deque<Key> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            Key key = pending.remove();
            if (key.registry() != Registry.DENSITY_FUNCTION
                    || packs.game().catalogue().contains(key)) {
                stray.putIfAbsent(holder, place);
                continue;
            }
            reached.computeIfAbsent(key, first -> EnumSet.noneOf(Marker.class)).add(marker);
            for (Reference reference : referrers.apply(key)) {
                if (!reference.from().registry().isModifier() && seen.add(reference.from())) {
                    pending.add(reference.from());
                }
            }
        }
    }

    /** The first marker of each document that the game would compute outside any wrapper. */
    Map<Key, Location> stray() {
        return stray;
    }

    /** Those that a wrapper holds, directly or through the files that it names. */
    Set<Marker> in(AppliedModifier wrapper) {
        Set<Marker> found = EnumSet.noneOf(Marker.class);
        wrapper.document().nodes().forEach(node -> Marker.of(node.json()).ifPresent(found::add));
        wrapper.broughtTo(wrapper.document().key())
                .forEach(reference -> found.addAll(reached.getOrDefault(reference.target(), Set.of())));
        return found;
    }

    /** A wrapper with each marker replaced. A file that leads to a marker is written out in place of its id. */
    Json resolve(AppliedModifier wrapper, Json wrapped, Json original) {
        return new Resolution(wrapped, original).of(wrapper.what().payload().orElseThrow(), wrapper.document());
    }

    private final class Resolution {
        private final Json wrapped;
        private final Json original;
        private final Map<Key, Json> inlined = new HashMap<>();

        Resolution(Json wrapped, Json original) {
            this.wrapped = wrapped;
            this.original = original;
        }

        Json of(Json node, Document holder) {
            if (node instanceof Json.Str) {
                return holder.referencesWithin(node.at()).stream()
                        .map(Reference::target)
                        .filter(target ->
                                reached.containsKey(target) && node.findId().equals(Optional.of(target.id())))
                        .findFirst()
                        .map(target -> inline(target, node))
                        .orElse(node);
            }
            return Marker.of(node)
                    .map(marker -> marker == Marker.WRAPPED ? wrapped : original)
                    .orElseGet(() -> Nodes.mapChildren(node, child -> of(child, holder)));
        }

        /** On a cycle, which loading reports, the id stays. */
        private Json inline(Key function, Json id) {
            if (inlined.putIfAbsent(function, id) == null) {
                Document document = documents.find(function).orElseThrow();
                inlined.put(function, of(new FaultMask(document, packs.game().release()).whole(), document));
            }
            return Objects.requireNonNull(inlined.get(function));
        }
    }
}
