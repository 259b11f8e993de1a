// What stands in a cell of a board or a graph: a token, a tile, a light or a cube.

import { assign, fill, h, settle } from "../dom.ts";
import { icon } from "../icons.ts";
import { ANY, type Picture, type State, symbolName, WALL, widestName } from "../scene.ts";
import { symbolInWords } from "../words/moves.ts";
import { type Hands, homesOf, lookOf } from "./choose.ts";
import { betweenButtons, cellElement, nameCell } from "./controls.ts";
import { dress, paintNamed, paintOf, symbolHue, tint } from "./paints.ts";

/** One that has no colour of its own takes that of the symbol of its name. */
export function floorElement(picture: Picture, name: string) {
  const paint = paintNamed(picture.floorPaints, name);
  const floors = [...new Set(picture.legend?.flatMap(([, , floor]) => floor ?? []))];
  const text = paint.mark ?? (!paint.colour && name);
  const element = h("span", { class: "floor", "aria-hidden": "true" }, text);
  element.style.setProperty("--floor-hue", String(symbolHue(floors.indexOf(name) + 1)));
  return tint(element, { colour: paint.colour ?? paintNamed(picture.paints, name).colour });
}

/** The cells of a lock and their painter, for the caller to lay out. */
export function drawPieces(picture: Picture, hands: Hands) {
  const look = lookOf(picture);
  const isLit = look === "lights" || (picture.press && picture.symbolCount === 2);
  const kind = isLit ? "light" : look === "cubes" ? "cube" : look === "tokens" ? "token" : "tile";
  const letters = String(Math.min(widestName(picture), 12));
  const goal = homesOf(picture);
  const wanted = goal.filter((symbol) => symbol >= 0);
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
    const home = goal[cell] ?? ANY;
    element.classList.toggle("home", home >= 0);
    const isNamed = home >= 0 && look === "pieces" && !paintOf(picture, home).shape;
    assign(element, { "data-home": isNamed && symbolName(picture, home) });
    const floor = picture.floors?.[cell];
    if (floor) element.prepend(floorElement(picture, floor));
    element.append(...betweenButtons(picture, hands, cell));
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
    assign(face, { "data-wanted": wanted.includes(symbol) });
    const paint = kind === "tile" || symbol === picture.blank ? paintOf(picture, symbol) : {};
    if (symbol === ANY || paint.shape || kind === "tile" || kind === "token") {
      dress(face, symbolName(picture, symbol), paint);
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
