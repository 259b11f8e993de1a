// Turns taps on a lock's picture into a choice among the moves that the library listed.

import { button, fill, h } from "player/dom.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Frame, Picture, State } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { stepLabel } from "player/step-list.ts";
import { phrases } from "player/words/phrases.ts";
import { words } from "../words/phrases.ts";

type Make = (wanted: (move: Frame) => boolean) => void;

const isMove =
  ({ name, cells, times }: Pick<Frame, "name" | "cells" | "times">) =>
  (move: Frame) =>
    move.name === name && move.times === times && String(move.cells) === String(cells);

export class GameBoard {
  readonly stage: Stage;
  readonly instructions: string;
  /** A lock's own moves belong to no cell, so they are buttons. */
  readonly ownMoves = h("div", "moves");
  /** For the moves that no tap makes, such as a press backward. */
  readonly allMoves = h("details", { hidden: true });
  readonly #picture: Picture;
  readonly #make: Make;
  #moves: Frame[] = [];
  #chosen: number | undefined;

  constructor(picture: Picture, make: Make) {
    [this.#picture, this.#make] = [picture, make];
    const once = (name: string, cell: number, by = 1) =>
      make(isMove({ name, cells: [cell], times: String(by) }));
    const hasArrows = picture.turn && ["wheels", "plates"].includes(lookOf(picture));
    const taps = {
      press: picture.press && ((cell: number) => once("press", cell)),
      swap: picture.swap && ((cell: number) => this.#choose(cell)),
      cycle: picture.turn && !hasArrows && ((cell: number) => once("turn", cell)),
    };
    const way = (["press", "swap", "cycle"] as const).find((name) => taps[name]);
    this.stage = new Stage(picture, phrases.now, {
      turn: hasArrows ? (cell, by) => once("turn", cell, by) : undefined,
      tap: (way && taps[way]) || undefined,
    });
    const ways = [hasArrows && words.howToPlay.turn, way && words.howToPlay[way]];
    this.instructions = ways.filter(Boolean).join(" ") || words.howToPlay.own;
  }

  show(state: State, moves: Frame[], by?: Frame): void {
    // Which moves there are does not depend on the state; only what they do.
    if (this.#moves.length === 0) this.#listMoves(moves);
    [this.#moves, this.#chosen] = [moves, undefined];
    this.stage.show(state, by).mark();
    this.stage.choose();
  }

  #listMoves(moves: Frame[]): void {
    const control = (move: Frame) =>
      button({ class: "control" }, () => this.#make(isMove(move)), stepLabel(this.#picture, move));
    const onCells = moves.filter((move) => move.cells.length > 0);
    fill(this.ownMoves, ...moves.filter((move) => move.cells.length === 0).map(control));
    fill(
      this.allMoves,
      h("summary", {}, words.allMoves),
      h("div", "moves", ...onCells.map(control)),
    );
    this.allMoves.hidden = onCells.length === 0;
  }

  /** A second tap that is not on a neighbour begins a new swap. */
  #choose(cell: number): void {
    const cells = [this.#chosen ?? cell, cell].sort((a, b) => a - b);
    const swap = isMove({ name: "swap", cells, times: "1" });
    const isSwap = this.#moves.some(swap);
    this.#chosen = isSwap || cell === this.#chosen ? undefined : cell;
    this.stage.choose(this.#chosen);
    if (isSwap) this.#make(swap);
  }
}
