// Boards of sliding pieces, whose goal is a place for the red one.

import { type Cells, isAmong, mapped, type Place, placesOf } from "./cells.ts";

export const EMPTY = ".";
/** The name of a red piece that is drawn here. */
const FIRST_RED = "A";

/** The one piece that a goal places. Nothing, if it names others too. */
export function redOf(goal: Cells = []): string | undefined {
  const [red = FIRST_RED, other] = new Set(goal.flat().filter((name) => !"?#".includes(name)));
  return other === undefined && red !== EMPTY ? red : undefined;
}

/**
 * The goal with the red piece's top left corner as near to this cell as it fits. If there is no
 * red piece, it asks for one all the same, so that such a board is not called open.
 */
export function redGoal(start: Cells, [row, column]: Place, red = FIRST_RED): Cells {
  const found = placesOf(start, red);
  const places = found.length > 0 ? found : [[0, 0]];
  const shift = (axis: number, wanted: number, length: number) => {
    const along = places.map((place) => place[axis] ?? 0);
    return Math.min(wanted - Math.min(...along), length - 1 - Math.max(...along));
  };
  const [down, right] = [shift(0, row, start.length), shift(1, column, start[0]?.length ?? 0)];
  const isRed = (y: number, x: number) =>
    places.some(([a, b]) => a === y - down && b === x - right);
  return start.map((names, y) => names.map((_, x) => (isRed(y, x) ? red : "?")));
}

/**
 * A car leaves by the right, or if it stands upright by the bottom, unless another place along its
 * lane was chosen. A goal that names other pieces too is left alone.
 */
export function exitOfCar(start: Cells, goal: Cells = [], red = redOf(goal)): Cells | undefined {
  if (!red) return undefined;
  const [[row, column] = [0, 0], next] = placesOf(start, red);
  const isUpright = !!next && next[0] > row;
  const along = placesOf(goal, red).map((place) => place[isUpright ? 0 : 1]);
  const farEnd = (isUpright ? goal.length : (goal[0]?.length ?? 0)) - 1;
  const isChosen = new Set(along).size > 1 && !along.includes(farEnd);
  const exit = isChosen ? Math.min(...along) : Infinity;
  return redGoal(start, isUpright ? [exit, column] : [row, exit], red);
}

/** A block's goal stays where it was. One that had none leaves by the middle of the bottom. */
export function homeOfBlock(start: Cells, goal: Cells = [], red = redOf(goal)): Cells | undefined {
  if (!red) return undefined;
  const places = placesOf(goal, red);
  const least = (axis: number) => Math.min(...places.map((place) => place[axis] ?? 0));
  const width = new Set(placesOf(start, red).map(([, column]) => column)).size;
  const middle = Math.floor(((start[0]?.length ?? 0) - width) / 2);
  return redGoal(start, places.length > 0 ? [least(0), least(1)] : [Infinity, middle], red);
}

/** The piece that is larger than all others, as the red block is. */
export function largestPiece(start: Cells): string | undefined {
  const size = (name = EMPTY) => (isPiece(name) ? placesOf(start, name).length : 0);
  const [first, second] = [...new Set(start.flat())].sort((a, b) => size(b) - size(a));
  return size(first) > size(second) ? first : undefined;
}

export const isPiece = (name = EMPTY) => name !== EMPTY && name !== "#";

/** Gives these cells to a piece or to the wall. The other pieces that were in the way go. */
function covered(start: Cells, places: Place[], name: string): Cells {
  const gone = places.map(([row, column]) => start[row]?.[column]);
  const isGone = (other: string) => isPiece(other) && other !== name && gone.includes(other);
  return mapped(start, (other, place) =>
    isAmong(places, place) ? name : isGone(other) ? EMPTY : other,
  );
}

function rectangle([top, left]: Place, [bottom, right]: Place): Place[] {
  const between = (from: number, to: number) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => Math.min(from, to) + at);
  return between(top, bottom).flatMap((row) =>
    between(left, right).map((column): Place => [row, column]),
  );
}

/** Lays a piece over a rectangle, in place of an older one of its name. */
export function withPiece(start: Cells, [from, to]: [Place, Place], name: string): Cells {
  const without = mapped(start, (other) => (other === name && isPiece(name) ? EMPTY : other));
  return covered(without, rectangle(from, to), name);
}

/** Adds a stroke to the piece that it begins on, or makes a new piece of it. */
export function withStroke(start: Cells, stroke: Place[]): Cells {
  const [row = 0, column = 0] = stroke[0] ?? [];
  const first = start[row]?.[column] ?? EMPTY;
  // A stroke may cut a corner, but a piece must hold together.
  const places = stroke.flatMap((to, at) => {
    const from = stroke[at - 1] ?? to;
    const corner: Place = [from[0], to[1]];
    return [...rectangle(from, corner), ...rectangle(corner, to)];
  });
  return covered(start, places, isPiece(first) ? first : unusedName(start));
}

/** The cell beside `to` of the piece at `from`, or `from` itself if that is no piece and is beside it. */
export function cellBeside(start: Cells, from: Place, to: Place): Place | undefined {
  const name = start[from[0]]?.[from[1]] ?? EMPTY;
  const places = isPiece(name) ? placesOf(start, name) : [from];
  return places.find(([row, column]) => Math.abs(row - to[0]) + Math.abs(column - to[1]) <= 1);
}

export function unusedName(start: Cells): string {
  const letters = "BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return [...letters].find((letter) => !start.flat().includes(letter)) ?? EMPTY;
}
