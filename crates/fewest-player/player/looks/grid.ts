// A board, with its rows and columns numbered as the steps name them.

import { h } from "../dom.ts";
import { type Picture, widestName } from "../scene.ts";
import { cellLabel } from "../words/moves.ts";
import { type Drawing, type Hands, isSmall, lookOf } from "./choose.ts";
import { printed } from "./controls.ts";
import { drawPieces } from "./pieces.ts";

/** A single row wraps after so many cells, or letters. */
const [ROW_CELLS, ROW_LETTERS] = [10, 30];
/** With more in a row, a full-sized badge would hide a cell. */
const ROOMY_CELLS = 6;
/** A large board has room for only every so many numbers. */
const NUMBERED_EVERY = 5;

export function drawGrid(picture: Picture, hands: Hands): Drawing {
  const { cells, paint, join } = drawPieces(picture, hands);
  const { columns } = picture;
  const element = h("div", `grid casing ${lookOf(picture)}`);
  if (columns === cells.length || picture.edges || picture.labels || picture.links.length > 0) {
    const labelled = cells.map((cell, at) => h("div", {}, cell, printed(cellLabel(picture, at))));
    element.append(...labelled);
  } else {
    element.classList.add("numbered");
    const number = (at: number) =>
      printed(isSmall(picture) || (at + 1) % NUMBERED_EVERY === 0 ? String(at + 1) : "");
    element.append(printed(""), ...cells.slice(0, columns).map((_, at) => number(at)));
    cells.forEach((cell, at) => {
      if (at % columns === 0) element.append(number(at / columns));
      element.append(cell);
    });
  }
  const inRow = picture.slide
    ? columns
    : Math.min(ROW_CELLS, Math.ceil(ROW_LETTERS / widestName(picture)));
  const across = columns === cells.length ? Math.min(columns, inRow) : columns;
  element.style.setProperty("--columns", String(across));
  element.classList.toggle("tight", across > ROOMY_CELLS);
  element.classList.toggle("dense", across > ROW_CELLS);
  element.classList.toggle("large", !isSmall(picture));
  element.style.setProperty("--letters", String(widestName(picture)));
  return { element, cells, paint, join };
}
