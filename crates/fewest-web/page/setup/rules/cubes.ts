// What each hit turns, and whether the cubes must face north or only alike.

import type { Picture } from "player/scene.ts";
import { items } from "../../model/draft.ts";
import type { Session } from "../../model/session.ts";
import { segments } from "../../widgets.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { pairTable, section } from "./table.ts";

/** A hit turns a cube by so many quarters, in the order that taps go through them. */
const QUARTERS = "0132";

export function cubesEditor(session: Session, { start }: Picture): Editor {
  const table = pairTable(
    start.map((_, cube) => String(cube + 1)),
    true,
    (hit, cube) =>
      session.edit((_, { turns }) => {
        const rows = items(turns).map((row) => [...row]);
        const next = QUARTERS.indexOf(rows[hit]?.[cube] ?? "") + 1;
        rows[hit]?.splice(cube, 1, QUARTERS[next % QUARTERS.length] ?? "0");
        return { turns: String(rows.map((row) => row.join(""))) };
      }),
  );
  const goal = segments(words.cubeGoal, words.cubeGoals, (goal) => session.edit(() => ({ goal })));
  return {
    element: section(words.hits, words.howToHit, table.element, goal.element),
    show(_, fields) {
      goal.show(fields.goal ?? "all:north");
      table.show((hit, cube) => {
        const quarters = Number(items(fields.turns)[hit]?.[cube]) % 4;
        return {
          label: words.hitButton(hit + 1, cube + 1, words.quarters[quarters] ?? ""),
          way: quarters === 1 ? "same" : quarters > 1 ? "other" : "none",
          face: ["", "↻", "180°", "↺"][quarters],
        };
      });
    },
  };
}
