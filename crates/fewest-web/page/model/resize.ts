// A lock at another size, with all that was set and still fits.

import type { Link, Picture } from "player/scene.ts";
import { cellLetter } from "player/words/moves.ts";
import { KINDS } from "./catalog.ts";
import {
  type Cells,
  cellsOf,
  filled,
  goalCells,
  mapped,
  placesOf,
  shapeOf,
  shapeOfCells,
  stateAt,
  textOf,
} from "./cells.ts";
import { type Draft, type Field, type Fields, items, type Shape } from "./draft.ts";
import { redOf } from "./pieces.ts";
import { withRowMarked } from "./rows.ts";

/** What a run of resizings begins from, so that smaller and then larger loses nothing. */
export interface Origin {
  draft: Draft;
  picture: Picture;
  /** The lock's own, or one that has been typed since. */
  start: Cells;
}

/** The fields whose rules name cells, and take work to set again. */
const RULE_FIELDS = ["links", "turns", "forbid", "edges", "capacities", "fences"] as const;

export function byDriver(links: Link[]): [number, Link[]][] {
  const drivers = [...new Set(links.map(([driver]) => driver))].sort((a, b) => a - b);
  return drivers.map((driver) => [driver, links.filter((link) => link[0] === driver)]);
}

/** As a lock file's `links` key has them. */
export function linksText(links: Link[]): string {
  const group = ([driver, driven]: [number, Link[]]) => {
    const targets = driven.map(([, cell, by]) => cellLetter(cell) + (by > 0 ? "+" : "-"));
    return `${cellLetter(driver)}:${targets.join(",")}`;
  };
  return byDriver(links).map(group).join(";");
}

/** The same size, with nothing set. */
export function cleared(kind: string, picture: Picture, fields: Fields): Fields {
  const { size, cleared, clearedAt, goalFor } = KINDS.get(kind) ?? {};
  const shape = shapeOf(picture);
  if (clearedAt) return clearedAt(shape);
  const start = size?.newStart?.([], shape) ?? filled(shape, () => size?.blank ?? "0");
  // A board of pieces keeps its red one.
  const red = (goalFor && redOf(goalCells(picture))) ?? "";
  for (const [row, column] of placesOf(cellsOf(picture, picture.start), red))
    start[row]?.splice(column, 1, red);
  const draft = { kind, fields: { ...fields, ...cleared }, seconds: 0 };
  const all = resized({ draft, picture, start }, shape);
  const isWritten = !goalFor && !!fields.goal && !fields.goal.startsWith("all:");
  return isWritten ? { ...all, goal: all.start } : all;
}

/**
 * The fields that go with the origin's typed start. Those that differ from the `pictured` ones were
 * waiting for such a start, and are left as they were typed.
 */
export function carriedAlong(origin: Origin, fields: Fields, pictured: Fields): Fields {
  const all = Object.entries(resized(origin, shapeOfCells(origin.start), true));
  const isCarried = (key: Field) => key !== "start" && fields[key] === pictured[key];
  return { ...fields, ...Object.fromEntries(all.filter(([key]) => isCarried(key as Field))) };
}

/** Whether the origin's start is too short for rules that were set, as one that is half typed is. */
export function dropsRules({ start, picture }: Origin, fields: Fields, carried: Fields): boolean {
  const length = (text?: string) => items(text).join("").length;
  const isShorter = start.flat().length < picture.start.length;
  return isShorter && RULE_FIELDS.some((key) => length(carried[key]) < length(fields[key]));
}

/** Unless the start `isTyped`, a new cell needs no move. */
export function resized(origin: Origin, shape: Shape, isTyped = false): Fields {
  const { draft, picture, start: old } = origin;
  const { size, resized: own } = KINDS.get(draft.kind) ?? {};
  if (own) return { ...draft.fields, ...own(origin, shape, isTyped) };
  const [fields, count] = [{ ...draft.fields }, shape.rows * shape.columns];
  const state = stateAt(picture, "goal");
  const goal = state && cellsOf(picture, state);
  const [only, ...others] = new Set(goal?.flat());
  const blank = only && others.length === 0 && only !== "?" ? only : (size?.blank ?? "0");
  const cut = (cells: Cells, name: (row: number, column: number) => string) =>
    filled(shape, (row, column) => cells[row]?.[column] ?? name(row, column));

  const start = size?.newStart && !isTyped ? size.newStart(old, shape) : cut(old, () => blank);
  const areAmounts = fields.capacities !== undefined;
  fields.start = textOf(start, areAmounts);
  // An order of tiles means nothing on another board.
  if (
    size?.newStart &&
    size.down &&
    (count !== picture.start.length || shape.columns !== picture.columns)
  )
    fields.goal = undefined;
  if (goal && fields.goal !== undefined && !/^\s*all:/.test(fields.goal)) {
    const isVague = goal.flat().includes("?") || !!size?.newStart;
    const fitted = cut(goal, (row, column) =>
      isVague ? "?" : isTyped && others.length > 0 ? (start[row]?.[column] ?? blank) : blank,
    );
    const isGone = (name: string) => size?.newStart && !start.flat().includes(name);
    const kept = mapped(fitted, (name, [row, column]) => {
      // A wall that has left the start leaves the goal too.
      const own = start[row]?.[column] ?? blank;
      if (name === "#" && own !== "#") return isVague || KINDS.get(draft.kind)?.marks ? "?" : own;
      return isGone(name) ? "?" : name;
    });
    fields.goal = textOf(KINDS.get(draft.kind)?.goalFor?.(start, goal) ?? kept, areAmounts);
  }
  const each = (item: (at: number) => string) => Array.from({ length: count }, (_, at) => item(at));
  const { links, turns, forbid, edges, capacities } = fields;
  if (links) fields.links = linksText(picture.links.filter(([a, b]) => Math.max(a, b) < count));
  if (turns !== undefined) {
    const row = (hit: number) =>
      each((cube) => items(turns)[hit]?.[cube] ?? (cube === hit ? "1" : "0"));
    fields.turns = String(each((hit) => row(hit).join("")));
  }
  if (forbid)
    fields.forbid = String(items(forbid).map((code) => code.padEnd(count, blank).slice(0, count)));
  if (edges)
    fields.edges = String(
      items(edges).filter((edge) => edge.split("-", 2).every((end) => +end <= count)),
    );
  if (capacities !== undefined) {
    const amount = (jug: number) => Math.max(Number(start[0]?.[jug]) || 0, 8);
    fields.capacities = String(each((jug) => items(capacities)[jug] ?? String(amount(jug))));
  }
  return withRowMarked(draft.kind, fields);
}
