// How much each jug holds.

import { h } from "player/dom.ts";
import { cellSize, type Picture, symbolName } from "player/scene.ts";
import { cellTitle } from "player/words/moves.ts";
import { type End, stateAt } from "../../model/cells.ts";
import type { Session } from "../../model/session.ts";
import { segments, stepper } from "../../widgets.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { section } from "./table.ts";

const MOST_CAPACITY = 99;

export function capacitiesEditor(session: Session, picture: Picture): Editor {
  const change = (jug: number, by: number) =>
    session.edit((now, fields, pictured) => {
      const capacities = now.start.map((_, at) => cellSize(now, at) - 1 + (at === jug ? by : 0));
      // What no longer fits is spilt. An amount that was typed and refused waits for its room.
      const text = (end: End) => {
        const state = fields[end] === pictured[end] ? stateAt(now, end) : undefined;
        const kept = state?.map((amount, at) => Math.min(amount, capacities[at] ?? 0));
        return kept?.map((amount) => symbolName(now, amount)).join(" ") ?? fields[end];
      };
      return { capacities: String(capacities), start: text("start"), goal: text("goal") };
    });
  const steppers = picture.start.map((_, jug) =>
    stepper(words.capacityOf(cellTitle(picture, jug)), 1, MOST_CAPACITY, (by) => change(jug, by)),
  );
  const water = segments(words.water, words.waters, (key) =>
    session.edit(() => ({ pour: key === "only" ? key : undefined })),
  );
  return {
    element: section(
      words.capacities,
      words.howToAskJugs,
      h("div", "sizes", ...steppers.map(({ element }) => element)),
      water.element,
    ),
    show(now, { pour }) {
      water.show(pour ?? "tap");
      for (const [jug, { show }] of steppers.entries()) show(cellSize(now, jug) - 1);
    },
  };
}
