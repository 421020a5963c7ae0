// Ties the controls, the map and the panel to the address and to the saves that the server reports.
import { ask, latest, remember, view } from "./server.js";
import { addNotice, byId, fillOptions, prose, showAnswer, showFindings, showKey } from "./panel.js";
import { Drawings, WIDEST } from "./tiles.js";
import { Section } from "./section.js";

const WORLD = ["dimension", "seed", "preset", "release"];
const controls = Object.fromEntries([...byId("world").elements, ...byId("layers").elements].map((control) => [control.name, control]));
const search = byId("search").elements;

/** The server's versions of the packs, and the world that is shown. */
let state;
let world;
let checkedRevision;

// Leaflet's longitude is x and its latitude is z, which grows southward.
const map = L.map("map", {
  crs: L.extend({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) }),
  minZoom: WIDEST, maxZoom: 4, attributionControl: false, preferCanvas: true, fadeAnimation: false, doubleClickZoom: false,
});
L.control.scale({ imperial: false }).addTo(map);
const pin = L.marker([0, 0], { icon: L.divIcon({ className: "pin", iconSize: [12, 12] }), interactive: false, keyboard: false });
const blockAt = ({ lng, lat }) => ({ x: Math.floor(lng), z: Math.floor(lat) });
const number = (name, absent) => (view.has(name) && Number.isFinite(+view.get(name)) ? +view.get(name) : absent);

const version = () => (controls.before.checked ? state.before : state.shown);
const parameters = (of = version()) => ({ version: of, ...Object.fromEntries(WORLD.map((name) => [name, world[name]])) });

function layer() {
  const name = controls.layer.value;
  return { layer: name, y: ["slice", "function"].includes(name) ? controls.y.value : null, function: name === "function" ? controls.function.value : null };
}

function showError(failure) {
  const text = [state?.error, failure?.message].filter((each) => each).join("\n\n");
  byId("error").textContent = text;
  byId("error").hidden = !text;
}

const drawings = new Drawings(map, {
  error: showError,
  notice: addNotice,
  progress(left, isSketched) {
    const isExact = map.getZoom() >= -1;
    byId("progress").textContent = left ? `Drawing, ${left} to go` : isExact ? "Exact" : "Estimated; zoom in for blocks";
    document.body.dataset.drawn = isSketched && world ? version() : "";
    if (isSketched) check();
  },
});

const showColumn = latest(async (signal, block) => {
  const column = await ask("column", { ...parameters(), ...layer(), ...block }, signal);
  byId("pointer").textContent = `${block.x} ${column.y} ${block.z}  ·  ${column.biome}  ·  ${column.block}`;
}, () => {});

let resting;
function point(block) {
  byId("pointer").textContent = `${block.x} ${block.y ?? "~"} ${block.z}`;
  clearTimeout(resting);
  if (world) resting = setTimeout(showColumn, 50, block);
}

const explain = latest(async (signal, block) => {
  pin.setLatLng([block.z + 0.5, block.x + 0.5]).addTo(map);
  showAnswer({ title: `Looking at ${block.x},${block.z}…` });
  showAnswer(await ask("why", { ...parameters(), ...layer(), ...block }, signal));
}, (failure) => showAnswer({ title: "No answer", text: failure.message }));

const section = new Section(map, { point, explain, world: () => ({ ...world, parameters: parameters() }) });

function goTo({ x, z }) {
  map.setView([z, x], Math.max(map.getZoom(), 1), { animate: false });
  pin.setLatLng([z + 0.5, x + 0.5]).addTo(map);
}

/** The check waits for the first picture, since both want every core. */
async function check() {
  if (!state || checkedRevision === state.revision) return;
  const revision = (checkedRevision = state.revision);
  byId("totals").textContent = "Checking…";
  const result = await ask("findings", {}).catch((failure) => ({ totals: failure.message, notChecked: [], findings: [] }));
  if (revision !== state.revision) return;
  showFindings(result, async (place) => {
    remember({ dimension: place.dimension, seed: place.seed, preset: place.preset });
    goTo(place);
    await open();
    explain({ x: place.x, y: place.y, z: place.z });
  });
}

const loadKey = latest(async (signal) => showKey(await ask("key", { ...parameters(), ...layer() }, signal)), showError);

const loadNames = latest(async (signal) => {
  fillOptions(byId("names"), await ask("names", { ...parameters(), kind: search.kind.value }, signal));
}, () => byId("names").replaceChildren());

function draw() {
  const { y, function: name } = layer();
  controls.y.parentElement.hidden = y === null;
  controls.function.hidden = name === null;
  showError();
  byId("notices").replaceChildren();
  byId("pointer").replaceChildren();
  const drawing = (of) => ({ ...parameters(of), ...layer(), structures: controls.structures.checked });
  drawings.show(drawing(version()), [drawing(state.shown), drawing(state.before)]);
  loadKey();
}

function fillChoices(choices) {
  for (const name of ["dimension", "preset", "release"]) fillOptions(controls[name], choices[name + "s"], choices[name]);
  controls.seed.value = choices.seed;
  remember(Object.fromEntries(WORLD.map((name) => [name, choices[name]])));
}

const open = latest(async (signal, isSave) => {
  const opened = await ask("world", { version: version(), ...Object.fromEntries(WORLD.map((name) => [name, view.get(name)])) }, signal);
  fillChoices(opened);
  if (opened.error) {
    if (!isSave) {
      world = undefined;
      drawings.clear();
    }
    throw new Error(opened.error);
  }
  world = opened;
  fillOptions(byId("functions"), world.functions);
  byId("basis").replaceChildren(...world.basis.map((sentence) => prose("li", sentence)));
  Object.assign(controls.y, { min: world.minY, max: world.maxY, value: Math.max(world.minY, Math.min(world.maxY, number("y", world.seaLevel))) });
  draw();
  section.draw();
}, (failure) => {
  showError(failure);
  check();
});

async function followSaves() {
  for (;;) {
    const next = await ask("state", { after: state?.revision }).catch(() => null);
    if (!next) {
      showError(new Error("worldlint has stopped. The map comes back when it runs again."));
      state &&= { ...state, revision: null };
      await new Promise((resume) => setTimeout(resume, 1000));
    } else if (next.revision !== state?.revision) {
      const isSave = state !== undefined;
      state = next;
      document.title = `${state.name} · worldlint`;
      byId("pack").textContent = state.name;
      Object.assign(controls.before, { checked: false, disabled: !state.before });
      open(isSave);
    }
  }
}

function showAddress() {
  map.setView([number("z", 0), number("x", 0)], Math.round(number("zoom", -3)), { animate: false });
  controls.layer.value = view.get("layer") ?? "terrain";
  controls.layer.value ||= "terrain";
  controls.function.value = view.get("function") ?? "final_density";
  controls.structures.checked = view.get("structures") !== "off";
}

map.on("moveend", () => remember({ ...blockAt(map.getCenter()), zoom: map.getZoom() }));
map.on("mousemove", ({ latlng }) => point(blockAt(latlng)));
map.on("click", ({ latlng }) => world && (section.takes(blockAt(latlng)) || explain(blockAt(latlng))));

byId("world").addEventListener("change", ({ target }) => {
  remember({ [target.name]: target.value.trim() });
  open();
});
byId("layers").addEventListener("change", ({ target }) => {
  if (target === controls.before) return open(true);
  remember({ ...layer(), structures: controls.structures.checked ? null : "off" });
  if (world) draw();
});
for (const form of document.forms) form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (key === "b" && !ctrlKey && !metaKey && !target.matches("select, input:not([type=checkbox])")) controls.before.click();
});
addEventListener("hashchange", () => location.reload());

search.name.addEventListener("focus", () => world && loadNames());
byId("search").addEventListener("submit", latest(async (signal) => {
  const text = search.name.value.trim();
  const place = /^(-?\d+)[\s,/]+(?:-?\d+[\s,/]+)?(-?\d+)$/.exec(text);
  if (place) return goTo({ x: +place[1], z: +place[2] });
  showAnswer({ title: `Searching for ${text}…` });
  const found = await ask("locate", { ...parameters(), ...blockAt(map.getCenter()), kind: search.kind.value, name: text }, signal);
  showAnswer(found);
  if (found.teleport) goTo(found);
}, (failure) => showAnswer({ title: "Not found", text: failure.message })));

showAddress();
followSaves();
