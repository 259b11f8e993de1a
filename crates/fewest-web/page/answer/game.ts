// Play it yourself. The library says what each move does, and how far the goal is.

import { assign, button, type Child, fill, h, idle } from "player/dom.ts";
import { goalPictures } from "player/goals.ts";
import { icon } from "player/icons.ts";
import { applyFrame, type Frame, type Outcome, type Picture } from "player/scene.ts";
import { stepLabel } from "player/step-list.ts";
import { numeral } from "player/words/language.ts";
import { librarySays } from "player/words/library.ts";
import { cellTitle, endingsOf } from "player/words/moves.ts";
import { phrases } from "player/words/phrases.ts";
import type { Draft } from "../model/draft.ts";
import { keepGame, movesMadeIn } from "../model/games.ts";
import type { Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import type { Solver } from "../solver/client.ts";
import { faultNote, undoKey } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { GameBoard, isMove, type Wanted } from "./game-board.ts";

/** One tap makes a hint's move at most so often. */
const MOST_REPEATS = 100;

export class Game {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #solver: Solver;
  readonly #draft: Draft;
  readonly #picture: Picture;
  readonly #board: GameBoard;
  readonly #made: Frame[];
  /** The moves that were taken back since one was last made, the latest last. */
  #undone: Frame[] = [];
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
    this.#made = movesMadeIn(draft);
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
      this.#board.arrows,
      this.#caption,
      this.#board.ownMoves,
      h("div", "game-controls", this.#restart, this.#undo, this.#hint),
      picture.goalCount > 0 && h("section", {}, h("h3", {}, phrases.goal), goalPictures(picture)),
      this.#board.allMoves,
    );
    this.#queue = this.#arrive();
  }

  press(event: KeyboardEvent): void {
    this.#board.press(event);
    // Among the editors, the key still undoes a change to the lock.
    const isEditing = event.target instanceof Element && event.target.closest(".setup");
    const by = !isEditing && undoKey(event);
    if (!by) return;
    event.preventDefault();
    if (by < 0) this.#takeBack(1);
    else this.#makeAgain();
  }

  /** Scrolls to the board, unless all of it is in sight. */
  reveal(): void {
    const { top, bottom } = this.#board.stage.element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.element.scrollIntoView();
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
    if (!move) return this.#say(h("small", {}, this.#board.whyNot));
    if (move.stopped !== undefined)
      return this.#say(
        h("small", "refusal", words.pastEnd(cellTitle(this.#picture, move.stopped))),
      );
    if (move.illegal)
      return this.#say(h("small", "refusal", librarySays(move.illegal, move.illegalZh)));
    this.#undone = [];
    await this.#advance(move);
    if (times > 1 && !this.#isOver) await this.#make(wanted, times - 1);
  }

  #advance(move: Frame): Promise<void> {
    this.#made.push(move);
    keepGame(this.#draft, this.#made);
    return this.#arrive(move);
  }

  #takeBack(count: number): void {
    this.#inTurn(async () => {
      const undone = this.#made.splice(-count);
      if (undone.length === 0) return;
      this.#undone = this.#undone.concat(undone.toReversed());
      keepGame(this.#draft, this.#made);
      await this.#arrive(undone.length === 1 ? undone[0] : undefined);
    });
  }

  #makeAgain(): void {
    this.#inTurn(async () => {
      const move = this.#undone.pop();
      if (move) await this.#advance(move);
    });
  }

  async #arrive(by?: Frame): Promise<void> {
    const state = [...this.#picture.start];
    for (const move of this.#made) applyFrame(state, move);
    const setup = {
      ...setupOf(this.#draft),
      state: state.map((symbol) => Math.max(symbol, 0)),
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
      this.#say(h("small", "refusal", endingsOf(this.#picture).never));
    } else if (outcome.status !== "solved") {
      fill(this.#leftCount, words.atLeast(outcome.bound));
    } else {
      fill(this.#leftCount, numeral(outcome.cost));
      if (this.#made.length === 0 && !this.#picture.priced) this.#fewestAtStart = outcome.moves;
      if (outcome.cost === "0") this.#say(h("span", {}, icon("check"), this.#praise()), true);
    }
    if (this.#wantsHint) this.#showHint();
  }

  #praise(): string {
    const best = this.#fewestAtStart;
    const { now, perfect, over } = endingsOf(this.#picture);
    if (best === undefined || best === "0") return now;
    return best === String(this.#made.length) ? perfect : over(best);
  }

  #showHint(): void {
    this.#wantsHint = true;
    const outcome = this.#outcome;
    const first = outcome?.status === "solved" && outcome.frames[0];
    // A hint goes as far as the first bend.
    const next = first && { ...first, bends: undefined };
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
