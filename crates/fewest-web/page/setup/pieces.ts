// A board of sliding pieces, set by drawing them.

import { h } from "player/dom.ts";
import type { Picture } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import { KINDS } from "../model/catalog.ts";
import {
  type Cells,
  cellsOf,
  goalCells,
  isAmong,
  mapped,
  type Place,
  placeOf,
  stateAt,
  textOf,
} from "../model/cells.ts";
import {
  cellBeside,
  EMPTY,
  isPiece,
  redGoal,
  redOf,
  unusedName,
  withPiece,
  withStroke,
} from "../model/pieces.ts";
import type { Session } from "../model/session.ts";
import { words } from "../words/phrases.ts";
import { type Editor, pairing } from "./editor.ts";
import { palette } from "./palette.ts";

/** Cars are straight, and two cells long or more. */
function carBetween(from: Place, to: Place): [Place, Place] | undefined {
  const [down, across] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  if (down + across === 0) return undefined;
  return [from, across >= down ? [from[0], to[1]] : [to[0], from[1]]];
}

export function piecesEditor(session: Session, picture: Picture, areCars: boolean): Editor {
  let shown = cellsOf(picture, picture.start);
  let red = redOf(goalCells(picture));
  const place = (cell: number) => placeOf(picture, cell);
  const kind = areCars ? "cars" : "blocks";
  const tools = palette(
    kind,
    (tool) => ({ shape: words.howToShape, red: words.howToRedden })[tool] ?? words.howToDraw,
  );
  const tool: () => string = tools.tool;

  function drawn(start: Cells, stroke: Place[], inHand: string): Cells {
    const [from = [0, 0], to = from] = [stroke[0], stroke.at(-1)];
    if (inHand === "shape") {
      const beside = stroke.length === 2 && cellBeside(start, from, to);
      return withStroke(start, beside ? [beside, to] : stroke);
    }
    if (inHand === "wall") return withPiece(start, [from, to], "#");
    const corners = areCars ? carBetween(from, to) : ([from, to] satisfies [Place, Place]);
    return corners
      ? withPiece(start, corners, (inHand === "red" && red) || unusedName(start))
      : start;
  }

  function draw(cells: number[]) {
    const inHand = tool();
    const hasRed = (start: Cells) => start.flat().includes(red ?? "");
    session.editStart((start) => {
      const next = drawn(start, cells.map(place), inHand);
      return hasRed(start) && !hasRed(next) ? start : next;
    });
  }

  function redden(name: string) {
    session.edit((now) => {
      const goal = KINDS.get(kind)?.goalFor?.(cellsOf(now, now.start), undefined, name);
      return { goal: goal && textOf(goal) };
    });
  }

  /** One tap removes a piece or a wall, adds a wall, or makes a piece the red one. */
  function alone(cell: number) {
    const [row, column] = place(cell);
    const name = shown[row]?.[column];
    const isGone = (other: string, at: Place) =>
      isPiece(name) ? other === name : isAmong([[row, column]], at);
    if (name === EMPTY && tool() === "wall") draw([cell]);
    else if (name === EMPTY || name === red || (tool() === "shape" && isPiece(name))) return false;
    else if (name && isPiece(name) && tool() === "red") redden(name);
    else
      session.editStart((start) =>
        mapped(start, (other, at) => (isGone(other, at) ? EMPTY : other)),
      );
    return true;
  }

  const pairs = (first: number, second: number) =>
    tool() !== "shape" || !!cellBeside(shown, place(first), place(second));
  const hands = { ...pairing(() => stage, draw, { alone, pairs }), onWalls: true };
  const stage: Stage = new Stage(picture, phrases.start, hands);
  return {
    element: h("div", "drawing", tools.element, stage.element, tools.note),
    show(now) {
      shown = cellsOf(now, now.start);
      red = redOf(goalCells(now));
      stage.show(now.start);
    },
  };
}

export function redGoalEditor(session: Session, picture: Picture): Editor {
  const tap = (cell: number) =>
    session.edit((now) => ({
      goal: textOf(redGoal(cellsOf(now, now.start), placeOf(now, cell), redOf(goalCells(now)))),
    }));
  const stage = new Stage(picture, phrases.goal, { tap });
  return {
    element: h("div", {}, h("p", "note", words.howToAim), stage.element),
    show: (now) => stage.show(stateAt(now, "goal") ?? []),
  };
}
