// What stands in a cell of a board or a graph: a token, a tile, a light or a cube.

import { assign, fill, h, settle } from "../dom.ts";
import { icon } from "../icons.ts";
import { ANY, type Picture, type State, symbolName, WALL, widestName } from "../scene.ts";
import { symbolInWords } from "../words/moves.ts";
import { type Hands, homesOf, lookOf } from "./choose.ts";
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
  const letters = String(Math.min(widestName(picture), 12));
  const goal = homesOf(picture);
  const wanted = goal.filter((symbol) => symbol >= 0);
  const floors = [...new Set(picture.floors)].filter(Boolean);
  const faces = picture.start.map(() => h("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, cell) => {
    const isWall = picture.start[cell] === WALL;
    const element = cellElement(
      isWall && !hands.onWalls ? {} : hands,
      cell,
      isWall ? "wall" : kind,
      face,
    );
    element.style.setProperty("--letters", letters);
    element.classList.toggle("home", (goal[cell] ?? ANY) >= 0);
    const floor = picture.floors?.[cell];
    if (floor) {
      element.prepend(h("span", { class: "floor", "aria-hidden": "true" }, floor));
      element.style.setProperty("--floor-hue", String(symbolHue(floors.indexOf(floor) + 1)));
    }
    return element;
  });
  for (const [a, b] of picture.fences ?? []) {
    cells[a]?.append(h("span", `fence ${b === a + picture.columns ? "below" : "beside"}`));
  }

  function paint(cell: number, symbol: number, by: number) {
    const [face, element] = [faces[cell], cells[cell]];
    if (element) nameCell(picture, element, cell, symbol);
    if (!face || symbol === WALL) return;
    assign(face, { "data-symbol": symbol === ANY ? "any" : symbol });
    face.style.setProperty("--hue", String(symbolHue(symbol)));
    const mark = look === "crates" ? symbolName(picture, symbol) : undefined;
    const isEmpty =
      symbol === picture.blank ||
      (!picture.anyTurns &&
        look !== "tokens" &&
        symbolName(picture, symbol) === "." &&
        picture.blank === null);
    assign(face, {
      "data-empty": isEmpty,
      "data-mark-of": mark,
      "data-wanted": wanted.includes(symbol),
    });
    if (isEmpty || (mark && symbol !== ANY)) {
      fill(face, mark === "@" && icon("player"));
    } else if (symbol === ANY || kind === "tile" || kind === "token") {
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

  /** A sliding piece is drawn in one. */
  function join(state: State) {
    const { columns } = picture;
    faces.forEach((face, cell) => {
      const isJoined = (other: number) => state[other] === state[cell] && (state[cell] ?? 0) >= 0;
      const sides = {
        right: (cell + 1) % columns > 0 && isJoined(cell + 1),
        left: cell % columns > 0 && isJoined(cell - 1),
        down: isJoined(cell + columns),
        up: isJoined(cell - columns),
      };
      const joined = Object.entries(sides).flatMap(([side, is]) => (is ? side : []));
      assign(face, {
        "data-joined": state[cell] !== picture.blank && joined.join(" "),
        "data-notched": sides.right && sides.down && !isJoined(cell + columns + 1),
      });
    });
  }
  return { cells, paint, join: picture.slide ? join : undefined };
}
