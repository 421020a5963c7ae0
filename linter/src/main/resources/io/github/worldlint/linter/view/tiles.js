// The map's pictures. Each place is drawn several times, ever finer, and the middle of the view comes first.
import { request } from "./server.js";
import { element } from "./panel.js";

const SIDE = 256;
const BORDER = 30_000_000;
export const WIDEST = -8;

/** A browser opens six connections to a host. The rest are kept for the pointer, clicks and saves. */
const AT_ONCE = 3;

const LEVELS = [
  { size: 16, rank: 0 },
  { size: 64, rank: 1 },
  { size: 128, rank: 3, maxZoom: -2 },
  { size: SIDE, rank: 3, minZoom: -1, minNativeZoom: 0, className: "exact" },
];

export class Drawings {
  #map;
  #events;
  #jobs = new Set();
  #running = 0;
  #drawings = new Map();
  #shown;

  constructor(map, events) {
    this.#map = map;
    this.#events = events;
  }

  /** Shows a drawing, over the earlier one until its first level is whole. Those that are kept return at once. */
  show(parameters, kept) {
    const key = JSON.stringify(parameters);
    const drawing = this.#drawings.get(key) ?? this.#add(key, parameters);
    this.#shown = drawing;
    drawing.kept = kept.map((each) => JSON.stringify(each));
    for (const each of this.#drawings.values()) each.pane.style.zIndex = each === drawing ? 201 : 200;
    drawing.pane.hidden = false;
    drawing.starts.addTo(this.#map);
    this.#next();
  }

  clear() {
    this.#shown = undefined;
    for (const key of this.#drawings.keys()) this.#remove(key);
    this.#next();
  }

  #add(key, parameters) {
    const pane = L.DomUtil.create("div", "leaflet-pane", this.#map.getPane("mapPane"));
    const drawing = { pane, starts: L.layerGroup(), failed: false };
    drawing.layers = LEVELS.map((level, zIndex) => this.#grid(drawing, { ...level, zIndex }, (tile, x, z, span) => paint(tile, { ...parameters, x, z, scale: span / level.size, size: level.size })));
    if (parameters.structures) {
      const mark = (pieces) => (tile, x, z, span) => markStarts(tile, drawing.starts, { ...parameters, x, z, size: span, pieces });
      drawing.layers.push(
        this.#grid(drawing, { rank: 2, minZoom: -2, maxZoom: -1, minNativeZoom: -2, maxNativeZoom: -2 }, mark(false)),
        this.#grid(drawing, { rank: 2, minZoom: 0, minNativeZoom: -1, maxNativeZoom: -1 }, mark(true)));
    }
    this.#drawings.set(key, drawing);
    return drawing;
  }

  #remove(key) {
    const drawing = this.#drawings.get(key);
    for (const layer of [...drawing.layers, drawing.starts]) layer.remove();
    drawing.pane.remove();
    this.#drawings.delete(key);
  }

  #grid(drawing, options, fill) {
    const edge = BORDER - (SIDE << -WIDEST) * 2;
    const layer = L.gridLayer({ pane: drawing.pane, minZoom: WIDEST, maxNativeZoom: 0, bounds: [[-edge, -edge], [edge, edge]], updateWhenZooming: false, ...options });
    layer.createTile = (coords, done) => {
      const tile = document.createElement("canvas");
      const span = SIDE * 2 ** -coords.z;
      const [x, z] = [coords.x * span, coords.y * span];
      tile.job = { drawing, rank: options.rank, middle: [z + span / 2, x + span / 2], run: () => fill(tile, x, z, span), done: () => done(null, tile) };
      this.#jobs.add(tile.job);
      queueMicrotask(() => this.#next());
      return tile;
    };
    layer.on("tileunload", ({ tile }) => {
      this.#jobs.delete(tile.job);
      tile.job.isDropped = true;
      tile.marks?.forEach((mark) => drawing.starts.removeLayer(mark));
    });
    return layer.addTo(this.#map);
  }

  #next() {
    const centre = this.#map.getCenter();
    const jobs = [...this.#jobs].filter((job) => job.drawing === this.#shown);
    const distance = (job) => this.#map.distance(centre, job.middle);
    const waiting = jobs.filter((job) => !job.isRunning).sort((a, b) => a.rank - b.rank || distance(a) - distance(b));
    // The finest tiles take longest, and would only slow each other down.
    while (waiting.length && this.#running < (waiting[0].rank < 3 ? AT_ONCE : AT_ONCE - 1)) this.#run(waiting.shift());
    const isSketched = !jobs.some((job) => job.rank === 0);
    if (isSketched && this.#shown && !this.#shown.failed) {
      for (const [key, drawing] of this.#drawings) {
        if (drawing === this.#shown) continue;
        drawing.pane.hidden = true;
        drawing.starts.remove();
        if (!this.#shown.kept.includes(key)) this.#remove(key);
      }
    }
    this.#events.progress(jobs.length, isSketched);
  }

  async #run(job) {
    job.isRunning = true;
    this.#running++;
    try {
      const response = await job.run();
      // A save stops all work, and what is still wanted is asked for again.
      if (response.status === 204) return;
      const notice = response.headers.get("Notice");
      if (notice && job.drawing === this.#shown) this.#events.notice(new URLSearchParams(notice).get("text"));
      this.#finish(job);
    } catch (failure) {
      job.drawing.failed ||= job.rank === 0;
      if (job.drawing === this.#shown) this.#events.error(failure);
      this.#finish(job);
    } finally {
      job.isRunning = false;
      this.#running--;
      this.#next();
    }
  }

  #finish(job) {
    this.#jobs.delete(job);
    if (!job.isDropped) job.done();
  }
}

/** A picture comes with a margin, so that its shading and its smoothing run on across the tile's edge. */
async function paint(tile, parameters) {
  const response = await request("tile", parameters);
  if (response.status === 204) return response;
  const image = await createImageBitmap(await response.blob());
  const margin = (image.width - parameters.size) / 2;
  const zoom = SIDE / parameters.size;
  tile.width = tile.height = SIDE;
  tile.getContext("2d").drawImage(image, -margin * zoom, -margin * zoom, image.width * zoom, image.height * zoom);
  return response;
}

async function markStarts(tile, group, parameters) {
  const response = await request("starts", parameters);
  if (response.status === 204) return response;
  const starts = await response.json();
  if (tile.job.isDropped) return response;
  tile.width = tile.height = 0;
  tile.marks = starts.flatMap((start) => {
    const color = `hsl(${[...start.id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 360, 0)} 100% 72%)`;
    const boxes = start.boxes.map(([west, north, east, south]) =>
      L.rectangle([[north, west], [south + 1, east + 1]], { color, weight: 1, opacity: start.isBuried ? 0.55 : 0.9, dashArray: start.isBuried ? "3" : null, fill: false, interactive: false }));
    // Leaflet would read a string as HTML.
    const label = element("span", "", start.id.replace(/^minecraft:/, "") + (start.lacksBlocks ? " (blocks absent)" : ""));
    const dot = L.circleMarker([start.z, start.x], { radius: 4, color: "#15181e", weight: 1.5, fillColor: color, fillOpacity: 1 });
    return [...boxes, dot.bindTooltip(label, { className: "start", direction: "top", offset: [0, -2], permanent: parameters.pieces })];
  });
  tile.marks.forEach((mark) => group.addLayer(mark));
  return response;
}
