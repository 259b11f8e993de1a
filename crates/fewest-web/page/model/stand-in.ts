// What the editors show while a draft is refused: the nearest lock that can be drawn.

import { ANY, type Picture, WALL } from "player/scene.ts";
import type { Reply } from "../solver/protocol.ts";
import { fromFragment, toFragment } from "./address.ts";
import { exampleOf, KINDS } from "./catalog.ts";
import { type Draft, FIELDS, type Viewed, withFields } from "./draft.ts";
import { EMPTY } from "./pieces.ts";
import { isBareLine } from "./rows.ts";
import { keep, recall } from "./store.ts";

/** A draft that `isUnchecked` is read to the letter, and not searched for slips. */
export type View = (draft: Draft, isUnchecked?: boolean) => Promise<Reply<Viewed["lock"]>>;

/** `last` is what the editors showed before this change, if it was one. */
export async function standInFor(
  draft: Draft,
  last: Viewed | undefined,
  view: View,
): Promise<Viewed | undefined> {
  // Tubes are filled in any order, so their pieces may hang in the air for a while.
  const sketch = await view(draft, true);
  if ("value" in sketch && sketch.value.picture?.stack) return { draft, lock: sketch.value };
  const key = `stand-in:${draft.kind}`;
  const [refused, kept = ""] = recall<string[]>("localStorage", key) ?? [];
  const earlier =
    last?.draft ?? (refused === toFragment(draft) ? fromFragment(kept)[0] : undefined);
  for (const near of nearDrafts(draft, earlier)) {
    const reply = await view(near, near === draft);
    if ("fault" in reply) continue;
    keep("localStorage", key, [draft, near].map(toFragment));
    const picture = reply.value.picture && sketchOf(draft, reply.value.picture);
    return picture
      ? { draft, lock: { ...reply.value, picture } }
      : { draft: near, lock: reply.value };
  }
  return undefined;
}

/** The nearest first. The draft itself is among them, since a slip may be all that is wrong. */
function* nearDrafts(draft: Draft, earlier: Draft | undefined): Generator<Draft> {
  const { size, cleared } = KINDS.get(draft.kind) ?? {};
  // A new board of pieces is shown even with no goal, so that its red one can be chosen.
  const isNewBoard = KINDS.get(draft.kind)?.goalFor && draft.fields.start !== earlier?.fields.start;
  if (isNewBoard) yield withFields(draft, { goal: "all:?" });
  if (earlier) yield* toward(draft, earlier);
  if (size?.down && !isBareLine(draft.kind, draft.fields.start)) yield draft;
  yield withFields(draft, { goal: "all:?" });
  if (size?.blank) yield withFields(draft, { start: `all:${size.blank}` });
  if (cleared) yield withFields(draft, cleared);
  yield* toward(draft, exampleOf(draft.kind));
}

/** The draft with one field of the other's, with both its ends, and with all its fields. */
function* toward(draft: Draft, { fields }: Draft): Generator<Draft> {
  for (const key of FIELDS)
    if (fields[key] !== draft.fields[key]) yield withFields(draft, { [key]: fields[key] });
  yield withFields(draft, { start: fields.start, goal: fields.goal });
  yield { ...draft, fields };
}

/**
 * A drawing passes through boards that the library refuses, and must show them to be mended. This
 * reads only what the editors write: rows of one length, and a mark a cell.
 */
function sketchOf({ kind, fields }: Draft, like: Picture): Picture | undefined {
  const { marks } = KINDS.get(kind) ?? {};
  const { start = "", goal = "" } = fields;
  const [rows, goalRows] = [start.split("/"), goal.split("/")];
  const columns = start.indexOf("/");
  const [names, wanted] = [[...rows.join("")], [...goalRows.join("")]];
  const isWritten =
    columns > 0 &&
    rows.length === goalRows.length &&
    [...rows, ...goalRows].every((row) => row.length === columns) &&
    [...names, ...wanted.filter((name) => name !== "?")].every((name) => marks?.test(name));
  if (!isWritten || !Array.isArray(like.symbols)) return undefined;
  const all = new Set([...like.symbols, ...names, ...wanted]);
  const symbols = [...all].filter((name) => !"#?".includes(name)).sort();
  const symbol = (name: string) => ({ "#": WALL, "?": ANY })[name] ?? symbols.indexOf(name);
  return {
    ...like,
    columns,
    symbols,
    symbolCount: symbols.length,
    blank: like.blank === null ? null : symbol(EMPTY),
    start: names.map(symbol),
    goals: [wanted.map(symbol)],
    goalCount: 1,
  };
}
