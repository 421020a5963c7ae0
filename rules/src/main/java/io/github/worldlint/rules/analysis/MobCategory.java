package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Pointer;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** {@code mob-category}: a mob that is listed under another category than its own. */
public final class MobCategory implements Check<DocumentContext> {
    public static final Rule RULE = new Rule("mob-category", Rule.Stage.ANALYSIS, Severity.WARNING);

    private static final String MISC = "misc";

    private record Mismatch(String listed, String own) {}

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        // A modifier puts each mob into the list of its own category.
        if (context.key().registry().isModifier()) {
            return;
        }
        Map<Mismatch, List<Ref>> mismatches = new LinkedHashMap<>();
        Catalogue catalogue = context.stack().catalogue();
        for (BiomeSpawns.Spawn spawn : context.nodes().all(BiomeSpawns.Spawn.class)) {
            Id entity = spawn.entity().id();
            if (spawn.weight() > 0 && catalogue.ids(Registry.ENTITY_TYPE).contains(entity)) {
                String listed = categoryAt(spawn.at().path());
                MobType mob = context.stack().worldgen().mobFacts().mobs().get(entity);
                // Vanilla's jungles list their ocelots so, and packs copy them.
                boolean isRight = mob != null
                        && (mob.category().equals(listed) || (mob.is("ocelot") && listed.equals("monster")));
                if (!isRight) {
                    mismatches
                            .computeIfAbsent(
                                    new Mismatch(listed, mob == null ? MISC : mob.category()),
                                    first -> new ArrayList<>())
                            .add(spawn.entity());
                }
            }
        }
        mismatches.forEach((mismatch, entities) -> reporter.report(finding(mismatch, entities)));
    }

    /** The key of the entry's list, or in a structure the key around {@code spawns}. */
    private static String categoryAt(Pointer entry) {
        Pointer list = Objects.requireNonNull(entry.parent());
        return (list.segment().equals("spawns") ? Objects.requireNonNull(list.parent()) : list).segment();
    }

    private static Finding finding(Mismatch mismatch, List<Ref> entities) {
        List<String> names = entities.stream()
                .map(entity -> "`" + Words.name(entity.id()) + "`")
                .distinct()
                .toList();
        boolean isOne = names.size() == 1;
        String subject = Words.list(names, 20);
        String them = isOne ? "it" : "them";
        Location at = entities.get(0).at();
        if (mismatch.own().equals(MISC)) {
            return RULE.at(
                    at,
                    subject + (isOne ? " is" : " are") + " of the category `misc`, which no list can spawn."
                            + (mismatch.listed().equals(MISC)
                                    ? ""
                                    : " The game silently spawns pigs in " + (isOne ? "its" : "their") + " place."),
                    "Remove " + them + ". The template of a structure or a feature can bring " + them + " instead.");
        }
        return RULE.at(
                at,
                subject + (isOne ? " is" : " are") + " listed under `" + mismatch.listed() + "`, but "
                        + (isOne ? "belongs" : "belong") + " to `" + mismatch.own() + "`. " + consequence(mismatch),
                "Move " + them + " to the list `" + mismatch.own() + "`.");
    }

    private static String consequence(Mismatch mismatch) {
        return switch (mismatch.listed()) {
            case MISC -> "The game never uses that list.";
            case "creature" -> "That list is tried only every 400 ticks, and not at all once ten animals are near.";
            default ->
                "Such mobs never fill the cap that they are spawned against, so they "
                        + (mismatch.own().equals("creature")
                                ? "pile up without limit: animals do not despawn."
                                : "pile up, and keep the mobs of `" + mismatch.own() + "` from spawning.");
        };
    }
}
