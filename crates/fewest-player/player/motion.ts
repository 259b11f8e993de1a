// Pieces that are seen to go from one cell to another.

import { isStill, settle } from "./dom.ts";
import type { Drawing } from "./looks/choose.ts";
import { paintOf } from "./looks/paints.ts";
import type { Picture, State } from "./scene.ts";

/** With more, the eye follows none of them. */
const MOST_CARRIED = 32;
const LIFT_MILLISECONDS = 600;

/** Plays a cell's face from where another cell is. A piece of a stack is lifted out, and let down. */
export function fly({ cells, above }: Drawing, from: number, to: number) {
  const [source, target] = [cells[from], cells[to]];
  if (!source || !target || isStill()) return;
  const [began, rests] = [source.getBoundingClientRect(), target.getBoundingClientRect()];
  const face = target.querySelector(".face") ?? target;
  const at = (x: number, y: number) => ({
    translate: `${x - rests.x}px ${y - rests.y}px`,
    zIndex: 4,
  });
  if (!above) return settle(face, at(began.x, began.y));
  const over = (cell: number) => (above(cell) ?? 0) - rests.height / 2;
  const way = [
    at(began.x, began.y),
    at(began.x, over(from)),
    at(rests.x, over(to)),
    at(rests.x, rests.y),
  ];
  face.animate(way, { duration: LIFT_MILLISECONDS, easing: "ease-in-out" });
}

/** Each piece that has come to a cell came from the nearest that one like it has left. */
export function carry(picture: Picture, drawing: Drawing, before: State, after: State) {
  const changed = after.flatMap((symbol, cell) => (symbol === before[cell] ? [] : cell));
  const left = new Set(changed.length > MOST_CARRIED ? [] : changed);
  const { columns } = picture;
  const apart = (a: number, b: number) =>
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) +
    Math.abs((a % columns) - (b % columns));
  for (const to of [...left]) {
    if (paintOf(picture, after[to] ?? 0).shape === "empty") continue;
    const sources = [...left].filter((cell) => before[cell] === after[to]);
    const [from] = sources.sort((a, b) => apart(a, to) - apart(b, to));
    if (from !== undefined && left.delete(from)) fly(drawing, from, to);
  }
}
