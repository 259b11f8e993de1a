// Asks the library for a new start of a chosen difficulty.

import { button, fill, h, idle } from "player/dom.ts";
import { longestName, type Picture, stateText } from "player/scene.ts";
import { type Draft, withFields } from "../model/draft.ts";
import { keepGame } from "../model/games.ts";
import type { Current, Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import type { Solver } from "../solver/client.ts";
import type { Puzzle } from "../solver/protocol.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";

const FIRST_DIFFICULTY = 6;
const MOST_DIFFICULTY = 1_000_000;
/** A small lock has few starts of a cost, so one that was seen is drawn again, up to so often. */
const MOST_DRAWS = 12;

/** A start that is not among those `seen`, or else the one that was seen longest ago. */
async function freshPuzzle(solver: Solver, draft: Draft, cost: number, seen: string[]) {
  const setup = { ...setupOf(draft), minimize: "cost" };
  const age = ({ start }: Puzzle) => seen.lastIndexOf(start);
  let oldest: Puzzle | undefined;
  for (const seed of crypto.getRandomValues(new Uint32Array(MOST_DRAWS))) {
    const reply = await solver.ask("puzzle", { setup, cost, seed });
    if (!reply || "fault" in reply || !reply.value) return reply;
    if (!oldest || age(reply.value) < age(oldest)) oldest = reply.value;
    // An easier one took all the time that there was.
    if (age(oldest) < 0 || reply.value.kind === "easier") break;
  }
  return { value: oldest ?? null };
}

/** Amounts are parted by spaces, or they would be misread once a jug holds ten. */
function asTyped(picture: Picture, start: string): string {
  return picture.pour && longestName(picture) === 1 ? [...start].join(" ") : start;
}

/** `onNew` is called once the page shows the new puzzle. */
export function puzzleForm(session: Session, solver: Solver, onNew: () => void): HTMLElement {
  const range = { min: 1, max: MOST_DIFFICULTY, value: FIRST_DIFFICULTY };
  const cost = h("input", { id: "difficulty", type: "number", required: true, ...range });
  const label = h("label", { for: cost.id });
  const result = h("div", { class: "note", role: "status" });
  const ask = h("button", "control", words.newPuzzle);
  const element = h("form", "part puzzle", label, cost, ask, result);
  let current: Current | undefined;
  const seen: string[] = [];

  session.watch((now) => {
    current = now;
    solver.cancel();
    fill(label, now.lock?.picture?.priced ? words.costDifficulty : words.difficulty);
    fill(result);
    idle(ask, !now.lock?.picture);
  });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const picture = current?.lock?.picture;
    if (!current || !picture) return;
    const { draft } = current;
    seen.push(stateText(picture, picture.start));
    const stop = () => {
      solver.cancel();
      fill(result, words.cancelled);
    };
    fill(result, words.searching, " ", button({ class: "control" }, stop, words.cancel));
    const reply = await freshPuzzle(solver, draft, cost.valueAsNumber, seen);
    if (!reply) return;
    const puzzle = "value" in reply ? reply.value : null;
    const fault = "fault" in reply && reply.fault;
    if (puzzle) {
      const fields = { start: asTyped(picture, puzzle.start) };
      keepGame(withFields(draft, fields), []);
      await session.edit(() => fields, true);
      onNew();
    }
    fill(
      result,
      fault ? faultNote(fault) : puzzle ? words.puzzles[puzzle.kind](puzzle.cost) : words.noPuzzle,
    );
  });
  return element;
}
