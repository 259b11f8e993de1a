// A start or a goal, set by tapping its picture.

import { h } from "player/dom.ts";
import { goalPictures } from "player/goals.ts";
import { type Hands, lookOf } from "player/looks/choose.ts";
import { cellSize, type Picture, type State, stateText } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import type { Session } from "../session.ts";
import type { words } from "../words/phrases.ts";

/** A part of the page that lasts while the lock keeps its shape, and so keeps the focus too. */
export interface Editor {
  element: HTMLElement;
  show(picture: Picture): void;
}

export type End = "start" | "goal";

/** Nothing for a goal that is not one pattern. */
export function stateAt(picture: Picture, end: End): State | undefined {
  if (end === "start") return picture.start;
  const [goal] = picture.goals;
  return picture.goalCount === 1 && goal !== "same" ? goal : undefined;
}

export function wayToSet(picture: Picture): keyof typeof words.howToSet | undefined {
  const look = lookOf(picture);
  if (look === "bitmap") return undefined;
  if (look === "plates") return "holes";
  if (look === "wheels") return "turn";
  return picture.anyTurns || picture.symbolCount <= 2 ? "cycle" : "exchange";
}

export function stateEditor(session: Session, picture: Picture, end: End): Editor {
  if (!stateAt(picture, end)) {
    const element = h("div");
    return { element, show: (now) => element.replaceChildren(goalPictures(now)) };
  }
  const change = (update: (state: State) => void) =>
    session.edit(({ lock: { picture: now } }) => {
      const state = [...((now && stateAt(now, end)) ?? [])];
      update(state);
      return now ? { [end]: stateText(now, state) } : {};
    });
  const turn = (cell: number, by: number) =>
    change((state) => {
      const [symbol = 0, size] = [state[cell], cellSize(picture, cell)];
      state[cell] = symbol < 0 ? 0 : (symbol + by + size) % size;
    });
  let chosen: number | undefined;
  const exchange = (cell: number) => {
    const first = chosen;
    chosen = first === undefined ? cell : undefined;
    stage.choose(chosen);
    if (first === undefined) return;
    change((state) => {
      [state[first], state[cell]] = [state[cell] ?? 0, state[first] ?? 0];
    });
  };
  const hands: Record<keyof typeof words.howToSet, Hands> = {
    holes: { set: (cell, symbol) => change((state) => state.splice(cell, 1, symbol)) },
    turn: { turn },
    cycle: { tap: (cell) => turn(cell, 1) },
    exchange: { tap: exchange },
  };
  const way = wayToSet(picture);
  // A start may show where its goal lies; a goal that is being set must not show the old one.
  const drawn = end === "goal" ? { ...picture, goals: [] } : picture;
  const stage = new Stage(drawn, phrases[end], way && hands[way]);
  return {
    element: stage.element,
    show: (now) => stage.show(stateAt(now, end) ?? [], { name: "turn", cells: [] }),
  };
}
