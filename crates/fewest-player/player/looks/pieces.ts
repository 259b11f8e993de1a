// What stands in a cell of a board or a graph: a token, a tile, a light or a cube.

import { assign, fill, h, settle } from "../dom.ts";
import { icon } from "../icons.ts";
import { ANY, longestName, type Picture, symbolName, WALL } from "../scene.ts";
import { symbolInWords } from "../words/moves.ts";
import { type Hands, lookOf } from "./choose.ts";
import { cellElement, nameCell } from "./controls.ts";

/** Steps of the golden angle keep any few hues apart. */
export function symbolHue(symbol: number) {
  return (75 + symbol * 137.5) % 360;
}

/** The cells of a lock and their painter, for the caller to lay out. */
export function drawPieces(picture: Picture, hands: Hands) {
  const look = lookOf(picture);
  const isLit = look === "lights" || (picture.press && picture.symbolCount === 2);
  const kind = isLit ? "light" : look === "cubes" ? "cube" : look === "tokens" ? "token" : "tile";
  const letters = String(Math.min(longestName(picture), 8));
  const faces = picture.start.map(() => h("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, cell) => {
    const isWall = picture.start[cell] === WALL;
    const element = cellElement(isWall ? {} : hands, cell, isWall ? "wall" : kind, face);
    element.style.setProperty("--letters", letters);
    return element;
  });

  function paint(cell: number, symbol: number, by: number) {
    const [face, element] = [faces[cell], cells[cell]];
    if (!face || !element || symbol === WALL) return;
    nameCell(picture, element, cell, symbol);
    assign(face, { "data-symbol": symbol === ANY ? "any" : symbol });
    face.style.setProperty("--hue", String(symbolHue(symbol)));
    if (symbol === ANY || kind === "tile" || kind === "token") {
      fill(face, symbolName(picture, symbol));
    } else if (kind === "light") {
      fill(face, symbol === 1 && icon("sun"));
    } else {
      const arrow = icon("north");
      arrow.style.rotate = `${symbol * 90}deg`;
      fill(face, arrow, h("small", {}, symbolInWords(picture, symbol)));
      if (by) settle(arrow, { rotate: `${(symbol - by) * 90}deg` });
    }
    if (by && kind !== "cube") settle(face, { scale: 0.8 });
  }
  return { cells, paint };
}
