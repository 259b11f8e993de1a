// A start or a goal, set by tapping its picture.

import { h } from "player/dom.ts";
import { goalPictures } from "player/goals.ts";
import { type Hands, lookOf } from "player/looks/choose.ts";
import { ANY, cellSize, type Picture, type State, WALL } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import { boardOf, boardText } from "../model/board.ts";
import { cellsOf, type End, stateAt, writtenState } from "../model/cells.ts";
import type { Fields } from "../model/draft.ts";
import type { Session } from "../model/session.ts";
import { words } from "../words/phrases.ts";

/** A part of the page that lasts while the lock keeps its shape, and so keeps the focus too. */
export interface Editor {
  element: HTMLElement;
  show(picture: Picture, fields: Fields): void;
}

/**
 * Hands for what takes two cells: a drag, or a tap on each. `act` gets the cells in order, and any
 * that a stroke passed between them. `alone` may deal with a first tap, and `pairs` refuse a second.
 */
export function pairing(
  stage: () => Stage,
  act: (cells: number[]) => void,
  {
    alone,
    pairs,
  }: { alone?: (cell: number) => boolean; pairs?: (first: number, second: number) => boolean } = {},
) {
  let chosen: number | undefined;
  const choose = (cell?: number) => {
    chosen = cell;
    stage().choose(cell);
  };
  const stroke = (cells: number[]) => {
    choose();
    act(cells);
  };
  const tap = (cell: number) => {
    if (chosen !== undefined && (pairs?.(chosen, cell) ?? true)) stroke([chosen, cell]);
    else if (!alone?.(cell)) choose(cell);
  };
  return { tap, stroke };
}

function wayToSet(picture: Picture): keyof typeof words.howToSet | undefined {
  const look = lookOf(picture);
  if (look === "bitmap") return undefined;
  if (look === "plates") return "holes";
  if (look === "wheels" || look === "jugs") return "turn";
  if (look === "rings" || look === "cubes") return look;
  return picture.anyTurns || picture.symbolCount <= 2 ? "cycle" : "exchange";
}

export function stateEditor(session: Session, picture: Picture, end: End): Editor {
  if (!stateAt(picture, end)) {
    const element = h("div");
    return { element, show: (now) => element.replaceChildren(goalPictures(now)) };
  }
  const change = (update: (state: State) => void) =>
    session.edit((now) => {
      const state = [...(stateAt(now, end) ?? [])];
      update(state);
      const hasFloors = end === "start" && now.floors;
      const board = { ...boardOf(now), symbols: cellsOf(now, state) };
      return { [end]: hasFloors ? boardText(now, board) : writtenState(now, state) };
    });
  const turn = (cell: number, by: number) =>
    change((state) => {
      const [symbol = 0, size] = [state[cell], cellSize(picture, cell)];
      // A goal for jugs seldom names them all, so `?` is on their way round.
      const places = size + Number(end === "goal" && picture.pour);
      const place =
        symbol < 0 && places === size ? 0 : ((symbol < 0 ? size : symbol) + by + places) % places;
      state[cell] = place < size ? place : ANY;
    });
  const exchange = ([a = 0, b = 0]: number[]) =>
    change((state) => {
      if (![state[a], state[b]].includes(WALL))
        [state[a], state[b]] = [state[b] ?? 0, state[a] ?? 0];
    });
  const tap = (cell: number) => turn(cell, 1);
  const pair = pairing(() => stage, exchange);
  const hands: Record<keyof typeof words.howToSet, Hands> = {
    holes: { set: (cell, symbol) => change((state) => state.splice(cell, 1, symbol)) },
    turn: { turn },
    cycle: { tap },
    rings: { tap },
    cubes: { tap },
    exchange: { tap: pair.tap, drag: (from, to) => pair.stroke([from, to]) },
  };
  const way = wayToSet(picture);
  // A start may show where its goal lies; a goal that is being set must not show the old one.
  const drawn = end === "goal" ? { ...picture, goals: [] } : picture;
  const stage: Stage = new Stage(drawn, phrases[end], way && hands[way]);
  return {
    element: h(
      "div",
      {},
      end === "start" && way && h("p", "note", words.howToSet[way]),
      stage.element,
    ),
    show: (now) => stage.show(stateAt(now, end) ?? [], { name: "turn", cells: [] }),
  };
}
