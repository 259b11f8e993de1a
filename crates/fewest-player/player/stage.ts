// A lock on the page: shows a state, moves to the next, and marks a step that is to come.

import { assign, h, isStill } from "./dom.ts";
import { onDrag, onSwipe, rove } from "./gestures.ts";
import { icon } from "./icons.ts";
import { drawBitmap } from "./looks/bitmap.ts";
import { type Hands, type Look, lookOf } from "./looks/choose.ts";
import { drawGraph } from "./looks/graph.ts";
import { drawGrid } from "./looks/grid.ts";
import { drawJugs } from "./looks/jugs.ts";
import { drawNet } from "./looks/net.ts";
import { drawPlates } from "./looks/plates.ts";
import { drawRings } from "./looks/rings.ts";
import { drawStacks } from "./looks/stacks.ts";
import { drawWheels } from "./looks/wheels.ts";
import { carry, fly } from "./motion.ts";
import { type Frame, type Picture, type State, stateText } from "./scene.ts";
import { numeral } from "./words/language.ts";
import { repeatsOf, symbolInWords } from "./words/moves.ts";

/** The other looks are grids. */
const DRAW_LOOK: Partial<Record<Look, typeof drawGrid>> = {
  bitmap: drawBitmap,
  graph: drawGraph,
  jugs: drawJugs,
  net: drawNet,
  plates: drawPlates,
  stacks: drawStacks,
  rings: drawRings,
  wheels: drawWheels,
};

/** The longest that a round of automatic pictures is shown, and all of a step's rounds. */
const [ROUND_MILLISECONDS, ROUNDS_MILLISECONDS] = [300, 900];

type Step = Pick<Frame, "name" | "cells"> & Partial<Frame>;

export class Stage {
  readonly element;
  #picture;
  #title;
  #drawing;
  #shown: State = [];
  /** It lags while automatic pictures are played. */
  #painted: State = [];
  #timer: number | undefined;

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
    if (hands?.swipe) onSwipe(this.element, hands.swipe);
  }

  /** `step` is the one that led here, to be animated. */
  show(state: State, step?: Step) {
    const picture = this.#picture;
    clearTimeout(this.#timer);
    this.#paint(this.#shown);
    this.#shown = [...state];
    const isForward = step?.changes?.every(([cell, , after]) => state[cell] === after);
    const stages = (isForward && !isStill() && step?.stages) || [];
    const pace = Math.min(ROUND_MILLISECONDS, ROUNDS_MILLISECONDS / stages.length);
    const play = (at: number) => {
      const now = [...(at < stages.length ? this.#painted : this.#shown)];
      for (const [cell, symbol] of stages[at] ?? []) now[cell] = symbol;
      this.#paint(now, step);
      if (at < stages.length) this.#timer = setTimeout(play, pace, at + 1);
    };
    play(0);
    const isSmall = this.#drawing.cells.length > 0;
    const spoken = isSmall ? state.map((symbol) => symbolInWords(picture, symbol)).join(" ") : "";
    assign(this.element, {
      "aria-label": spoken ? `${this.#title}: ${spoken}` : this.#title,
      "data-state": isSmall && stateText(picture, state),
    });
    return this;
  }

  #paint(state: State, step?: Step) {
    const [picture, drawing, before] = [this.#picture, this.#drawing, this.#painted];
    if (state.length === 0) return;
    const [a = 0, b = 0] = step?.cells ?? [];
    const isSwap = step?.name === "swap" && !step.stages;
    const carries = step?.changes && !isSwap && (picture.hasPictures || !!picture.stack);
    state.forEach((symbol, cell) => {
      const was = before[cell];
      if (symbol === was) return;
      const turned = was === undefined || !step || isSwap || carries ? 0 : symbol - was;
      // The short way round is the way that it most likely went.
      const isAround = picture.wrap && Math.abs(turned) > picture.symbolCount / 2;
      drawing.paint(cell, symbol, Math.sign(isAround ? -turned : turned));
    });
    drawing.join?.(state);
    if (carries) carry(picture, drawing, before, state);
    if (isSwap) fly(drawing, a, b);
    if (isSwap) fly(drawing, b, a);
    this.#painted = state;
  }

  /** Rings the cells that a step is made on, and dashes the others that it changes. */
  mark(step?: Frame) {
    const { cells, point, mark } = this.#drawing;
    const frame = mark?.(step) ? undefined : step;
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
    const isOnCell = frame?.cells.length || frame?.from !== undefined;
    const hasBadge = frame?.heading || (isOnCell && (!frame?.text || frame.name === "swap"));
    if (frame && hasBadge) cells[named[0] ?? changed[0] ?? -1]?.append(this.#badge(frame));
  }

  #madeOn(frame: Frame, changed: number[]) {
    const { piece, cells } = frame;
    if (piece !== undefined)
      return this.#shown.flatMap((symbol, cell) => (symbol === piece ? cell : []));
    if (frame.from !== undefined) return [frame.from];
    return cells.length > 0 ? cells : frame.heading ? [] : changed;
  }

  /** `chosen` is the first cell of a move that the user has begun. */
  choose(chosen?: number) {
    const { cells, element, chosen: shownBy = (cell) => cells[cell] } = this.#drawing;
    for (const other of element.querySelectorAll("[data-cell][aria-pressed]"))
      other.ariaPressed = null;
    if (chosen !== undefined) shownBy(chosen)?.setAttribute("aria-pressed", "true");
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
}
