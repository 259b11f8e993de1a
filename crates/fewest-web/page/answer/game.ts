// Play it yourself. The library says what each move does, and how far the goal is.

import { assign, button, type Child, fill, h, idle } from "player/dom.ts";
import { goalPictures } from "player/goals.ts";
import { icon } from "player/icons.ts";
import { applyFrame, type Frame, type Outcome, type Picture, stateText } from "player/scene.ts";
import { stepLabel } from "player/step-list.ts";
import { numeral } from "player/words/language.ts";
import { librarySays } from "player/words/library.ts";
import { phrases } from "player/words/phrases.ts";
import { toFragment } from "../model/address.ts";
import type { Draft } from "../model/draft.ts";
import type { Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import { keep, recall } from "../model/store.ts";
import type { Solver } from "../solver/client.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { GameBoard, isMove, type Wanted } from "./game-board.ts";

/** The moves made in the last few locks that were played, the latest first. */
type Games = [lock: string, made: Frame[]][];
const MOST_GAMES = 20;
/** One tap makes a hint's move at most so often. */
const MOST_REPEATS = 100;
const games = () => recall<Games>("localStorage", "games") ?? [];

export class Game {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #draft: Draft;
  /** A game goes with its lock, whatever the objective and the time budget. */
  readonly #key: string;
  readonly #picture: Picture;
  readonly #board: GameBoard;
  readonly #made: Frame[];
  readonly #madeCount = h("dd");
  readonly #leftCount = h("dd", { id: "moves-left" });
  readonly #caption = h("div", { class: "caption", role: "status" });
  readonly #undo = button({ class: "control" }, () => this.#takeBack(1), words.takeBack);
  readonly #restart = button({ class: "control" }, () => this.#takeBack(Infinity), words.restart);
  readonly #hint = button({ class: "control primary" }, () => this.#showHint(), words.hint);
  #moves: Frame[] = [];
  #outcome: Outcome | undefined;
  #fewestAtStart: string | undefined;
  #wantsHint = false;
  #isOver = false;
  /** Each tap waits for the moves of the state that the tap before it led to. */
  #queue: Promise<void>;

  constructor(session: Session, solver: Solver, draft: Draft, picture: Picture) {
    [this.#session, this.#solver, this.#draft, this.#picture] = [session, solver, draft, picture];
    this.#key = toFragment({
      ...draft,
      fields: { ...draft.fields, minimize: undefined },
      seconds: 0,
    });
    this.#made = games().find(([key]) => key === this.#key)?.[1] ?? [];
    this.#board = new GameBoard(picture, (wanted, times) =>
      this.#inTurn(() => this.#make(wanted, times)),
    );
    const figure = (name: string, value: Node) => h("div", {}, h("dt", {}, name), value);
    const left = figure(picture.priced ? words.costLeft : words.left, this.#leftCount);
    this.element = h(
      "div",
      "game",
      h("dl", { class: "score", "aria-live": "polite" }, left, figure(words.made, this.#madeCount)),
      this.#board.stage.element,
      this.#caption,
      this.#board.ownMoves,
      h("div", "game-controls", this.#restart, this.#undo, this.#hint),
      h("section", {}, h("h3", {}, phrases.goal), goalPictures(picture)),
      this.#board.allMoves,
    );
    this.#queue = this.#arrive();
  }

  press(event: KeyboardEvent): void {
    this.#board.press(event);
  }

  end(): void {
    this.#isOver = true;
    this.#solver.cancel();
  }

  #inTurn(job: () => Promise<void>): void {
    this.#queue = this.#queue.then(job);
  }

  /** Stops at the first time that the move cannot be made. */
  async #make(wanted: Wanted, times = 1): Promise<void> {
    const move = this.#moves.find(wanted);
    if (!move) return this.#say(h("small", {}, words.noSuchMove));
    if (move.illegal)
      return this.#say(h("small", "refusal", librarySays(move.illegal, move.illegalZh)));
    this.#made.push(move);
    await this.#arrive(move);
    if (times > 1 && !this.#isOver) await this.#make(wanted, times - 1);
  }

  #takeBack(count: number): void {
    this.#inTurn(() => {
      const undone = this.#made.splice(-count);
      return this.#arrive(undone.length === 1 ? undone[0] : undefined);
    });
  }

  async #arrive(by?: Frame): Promise<void> {
    const others = games().filter(([key]) => key !== this.#key);
    const own: Games = this.#made.length > 0 ? [[this.#key, this.#made]] : [];
    keep("localStorage", "games", [...own, ...others].slice(0, MOST_GAMES));
    const state = [...this.#picture.start];
    for (const move of this.#made) applyFrame(state, move);
    const setup = {
      ...setupOf(this.#draft),
      start: stateText(this.#picture, state),
      minimize: "cost",
    };
    const reply = await this.#session.read("moves", { setup });
    if (this.#isOver) return;
    if ("fault" in reply) return this.#say(faultNote(reply.fault));
    [this.#moves, this.#outcome, this.#wantsHint] = [reply.value, undefined, false];
    this.#board.show(state, this.#moves, by);
    fill(this.#madeCount, numeral(this.#made.length));
    fill(this.#leftCount, "…");
    for (const control of [this.#undo, this.#restart]) idle(control, this.#made.length === 0);
    this.#say(h("small", {}, this.#board.instructions));
    // Not awaited: the next move may be made while this search runs, and cancels it.
    this.#solver.ask("solve", { setup, seconds: this.#draft.seconds }).then((answer) => {
      if (answer && "fault" in answer) this.#say(faultNote(answer.fault));
      else if (answer) this.#showDistance(answer.value);
    });
  }

  #showDistance(outcome: Outcome): void {
    this.#outcome = outcome;
    if (outcome.status === "impossible") {
      fill(this.#leftCount, phrases.impossible);
      this.#say(h("small", "refusal", words.stuck));
    } else if (outcome.status !== "solved") {
      fill(this.#leftCount, words.atLeast(outcome.bound));
    } else {
      fill(this.#leftCount, numeral(outcome.cost));
      if (this.#made.length === 0 && !this.#picture.priced) this.#fewestAtStart = outcome.moves;
      if (outcome.cost === "0") this.#say(h("span", {}, icon("open"), this.#praise()), true);
    }
    if (this.#wantsHint) this.#showHint();
  }

  #praise(): string {
    const best = this.#fewestAtStart;
    if (best === undefined || best === "0") return phrases.open;
    return best === String(this.#made.length) ? words.perfect : words.openedOver(best);
  }

  #showHint(): void {
    this.#wantsHint = true;
    const outcome = this.#outcome;
    const next = outcome?.status === "solved" && outcome.frames[0];
    if (!outcome) this.#say(h("small", {}, words.searching));
    if (outcome?.status === "gave_up" || outcome?.status === "near")
      this.#say(h("small", {}, words.noHint));
    if (!next) return;
    this.#board.stage.mark(next);
    const times = Number(next.times);
    const make = () =>
      this.#inTurn(() =>
        this.#make(
          isMove({ ...next, times: String(Math.sign(times)) }),
          Math.min(Math.abs(times), MOST_REPEATS),
        ),
      );
    this.#say(
      button(
        { class: "control hinted", title: words.makeHint },
        make,
        stepLabel(this.#picture, next),
      ),
    );
  }

  #say(message: Child, isOpen = false): void {
    fill(assign(this.#caption, { "data-open": isOpen }), message);
  }
}
