// Which move a tap, an arrow or a swipe means, in a game whose moves are pictures.

import type { Frame, Heading, State } from "player/scene.ts";

/** Whether a way is all that it takes: there is one piece to move, or a move takes the whole board. */
export function isSteered(state: State, moves: Frame[]): boolean {
  const headed = moves.filter(({ heading }) => heading);
  const movers = new Set(headed.map(({ from }) => state[from ?? -1]));
  return headed.length > 0 && movers.size === 1 && headed.every(({ told }) => told !== "cell");
}

/** The move that goes this way: that of the piece in a cell, or else the only piece's. */
export function toward(state: State, moves: Frame[], heading: Heading, cell?: number) {
  const isMeant = (move: Frame) => move.from === cell || isSteered(state, moves);
  return moves.find((move) => move.heading === heading && isMeant(move));
}

/** The way from one cell to another in its row or its column. */
function headingTo(columns: number, from: number, to: number): Heading | undefined {
  if (from === to) return undefined;
  if (Math.floor(from / columns) === Math.floor(to / columns)) return to > from ? "right" : "left";
  return (to - from) % columns === 0 ? (to > from ? "down" : "up") : undefined;
}

/** The move that a tap on a cell makes, after one on the `chosen` piece, if there was any. */
export function tapped(
  columns: number,
  state: State,
  moves: Frame[],
  cell: number,
  chosen?: number,
) {
  const isMover = ({ from }: Frame) => from === chosen || isSteered(state, moves);
  const leads = ({ from, heading, cells }: Frame) =>
    from !== undefined &&
    from !== cell &&
    (headingTo(columns, from, cell) === heading ||
      (cells.includes(cell) && state[cell] !== state[from]));
  const led = moves.find((move) => move.heading && isMover(move) && leads(move));
  if (led && !moves.some(({ from }) => from === cell)) return led;
  // Of the moves that go no way, the one that is drawn over the cell, and changes fewest.
  const changing = moves.filter(
    ({ heading, changes }) => !heading && changes.some(([at]) => at === cell),
  );
  const rank = ({ cells, changes }: Frame) =>
    (cells.includes(cell) ? 0 : state.length) + changes.length;
  return (
    changing.sort((a, b) => rank(a) - rank(b))[0] ??
    (led?.cells.includes(cell) && led.told === "cell" ? led : undefined)
  );
}
