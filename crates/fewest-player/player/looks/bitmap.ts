// A large lock, a pixel for each cell. Later symbols are lighter, so no hue needs telling apart.

import { h } from "../dom.ts";
import { ANY, type Picture, WALL } from "../scene.ts";
import { type Drawing, homesOf } from "./choose.ts";

const THINNEST_BITMAP = 32;
/** A cell that a piece must reach, before it has and after. */
const HOME_SHADES = { waiting: "#ff9a8d", reached: "#1f9d55" };

export function drawBitmap(picture: Picture): Drawing {
  const { start, columns, symbolCount } = picture;
  const homes = homesOf(picture);
  // A thin strip could not be seen, so it is folded into lines.
  const rows = start.length / columns;
  const isStrip = Math.max(rows, columns) > THINNEST_BITMAP * Math.min(rows, columns);
  const width = isStrip ? Math.ceil(Math.sqrt(2 * start.length)) : columns;
  const height = Math.ceil(start.length / width);
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d");
  const pointer = h("span", { class: "bitmap-pointer", hidden: true });
  const element = h("div", "bitmap casing", h("div", {}, canvas, pointer));
  element.style.setProperty("--ratio", String(width / height));
  return {
    element,
    cells: [],
    paint(cell, symbol) {
      if (!context) return;
      const share = symbol / Math.max(symbolCount - 1, 1);
      const shade = `hsl(${215 - 173 * share} ${22 + 60 * share}% ${26 + 42 * share}%)`;
      context.fillStyle = symbol === WALL ? "#000" : symbol === ANY ? "#fff" : shade;
      const home = homes[cell] ?? ANY;
      if (home >= 0) context.fillStyle = HOME_SHADES[symbol === home ? "reached" : "waiting"];
      context.fillRect(cell % width, Math.floor(cell / width), 1, 1);
    },
    point([cell]) {
      pointer.hidden = cell === undefined;
      if (cell === undefined) return;
      pointer.style.left = `${(100 * ((cell % width) + 0.5)) / width}%`;
      pointer.style.top = `${(100 * (Math.floor(cell / width) + 0.5)) / height}%`;
    },
  };
}
