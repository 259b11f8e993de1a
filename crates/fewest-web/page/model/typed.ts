// What goes with a start that is typed or pasted: a goal in the same text, or which piece is red.

import { type Ask, type Fault, ownFault } from "../solver/protocol.ts";
import { faultWords } from "../words/faults.ts";
import { exampleOf, KINDS } from "./catalog.ts";
import { type Cells, cellsOf, goalCells, placesOf, shapeOfCells, textOf } from "./cells.ts";
import { type Draft, type Fields, withFields } from "./draft.ts";
import { readAlone } from "./faults.ts";
import { largestPiece, redOf } from "./pieces.ts";
import { carriedAlong, type Origin } from "./resize.ts";
import type { View } from "./stand-in.ts";

/** Both ends, if the text is a contest's input. */
export async function endsIn(draft: Draft, text: string, ask: Ask): Promise<Fields | undefined> {
  const kind = KINDS.get(draft.kind);
  if (!kind || kind.marks) return undefined;
  const reply = await ask("recognize", { setup: { file: kind.file }, text });
  const ends = "value" in reply ? reply.value.cases[0] : undefined;
  return ends && { start: ends[0], goal: ends[1] };
}

/** As `carriedAlong`, and on another board of pieces the goal is for that board's red one. */
export async function aroundStart(
  origin: Origin,
  fields: Fields,
  pictured: Fields,
  ask: Ask,
): Promise<Fields> {
  const carried = carriedAlong(origin, fields, pictured);
  const { goalFor } = KINDS.get(origin.draft.kind) ?? {};
  const old = redOf(goalCells(origin.picture));
  if (!goalFor || fields.goal !== pictured.goal || (old && isStillThere(origin, old)))
    return carried;
  const red =
    origin.draft.kind === "cars"
      ? await redCar(fields.start ?? "", origin.start, ask)
      : largestPiece(origin.start);
  const goal = old && red && red !== old ? goalFor(origin.start, undefined, red) : undefined;
  return goal ? { ...carried, goal: textOf(goal) } : carried;
}

/** Whether the typed start has the pictured one's red piece: as large, and for a car in its lane. */
function isStillThere({ draft, picture, start }: Origin, red: string): boolean {
  const [before = [], now = []] = [cellsOf(picture, picture.start), start].map((cells) =>
    placesOf(cells, red),
  );
  const lanes = [0, 1].map((axis) => new Set([...before, ...now].map((place) => place[axis])).size);
  return before.length === now.length && (draft.kind !== "cars" || lanes.includes(1));
}

/** The name in `start` of the car that the library's reader of Rush Hour would drive out. */
async function redCar(text: string, start: Cells, ask: Ask): Promise<string | undefined> {
  const imported = await ask("import", { text });
  const viewed = "value" in imported && (await ask("view", { setup: { file: imported.value } }));
  const picture = viewed && "value" in viewed ? viewed.value.picture : undefined;
  if (!picture) return undefined;
  const [place] = placesOf(cellsOf(picture, picture.start), redOf(goalCells(picture)) ?? "");
  return place && start[place[0]]?.[place[1]];
}

/** The draft with these ends, at their size. Rules that no longer fit are dropped. */
export async function restarted(
  last: Draft,
  ends: { start: string; goal?: string },
  view: View,
  ask: Ask,
): Promise<Draft | Fault> {
  const base = "value" in (await view(last)) ? last : exampleOf(last.kind);
  const viewed = await view(base);
  const picture = "value" in viewed ? viewed.value.picture : undefined;
  let draft = withFields(base, { start: ends.start, goal: ends.goal ?? base.fields.goal });
  const start = await readAlone(draft, "start", view);
  const { size, title = "" } = KINDS.get(base.kind) ?? {};
  if (start && !size?.down && picture?.columns === picture?.start.length && start.length > 1)
    return ownFault(faultWords.notOneRow(title, shapeOfCells(start).rows));
  if (start && picture && size) {
    const fields = await aroundStart(
      { draft: base, picture, start },
      draft.fields,
      base.fields,
      ask,
    );
    draft = { ...draft, fields: { ...fields, goal: ends.goal ?? fields.goal } };
  }
  const reply = await view(draft);
  return "fault" in reply ? reply.fault : draft;
}
