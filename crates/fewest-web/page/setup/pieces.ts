// A board of sliding pieces, set by drawing them.

import { h } from "player/dom.ts";
import { type Picture, symbolName } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import { type Cells, cellsOf, stateAt, textOf } from "../model/cells.ts";
import { EMPTY, RED, redGoal, unusedName, withPiece } from "../model/pieces.ts";
import type { Session } from "../model/session.ts";
import { segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { type Editor, pairing } from "./editor.ts";

/** It outlasts the editors, which are made anew when a piece comes or goes. */
let tool = "piece";

const place = ({ columns }: Picture, cell: number): [number, number] => [
  Math.floor(cell / columns),
  cell % columns,
];

/** Cars are straight, and two cells long or more. */
export function piecesEditor(session: Session, picture: Picture, areCars: boolean): Editor {
  let shown = picture;
  const draw = (first: number, second: number) => {
    const [from, to] = [place(picture, first), place(picture, second)];
    if (areCars && tool !== "wall") {
      if (first === second) return;
      const across = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]) ? 0 : 1;
      to[across] = from[across];
    }
    const name = (start: Cells) => ({ red: RED, wall: "#" })[tool] ?? unusedName(start);
    const hasRed = (start: Cells) => start.flat().includes(RED);
    session.editStart((start) => {
      const drawn = withPiece(start, [from, to], name(start));
      return hasRed(start) && !hasRed(drawn) ? start : drawn;
    });
  };
  const remove = (cell: number) => {
    const [name, [row, column]] = [symbolName(shown, shown.start[cell] ?? 0), place(picture, cell)];
    const isGone = (other: string, y: number, x: number) =>
      other === name && (name !== "#" || (y === row && x === column));
    if (name === EMPTY && tool === "wall") draw(cell, cell);
    else if (name === EMPTY || name === RED) return false;
    else
      session.editStart((start) =>
        start.map((names, y) => names.map((other, x) => (isGone(other, y, x) ? EMPTY : other))),
      );
    return true;
  };
  const hands = { ...pairing(() => stage, draw, remove), onWalls: true };
  const stage: Stage = new Stage(picture, phrases.start, hands);
  const tools = segments(words.tool, words.tools[areCars ? "cars" : "blocks"], (key) => {
    tool = key;
  });
  tools.show(tool);
  return {
    element: h("div", "drawing", tools.element, h("p", "note", words.howToDraw), stage.element),
    show(now) {
      shown = now;
      stage.show(now.start);
    },
  };
}

export function redGoalEditor(session: Session, picture: Picture): Editor {
  const tap = (cell: number) =>
    session.edit((now) => ({ goal: textOf(redGoal(cellsOf(now, now.start), place(now, cell))) }));
  const stage = new Stage(picture, phrases.goal, { tap });
  return {
    element: h("div", {}, h("p", "note", words.howToAim), stage.element),
    show: (now) => stage.show(stateAt(now, "goal") ?? []),
  };
}
