// A state as rows of its symbols' names, which outlast a change of size or of alphabet.

import { type Picture, type State, stateText, symbolName } from "player/scene.ts";
import type { Shape } from "./draft.ts";

export type Cells = string[][];
export type Place = [row: number, column: number];
export type End = "start" | "goal";

/** Nothing for a goal that is not one pattern. */
export function stateAt(picture: Picture, end: End): State | undefined {
  if (end === "start") return picture.start;
  const [goal] = picture.goals;
  return picture.goalCount === 1 && goal !== "same" ? goal : undefined;
}

export function shapeOf({ start, columns }: Picture): Shape {
  return { rows: start.length / columns, columns };
}

export function shapeOfCells(cells: Cells): Shape {
  return { rows: cells.length, columns: cells[0]?.length ?? 0 };
}

export function placeOf({ columns }: Picture, cell: number): Place {
  return [Math.floor(cell / columns), cell % columns];
}

/** Each name, as `change` leaves it. */
export function mapped(cells: Cells, change: (name: string, place: Place) => string): Cells {
  return cells.map((names, row) => names.map((name, column) => change(name, [row, column])));
}

export function isAmong(places: Place[], [row, column]: Place): boolean {
  return places.some((other) => other[0] === row && other[1] === column);
}

export function filled(
  { rows, columns }: Shape,
  name: (row: number, column: number) => string,
): Cells {
  const row = (_: unknown, at: number) =>
    Array.from({ length: columns }, (_, column) => name(at, column));
  return Array.from({ length: rows }, row);
}

export function cellsOf(picture: Picture, state: State): Cells {
  const name = (row: number, column: number) =>
    symbolName(picture, state[row * picture.columns + column] ?? 0);
  return filled(shapeOf(picture), name);
}

/** No cells, for a goal that is not one pattern. */
export function goalCells(picture: Picture): Cells {
  const goal = stateAt(picture, "goal");
  return goal ? cellsOf(picture, goal) : [];
}

/** A state as text that reads back the same: one bare line of tiles or lights may be a square. */
export function writtenState(picture: Picture, state: State): string {
  const isRow = state.length === picture.columns && (picture.press || picture.blank !== null);
  return stateText(picture, state, picture.pour) + (isRow ? "/" : "");
}

export function textOf(cells: Cells, areAmounts = false): string {
  const gap = areAmounts || cells.flat().some((name) => [...name].length > 1) ? " " : "";
  return cells.map((row) => row.join(gap)).join("/");
}

/** The row and the column of each cell that shows a name. */
export function placesOf(cells: Cells, name: string): Place[] {
  return cells.flatMap((names, row) =>
    names.flatMap((other, column): Place[] => (other === name ? [[row, column]] : [])),
  );
}
