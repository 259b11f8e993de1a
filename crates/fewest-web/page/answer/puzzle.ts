// Asks the library for a new start of a chosen difficulty.

import { button, fill, h, idle } from "player/dom.ts";
import type { Current, Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import type { Solver } from "../solver/client.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";

const FIRST_DIFFICULTY = 6;
const MOST_DIFFICULTY = 1_000_000;

export function puzzleForm(session: Session, solver: Solver): HTMLElement {
  const range = { min: 1, max: MOST_DIFFICULTY, value: FIRST_DIFFICULTY };
  const cost = h("input", { id: "difficulty", type: "number", required: true, ...range });
  const label = h("label", { for: cost.id });
  const result = h("div", { class: "note", role: "status" });
  const ask = h("button", "control", words.newPuzzle);
  const element = h("form", "part puzzle", label, cost, ask, result);
  let current: Current | undefined;

  session.watch((now) => {
    current = now;
    solver.cancel();
    fill(label, now.lock?.picture?.priced ? words.costDifficulty : words.difficulty);
    fill(result);
    idle(ask, !now.lock);
  });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!current?.lock) return;
    const stop = () => {
      solver.cancel();
      fill(result, words.cancelled);
    };
    fill(result, words.searching, " ", button({ class: "control" }, stop, words.cancel));
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const reply = await solver.ask("puzzle", {
      setup: { ...setupOf(current.draft), minimize: "cost" },
      cost: cost.valueAsNumber,
      seed,
    });
    if (!reply) return;
    const puzzle = "value" in reply ? reply.value : null;
    const fault = "fault" in reply && reply.fault;
    if (puzzle) await session.edit(() => ({ start: puzzle.start }), true);
    fill(
      result,
      fault ? faultNote(fault) : puzzle ? words.puzzles[puzzle.kind](puzzle.cost) : words.noPuzzle,
    );
  });
  return element;
}
