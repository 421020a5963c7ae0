// What stands beside the map. A pack's text is only ever set as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child));
  return made;
}

function button(className, text, action) {
  const made = element("button", className, text);
  made.addEventListener("click", action);
  return made;
}

/** What stands between backticks is code. */
export function prose(tag, text) {
  const parts = text.split("`");
  return element(tag, "", ...(parts.length % 2 ? parts : [text]).map((part, i) => (i % 2 ? element("code", "quoted", part) : part)));
}

export function showAnswer({ title, text, teleport, details }) {
  const copy = button("copy", "Copy", async () => {
    await navigator.clipboard.writeText(teleport);
    copy.textContent = "Copied";
  });
  byId("answer").replaceChildren(...[
    element("h2", "", title),
    text && prose("p", text),
    teleport && element("span", "command", element("code", "", teleport), copy),
    details && element("pre", "", details),
  ].filter((part) => part));
  byId("answer").hidden = false;
  document.querySelector("aside").scrollTop = 0;
}

export function showFindings({ totals, notChecked, findings }, go) {
  byId("totals").textContent = totals;
  byId("findings").replaceChildren(
    ...notChecked.map((reason) => element("li", "error", element("p", "rule", "Not checked"), prose("p", reason))),
    ...findings.map((finding) => {
      const item = element("li", finding.severity,
        finding.lookAt && element("button", "go", "Show"),
        element("p", "rule", finding.rule),
        prose("p", finding.problem),
        element("p", "place", finding.place + (finding.more ? ", and " + finding.more : "")),
        finding.remedy && element("details", "", element("summary", "", "What to do"), prose("p", finding.remedy)));
      if (finding.lookAt) item.addEventListener("click", (event) => event.target.closest("details") || go(finding.lookAt));
      return item;
    }));
}

export function showKey({ caption, stops, swatches }) {
  const parts = [element("p", "muted", caption)];
  if (stops.length) {
    const [least, most] = [stops[0].value, stops.at(-1).value];
    const ramp = element("div", "ramp", ...[least, (least + most) / 2, most].map((value) => element("span", "", String(+value.toPrecision(3)))));
    const places = stops.map((stop) => `${stop.color} ${(100 * (stop.value - least)) / (most - least || 1)}%`);
    ramp.style.backgroundImage = `linear-gradient(to right, ${places[0]}, ${places.join(", ")})`;
    parts.push(ramp);
  }
  for (const swatch of swatches) {
    const patch = element("i", "");
    patch.style.background = swatch.color;
    parts.push(element("span", "swatch", patch, swatch.name));
  }
  byId("key").replaceChildren(...parts);
}

export function addNotice(text) {
  if (![...byId("notices").children].some((item) => item.title === text)) {
    byId("notices").append(Object.assign(prose("li", text), { title: text }));
  }
}

export function fillOptions(list, values, chosen) {
  list.replaceChildren(...values.map((value) => new Option(value.replace(/^minecraft:/, ""), value, false, value === chosen)));
}
