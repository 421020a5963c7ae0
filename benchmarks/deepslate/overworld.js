// Prints deepslate's milliseconds of CPU time for a chunk of the vanilla overworld: the fill and the surface.
// Usage: node overworld.js GAME_DATA_OF_26.3
// deepslate does less than worldlint: one biome, no veins or carvers, and a surface for 16 of the 256 columns.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import * as deepslate from "deepslate";

const SEED = 1n;
const WARM_UP = 8;
const SIDE = 4;

if (process.argv.length !== 3) {
  console.error("Name the folder that holds the data/ of Minecraft 26.3.");
  process.exit(2);
}
const worldgen = join(process.argv[2], "data", "minecraft", "worldgen");
const read = (path, reviver) => JSON.parse(readFileSync(join(worldgen, path), "utf8"), reviver);

// deepslate reads a type that it does not know as 0, and would then be timed on a smaller graph.
function requireKnown(_key, node) {
  if (node?.type && deepslate.DensityFunction.fromJson(node) === deepslate.DensityFunction.Constant.ZERO) {
    throw new Error(`deepslate does not know the density function ${node.type}.`);
  }
  return node;
}

function register(folder, decode, reviver) {
  for (const file of readdirSync(join(worldgen, folder), { recursive: true })) {
    if (file.endsWith(".json")) {
      const id = deepslate.Identifier.create(file.replace(/\.json$/, "").split(sep).join("/"));
      deepslate.WorldgenRegistries[folder.toUpperCase()].register(id, decode(read(join(folder, file), reviver)));
    }
  }
}

register("noise", deepslate.NormalNoise.fromJson);
register("density_function", deepslate.DensityFunction.fromJson, requireKnown);
register("biome", () => ({}));
register("material_condition", deepslate.MaterialCondition.fromJson);
register("material_rule", deepslate.MaterialRule.fromJson);

const written = read("noise_settings/overworld.json");
// deepslate knows this field by its older name.
written.noise_router.preliminary_surface_level = written.noise_router.chunk_surface_level;
const settings = deepslate.NoiseGeneratorSettings.fromJson(written);
const state = new deepslate.RandomState(settings, SEED);
const plains = new deepslate.FixedBiomeSource(deepslate.Identifier.create("plains"));
const generator = new deepslate.NoiseChunkGenerator(plains, settings);

function generate(x, z) {
  const chunk = new deepslate.Chunk(settings.noise.minY, settings.noise.height, deepslate.ChunkPos.create(x, z));
  generator.buildTerrain(state, chunk);
  if (chunk.getBlockState([0, settings.noise.minY, 0]).getName().path !== "bedrock") {
    throw new Error(`The chunk ${x},${z} has no bedrock, so deepslate did not apply the material rule.`);
  }
}

for (let i = 0; i < WARM_UP; i++) {
  generate(-100 - i, -100);
}
const before = process.cpuUsage();
for (let i = 0; i < SIDE * SIDE; i++) {
  generate(i % SIDE, Math.floor(i / SIDE));
}
const { user, system } = process.cpuUsage(before);
console.log(((user + system) / 1000 / SIDE / SIDE).toFixed(1));
