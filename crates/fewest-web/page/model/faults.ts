// Why a draft is refused, in the game's terms and in the syntax of the page's own fields.

import { type Picture, WALL } from "player/scene.ts";
import { type Fault, ownFault } from "../solver/protocol.ts";
import { faultWords } from "../words/faults.ts";
import { words } from "../words/phrases.ts";
import { KINDS } from "./catalog.ts";
import { type Cells, cellsOf, type End, stateAt } from "./cells.ts";
import { type Draft, type Fields, items, type Viewed, withFields } from "./draft.ts";
import { lackOfLevel } from "./lacks.ts";
import { redOf } from "./pieces.ts";
import { carriedAlong, dropsRules } from "./resize.ts";
import type { View } from "./stand-in.ts";

/** Its `source` may also be one of the page's lists, or "board" for a fault in a drawing. */
export interface Refusal extends Fault {
  /** The text at fault, with which the excerpt's second part begins. */
  spot?: string;
  /** A change that the user may have meant. */
  remedy?: { label: string; fields: Fields };
}

/** Of a list, so many items are shown on each side of the one at fault. */
const ITEMS_AROUND = 2;

/** One end's cells, if its text can be read without the rest of the lock. */
export async function readAlone(draft: Draft, end: End, view: View): Promise<Cells | undefined> {
  const other = { start: `all:${KINDS.get(draft.kind)?.size?.blank}`, goal: "all:?" };
  const reply = await view({ ...draft, fields: { ...other, [end]: draft.fields[end] } });
  const picture = "value" in reply && reply.value.picture;
  const state = picture && stateAt(picture, end);
  return state ? cellsOf(picture, state) : undefined;
}

/** Where the goal places a red piece that the pictured start lacks. */
export function lackOfRed({ kind, fields }: Draft, shown: Viewed): Refusal | undefined {
  const { picture } = shown.lock;
  if (!picture || (kind !== "cars" && kind !== "blocks")) return undefined;
  const red = redOf([fields.goal?.match(/[^\s/]/g) ?? []]);
  const isPictured = shown.draft.fields.start === fields.start;
  if (!red || !isPictured || cellsOf(picture, picture.start).flat().includes(red)) return undefined;
  return {
    ...ownFault(faultWords.noRed, faultWords.chooseRed(words.tools[kind].red)),
    source: "board",
  };
}

/** What a drawing has yet to mend. The library would call some such boards solved, or impossible. */
export function faultInDrawing({ draft, lock: { picture } }: Viewed): Refusal | undefined {
  if (!picture) return undefined;
  const goal = KINDS.get(draft.kind)?.marks && stateAt(picture, "goal");
  const isWalled = goal?.some((symbol, cell) => symbol >= 0 && picture.start[cell] === WALL);
  const fault = isWalled
    ? ownFault(faultWords.wallOnGoal, faultWords.removeWall)
    : lackOfLevel(draft, picture);
  return fault && { ...fault, source: "board" };
}

/** Nothing, where the library's own words will do. `shown` is the draft's stand-in. */
export async function faultInFields(
  draft: Draft,
  shown: Viewed,
  view: View,
): Promise<Refusal | undefined> {
  const { picture } = shown.lock;
  if (!picture || !KINDS.get(draft.kind)?.size) return undefined;
  return (
    (await shortStart(draft, shown.draft, picture, view)) ??
    (await overfullJug(draft, "start", view)) ??
    (await overfullJug(draft, "goal", view)) ??
    (await badItem(draft, "forbid", picture, view)) ??
    (await badItem(draft, "edges", picture, view))
  );
}

async function shortStart(
  draft: Draft,
  shown: Draft,
  picture: Picture,
  view: View,
): Promise<Refusal | undefined> {
  const start = await readAlone(draft, "start", view);
  if (!start) return undefined;
  const origin = { draft: shown, picture, start };
  const fields = carriedAlong(origin, draft.fields, shown.fields);
  if (!dropsRules(origin, draft.fields, fields)) return undefined;
  const { counted, across = "" } = KINDS.get(draft.kind)?.size ?? {};
  const [typed, what] = [start.flat().length, counted ?? across];
  return {
    ...ownFault(faultWords.halfTyped(typed, picture.start.length, what)),
    source: "start",
    remedy: { label: faultWords.shrink(typed, what), fields },
  };
}

async function overfullJug(draft: Draft, end: End, view: View): Promise<Refusal | undefined> {
  const capacities = items(draft.fields.capacities).map(Number);
  const amounts = capacities.length > 0 ? (await readAlone(draft, end, view))?.flat() : undefined;
  if (amounts?.length !== capacities.length) return undefined;
  const jug = capacities.findIndex((capacity, at) => Number(amounts[at]) > capacity);
  if (jug < 0) return undefined;
  const message = faultWords.overfull(jug + 1, capacities[jug] ?? 0, amounts[jug] ?? "");
  return { ...ownFault(message, faultWords.enlargeJug), source: end };
}

/** The library decides what is sound, so this halves its way to the first item that it refuses. */
async function badItem(
  draft: Draft,
  field: "forbid" | "edges",
  picture: Picture,
  view: View,
): Promise<Refusal | undefined> {
  const all = items(draft.fields[field]);
  const isSound = async (count: number) =>
    "value" in (await view(withFields(draft, { [field]: String(all.slice(0, count)) })));
  if (all.length === 0 || !(await isSound(0))) return undefined;
  let [sound, refused] = [0, all.length];
  while (sound + 1 < refused) {
    const middle = (sound + refused) >> 1;
    if (await isSound(middle)) sound = middle;
    else refused = middle;
  }
  const spot = all[sound] ?? "";
  const before = all.slice(Math.max(sound - ITEMS_AROUND, 0), sound).map((item) => `${item}, `);
  const { notOne, howToWrite } = faultWords[field];
  return {
    ...ownFault(notOne(spot), howToWrite(picture.start.length)),
    source: field,
    excerpt: [before.join(""), all.slice(sound, refused + ITEMS_AROUND).join(", ")],
    spot,
  };
}
