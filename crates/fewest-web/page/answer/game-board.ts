// Turns taps, drags and keys on a lock's picture into a choice among the moves that the library listed.

import { button, fill, h } from "player/dom.ts";
import { icon } from "player/icons.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Frame, Heading, Picture, State } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { stepLabel } from "player/step-list.ts";
import { cubeHit } from "player/words/moves.ts";
import { phrases } from "player/words/phrases.ts";
import { words } from "../words/phrases.ts";

export type Wanted = (move: Frame) => boolean;
type Make = (wanted: Wanted, times?: number) => void;

const identity = ({ name, cells, times, piece, heading, text }: Partial<Frame>) =>
  String([name, cells, times, piece, heading, name === "set" && text]);

export const isMove =
  (wanted: Partial<Frame>): Wanted =>
  (move) =>
    identity(move) === identity(wanted);

/** Moves that take no cell, or that no tap makes, are buttons that are always in sight. */
const isButton = ({ cells, heading, name }: Frame) =>
  !heading && (cells.length === 0 || name === "fill" || name === "empty");

/** With more in a row, a phone's cells are too small to tap. */
const MOST_TAPPED_COLUMNS = 10;
const HEADINGS: Heading[] = ["left", "up", "down", "right"];

function arrowButtons(make: Make) {
  const arrow = (heading: Heading) =>
    button(
      { class: "control", "aria-label": words.go(phrases.headings[heading]) },
      () => make((move) => move.heading === heading),
      icon(heading),
    );
  return h("div", "moves", ...HEADINGS.map(arrow));
}

export class GameBoard {
  readonly stage: Stage;
  readonly instructions: string;
  /** For the player of a wide level. */
  readonly arrows: HTMLElement | false;
  readonly ownMoves = h("div", "moves");
  /** For the moves that no tap makes, such as a press backward. */
  readonly allMoves = h("details", { hidden: true });
  readonly #others = h("div", "moves");
  readonly #picture: Picture;
  readonly #make: Make;
  #state: State = [];
  #moves: Frame[] = [];
  #chosen: number | undefined;

  constructor(picture: Picture, make: Make) {
    [this.#picture, this.#make] = [picture, make];
    const once = (name: string, cell: number, by = 1) =>
      make(isMove({ name, cells: [cell], times: String(by) }));
    const look = lookOf(picture);
    const hasArrows = picture.turn && ["wheels", "plates"].includes(look);
    const choose = (cell: number) => this.#choose(cell);
    // Of the moves that change a cell, the one that changes fewest.
    const change = (cell: number) => {
      const changing = this.#moves.filter(({ changes }) => changes.some(([at]) => at === cell));
      const [move] = changing.sort((a, b) => a.changes.length - b.changes.length);
      make(isMove(move ?? {}));
    };
    const taps = {
      press: picture.press && ((cell: number) => once("press", cell)),
      tile: picture.swap && picture.blank !== null && change,
      walk: look === "crates" && change,
      swap: picture.swap && choose,
      slide: picture.slide && choose,
      pour: picture.pour && choose,
      cycle: picture.turn && !hasArrows && ((cell: number) => once("turn", cell)),
      hit: look === "cubes" && ((cell: number) => make((move) => cubeHit(picture, move) === cell)),
    };
    const way = (Object.keys(taps) as (keyof typeof taps)[]).find((name) => taps[name]);
    const tap = (way && taps[way]) || undefined;
    this.stage = new Stage(picture, phrases.now, {
      turn: hasArrows ? (cell, by) => once("turn", cell, by) : undefined,
      tap,
      drag: tap === choose || way === "tile" ? (from, to) => this.#join(from, to) : undefined,
    });
    this.stage.element.addEventListener("keydown", (event) => this.press(event), { capture: true });
    this.arrows = way === "walk" && picture.columns > MOST_TAPPED_COLUMNS && arrowButtons(make);
    const ways = [hasArrows && words.howToPlay.turn, way && words.howToPlay[way]];
    this.instructions = ways.filter(Boolean).join(" ") || words.howToPlay.own;
    this.allMoves.append(h("summary", {}, words.allMoves), this.#others);
  }

  show(state: State, moves: Frame[], by?: Frame): void {
    const isListed =
      String(moves.map(identity)) === String(this.#moves.map(identity)) &&
      !moves.some(({ text }) => text);
    if (!isListed) this.#listMoves(moves);
    [this.#state, this.#moves, this.#chosen] = [state, moves, undefined];
    this.stage.show(state, by).mark();
    this.stage.choose();
  }

  /** Where there is one player, the arrows move it. */
  press(event: KeyboardEvent): void {
    const heading = /^Arrow(.*)/.exec(event.key)?.[1]?.toLowerCase();
    const isInField = event.target instanceof Element && event.target.closest("textarea, input");
    if (
      !heading ||
      isInField ||
      event.defaultPrevented ||
      event.altKey ||
      lookOf(this.#picture) !== "crates"
    )
      return;
    event.preventDefault();
    this.#make((move) => move.heading === heading);
  }

  #listMoves(moves: Frame[]): void {
    const control = (move: Frame) =>
      button({ class: "control" }, () => this.#make(isMove(move)), stepLabel(this.#picture, move));
    for (const [list, isInSight] of [
      [this.ownMoves, true],
      [this.#others, false],
    ] as const) {
      const hadFocus = list.contains(document.activeElement);
      fill(list, ...moves.filter((move) => isButton(move) === isInSight).map(control));
      if (hadFocus) list.querySelector("button")?.focus({ preventScroll: true });
    }
    this.allMoves.hidden = moves.every(isButton);
    this.allMoves.open ||= this.instructions === words.howToPlay.own && !moves.some(isButton);
  }

  /** A second tap that makes no move with the first begins anew. */
  #choose(cell: number): void {
    const isMade = this.#chosen !== undefined && this.#join(this.#chosen, cell);
    this.#chosen = isMade || cell === this.#chosen ? undefined : cell;
    this.stage.choose(this.#chosen);
  }

  /** Makes the move from one cell to another, if there is one. A piece slides until it is there. */
  #join(from: number, to: number): boolean {
    const { columns } = this.#picture;
    const [down, right] = [
      Math.floor(to / columns) - Math.floor(from / columns),
      (to % columns) - (from % columns),
    ];
    const [far, stride, ways] =
      Math.abs(right) >= Math.abs(down)
        ? [right, 1, ["left", "right"]]
        : [down, columns, ["up", "down"]];
    const piece = this.#state[from];
    const joins: Wanted = ({ name, cells, ...move }) =>
      name === "swap"
        ? cells.includes(from) && cells.includes(to)
        : String(cells) === String([from, to]) ||
          (move.piece === piece && move.heading === ways[Number(far > 0)]);
    const move = from !== to && this.#moves.find(joins);
    if (!move) return false;
    const passed = Array.from(
      { length: Math.abs(far) },
      (_, at) => from + Math.sign(far) * stride * (at + 1),
    );
    const free = passed.filter((cell) => this.#state[cell] !== piece).length;
    // A tap on another piece picks that up.
    if (move.heading && this.#chosen !== undefined && this.#state[to] !== this.#picture.blank)
      return false;
    this.#make(isMove(move), move.heading ? Math.max(free, 1) : 1);
    return true;
  }
}
