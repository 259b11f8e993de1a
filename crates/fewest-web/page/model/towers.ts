// Disks on pegs, each on a larger one.

import { type Cells, filled, goalCells, placesOf, textOf } from "./cells.ts";
import type { Fields, Shape } from "./draft.ts";
import { EMPTY, isPiece } from "./pieces.ts";
import type { Origin } from "./resize.ts";

/** The largest first. */
function disksOf(cells: Cells): string[] {
  const disks = cells.flat().filter((name) => isPiece(name) && name !== "?");
  return disks.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
}

function towers(disks: string[], shape: Shape, pegOf: (disk: string) => number): string {
  const onPeg = (peg: number) => disks.filter((disk) => pegOf(disk) === peg);
  return textOf(filled(shape, (peg, place) => onPeg(peg)[place] ?? EMPTY));
}

const numbered = (count: number) => Array.from({ length: count }, (_, at) => String(count - at));

/** All on the first peg, to go to the last. */
export function classicTowers(shape: Shape): Fields {
  const on = (peg: number) => towers(numbered(shape.columns), shape, () => peg);
  return { start: on(0), goal: on(shape.rows - 1) };
}

/** Each disk keeps its peg, but a tower that was to stand on the last peg still is. */
export function towersAt({ start, picture }: Origin, shape: Shape, isTyped: boolean): Fields {
  const [disks, goal, last] = [
    isTyped ? disksOf(start) : numbered(shape.columns),
    goalCells(picture),
    shape.rows - 1,
  ];
  const kept = (cells: Cells, usual: number) => (disk: string) =>
    Math.min(placesOf(cells, disk)[0]?.[0] ?? usual, last);
  const isTower = disksOf(goal.slice(0, -1)).length === 0;
  return {
    start: towers(disks, shape, kept(start, 0)),
    goal: towers(disks, shape, kept(isTower ? [] : goal, last)),
  };
}

/** `order` is the lock's symbols, the smallest first. The disk slips in where its size belongs. */
export function withDiskOn(
  cells: Cells,
  order: string[],
  [row, column]: number[],
  peg: number,
): Cells {
  const [from = [], to = []] = [cells[row ?? 0], cells[peg]].map((names) => [...(names ?? [])]);
  const [disk = EMPTY, room] = [from[column ?? 0], to.indexOf(EMPTY)];
  if (row === peg || room < 0 || !isPiece(disk)) return cells;
  [from[column ?? 0], to[room]] = [EMPTY, disk];
  const height = (name: string) =>
    isPiece(name) ? -order.indexOf(name) - 1 : Number(name !== EMPTY);
  const stacked = (names: string[]) => names.sort((a, b) => height(a) - height(b));
  return cells.map((names, at) => (at === row ? stacked(from) : at === peg ? stacked(to) : names));
}
