// A Sokoban level, set with a brush.

import { h } from "player/dom.ts";
import type { Picture } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import { cellsOf, placeOf, stateAt } from "../model/cells.ts";
import { type Brush, painted } from "../model/level.ts";
import type { Session } from "../model/session.ts";
import { words } from "../words/phrases.ts";
import type { Editor } from "./editor.ts";
import { palette } from "./palette.ts";

function paint(session: Session, brush: Brush, cells: number[]) {
  session.edit((now) => {
    const stroke = cells.map((cell) => placeOf(now, cell));
    return painted(
      cellsOf(now, now.start),
      cellsOf(now, stateAt(now, "goal") ?? []),
      brush,
      stroke,
    );
  });
}

export function levelEditor(session: Session, picture: Picture): Editor {
  const tools = palette("level", () => words.howToBrush);
  const stroke = (cells: number[]) => paint(session, tools.tool(), cells);
  const hands = { tap: (cell: number) => stroke([cell]), stroke, onWalls: true };
  const stage = new Stage(picture, phrases.start, hands);
  return {
    element: h("div", "drawing", tools.element, stage.element, tools.note),
    show: (now) => stage.show(now.start),
  };
}

export function levelGoalEditor(session: Session, picture: Picture): Editor {
  const tap = (cell: number) => paint(session, "goal", [cell]);
  const stage = new Stage({ ...picture, goals: [] }, phrases.goal, { tap });
  return {
    element: h("div", {}, h("p", "note", words.howToMarkGoals), stage.element),
    show: (now) => stage.show(stateAt(now, "goal") ?? []),
  };
}
