// A lock on the page: shows a state, moves to the next, and marks a step that is to come.

import { assign, h, settle } from "./dom.ts";
import { onDrag, rove } from "./gestures.ts";
import { icon } from "./icons.ts";
import { drawBitmap } from "./looks/bitmap.ts";
import { type Hands, type Look, lookOf } from "./looks/choose.ts";
import { drawGraph } from "./looks/graph.ts";
import { drawGrid } from "./looks/grid.ts";
import { drawJugs } from "./looks/jugs.ts";
import { drawPlates } from "./looks/plates.ts";
import { drawRings } from "./looks/rings.ts";
import { drawWheels } from "./looks/wheels.ts";
import { type Frame, type Picture, type State, stateText } from "./scene.ts";
import { numeral } from "./words/language.ts";
import { cubeHit, repeatsOf, symbolInWords } from "./words/moves.ts";

/** The other looks are grids. */
const DRAW_LOOK: Partial<Record<Look, typeof drawGrid>> = {
  bitmap: drawBitmap,
  graph: drawGraph,
  jugs: drawJugs,
  plates: drawPlates,
  rings: drawRings,
  wheels: drawWheels,
};

export class Stage {
  readonly element;
  #picture;
  #title;
  #drawing;
  #shown: State = [];

  constructor(picture: Picture, title: string, hands?: Hands) {
    this.#picture = picture;
    this.#title = title;
    this.#drawing = (DRAW_LOOK[lookOf(picture)] ?? drawGrid)(picture, hands ?? {});
    this.element = h(
      "div",
      { class: "stage", role: hands ? "group" : "img" },
      this.#drawing.element,
    );
    if (hands) rove(this.element);
    if (hands?.drag || hands?.stroke) onDrag(this.element, hands);
  }

  /** `step` is the one that led here, to be animated. */
  show(state: State, step?: Pick<Frame, "name" | "cells">) {
    const picture = this.#picture;
    const isSwap = step?.name === "swap";
    state.forEach((symbol, cell) => {
      const was = this.#shown[cell];
      if (symbol === was) return;
      const turned = was === undefined || !step || isSwap ? 0 : symbol - was;
      // The short way round is the way that it most likely went.
      const isAround = picture.wrap && Math.abs(turned) > picture.symbolCount / 2;
      this.#drawing.paint(cell, symbol, Math.sign(isAround ? -turned : turned));
    });
    this.#drawing.join?.(state);
    if (isSwap) this.#slide(step.cells);
    this.#shown = [...state];
    const isSmall = this.#drawing.cells.length > 0;
    const spoken = isSmall ? state.map((symbol) => symbolInWords(picture, symbol)).join(" ") : "";
    assign(this.element, {
      "aria-label": spoken ? `${this.#title}: ${spoken}` : this.#title,
      "data-state": isSmall && stateText(picture, state),
    });
    return this;
  }

  /** Rings the cells that a step is made on, and dashes the others that it changes. */
  mark(frame?: Frame) {
    const { cells, point } = this.#drawing;
    const changed = frame?.changes.map(([cell]) => cell) ?? [];
    const named = frame ? this.#madeOn(frame, changed) : [];
    point?.(named);
    cells.forEach((element, cell) => {
      assign(element, {
        "data-mark": named.includes(cell)
          ? "move"
          : changed.includes(cell) && frame?.piece === undefined && "along",
      });
      element.querySelector(".badge")?.remove();
    });
    const isOnCell = frame?.cells.length || lookOf(this.#picture) === "cubes";
    const hasBadge = frame?.heading || (isOnCell && (!frame?.text || frame.name === "swap"));
    if (frame && hasBadge) cells[named[0] ?? -1]?.append(this.#badge(frame));
  }

  #madeOn(frame: Frame, changed: number[]) {
    const { piece, cells } = frame;
    if (piece !== undefined)
      return this.#shown.flatMap((symbol, cell) => (symbol === piece ? cell : []));
    const hit = cubeHit(this.#picture, frame);
    return hit !== undefined ? [hit] : cells.length > 0 ? cells : changed;
  }

  /** `chosen` is the first cell of a swap that the user has begun. */
  choose(chosen?: number) {
    this.#drawing.cells.forEach((element, cell) => {
      assign(element, { "aria-pressed": cell === chosen && "true" });
    });
  }

  #badge(frame: Frame) {
    const picture = this.#picture;
    const isBack = frame.times.startsWith("-");
    const repeats = repeatsOf(frame.times);
    const badge = h("span", { class: "badge", "aria-hidden": "true" });
    if (frame.heading) {
      badge.append(icon(frame.heading), repeats);
      for (const { heading, times } of frame.bends ?? [])
        badge.append(icon(heading), repeatsOf(times));
    } else if (frame.name === "swap") {
      const [a = 0, b = 0] = frame.cells;
      const isBeside = b === a + 1 && b % picture.columns > 0;
      const side = isBeside ? "beside" : b === a + picture.columns ? "below" : undefined;
      assign(badge, { "data-side": !picture.edges && side }).append(icon("swap"));
    } else if (frame.name === "press" || frame.cells.length === 0) {
      badge.append(icon("press"), isBack ? numeral(frame.times) : repeats);
    } else if (lookOf(picture) === "plates") {
      assign(badge, { "data-side": isBack ? "right" : "left" });
      badge.append(icon(isBack ? "east" : "west"), repeats);
    } else {
      badge.append(isBack ? "−" : "+", numeral(frame.times.replace("-", "")));
    }
    return badge;
  }

  #slide(pair: number[]) {
    const [a, b] = pair.map((cell) => this.#drawing.cells[cell]);
    if (!a || !b) return;
    const [from, to] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
    [a, b].forEach((cell, index) => {
      const way = index === 0 ? 1 : -1;
      const translate = `${way * (to.x - from.x)}px ${way * (to.y - from.y)}px`;
      settle(cell.querySelector(".face") ?? cell, { translate });
    });
  }
}
