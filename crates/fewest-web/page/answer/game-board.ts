// Turns taps, drags and keys on a lock's picture into a choice among the moves that the library listed.

import { button, fill, h } from "player/dom.ts";
import { icon } from "player/icons.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Frame, Heading, Picture, State } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { stepLabel } from "player/step-list.ts";
import { phrases } from "player/words/phrases.ts";
import { words } from "../words/phrases.ts";
import { isSteered, tapped, toward } from "./steering.ts";

export type Wanted = (move: Frame) => boolean;
type Make = (wanted: Wanted, times?: number) => void;

const identity = ({ name, cells, rows, times, piece, heading, text }: Partial<Frame>) =>
  String([name, cells, rows, times, piece, heading, name === "set" && text]);

/** Of the pictures that do the same, only one is listed. */
export const isMove =
  (wanted: Partial<Frame>): Wanted =>
  (move) =>
    identity(move) === identity(wanted) ||
    (!!move.text &&
      move.name === wanted.name &&
      move.changes.length > 0 &&
      String(move.changes) === String(wanted.changes));

/** Moves that take no cell, or that no tap makes, are buttons that are always in sight. */
const isButton = ({ cells, rows, heading, name }: Frame) =>
  !heading && !rows && (cells.length === 0 || name === "fill" || name === "empty");

const HEADINGS: Heading[] = ["left", "up", "down", "right"];

function arrowButtons(go: (heading: Heading) => void) {
  const arrow = (heading: Heading) =>
    button(
      { class: "control", "aria-label": words.go(phrases.headings[heading]) },
      () => go(heading),
      icon(heading),
    );
  return h("div", { class: "moves", hidden: true }, ...HEADINGS.map(arrow));
}

export class GameBoard {
  readonly stage: Stage;
  /** For a game whose moves go some way. */
  readonly arrows = arrowButtons((heading) => this.#go(heading));
  readonly ownMoves = h("div", "moves");
  /** For the moves that no tap makes, such as a press backward. */
  readonly allMoves = h("details", { hidden: true });
  readonly #others = h("div", "moves");
  readonly #picture: Picture;
  readonly #make: Make;
  readonly #ways: (keyof typeof words.howToPlay)[];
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
      stacks: look === "stacks" && !!picture.stack && choose,
      change: look === "pieces" && ((cell: number) => this.#tapPiece(cell)),
      swap: picture.swap && choose,
      slide: picture.slide && choose,
      pour: picture.pour && choose,
      cycle: picture.turn && !hasArrows && ((cell: number) => once("turn", cell)),
      hit: look === "cubes" && ((cell: number) => make((move) => move.from === cell)),
    };
    const way = (Object.keys(taps) as (keyof typeof taps)[]).find((name) => taps[name]);
    const tap = (way && taps[way]) || undefined;
    this.stage = new Stage(picture, phrases.now, {
      turn: hasArrows ? (cell, by) => once("turn", cell, by) : undefined,
      tap,
      onStacks: way === "stacks",
      drag: tap === choose || way === "tile" ? (from, to) => this.#join(from, to) : undefined,
      swipe: way === "change" ? (heading, cell) => this.#go(heading, cell) : undefined,
    });
    this.stage.element.addEventListener("keydown", (event) => this.press(event), { capture: true });
    this.#ways = [...(hasArrows ? ["turn" as const] : []), ...(way ? [way] : [])];
    this.allMoves.append(h("summary", {}, words.allMoves), this.#others);
  }

  get instructions(): string {
    const headed = isSteered(this.#state, this.#moves) ? "steer" : "pieces";
    const ways = this.#ways.map((way) => (way === "change" && !this.arrows.hidden ? headed : way));
    return ways.map((way) => words.howToPlay[way]).join(" ") || words.howToPlay.own;
  }

  /** Why what was last asked for is no move. */
  get whyNot(): string {
    const needsPiece = !this.arrows.hidden && !isSteered(this.#state, this.#moves);
    return needsPiece && this.#chosen === undefined && this.#moves.length > 0
      ? words.pickFirst
      : words.noSuchMove;
  }

  show(state: State, moves: Frame[], by?: Frame): void {
    const isListed =
      String(moves.map(identity)) === String(this.#moves.map(identity)) &&
      !moves.some(({ text }) => text);
    if (!isListed) this.#listMoves(moves);
    // A piece that is one of a kind stays in hand.
    const held =
      by?.told === "piece" && !isSteered(state, moves) ? state.indexOf(by.carried ?? 0) : -1;
    [this.#state, this.#moves, this.#chosen] = [state, moves, held < 0 ? undefined : held];
    this.arrows.hidden &&= !this.#ways.includes("change") || !moves.some(({ heading }) => heading);
    this.stage.show(state, by).mark();
    this.stage.choose(this.#chosen);
  }

  /** The arrows move the only piece, or the one in hand. With none in hand, they lead from cell to cell. */
  press(event: KeyboardEvent): void {
    const heading = HEADINGS.find((way) => `arrow${way}` === event.key.toLowerCase());
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("textarea, input, select, .setup .stage");
    if (isTaken || event.defaultPrevented || event.altKey) return;
    if (event.key === "Escape") this.#hold();
    const canSteer = this.#chosen !== undefined || isSteered(this.#state, this.#moves);
    if (!heading || this.arrows.hidden || !canSteer) return;
    event.preventDefault();
    this.#go(heading);
  }

  #hold(cell?: number): void {
    this.#chosen = cell;
    this.stage.choose(cell);
  }

  /** It may wait its turn, so it looks at the moves only when that has come. */
  #go(heading: Heading, cell?: number): void {
    this.#make((move) => {
      const isPiece = cell !== undefined && this.#moves.some(({ from }) => from === cell);
      return move === toward(this.#state, this.#moves, heading, isPiece ? cell : this.#chosen);
    });
  }

  #tapPiece(cell: number): void {
    const meant = () => tapped(this.#picture.columns, this.#state, this.#moves, cell, this.#chosen);
    const isPiece =
      !isSteered(this.#state, this.#moves) && this.#moves.some(({ from }) => from === cell);
    if (isPiece && !meant()) this.#hold(cell === this.#chosen ? undefined : cell);
    else this.#make((move) => move === meant());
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
    this.#hold(isMade || cell === this.#chosen ? undefined : cell);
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
    const joins: Wanted = ({ name, cells, rows, ...move }) => {
      if (rows)
        return String(rows) === String([from, to].map((cell) => Math.floor(cell / columns)));
      if (name === "swap") return cells.includes(from) && cells.includes(to);
      return (
        String(cells) === String([from, to]) ||
        (move.piece === piece && move.heading === ways[Number(far > 0)])
      );
    };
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
