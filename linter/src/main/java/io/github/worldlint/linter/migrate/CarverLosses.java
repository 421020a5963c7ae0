package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.lower.ShapeWalk;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Reports what carvers no longer do in each dimension: spare blocks outside their old set, and floor caves with lava. It
 * hits packs that only name vanilla's carvers too.
 */
final class CarverLosses {
    private static final int LAVA_BELOW = -54;
    private static final int LAVA_ABOVE_BOTTOM = 8;
    private static final int NETHER_LAVA_LAYERS = 32;
    private static final Set<String> NOT_SOLID = Set.of("air", "cave_air", "void_air", "water", "lava");

    /** What an old carver was limited to. */
    private record Limits(Json replaceable, int lavaLevel) {}

    private final PackPort pack;

    CarverLosses(PackPort pack) {
        this.pack = pack;
    }

    void report() {
        Set<Id> used = new HashSet<>();
        for (PackDimension dimension : PackDimension.all(pack)) {
            judge(dimension, used);
        }
        // Vanilla's own presets use the settings that the pack overrides.
        for (Key key : pack.keys(Registry.NOISE_SETTINGS)) {
            String name = key.id().path();
            if (Catalogue.of(Release.newest()).contains(key)
                    && !used.contains(key.id())
                    && !name.equals("end")
                    && pack.release(key) != Release.V26_3) {
                Json settings = pack.result(key).orElseThrow();
                judge(settings, typicalBiome(name), settings.at());
            }
        }
    }

    private void judge(PackDimension dimension, Set<Id> used) {
        Json written = Nodes.find(dimension.json(), "generator.settings").orElse(null);
        if (written != null
                && Nodes.find(dimension.json(), "generator.biome_source").isPresent()
                && pack.release(dimension.document()) != Release.V26_3) {
            written.findId().ifPresent(used::add);
            resolve(Registry.NOISE_SETTINGS, written)
                    .ifPresent(settings -> judge(
                            settings,
                            dimension.biomes(pack, CarverLosses::typicalBiome),
                            settings.at().isChecked()
                                    ? settings.at()
                                    : dimension.json().at()));
        }
    }

    private void judge(Json settings, Set<Id> biomes, Location at) {
        // Vanilla's own terrain is Mojang's to port.
        if (!settings.at().isChecked() && biomes.stream().noneMatch(id -> pack.owns(Key.of(Registry.BIOME, id)))) {
            return;
        }
        int bottom = Nodes.integer(settings, "noise.min_y", 0);
        List<Limits> carvers = limits(biomes, bottom, bottom + Nodes.integer(settings, "noise.height", 0) - 1);
        if (carvers.isEmpty()) {
            return;
        }
        Set<Id> spared = settings.at().isChecked() ? blocks(settings) : new TreeSet<>();
        if (!spared.isEmpty()) {
            spared.removeAll(TagFiles.members(pack, List.of(Nodes.text("#minecraft:uncarvable")), Registry.BLOCK));
            carvers.forEach(carver -> spared.removeAll(carvable(carver.replaceable())));
        }
        if (!spared.isEmpty()) {
            pack.journal.note(
                    at,
                    "Carvers used to spare these blocks of this terrain, and now cut them: "
                            + spared.stream().map(Id::toString).collect(Collectors.joining(", ")) + ".",
                    "Add those that must survive to #minecraft:uncarvable, which holds for every dimension.");
        }
        int sea = Nodes.integer(settings, "sea_level", 0);
        boolean lavaSea = settings.find("default_fluid")
                .flatMap(CarverLosses::block)
                .filter(Id.minecraft("lava")::equals)
                .isPresent();
        int lavaNow = (lavaSea ? sea : Math.min(LAVA_BELOW, sea)) - 1;
        int lavaBefore = carvers.stream().mapToInt(Limits::lavaLevel).max().orElseThrow();
        if (lavaBefore >= bottom && lavaBefore > lavaNow) {
            pack.journal.note(
                    at,
                    "Carved caves held lava up to y = " + lavaBefore
                            + ". Carvers no longer place it, so there they are now dry or hold water.",
                    "Add lava with a feature or an aquifer if you want it back.");
        }
    }

    /** The biomes of a vanilla preset all have the same carvers. */
    private static Set<Id> typicalBiome(String preset) {
        return Set.of(Id.minecraft(preset.equals("nether") ? "nether_wastes" : "plains"));
    }

    private List<Limits> limits(Set<Id> biomes, int bottom, int top) {
        List<Json> named = new ArrayList<>();
        for (Id biome : biomes) {
            pack.result(Key.of(Registry.BIOME, biome))
                    .flatMap(found -> found.find("carvers"))
                    .ifPresent(all -> named.addAll(Nodes.holders(all)));
        }
        List<Limits> limits = new ArrayList<>();
        for (Id id : TagFiles.members(pack, named, Registry.CARVER)) {
            Key key = Key.of(Registry.CARVER, id);
            Optional<Json> own = pack.source(key);
            if (own.isPresent()) {
                limits(own.get(), bottom, top).ifPresent(limits::add);
            } else if (Catalogue.of(Release.newest()).contains(key)) {
                boolean nether = id.path().equals("nether_cave");
                limits.add(new Limits(
                        Nodes.text((nether ? OldIds.NETHER_CARVABLE : OldIds.OVERWORLD_CARVABLE).toString()),
                        bottom + (nether ? NETHER_LAVA_LAYERS - 1 : LAVA_ABOVE_BOTTOM)));
            }
        }
        for (Id biome : biomes) {
            pack.source(Key.of(Registry.BIOME, biome))
                    .flatMap(old -> Nodes.find(old, "carvers.air").or(() -> old.find("carvers")))
                    .ifPresent(all -> Nodes.holders(all)
                            .forEach(inline -> limits(inline, bottom, top).ifPresent(limits::add)));
        }
        return limits;
    }

    private static Optional<Limits> limits(Json oldCarver, int bottom, int top) {
        Json config = oldCarver.find("config").orElse(oldCarver);
        int level = Nodes.integer(
                config, "lava_level.absolute", bottom + Nodes.integer(config, "lava_level.above_bottom", -1));
        if (Nodes.find(config, "lava_level.below_top").isPresent()) {
            level = top - Nodes.integer(config, "lava_level.below_top", 0);
        }
        int lava = Nodes.type(oldCarver).equals("nether_cave") ? bottom + NETHER_LAVA_LAYERS - 1 : level;
        return config.find("replaceable").map(blocks -> new Limits(blocks, lava));
    }

    private Set<Id> carvable(Json replaceable) {
        List<Json> entries = References.target(replaceable, Registry.BLOCK)
                .flatMap(OldIds::find)
                .map(pack.references::oldMembers)
                .orElseGet(() -> Nodes.holders(replaceable));
        return TagFiles.members(pack, entries, Registry.BLOCK);
    }

    /** The solid blocks that some settings build their terrain of. */
    private Set<Id> blocks(Json settings) {
        Set<Id> blocks = new TreeSet<>();
        settings.find("default_block").flatMap(CarverLosses::block).ifPresent(blocks::add);
        settings.find("material_rule")
                .ifPresent(rule -> Reached.from(
                                pack, ShapeWalk.shape(NodeKind.MATERIAL_RULE, rule), rule, NodeKind.MATERIAL_RULE)
                        .forEach(node -> node.find("result_state")
                                .flatMap(CarverLosses::block)
                                .ifPresent(blocks::add)));
        blocks.removeIf(block -> block.isMinecraft() && NOT_SOLID.contains(block.path()));
        return blocks;
    }

    private Optional<Json> resolve(Registry registry, Json holder) {
        return holder instanceof Json.Str
                ? holder.findId().flatMap(id -> pack.result(Key.of(registry, id)))
                : Optional.of(holder);
    }

    private static Optional<Id> block(Json state) {
        return state.find("id").orElse(state).findId();
    }
}
