#!/usr/bin/env python3
"""Writes a large pack for 26.3: at scale 1, an overworld of 150 biomes with 600 placed features and 150 jigsaw structures."""
import argparse
import gzip
import json
import random
import struct
from pathlib import Path

SHAPES = {
    "healthy": "each biome has its own share of the features",
    "shared": "every feature is in every biome of its zone",
    "dimension": "the biomes make a new dimension",
    "barren": "a third of the features never place",
    "unstartable": "a third of the structures never start",
}
# The share of the biomes, and the climate that they divide.
ZONES = {
    "sea": (0.12, {"continentalness": (-1.2, -0.11), "depth": 0}),
    "land": (0.82, {"continentalness": (-0.11, 1), "depth": 0}),
    "cave": (0.06, {"continentalness": (0.3, 1), "depth": (0.2, 0.9)}),
}
AXES = ("temperature", "humidity", "continentalness", "erosion")
LOCAL, ORES, PLANTS = 2, 6, 9
STOCK = {
    1: "lake_lava_underground lake_lava_surface",
    LOCAL: "amethyst_geode",
    3: "monster_room monster_room_deep",
    ORES: "ore_dirt ore_gravel ore_granite_upper ore_granite_lower ore_diorite_upper ore_diorite_lower ore_andesite_upper ore_andesite_lower "
    "ore_tuff ore_coal_upper ore_coal_lower ore_iron_upper ore_iron_middle ore_iron_small ore_gold ore_gold_lower ore_redstone "
    "ore_redstone_lower ore_diamond ore_diamond_medium ore_diamond_large ore_diamond_buried ore_lapis ore_lapis_buried ore_copper "
    "underwater_magma disk_sand disk_clay disk_gravel",
    8: "spring_water spring_lava",
    PLANTS: "glow_lichen",
    10: "freeze_top_layer",
}
WOODS = "oak birch spruce jungle acacia dark_oak cherry".split()
FLOWERS = "poppy dandelion allium azure_bluet cornflower oxeye_daisy red_tulip blue_orchid fern short_grass bush".split()
ROCKS = "calcite tuff andesite smooth_basalt raw_iron_block emerald_ore amethyst_block mossy_cobblestone terracotta".split()
ANIMALS = "sheep pig chicken cow horse donkey rabbit wolf fox llama".split()
MONSTERS = "spider zombie skeleton creeper enderman witch".split()


def typed(kind, **fields):
    return {"type": f"minecraft:{kind}", **fields}


def heights(low, high):
    return typed("height_range", height=typed("uniform", min_inclusive={"absolute": low}, max_inclusive={"absolute": high}))


def only_if(kind, **fields):
    return typed("block_predicate_filter", predicate=typed(kind, **fields))


def nbt(value):
    """The tag's number and its payload."""
    if isinstance(value, int):
        return 3, struct.pack(">i", value)
    if isinstance(value, str):
        return 8, struct.pack(">H", len(value)) + value.encode()
    if isinstance(value, list):
        items = [nbt(item) for item in value]
        return 9, struct.pack(">bi", items[0][0] if items else 0, len(items)) + b"".join(payload for _, payload in items)
    fields = [(nbt(name)[1], *nbt(item)) for name, item in value.items()]
    return 10, b"".join(bytes([tag]) + name + payload for name, tag, payload in fields) + b"\0"


class Pack:
    def __init__(self, folder, scale, shape, seed):
        self.folder, self.scale, self.shape, self.random = Path(folder), scale, shape, random.Random(seed)
        self.biomes = {zone: [f"large:{zone}_{i}" for i in range(round(150 * scale * share))] for zone, (share, _) in ZONES.items()}
        self.lists = {biome: [STOCK.get(step, "").split() for step in range(11)] for zone in ZONES for biome in self.biomes[zone]}

    def write(self, path, content, namespace="large"):
        file = self.folder / "data" / namespace / (path if isinstance(content, bytes) else path + ".json")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content, indent=2).encode())

    def some(self, zone, most):
        """Mostly one biome or two, and sometimes many."""
        return self.random.sample(self.biomes[zone], min(len(self.biomes[zone]), round(most ** self.random.random() ** 2)))

    def often(self, most):
        """A count, or for one feature in five a rarity."""
        if self.random.random() < 0.2:
            return typed("rarity_filter", chance=self.random.choice((4, 16, 64, 300, 1000)))
        return typed("count", count=self.random.randint(1, most))

    def tree(self):
        pick, wood = self.random, self.random.choice(WOODS)
        trunk, foliage = pick.choice((
            ("straight", typed("blob_foliage_placer", height=3, offset=0, radius=pick.randint(2, 3))),
            ("straight", typed("spruce_foliage_placer", trunk_height=2, offset=1, radius=3)),
            ("forking", typed("acacia_foliage_placer", offset=0, radius=2)),
            ("fancy", typed("fancy_foliage_placer", height=4, offset=4, radius=2)),
            ("giant", typed("mega_pine_foliage_placer", crown_height=pick.randint(4, 12), offset=0, radius=0)),
        ))
        feature = typed(
            "tree",
            trunk_placer=typed(f"{trunk}_trunk_placer", base_height=pick.randint(5, 13), height_rand_a=3, height_rand_b=1),
            trunk_provider={"id": f"minecraft:{wood}_log"},
            foliage_placer=foliage,
            foliage_provider={"id": f"minecraft:{wood}_leaves"},
            below_trunk_provider="minecraft:soil_beneath_tree",
            minimum_size=typed("two_layers_feature_size"),
            decorators=pick.choice(([], [], [typed("leave_vine", probability=0.2)], [typed("beehive", probability=0.05)])),
            ignore_vines=True,
        )
        dry = [typed("surface_water_depth_filter", max_water_depth=0), typed("heightmap", heightmap="OCEAN_FLOOR")]
        return "land", PLANTS, feature, [self.often(5), typed("in_square"), *dry, only_if("would_survive", state=f"minecraft:{wood}_sapling")]

    def patch(self):
        plants = [{"data": f"minecraft:{plant}", "weight": self.random.randint(1, 5)} for plant in self.random.sample(FLOWERS, 3)]
        across, up = (typed("trapezoid", min=-reach, max=reach, plateau=0) for reach in (7, 3))
        spread = [typed("count", count=self.random.choice((16, 32, 64, 96))), typed("offset", x=across, y=up, z=across)]
        start = [self.often(3), typed("in_square"), typed("heightmap", heightmap="MOTION_BLOCKING"), typed("biome")]
        feature = typed("simple_block", to_place=typed("weighted", entries=plants))
        return "land", PLANTS, feature, [*start, *spread, only_if("matching_block_tag", tag="minecraft:air")]

    def ore(self):
        target = {"predicate_type": "minecraft:tag_match", "tag": "minecraft:base_stone_overworld"}
        targets = [{"state": f"minecraft:{self.random.choice(ROCKS)}", "target": target}]
        feature = typed("ore", size=self.random.randint(4, 40), discard_chance_on_air_exposure=self.random.choice((0, 0, 0.5)), targets=targets)
        low = self.random.randint(-60, 0)
        return self.random.choice(("land", "land", "sea")), ORES, feature, [self.often(12), typed("in_square"), heights(low, low + 100)]

    def boulder(self):
        ground = typed("matching_block_tag", tag="minecraft:forest_rock_can_place_on")
        feature = typed("block_blob", state=f"minecraft:{self.random.choice(ROCKS)}", can_place_on=ground)
        return "land", LOCAL, feature, [self.often(2), typed("in_square"), typed("heightmap", heightmap="MOTION_BLOCKING")]

    def disk(self):
        """On the beds of rivers and lakes, which most chunks of a land biome lack."""
        bed = typed("matching_blocks", blocks=["minecraft:dirt", "minecraft:gravel", "minecraft:sand"])
        feature = typed("disk", half_height=1, radius=self.random.randint(2, 5), state_provider={"id": "minecraft:mud"}, target=bed)
        wet = [typed("heightmap", heightmap="OCEAN_FLOOR_WG"), only_if("matching_fluids", fluids="minecraft:water")]
        return self.random.choice(("land", "sea")), ORES, feature, [self.often(3), typed("in_square"), *wet]

    def seagrass(self):
        wet = [typed("heightmap", heightmap="OCEAN_FLOOR"), only_if("matching_blocks", blocks="minecraft:water")]
        return "sea", PLANTS, typed("simple_block", to_place={"id": "minecraft:seagrass"}), [self.often(48), typed("in_square"), *wet]

    def hanging(self):
        air = typed("matching_block_tag", tag="minecraft:air")
        scan = typed("environment_scan", direction_of_search="up", max_steps=12, target_condition=typed("solid"), allowed_search_condition=air)
        feature = typed("simple_block", to_place={"id": self.random.choice(("minecraft:hanging_roots", "minecraft:spore_blossom"))})
        return "cave", PLANTS, feature, [self.often(60), typed("in_square"), heights(-60, 120), scan, typed("offset", x=0, y=-1, z=0)]

    def features(self):
        kinds = {self.tree: 28, self.patch: 30, self.ore: 20, self.boulder: 6, self.disk: 6, self.seagrass: 5, self.hanging: 5}
        for i, kind in enumerate(self.random.choices(list(kinds), list(kinds.values()), k=round(600 * self.scale))):
            zone, step, feature, placement = kind()
            if self.shape == "barren" and i % 3 == 0:
                placement.append(only_if("matching_blocks", blocks="minecraft:netherrack", offset=[0, -1, 0]))
            if typed("biome") not in placement:
                placement.append(typed("biome"))
            name = f"{kind.__name__}_{i}"
            self.write(f"worldgen/feature/{name}", feature)
            self.write(f"worldgen/placed_feature/{name}", {"feature": f"large:{name}", "placement": placement})
            biomes = self.biomes[zone] if self.shape == "shared" else self.some(zone, 24)
            # Some land biomes have no water at all.
            for biome in biomes + self.some("sea", 1) if kind == self.disk and zone == "land" else biomes:
                self.lists[biome][step].append(f"large:{name}")

    def biome(self, zone, name):
        def spawns(mobs):
            return [typed(mob, count=self.random.randint(1, 4), weight=self.random.randint(5, 100)) for mob in mobs]

        mobs = {"monster": spawns(MONSTERS), "ambient": spawns(["bat"])}
        if zone == "land":
            mobs["creature"] = spawns(self.random.sample(ANIMALS, self.random.randint(2, 5)))
        elif zone == "sea":
            mobs.update(water_creature=spawns(["squid"]), water_ambient=spawns([self.random.choice(("cod", "salmon"))]))
        self.write(f"worldgen/biome/{name.split(':')[1]}", {
            "attributes": {"minecraft:gameplay/natural_mob_spawns": {"argument": {"spawn_costs": {}, "spawns_by_category": mobs}, "modifier": "overlay"}},
            "carvers": ["minecraft:cave", "minecraft:cave_extra_underground", "minecraft:canyon"],
            "downfall": round(self.random.random(), 2),
            "effects": {"water_color": f"#{self.random.getrandbits(24):06x}"},
            "features": self.lists[name],
            "has_precipitation": True,
            "temperature": round(self.random.uniform(0.3, 1.5), 2),
        })

    def divide(self, box, biomes):
        """Cuts a box at random places into one for each biome, so that some are common and some rare."""
        if len(biomes) == 1:
            # As in vanilla, a biome of the surface comes back below the caves.
            depths = [0, 1] if box["depth"] == 0 else [box["depth"]]
            return [{"biome": biomes[0], "parameters": {**box, "depth": depth, "offset": 0}} for depth in depths]
        usual = {axis: (max(box[axis][0], -0.6), min(box[axis][1], 0.6)) for axis in AXES}
        axis = max(AXES, key=lambda each: (usual[each][1] - usual[each][0]) * self.random.uniform(0.5, 1))
        cut, half = round(usual[axis][0] + (usual[axis][1] - usual[axis][0]) * self.random.uniform(0.3, 0.7), 4), len(biomes) // 2
        # Weirdness is cut only at its rivers, so that no land biome is all water.
        if len(biomes) < 4 and box["weirdness"] == (-1, 1):
            axis, cut = "weirdness", 0
        return self.divide({**box, axis: (box[axis][0], cut)}, biomes[:half]) + self.divide({**box, axis: (cut, box[axis][1])}, biomes[half:])

    def dimension(self):
        boxes = []
        for zone, (_, climate) in ZONES.items():
            boxes += self.divide({**dict.fromkeys((*AXES, "weirdness"), (-1, 1)), **climate}, self.biomes[zone])
            for name in self.biomes[zone]:
                self.biome(zone, name)
        generator = typed("noise", settings="minecraft:overworld", biome_source=typed("multi_noise", biomes=boxes))
        place = ("dimension/realm", "large") if self.shape == "dimension" else ("dimension/overworld", "minecraft")
        self.write(place[0], typed("overworld", generator=generator), place[1])
        self.write("tags/worldgen/biome/is_overworld", {"values": list(self.lists)}, "minecraft")
        self.write("tags/worldgen/biome/stronghold_biased_to", {"values": self.biomes["land"]}, "minecraft")

    def template(self, path, pool):
        """A hollow building with a door to the west, and one to the east that leads to a pool."""
        width, height, depth = self.random.randint(5, 13), self.random.randint(4, 9), self.random.randint(5, 13)
        doors = {(0, 0, depth // 2): (2, "large:in", "minecraft:empty"), (width - 1, 0, depth // 2): (3, "large:out", pool)}
        blocks = []
        for pos in ((x, y, z) for y in range(height) for x in range(width) for z in range(depth)):
            block = {"pos": list(pos), "state": int(any(at in (0, size - 1) for at, size in zip(pos, (width, height, depth))))}
            if pos in doors:
                block["state"], name, leads_to = doors[pos]
                block["nbt"] = {"id": "minecraft:jigsaw", "name": name, "target": "large:in", "pool": leads_to, "joint": "aligned", "final_state": "minecraft:stone"}
            blocks.append(block)
        palette = [{"Name": "minecraft:air"}, {"Name": f"minecraft:{self.random.choice(WOODS)}_planks"}]
        palette += [{"Name": "minecraft:jigsaw", "Properties": {"orientation": f"{side}_up"}} for side in ("west", "east")]
        root = {"DataVersion": 4903, "size": [width, height, depth], "palette": palette, "blocks": blocks, "entities": []}
        self.write(f"structure/{path}.nbt", gzip.compress(b"\x0a\0\0" + nbt(root)[1], 1, mtime=0))

    def structure(self, i):
        name = f"site_{i}"
        for pool, count in (("start", self.random.randint(1, 2)), ("rooms", self.random.randint(1, 4))):
            elements = []
            for piece in range(count):
                self.template(f"{name}/{pool}_{piece}", f"large:{name}/rooms")
                element = {"element_type": "minecraft:single_pool_element", "location": f"large:{name}/{pool}_{piece}", "projection": "rigid"}
                elements.append({"weight": self.random.randint(1, 5), "element": {**element, "processors": "minecraft:mossify_10_percent"}})
            self.write(f"worldgen/template_pool/{name}/{pool}", {"fallback": "minecraft:empty", "elements": elements})
        surface = {"step": "surface_structures", "terrain_adaptation": "beard_thin", "start_height": {"absolute": 0}}
        zone, site = self.random.choices((
            ("land", {**surface, "project_start_to_heightmap": "WORLD_SURFACE_WG"}),
            ("sea", {**surface, "project_start_to_heightmap": "OCEAN_FLOOR_WG"}),
            ("land", {"step": "underground_structures", "terrain_adaptation": "bury", "start_height": {"absolute": -15}, "project_start_to_heightmap": "WORLD_SURFACE_WG"}),
            ("cave", {"step": "underground_structures", "terrain_adaptation": "encapsulate", "start_height": {"absolute": -20}}),
        ), (70, 10, 12, 8))[0]
        if self.shape == "unstartable" and i % 3 == 0:
            zone, site = "cave", {**surface, "terrain_adaptation": "none", "start_height": {"absolute": 290}}
        self.write(f"tags/worldgen/biome/has_structure/{name}", {"values": self.some(zone, 40)})
        layout = {"start_pool": f"large:{name}/start", "size": self.random.randint(1, 7), "max_distance_from_center": 80, "use_expansion_hack": False}
        self.write(f"worldgen/structure/{name}", typed("jigsaw", biomes=f"#large:has_structure/{name}", spawn_overrides={}, **layout, **site))
        return {"structure": f"large:{name}", "weight": self.random.randint(1, 4)}

    def structures(self):
        left = [self.structure(i) for i in range(round(150 * self.scale))]
        while left:
            size, spacing = self.random.choice((1, 1, 1, 2, 4)), self.random.randint(20, 80)
            placement = typed("random_spread", spacing=spacing, separation=spacing // self.random.randint(2, 5), salt=self.random.getrandbits(30))
            self.write(f"worldgen/structure_set/set_{len(left)}", {"placement": placement, "structures": left[:size]})
            left = left[size:]


def generate(folder, scale=1, shape="healthy", seed=1):
    pack = Pack(folder, scale, shape, seed)
    pack.features()
    pack.dimension()
    pack.structures()
    Path(folder, "pack.mcmeta").write_text(json.dumps({"pack": {"description": "A large generated pack", "min_format": 121, "max_format": 121}}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--scale", type=int, default=1)
    parser.add_argument("--shape", choices=SHAPES, default="healthy", help="; ".join(f"{name}: {what}" for name, what in SHAPES.items()))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.folder.exists():
        parser.error(f"{options.folder} exists already")
    generate(**vars(options))
