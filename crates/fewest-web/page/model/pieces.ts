// Boards of sliding pieces, whose goal is a place for the red one.

import { type Cells, placesOf } from "./cells.ts";

export const [RED, EMPTY] = ["A", "."];

/**
 * The goal with the red piece's top left corner as near to this cell as it fits. If there is no
 * red piece, it asks for one all the same, so that such a board is not called open.
 */
export function redGoal(start: Cells, [row, column]: [number, number]): Cells {
  const found = placesOf(start, RED);
  const places = found.length > 0 ? found : [[0, 0]];
  const shift = (axis: number, wanted: number, length: number) => {
    const along = places.map((place) => place[axis] ?? 0);
    return Math.min(wanted - Math.min(...along), length - 1 - Math.max(...along));
  };
  const [down, right] = [shift(0, row, start.length), shift(1, column, start[0]?.length ?? 0)];
  const isRed = (y: number, x: number) =>
    places.some(([a, b]) => a === y - down && b === x - right);
  return start.map((names, y) => names.map((_, x) => (isRed(y, x) ? RED : "?")));
}

/** A car leaves by the right, or if it stands upright by the bottom. */
export function exitOfCar(start: Cells): Cells {
  const [[row, column] = [0, 0], next] = placesOf(start, RED);
  return redGoal(start, next && next[0] > row ? [Infinity, column] : [row, Infinity]);
}

/** A block's goal stays where it was, unless it named other pieces too. */
export function homeOfBlock(start: Cells, goal: Cells | undefined): Cells | undefined {
  if (goal?.flat().some((name) => !`${RED}?#`.includes(name))) return undefined;
  const places = placesOf(goal ?? [], RED);
  const least = (axis: number) => Math.min(...places.map((place) => place[axis] ?? 0));
  return redGoal(start, [least(0), least(1)]);
}

/** Lays a piece over a rectangle. Those that were in its way go, and so does an older red one. */
export function withPiece(start: Cells, corners: [number, number][], name: string): Cells {
  const within = (axis: number, at: number) => {
    const ends = corners.map((corner) => corner[axis] ?? 0);
    return at >= Math.min(...ends) && at <= Math.max(...ends);
  };
  const covers = (row: number, column: number) => within(0, row) && within(1, column);
  const gone = start.flatMap((names, row) => names.filter((_, column) => covers(row, column)));
  const stays = (other: string) => other === "#" || (other !== name && !gone.includes(other));
  return start.map((names, row) =>
    names.map((other, column) => (covers(row, column) ? name : stays(other) ? other : EMPTY)),
  );
}

export function unusedName(start: Cells): string {
  const letters = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return [...letters].find((letter) => !start.flat().includes(letter)) ?? EMPTY;
}
