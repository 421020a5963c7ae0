// The cross-section along a line, whose ends can be dragged.
import { latest, remember, request, view } from "./server.js";
import { byId, element } from "./panel.js";

export class Section {
  #map;
  #events;
  #marks = L.layerGroup();
  #picked = null;
  #heights;

  constructor(map, events) {
    this.#map = map;
    this.#events = events;
    this.#marks.addTo(map);
    const canvas = byId("section").querySelector("canvas");
    byId("cut").addEventListener("click", () => this.#pick(this.#picked ? null : []));
    byId("section").querySelector("button").addEventListener("click", () => this.#set(null));
    canvas.addEventListener("mousemove", (event) => events.point(this.#blockAt(event)));
    canvas.addEventListener("click", (event) => events.explain(this.#blockAt(event)));
  }

  get #line() {
    const numbers = view.get("section")?.split(",").map(Number);
    return numbers?.length === 4 && numbers.every(Number.isInteger) ? numbers : null;
  }

  /** Tells whether the click was one of the two that choose the line. */
  takes({ x, z }) {
    if (!this.#picked) return false;
    const picked = [...this.#picked, x, z];
    this.#pick(picked.length < 4 ? picked : null);
    if (picked.length < 4) this.#handle([z, x]);
    else this.#set(picked);
    return true;
  }

  #pick(picked) {
    this.#picked = picked;
    byId("cut").setAttribute("aria-pressed", picked !== null);
    byId("cut").textContent = picked ? (picked.length ? "Click its end" : "Click its start") : "Section";
    if (picked?.length !== 2) this.#mark();
  }

  #set(line) {
    remember({ section: line?.join(",") ?? null });
    this.draw();
  }

  #handle(place) {
    return L.marker(place, { icon: L.divIcon({ className: "handle", iconSize: [14, 14] }), draggable: true }).addTo(this.#marks);
  }

  #mark() {
    this.#marks.clearLayers();
    const line = this.#line;
    if (!line) return;
    const ends = [this.#handle([line[1], line[0]]), this.#handle([line[3], line[2]])];
    const places = () => ends.map((end) => end.getLatLng());
    const path = L.polyline(places(), { color: "#ffe14d", weight: 2, interactive: false }).addTo(this.#marks);
    for (const end of ends) {
      end.on("drag", () => path.setLatLngs(places()));
      end.on("dragend", () => this.#set(places().flatMap((place) => [Math.floor(place.lng), Math.floor(place.lat)])));
    }
  }

  #blockAt({ offsetX, offsetY, target }) {
    const [x0, z0, x1, z1] = this.#line;
    const along = offsetX / target.clientWidth;
    const { minY, maxY } = this.#heights;
    const y = Math.max(minY, maxY - Math.floor((Math.max(0, offsetY) / target.clientHeight) * (maxY - minY + 1)));
    return { x: Math.round(x0 + along * (x1 - x0)), y, z: Math.round(z0 + along * (z1 - z0)) };
  }

  draw = latest(async (signal) => {
    const line = this.#line;
    const figure = byId("section");
    figure.hidden = !line;
    this.#map.invalidateSize({ pan: false });
    this.#mark();
    if (!line) return;
    const [x, z, toX, toZ] = line;
    const caption = figure.querySelector("span");
    caption.textContent = "Cutting…";
    const { parameters, minY, maxY } = this.#events.world();
    this.#heights = { minY, maxY };
    const response = await request("section", { ...parameters, x, z, toX, toZ }, signal);
    if (response.status === 204) return;
    const image = await createImageBitmap(await response.blob());
    const canvas = Object.assign(figure.querySelector("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    const length = Math.round(Math.hypot(toX - x, toZ - z));
    caption.textContent = `From ${x},${z} to ${toX},${toZ}: ${length.toLocaleString("en")} blocks. ` + (new URLSearchParams(response.headers.get("Notice") ?? "").get("text") ?? "");
    const step = 2 ** Math.ceil(Math.log2(image.height / 6));
    const ticks = [];
    for (let y = Math.ceil(minY / step) * step; y <= maxY; y += step) {
      ticks.push(element("li", "", String(y)));
      ticks.at(-1).style.top = (100 * (maxY + 0.5 - y)) / image.height + "%";
    }
    figure.querySelector("ol").replaceChildren(...ticks);
  }, (failure) => (byId("section").querySelector("span").textContent = failure.message));
}
