// Cells joined by a lock's own edges.

import { h, svg } from "../dom.ts";
import type { Picture } from "../scene.ts";
import { cellLabel } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { printed } from "./controls.ts";
import { placeNodes } from "./graph-layout.ts";
import { drawPieces } from "./pieces.ts";

export function drawGraph(picture: Picture, hands: Hands): Drawing {
  const { cells, paint } = drawPieces(picture, hands);
  const { places, width, height } = placeNodes(cells.length, picture.edges ?? []);
  const lines = (picture.edges ?? []).map(([a, b]) => {
    const [from, to] = [places[a], places[b]];
    return svg("line", { x1: from?.x, y1: from?.y, x2: to?.x, y2: to?.y });
  });
  const nodes = cells.map((cell, at) => {
    const node = h("div", "node", cell, printed(cellLabel(picture, at)));
    node.style.left = `${(100 * (places[at]?.x ?? 0)) / width}%`;
    node.style.top = `${(100 * (places[at]?.y ?? 0)) / height}%`;
    return node;
  });
  const wires = svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...lines);
  const element = h("div", "graph casing", h("div", {}, wires, ...nodes));
  element.style.setProperty("--across", String(width));
  return { element, cells, paint };
}
