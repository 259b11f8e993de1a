// A board of one row must say so, or the library may take it for a square, or its words for rows.

import { KINDS } from "./catalog.ts";
import type { Fields } from "./draft.ts";

/** Whether it is a board's state on one line, with nothing to say where a row ends. */
export function isBareLine(kind: string, state = ""): boolean {
  const line = state.normalize("NFKC").trim();
  return !!KINDS.get(kind)?.size?.down && line !== "" && !/^all:|[/\n\r]|\[.*\[/.test(line);
}

/** Says of a start on one line, and of its goal, that it is one row. */
export function withRowMarked(kind: string, fields: Fields): Fields {
  const { start = "", goal = "" } = fields;
  if (!isBareLine(kind, start)) return fields;
  const marked = (line: string) => (/^\s*\[/.test(line) ? `[${line}]` : `${line.trimEnd()}/`);
  // A goal takes the start's shape, unless it has words that could be rows.
  const hasWords = isBareLine(kind, goal) && /\S[\s,;]+\S/.test(goal);
  return { ...fields, start: marked(start), ...(hasWords && { goal: marked(goal) }) };
}
