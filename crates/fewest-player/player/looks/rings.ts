// A compass: a ring for each cell, the first outermost, with a pointer that goes clockwise.

import { h, settle, svg } from "../dom.ts";
import { cellSize, type Picture, symbolName } from "../scene.ts";
import { cellLabel, cellTitle } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { cellElement, nameCell } from "./controls.ts";

export function drawRings(picture: Picture, hands: Hands): Drawing {
  const band = 76 / picture.start.length;
  const rings = picture.start.map((_, cell) => {
    const [radius, size] = [96 - band * (cell + 0.5), cellSize(picture, cell)];
    const notches = Array.from({ length: size }, (_, at) =>
      svg("circle", {
        class: "notch",
        cy: -radius,
        r: 2,
        transform: `rotate(${(360 * at) / size})`,
      }),
    );
    const label = svg("text", { y: -radius, "transform-origin": `0 ${-radius}` });
    label.textContent = cellLabel(picture, cell).slice(0, 1).toUpperCase();
    const knob = svg("circle", { cy: -radius, r: Math.min(band / 2 - 1, 12) });
    const pointer = svg("g", { class: "pointer" }, knob, label);
    const track = svg("circle", { class: "track", r: radius, "stroke-width": band - 3 });
    const value = h("strong");
    const key = cellElement(
      hands,
      cell,
      "ring-key",
      h("small", {}, `${cellTitle(picture, cell)} `),
      value,
    );
    const group = svg(
      "g",
      { class: hands.tap ? "ring tappable" : "ring" },
      track,
      ...notches,
      pointer,
    );
    group.addEventListener("click", () => hands.tap?.(cell));
    return { size, pointer, label, value, key, group };
  });
  const compass = svg(
    "svg",
    { viewBox: "-100 -112 200 212", "aria-hidden": "true" },
    ...rings.map((ring) => ring.group),
    svg("path", { class: "north", d: "M-7-110H7L0-98z" }),
    svg("circle", { class: "north", r: 9 }),
  );
  const cells = rings.map((ring) => ring.key);
  return {
    element: h("div", "rings casing", compass, h("div", "ring-keys", ...cells)),
    cells,
    point(marked) {
      for (const [cell, { group }] of rings.entries())
        group.classList.toggle("marked", marked.includes(cell));
    },
    paint(cell, symbol, by) {
      const ring = rings[cell];
      if (!ring) return;
      const angle = (360 * symbol) / ring.size;
      const was = Number.parseFloat(ring.pointer.style.rotate);
      ring.pointer.style.rotate = `${angle}deg`;
      ring.pointer.style.display = symbol < 0 ? "none" : "";
      ring.label.style.rotate = `${-angle}deg`;
      ring.value.textContent = symbolName(picture, symbol);
      nameCell(picture, ring.key, cell, symbol);
      const travel = ((angle - was + 540) % 360) - 180;
      if (by && travel) settle(ring.pointer, { rotate: `${angle - travel}deg` });
    },
  };
}
