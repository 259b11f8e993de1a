// The lock being edited. It is all text, so it can be stored, shared and put back as it was.

import type { LockView } from "player/scene.ts";

export const FIELDS = [
  "file",
  "start",
  "goal",
  "links",
  "turns",
  "speeds",
  "pairs",
  "forbid",
  "edges",
  "capacities",
  "pour",
  "fences",
  "robot",
  "count",
  "scramble",
  "minimize",
] as const;

export type Field = (typeof FIELDS)[number];
export type Fields = Partial<Record<Field, string>>;

export interface Draft {
  kind: string;
  fields: Fields;
  /** The search's time budget. */
  seconds: number;
}

/** A draft, and the library's view of it. */
export interface Viewed {
  draft: Draft;
  lock: LockView;
}

export interface Shape {
  rows: number;
  columns: number;
}

export const FIRST_SECONDS = 10;
export const MOST_SECONDS = 10_000;
/** The kind of a pasted lock file. */
export const OWN_KIND = "file";

/** A start and a scramble say the same, so the later takes the other's place. */
export function withFields(draft: Draft, fields: Fields): Draft {
  const all = { ...draft.fields, ...fields };
  if (fields.scramble !== undefined) delete all.start;
  else if (fields.start !== undefined) delete all.scramble;
  return { ...draft, fields: all };
}

/** The items of a field that is a list. */
export function items(text = ""): string[] {
  return text
    .normalize("NFKC")
    .split(/[\s,;、]+/)
    .filter(Boolean);
}
