// The cells around a move, for a lock that is too large to take in at a glance.

import { h } from "./dom.ts";
import { homesOf, isSmall, lookOf } from "./looks/choose.ts";
import { ANY, type Frame, type Picture, type State } from "./scene.ts";
import { Stage } from "./stage.ts";
import { cellLabel } from "./words/moves.ts";
import { phrases } from "./words/phrases.ts";

/** A longer row takes more than two lines of a phone. */
const LONGEST_ROW = 12;
const [MOST_ROWS, MOST_COLUMNS] = [3, 5];

export function needsCloseUp(picture: Picture) {
  const { start, columns } = picture;
  const isLong = columns === start.length && columns > LONGEST_ROW;
  const isWhole = ["graph", "stacks", "net"].includes(lookOf(picture));
  return !isWhole && (isLong || !isSmall(picture));
}

export function closeUp(picture: Picture, state: State, frame: Frame | undefined) {
  const { columns } = picture;
  const named = frame?.cells.length ? frame.cells : (frame?.changes.map(([cell]) => cell) ?? []);
  const centre = frame?.from ?? named[0] ?? 0;
  const around = (at: number, length: number, most: number) => {
    const first = Math.max(0, Math.min(at - (most >> 1), length - most));
    return Array.from({ length: Math.min(length, most) }, (_, index) => first + index);
  };
  const across = around(centre % columns, columns, MOST_COLUMNS);
  const near = around(Math.floor(centre / columns), state.length / columns, MOST_ROWS).flatMap(
    (row) => across.map((column) => row * columns + column),
  );
  // Along listed edges, a move's other cell may lie anywhere.
  const far = named.slice(0, 2).filter((cell) => !near.includes(cell));
  const cells = far.length > 0 ? named.slice(0, MOST_COLUMNS) : near;
  const homes = homesOf(picture);
  const part: Picture = {
    ...picture,
    as: picture.as === "arrows" ? "arrows" : "board",
    columns: far.length > 0 ? cells.length : across.length,
    start: cells.map((cell) => state[cell] ?? 0),
    sizes: picture.sizes && cells.map((cell) => picture.sizes?.[cell] ?? 0),
    labels: cells.map((cell) => cellLabel(picture, cell)),
    floors: picture.floors && cells.map((cell) => picture.floors?.[cell] ?? null),
    fences: picture.fences?.flatMap(([a, b]) =>
      far.length === 0 && cells.includes(a) && cells.includes(b)
        ? [[cells.indexOf(a), cells.indexOf(b)] as [number, number]]
        : [],
    ),
    edges: null,
    links: [],
    goals: homes.length > 0 ? [cells.map((cell) => homes[cell] ?? ANY)] : [],
  };
  const stage = new Stage(part, phrases.closeUp).show(part.start);
  stage.mark(
    frame && {
      ...frame,
      from: frame.from === undefined ? undefined : cells.indexOf(frame.from),
      cells: frame.cells.map((cell) => cells.indexOf(cell)),
      changes: frame.changes.map(([cell, ...rest]) => [cells.indexOf(cell), ...rest]),
    },
  );
  return h("div", "close-up", stage.element);
}
