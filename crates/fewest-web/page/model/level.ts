// Sokoban's levels, as a brush changes them.

import { type Cells, filled, isAmong, mapped, type Place, textOf } from "./cells.ts";
import type { Fields, Shape } from "./draft.ts";

export const MARKS = { wall: "#", floor: ".", box: "$", player: "@" };
export type Brush = keyof typeof MARKS | "goal";

/** Walls all round, and the player in a corner. */
export function emptyRoom(shape: Shape): Fields {
  const isInside = (at: number, length: number) => length < 3 || (at > 0 && at < length - 1);
  const room = filled(shape, (row, column) =>
    isInside(row, shape.rows) && isInside(column, shape.columns) ? MARKS.floor : MARKS.wall,
  );
  return painted(
    room,
    mapped(room, () => "?"),
    "player",
    [[1, 1]],
  );
}

/** A stroke that begins on the brush's own mark takes that away. The player goes where it ends. */
export function painted(start: Cells, goal: Cells, brush: Brush, stroke: Place[]): Fields {
  const places = brush === "player" ? stroke.slice(-1) : stroke;
  const [row = 0, column = 0] = places[0] ?? [];
  const isErasing =
    brush === "goal" ? goal[row]?.[column] === MARKS.box : start[row]?.[column] === MARKS[brush];
  const startMark = (name: string, place: Place) => {
    if (brush === "player" && !isAmong(places, place))
      return name === MARKS.player ? MARKS.floor : name;
    if (!isAmong(places, place)) return name;
    if (brush === "goal") return name === MARKS.wall && !isErasing ? MARKS.floor : name;
    if (!isErasing || brush === "player" || brush === "floor") return MARKS[brush];
    return name === MARKS[brush] ? MARKS.floor : name;
  };
  const newStart = mapped(start, startMark);
  const goalMark = (name: string, place: Place) => {
    if (newStart[place[0]]?.[place[1]] === MARKS.wall) return MARKS.wall;
    if (brush === "goal" && isAmong(places, place)) return isErasing ? "?" : MARKS.box;
    return name === MARKS.wall || (brush === "floor" && isAmong(places, place)) ? "?" : name;
  };
  return { start: textOf(newStart), goal: textOf(mapped(goal, goalMark)) };
}
