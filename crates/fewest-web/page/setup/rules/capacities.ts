// How much each jug holds.

import { h } from "player/dom.ts";
import { cellSize, type Picture, type State, symbolName } from "player/scene.ts";
import { cellTitle } from "player/words/moves.ts";
import { stateAt } from "../../model/cells.ts";
import type { Session } from "../../model/session.ts";
import { stepper } from "../../widgets.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { section } from "./table.ts";

const MOST_CAPACITY = 99;

export function capacitiesEditor(session: Session, picture: Picture): Editor {
  const change = (jug: number, by: number) =>
    session.edit((now) => {
      const capacities = now.start.map((_, at) => cellSize(now, at) - 1 + (at === jug ? by : 0));
      // What no longer fits is spilt.
      const text = (state: State) =>
        state.map((amount, at) => symbolName(now, Math.min(amount, capacities[at] ?? 0))).join(" ");
      const goal = stateAt(now, "goal");
      return {
        capacities: String(capacities),
        start: text(now.start),
        ...(goal && { goal: text(goal) }),
      };
    });
  const steppers = picture.start.map((_, jug) =>
    stepper(words.capacityOf(cellTitle(picture, jug)), 1, MOST_CAPACITY, (by) => change(jug, by)),
  );
  return {
    element: section(
      words.capacities,
      words.howToAskJugs,
      h("div", "sizes", ...steppers.map(({ element }) => element)),
    ),
    show(now) {
      for (const [jug, { show }] of steppers.entries()) show(cellSize(now, jug) - 1);
    },
  };
}
