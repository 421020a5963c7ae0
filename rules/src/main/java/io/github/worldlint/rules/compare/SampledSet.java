package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A structure set, with its starts around the origin.
 *
 * @param placement the fields that decide its start chunks, by their names in its file; each value is one word
 * @param weights of its structures that can start in the dimension
 * @param radius the chunks from the origin within which the starts of a random spread were sought; else 0
 */
public record SampledSet(
        String name, Map<String, String> placement, Map<Id, Integer> weights, int radius, List<SampledStart> starts) {
    public SampledSet {
        placement = Collections.unmodifiableMap(new TreeMap<>(placement));
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
        starts = starts.stream()
                .sorted(Comparator.comparing(SampledStart::structure))
                .toList();
    }

    static Map<String, String> fieldsOf(StructurePlacement placement) {
        Map<String, Object> fields = new HashMap<>(Map.of("type", "dimension_origin"));
        boolean hasChoice = false;
        if (placement instanceof StructurePlacement.RandomSpread spread) {
            fields.putAll(
                    Map.of("type", "random_spread", "spacing", spread.spacing(), "separation", spread.separation()));
            hasChoice = spread.spacing() - spread.separation() > 1;
            if (hasChoice) {
                fields.put("spread_type", spread.spreadType().name().toLowerCase(Locale.ROOT));
            }
        } else if (placement instanceof StructurePlacement.ConcentricRings rings) {
            fields.putAll(Map.of(
                    "type",
                    "concentric_rings",
                    "distance",
                    rings.distance(),
                    "spread",
                    rings.spread(),
                    "count",
                    rings.count()));
        }
        StructurePlacement.Thinning thinning = Placements.thinning(placement).orElse(null);
        if (thinning != null) {
            fields.put(
                    "frequency",
                    new BigDecimal(thinning.frequency())
                            .round(new MathContext(6))
                            .stripTrailingZeros()
                            .toPlainString());
            if (thinning.frequency() < 1) {
                fields.put(
                        "frequency_reduction_method", thinning.method().name().toLowerCase(Locale.ROOT));
            }
            if (hasChoice
                    || (thinning.frequency() < 1
                            && thinning.method() == StructurePlacement.FrequencyReduction.DEFAULT)) {
                fields.put("salt", thinning.salt());
            }
            StructurePlacement.ExclusionZone zone = thinning.exclusionZone();
            if (zone != null) {
                fields.put("chunk_count", zone.chunkCount());
                fields.put(
                        "other_set",
                        zone.otherSet() instanceof Holder.Named<StructureSet> named
                                ? Words.name(named.id())
                                : "inline");
            }
        }
        return fields.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().toString()));
    }

    /** The share of chunks in which a random spread tries to start; else 0. */
    double density() {
        double spacing = Double.parseDouble(placement.getOrDefault("spacing", "0"));
        return spacing == 0 ? 0 : Double.parseDouble(placement.getOrDefault("frequency", "1")) / (spacing * spacing);
    }

    /** Such as "spacing 34 -> 20", for each field that differs. */
    List<String> editsSince(SampledSet before) {
        boolean hasOtherType = !Objects.equals(placement.get("type"), before.placement.get("type"));
        List<String> edits = Stream.concat(before.placement.keySet().stream(), placement.keySet().stream())
                .distinct()
                .filter(field -> hasOtherType
                        ? field.equals("type")
                        : !Objects.equals(before.placement.get(field), placement.get(field)))
                // These are recorded only while another field gives them an effect, and that one is named.
                .filter(field -> field.equals("other_set")
                        || (before.placement.containsKey(field) && placement.containsKey(field)))
                .sorted(Comparator.reverseOrder())
                .map(field -> field + " " + before.placement.getOrDefault(field, "none") + " -> "
                        + placement.getOrDefault(field, "none"))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Id> kept =
                weights.keySet().stream().filter(before.weights::containsKey).toList();
        kept.stream()
                .filter(id -> kept.size() > 1 && !Objects.equals(weights.get(id), before.weights.get(id)))
                .forEach(id -> edits.add(
                        "the weight of " + Words.name(id) + " " + before.weights.get(id) + " -> " + weights.get(id)));
        return edits;
    }
}
